// What a line of play depends on: the readings that change it, and the two outcomes side by side.
import { html, nothing } from "lit";
import { engine } from "../engine/engine.js";
import { Timeline } from "../state/timeline.js";
import { button, citations, field, problem, row, select } from "../ui/parts.js";
import { FROM_PARENT } from "../ui/widget.js";
import { WorkView } from "./work-view.js";

const EVENTS_COMPARED = 4;

/**
 * @param {Reading} reading
 * @param {string} option
 */
export function meaning(reading, option) {
  return reading.options.find(({ id }) => id === option)?.text;
}

/**
 * @param {WorkView} view
 * @param {Reading} reading
 */
export function readingMenu(view, reading, label = reading.question) {
  const options = reading.options.map(({ id }) => [id, (reading.id === "era" && view.game.eras[id]) || id]);
  const choose = (/** @type {string} */ option) => view.attempt(() => view.work.put(["readings", reading.id], option));
  const menu = field(label, select(label, options, view.work.film.readings[reading.id], choose));
  return label === reading.question ? html`<div class="rs-whole">${menu}</div>` : menu;
}

/**
 * @param {Game} game
 * @param {LogLine[]} lines
 */
export function eventList(game, lines) {
  return html`<ul>${lines.map((line) => html`<li>${line.text}${citations(game, line)}</li>`)}</ul>`;
}

/** <rulestep-comparison>: both tables where a line ends, under the reading in force and under another. */
export class Comparison extends WorkView {
  /** @type {Timeline | undefined} */
  #theirs;

  constructor() {
    super();
    /** @type {Difference} */
    this.difference = FROM_PARENT;
  }

  firstUpdated() {
    const { replay, line, film } = this.work;
    const { reading, option } = this.difference;
    this.attempt(async () => {
      const other = await engine.call("show", {
        replay: { ...replay, readings: { ...replay.readings, [reading]: option } },
      });
      const same = other.lines.findIndex(({ path }) => `${path}` === `${film.lines[line].path}`);
      this.#theirs = Timeline.of(other, Math.max(0, same));
    });
  }

  render() {
    const { game, work } = this;
    const { option, where, ours = [], theirs = [] } = this.difference;
    const reading = /** @type {Reading} */ (game.readings.find(({ id }) => id === this.difference.reading));
    const side = (/** @type {string} */ word, /** @type {LogLine[]} */ lines, /** @type {Timeline=} */ timeline) =>
      html`<p><b>${word}:</b> ${meaning(reading, word)}</p>${eventList(game, lines.slice(0, EVENTS_COMPARED))}
        ${
          timeline
            ? html`<rulestep-board inert .game=${game} .view=${timeline.views.at(-1)} .prints=${timeline.cards}></rulestep-board>`
            : nothing
        }`;
    const change = async () =>
      (await this.attempt(() => work.put(["readings", reading.id], option))) && this.ask("rs-done");
    return html`<p><b>The two part at ${where === "set-up" ? "the very start" : where}.</b></p>
      ${row(button(`Switch to “${option}”`, change))} ${problem(this.error)}
      ${side(work.film.readings[reading.id], ours, work.store.timeline)} ${side(option, theirs, this.#theirs)}`;
  }
}

customElements.define("rulestep-comparison", Comparison);
