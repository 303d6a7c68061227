// Controls made from the engine's JSON Schema, so that a new key of a card or a position needs no new form.
import { html, noChange, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { capital } from "../site.js";
import { button, field, problem, select, typed } from "../ui/parts.js";

/** A box's value, left alone while the reader types in it: the engine tidies text, and would move the caret. */
export const unlessTyping = directive(
  class extends Directive {
    /** @param {unknown} _value */
    render(_value) {
      return noChange;
    }

    /**
     * @param {import("lit").PropertyPart} part
     * @param {[unknown]} given
     */
    update({ element }, [value]) {
      if (element !== document.activeElement) /** @type {HTMLInputElement} */ (element).value = String(value ?? "");
      return noChange;
    }
  },
);

/** @param {string} key */
export function words(key) {
  return capital(/^(atk|hp|stk|cnt|mp|ap)$/.test(key) ? key.toUpperCase() : key.replaceAll("-", " "));
}

/** @param {Json} schema @returns {string[] | undefined} */
function wordsOf(schema) {
  const list = schema?.enum ?? (schema?.["x-shape"] === "either" ? schema.anyOf[0].enum : undefined);
  return list && [...new Set(list.map(String))];
}

/**
 * Which control a schema gets, if it is simple enough for one.
 * @param {Json} schema
 */
export function controlKind(schema) {
  if (schema["x-shape"]) return undefined;
  if (schema.enum) return "word";
  if (schema.type === "integer") return "number";
  if (schema.type === "boolean") return "flag";
  if (schema.type === "array") return wordsOf(schema.items) ? "words" : undefined;
  return Array.isArray(schema.type) ? "text" : undefined;
}

/**
 * `set` is told of each key that is typed, and gets undefined for a value that is left out.
 * @param {string} label
 * @param {Json} schema
 * @param {Json} value
 * @param {(value: Json) => unknown} set
 * @param {Json} [usual] what holds if it is left out
 */
export function control(label, schema, value, set, usual) {
  const hint = schema.description ?? nothing;
  switch (controlKind(schema)) {
    case "word": {
      const options = (wordsOf(schema) ?? []).map((word) => [word, words(word)]);
      const all = usual === undefined ? [["", "—"], ...options] : options;
      return field(
        label,
        select(label, all, String(value ?? usual ?? ""), (word) => set(word || undefined)),
      );
    }
    case "number": {
      const change = (/** @type {Event} */ event) => set(typed(event) === "" ? undefined : Number(typed(event)));
      return field(
        label,
        html`<input type="number" title=${hint} min=${schema.minimum} max=${schema.maximum} placeholder=${usual ?? nothing}
          .value=${unlessTyping(value ?? usual)} @input=${change} @focus=${selectAll}>`,
      );
    }
    case "flag":
      return tick(label, value ?? usual === true, (on) => set(on), hint);
    case "words": {
      /** @type {Json[]} */
      const chosen = value ?? [];
      // An entry may be a mapping that gives the word with its details.
      const names = (/** @type {Json} */ entry, /** @type {string} */ word) =>
        typeof entry === "object" ? Object.values(entry).includes(word) : String(entry) === word;
      const toggle = (/** @type {string} */ word) => {
        const on = chosen.some((entry) => names(entry, word));
        const next = on ? chosen.filter((entry) => !names(entry, word)) : [...chosen, word];
        return button(words(word), () => set(next.length ? next : undefined), { pressed: on });
      };
      return chips(label, wordsOf(schema.items)?.map(toggle));
    }
    case "text":
      return field(
        label,
        html`<input title=${hint} maxlength=${schema.maxLength} .value=${unlessTyping(value)}
          @input=${(/** @type {Event} */ event) => set(typed(event).trim() || undefined)}>`,
      );
    default:
      return nothing;
  }
}

/** @param {Event} event */
export function selectAll({ target }) {
  /** @type {HTMLInputElement} */ (target).select();
}

/**
 * @param {unknown} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} set
 * @param {unknown} [hint]
 */
export function tick(label, on, set, hint = nothing) {
  const change = (/** @type {Event} */ event) => set(/** @type {HTMLInputElement} */ (event.target).checked);
  return html`<label class="rs-tick" title=${hint}><input type="checkbox" .checked=${live(on)} @change=${change}><span>${label}</span></label>`;
}

/**
 * A labelled group of buttons.
 * @param {string} label
 * @param {unknown} buttons
 */
export function chips(label, buttons) {
  return html`<div class="rs-chips" role="group" aria-label=${label}><span aria-hidden="true">${label}</span>${buttons}</div>`;
}

/**
 * A control for one value of the replay, with the engine's refusal beside it.
 * @param {import("./work.js").Work} work
 * @param {string} label
 * @param {Json} schema
 * @param {ReplayPath} path
 * @param {Json} [usual]
 */
export function bound(work, label, schema, path, usual) {
  const set = (/** @type {Json} */ value) => {
    work.type(path, value);
    if (!/number|text/.test(controlKind(schema) ?? "")) work.settle();
  };
  return [control(label, schema, work.valueAt(path), set, usual), problem(work.refused.get(`${path}`))];
}

/**
 * A box for a note, a question or the like.
 * @param {import("./work.js").Work} work
 * @param {string} label
 * @param {ReplayPath} path
 */
export function proseBox(work, label, path) {
  const type = (/** @type {Event} */ event) => work.type(path, typed(event).trim() || undefined);
  const box = html`<textarea rows="2" maxlength="10000" .value=${unlessTyping(work.valueAt(path))} @input=${type}></textarea>`;
  return [field(label, box), problem(work.refused.get(`${path}`))];
}
