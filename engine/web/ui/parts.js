// Small templates that every widget shares.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { capital, LABELS, ROOT } from "../site.js";

/**
 * @param {unknown} words
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{ kind?: "primary" | "quiet", label?: string, pressed?: boolean, disabled?: boolean }} [how]
 */
export function button(words, onclick, { kind, label, pressed, disabled } = {}) {
  // Not the `disabled` attribute, which would drop the keyboard's focus.
  return html`<button type="button" class="rs-button ${kind ? `rs-${kind}` : ""}" aria-label=${label ?? nothing}
    aria-pressed=${pressed ?? nothing} aria-disabled=${disabled ?? nothing}
    @click=${disabled ? nothing : onclick}>${words}</button>`;
}

/**
 * @param {string} label
 * @param {string[][]} options value and text
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 */
export function select(label, options, value, onchange) {
  return html`<select aria-label=${label} @change=${(/** @type {Event} */ event) => onchange(typed(event))}>
    ${options.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}
  </select>`;
}

/** The value of the control that an event came from. @param {Event} event */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {string} label
 * @param {unknown} control
 */
export function field(label, control) {
  return html`<label class="rs-field"><span>${label}</span>${control}</label>`;
}

/**
 * @param {unknown} summary
 * @param {unknown} contents
 */
export function fold(summary, contents) {
  return html`<details class="rs-plain"><summary>${summary}</summary>${contents}</details>`;
}

/** A row that wraps. Anything false is left out, and so is a row with nothing in it. @param {...unknown} children */
export function row(...children) {
  const shown = children.flat().map((child) => child || nothing);
  return shown.some((child) => child !== nothing) ? html`<div class="rs-row">${shown}</div>` : nothing;
}

/** @param {unknown} error nothing is shown if there is none */
export function problem(error) {
  if (!error) return nothing;
  return html`<p class="rs-problem" role="alert">${capital(error instanceof Error ? error.message : `${error}`)}</p>`;
}

/** @param {string} basis */
export function badge(basis) {
  return html`<span class="rs-badge" data-basis=${basis}>${LABELS[basis] ?? basis}</span>`;
}

/**
 * A link to a rule. A house ruling is always labelled; with `full`, so is every basis, and the title shows.
 * @param {Game} game
 * @param {string} id
 */
export function ruleLink(game, id, full = false) {
  const { number, title, basis } = game.rules[id];
  const words = full ? `${number} ${title}` : `Rule ${number}`;
  const label = full || basis === "house" ? html` ${badge(basis)}` : nothing;
  return html`<span class="rs-cite"><a href="${ROOT}${game.id}/rules/#${id}" title=${title}>${words}</a>${label}</span>`;
}

/**
 * @param {Game} game
 * @param {LogLine} line
 */
export function citations(game, line) {
  return [line.rule, ...(line.also ?? [])].map((id) => (id ? html` ${ruleLink(game, id)}` : nothing));
}

/** HTML that our own build wrote. Nothing else is ever parsed. @param {string} markup */
export function built(markup) {
  return unsafeHTML(markup.replaceAll('href="/rs-root/', `href="${ROOT}`));
}

/** @param {Noted | undefined} noted */
export function note(noted) {
  if (noted?.html) return html`<div class="rs-note">${built(noted.html)}</div>`;
  if (!noted?.note) return nothing;
  import("../notes/markdown.js"); // the site's own notes come as HTML, so most pages never fetch it
  return html`<div class="rs-note"><rulestep-markdown .text=${noted.note}></rulestep-markdown></div>`;
}
