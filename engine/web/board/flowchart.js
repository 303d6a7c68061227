// <rulestep-flowchart>: the procedure that a frame is part of, with the branch just taken lit.
import { html, LitElement, nothing } from "lit";
import { designOf, loadMat } from "./designs.js";
import { chartAt, placeOf } from "./procedure.js";

/**
 * Whether any of these frames lights a chart. The game's mat must have been loaded.
 * @param {Game} game
 * @param {Frame[]} frames
 */
export function hasFlowchart(game, frames) {
  const charts = designOf(game.id)?.charts ?? [];
  return frames.some((_, index) => placeOf(charts, frames, index));
}

export class Flowchart extends LitElement {
  static properties = {
    game: { attribute: false },
    frames: { attribute: false },
    index: { attribute: false },
    compact: { type: Boolean },
  };

  constructor() {
    super();
    /** @type {Game | undefined} */
    this.game = undefined;
    /** @type {Frame[]} */
    this.frames = [];
    this.index = 0;
    this.compact = false;
  }

  createRenderRoot() {
    return this;
  }

  render() {
    const { game, compact } = this;
    if (!game) return nothing;
    const design = designOf(game.id);
    if (!design) loadMat(game.id).then(() => this.requestUpdate());
    const place = chartAt(design?.charts ?? [], this.frames, this.index);
    if (!place) return nothing;
    const { chart, node: lit = -1 } = place;
    const nodes = chart.nodes.map((node, index) => {
      const state = index === lit ? "lit" : index < lit ? "passed" : "idle";
      /** @param {Event} event */
      const open = ({ currentTarget: element }) => {
        const detail = { rule: `${game.id}.${node.rules[0]}`, element };
        this.dispatchEvent(new CustomEvent("rs-rule", { bubbles: true, detail }));
      };
      const whole = node.ask
        ? html`<span class="rb-ask">${node.ask}</span> <span class="rb-yes">yes</span> <span class="rb-do">${node.text}</span>`
        : html`<span class="rb-do">${node.text}</span>`;
      return html`<div role="listitem" data-state=${state} ?data-asks=${Boolean(node.ask)}><button type="button"
        aria-current=${index === lit ? "step" : nothing} title=${compact ? `${node.ask ?? ""} ${node.text}`.trim() : nothing}
        @click=${open}>${compact ? html`<span class="rb-do">${node.short}</span>` : whole}</button>${
          node.ask && !compact ? html`<span class="rb-no">no</span>` : nothing
        }</div>`;
    });
    return html`<div class="rb-chart" role="group" aria-label="Flowchart: ${chart.title}"
      ?data-compact=${compact}><span class="rb-chart-title">${chart.title}</span>
      <div role="list">${nodes}</div></div>`;
  }
}

customElements.define("rulestep-flowchart", Flowchart);
