// The verdict on the step on show: the outcome, what decided it, and everything that it rests on.
import { html, nothing } from "lit";
import { engine } from "../engine/engine.js";
import { badge, button, fold, note, problem, row, ruleLink } from "../ui/parts.js";
import { FROM_PARENT } from "../ui/widget.js";
import { eventList, meaning, readingMenu } from "./readings.js";
import { WorkView } from "./work-view.js";

const PAUSE_MILLISECONDS = 120;
const EVENTS_TOLD = 8;
/** Trying every reading plays the line once for each, which a long game should not make the next tap wait for. */
const COMMANDS_COMPARED_UNASKED = 60;
const NOTHING_YET = "Make a move, or tap a card to apply an effect by hand.";

/** Keeps the engine's findings up to date with a piece of work. Fires "change". */
export class Findings extends EventTarget {
  /** @type {Verdict | undefined} */
  verdict;
  /** How the line goes under each other reading. @type {Difference[] | undefined} */
  differences;
  /** @type {unknown} */
  error;
  #timer = 0;
  /** @type {{ film?: LabFilm, line?: number, step?: string }} */
  #about = {};

  /**
   * @param {import("./work.js").Work} work
   * @param {AbortSignal} signal
   */
  constructor(work, signal) {
    super();
    this.work = work;
    work.store.subscribe(() => this.#follow(), signal);
    engine.addEventListener("change", () => this.error && engine.state === "ready" && this.#ask(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#follow();
  }

  get long() {
    return this.work.store.timeline.commands.length > COMMANDS_COMPARED_UNASKED;
  }

  /** It waits for a pause, so that stepping stays quick. Meanwhile there is no verdict, since an old one would mislead. */
  #follow() {
    const { film, line, step } = this.work;
    const sameLine = film === this.#about.film && line === this.#about.line;
    if (sameLine && `${step}` === this.#about.step) return;
    this.#about = { film, line, step: `${step}` };
    this.verdict = this.error = undefined;
    if (!sameLine) this.differences = undefined;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), PAUSE_MILLISECONDS);
    this.dispatchEvent(new Event("change"));
  }

  async #ask() {
    const about = this.#about;
    const [verdict, error] = await settled(engine.call("verdict", this.work.moment));
    if (about !== this.#about) return;
    [this.verdict, this.error] = [verdict, error];
    this.dispatchEvent(new Event("change"));
    if (verdict && !this.differences && !this.long) this.#timer = setTimeout(() => this.compare(), PAUSE_MILLISECONDS);
  }

  async compare() {
    const { film, line, replay } = this.work;
    const [differences, error] = await settled(engine.call("readings", { replay, line }));
    if (film !== this.work.film || line !== this.work.line) return;
    [this.differences, this.error] = [differences, error];
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @template T
 * @param {Promise<T>} reply
 * @returns {Promise<[T | undefined, unknown]>}
 */
function settled(reply) {
  return reply.then(
    (answer) => [answer, undefined],
    (error) => [undefined, error],
  );
}

/**
 * The house rulings that it rests on. That an effect was applied by hand is said by itself.
 * @param {Game} game
 * @param {Verdict} verdict
 */
function houseRules(game, { rules }) {
  return rules.filter((id) => game.rules[id].basis === "house" && !id.endsWith(".by-hand"));
}

class FindingsView extends WorkView {
  constructor() {
    super();
    /** @type {Findings} */
    this.findings = FROM_PARENT;
  }

  connectedCallback() {
    super.connectedCallback();
    this.findings.addEventListener("change", () => this.requestUpdate(), { signal: this.signal });
  }
}

/** <rulestep-outcome>: the verdict's sentence and its labels, which stay in view. */
export class Outcome extends FindingsView {
  render() {
    const { verdict, differences, error } = this.findings;
    const [notice] = this.work.film.notices;
    const labels = verdict && [
      notice && html`<span class="rs-badge" data-basis="changed">plays differently now</span>`,
      verdict.byHand > 0 && badge("by hand"),
      verdict.caveats.length > 0 && html`<span class="rs-badge" data-basis="stand-in">abilities not applied</span>`,
      houseRules(this.game, verdict).length > 0 && badge("house"),
      verdict.standIns.length > 0 && badge("stand-in"),
      differences?.some(({ differs }) => differs) && badge("reading"),
    ];
    const sentence = verdict ? verdict.outcome || notice?.text || NOTHING_YET : error ? "There is no verdict." : "";
    const era = this.game.eras[this.work.film.readings.era];
    return html`<button type="button" class="rs-outcome-strip" aria-busy=${verdict || error ? nothing : "true"}
      ?data-empty=${!verdict?.outcome && !notice} @click=${() => this.ask("rs-why")}>
      <span class="rs-labels"><b>Verdict${era ? ` · ${era} era` : ""}</b>${labels?.map((label) => label || nothing)}<span class="rs-more">Why?</span></span>
      <span class="rs-sentence" data-part="outcome" aria-live="polite">${sentence}</span></button>`;
  }
}

/** <rulestep-verdict>: the rest of it. */
export class VerdictDetails extends FindingsView {
  render() {
    const { verdict, error } = this.findings;
    return html`<section class="rs-verdict" aria-label="Verdict in full" aria-busy=${verdict || error ? nothing : "true"}>
      ${verdict?.outcome ? html`<p class="rs-sentence">${verdict.outcome}</p>` : nothing}
      ${this.work.film.notices.map((notice) => this.#notice(notice))}
      ${engine.state === "failed" ? nothing : problem(error ?? this.error)}
      ${verdict ? [this.#reasons(verdict), this.#grounds(verdict), this.#readings()] : nothing}
    </section>`;
  }

  /** @param {Notice} notice */
  #notice({ text, rule, unplayed = [] }) {
    const kept = unplayed.map(
      (step) => html`<li>${step.move ? html`<code>${step.move}</code>` : nothing}${note(step)}</li>`,
    );
    return html`<div class="rs-notice"><p>${text} ${rule ? ruleLink(this.game, rule, true) : nothing}</p>
      ${kept.length ? fold(`Kept, and not played (${kept.length})`, html`<ol>${kept}</ol>`) : nothing}</div>`;
  }

  /** @param {Verdict} verdict */
  #reasons({ deciding, rule, reasons = [], without, waiting }) {
    const { game } = this;
    const earlier = deciding.slice(0, -EVENTS_TOLD);
    if (rule) return html`<h2>What decided it</h2><p>${ruleLink(game, rule, true)}</p>`;
    if (!deciding.length) return nothing;
    return html`<h2>What decided it</h2>
      ${reasons.map((reason) => html`<p><b>${reason}</b></p>`)}
      ${earlier.length ? fold(`${earlier.length} earlier`, eventList(game, earlier)) : nothing}
      ${eventList(game, deciding.slice(-EVENTS_TOLD))}
      ${waiting ? html`<p><b>It is not over.</b> ${waiting}</p>` : nothing}
      ${without ? html`<p><b>Without the effect by hand:</b> ${without}</p>` : nothing}`;
  }

  /** @param {Verdict} verdict */
  #grounds(verdict) {
    const { game } = this;
    const { rules, byHand, caveats, standIns } = verdict;
    const house = houseRules(game, verdict);
    const list = (/** @type {string[]} */ ids) =>
      html`<ul>${ids.map((id) => html`<li>${ruleLink(game, id, true)}</li>`)}</ul>`;
    if (!verdict.outcome && !caveats.length) return nothing;
    return html`<h2>What it rests on</h2>
      ${
        byHand
          ? html`<p>${badge("by hand")} ${byHand > 1 ? `${byHand} effects were` : "One effect was"} applied by hand.
              The rules took it from there, but did not check that a card could do that, or do it then.</p>`
          : nothing
      }
      ${caveats.map((caveat) => html`<p class="rs-notice">${caveat}</p>`)}
      ${house.length ? html`<p><b>Our own rulings, which are not official:</b></p>${list(house)}` : html`<p>No house ruling${byHand ? " but that one" : ""} was used.</p>`}
      ${standIns.length ? html`<p>${badge("stand-in")} It uses our numbers for ${standIns.join("; ")}.</p>` : nothing}
      ${fold(`All the rules used (${rules.length})`, list(rules))}`;
  }

  #readings() {
    const { game, work, findings } = this;
    const { differences } = findings;
    if (!differences) return row(findings.long && button("Try the other readings", () => findings.compare()));
    const others = (/** @type {Reading} */ { id }) => differences.filter((each) => each.reading === id && each.differs);
    const deciding = game.readings.filter((reading) => others(reading).length);
    const other = (/** @type {Difference} */ difference) => {
      const { option, impossible, answer, outcome } = difference;
      const same = !answer && work.store.atEnd && outcome === findings.verdict?.outcome;
      const told = impossible
        ? `This position cannot exist: ${impossible}.`
        : same
          ? "It ends the same way, but details differ."
          : (answer ?? outcome);
      return html`<p><b>Under “${option}”:</b> ${told}</p>
        ${row(!impossible && button(`Compare with “${option}”`, () => this.ask("rs-compare", difference)))}`;
    };
    const item = (/** @type {Reading} */ reading) =>
      html`<div class="rs-other-reading">${readingMenu(this, reading)}
        <p class="rs-aside">${meaning(reading, work.film.readings[reading.id])}</p>${others(reading).map(other)}</div>`;
    const rest = game.readings.filter((reading) => !deciding.includes(reading));
    const played = work.store.timeline.last > 0;
    return html`${deciding.length ? html`<h2>It depends on how the rules are read</h2>${deciding.map(item)}` : nothing}
      ${played && !deciding.length ? html`<p>No other reading changes this line of play.</p>` : nothing}
      ${rest.length && played ? fold("Readings that change nothing here", rest.map(item)) : nothing}`;
  }
}

customElements.define("rulestep-outcome", Outcome);
customElements.define("rulestep-verdict", VerdictDetails);
