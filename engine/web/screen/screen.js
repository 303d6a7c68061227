// <rulestep-screen>: a store's frame on one screen. The viewer, lessons, Play, the table and the Lab are built on it.
import { html, nothing } from "lit";
import "../board/board.js";
import { hasFlowchart } from "../board/flowchart.js";
import { boardInWords } from "../board/words.js";
import { engine } from "../engine/engine.js";
import { ROOT } from "../site.js";
import { FrameStore } from "../state/store.js";
import { closedByBack } from "../ui/back.js";
import { absorbDoubleTap } from "../ui/double-tap.js";
import { icon } from "../ui/icons.js";
import { button, row } from "../ui/parts.js";
import { LightElement } from "../ui/widget.js";
import { autoplay, control, controls, stepByKey } from "./controls.js";
import { cardAt, inspection } from "./inspect.js";
import { moves, option } from "./moves.js";
import { MovePicker } from "./picker.js";
import { headroom, tallestCaption } from "./room.js";
import { sheetView } from "./sheet.js";
import { caption, log, outline, statusLine, telling, waiting } from "./story.js";

const WIDE = 660;
// The least height at which a flowchart fits beside the board, and under it.
const [TALL_BESIDE, TALL_UNDER] = [560, 630];
const GOOD_BOARD = 396; // pixels high
const LOG_FRAMES = 40;
const INPUTS =
  "game store canMove onMove onTap wantsMove introduction roomFor chosen label banner tool actions panel details aside menu";

export class GameScreen extends LightElement {
  static properties = Object.fromEntries(INPUTS.split(" ").map((name) => [name, { attribute: false }]));

  /** @type {import("./sheet.js").Sheet | undefined} */
  #sheet;
  /** Gets the focus back when the sheet closes. @type {Element | null} */
  #opener = null;
  #focusSheet = false;
  #watchBack = closedByBack(() => this.closeSheet());
  #following = new AbortController();
  /** The revision on show, and the timeline that the room was measured for. */
  #drawn = -1;
  /** @type {unknown} */
  #measured;
  #scrolledFor = "";
  #charted = false;
  #wide = false;
  /** Whether there is room for the flowchart. */
  #tall = false;

  constructor() {
    super();
    this.game = /** @type {Game} */ ({});
    this.store = new FrameStore();
    this.picker = this.#newPicker();
    /** Whether the reader may move at the frame on show, if anybody decides there. */
    this.canMove = false;
    /** Plays a command at the frame on show. @type {((command: string) => Promise<unknown>) | undefined} */
    this.onMove = undefined;
    /** True if the host has dealt with the tap. @type {((address: string) => unknown) | undefined} */
    this.onTap = undefined;
    /** Takes the reader to a frame at which they can move. @type {(() => void) | undefined} */
    this.wantsMove = undefined;
    /** Told at the first frame. @type {Noted | undefined} */
    this.introduction = undefined;
    /** Drawn as selected. @type {string[] | undefined} */
    this.chosen = undefined;
    /** The height that the host's actions need at a frame, in pixels. @type {((index: number) => number) | undefined} */
    this.roomFor = undefined;
    /** Says that the line on show is not the main one. */
    this.label = "";
    // The host's own templates.
    /** A strip that always stays in view. @type {unknown} */
    this.banner = undefined;
    /** One or two small buttons among the controls. @type {unknown} */
    this.tool = undefined;
    /** Under the note. @type {unknown} */
    this.actions = undefined;
    /** In place of the move picker. @type {unknown} */
    this.panel = undefined;
    /** First in the sheet of a tapped card: effects by hand. @type {((address: string) => unknown) | undefined} */
    this.details = undefined;
    /** After all else; it scrolls. @type {unknown} */
    this.aside = undefined;
    /** In the More sheet. @type {unknown} */
    this.menu = undefined;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#remeasure();
    const observer = new ResizeObserver(() => this.#remeasure());
    observer.observe(this);
    document.fonts.addEventListener("loadingdone", () => this.#remeasure(), { signal: this.signal });
    const restarted = () => (engine.state === "ready" ? this.picker.recover() : this.requestUpdate());
    engine.addEventListener("change", restarted, { signal: this.signal });
    this.signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#following.abort();
      this.store.stop();
      this.#watchBack(false);
    });
    this.requestUpdate("store", undefined);
  }

  /** @param {import("./sheet.js").Sheet} sheet */
  openSheet(sheet) {
    if (!this.querySelector(".rs-sheet:focus-within")) this.#opener = document.activeElement;
    this.#sheet = sheet;
    this.#watchBack(true);
    this.#focusSheet = true;
    this.requestUpdate();
  }

  closeSheet() {
    const sheet = this.#sheet;
    this.#sheet = undefined;
    this.#watchBack(false);
    if (this.querySelector(".rs-sheet:focus-within") && this.#opener instanceof HTMLElement) {
      this.#opener.focus({ preventScroll: true });
    }
    sheet?.onclose?.();
    this.requestUpdate();
  }

  /**
   * Shows a card's text and numbers, or a pile's cards, and the moves that start there.
   * @param {string} address
   * @param {() => unknown} [offers] the host's own buttons for it
   */
  inspect(address, offers) {
    const body = () => {
      const { picker, store, game } = this;
      const begin = (/** @type {import("./picker.js").Opening} */ opening) => {
        this.closeSheet();
        picker.begin(opening);
      };
      const offered = !picker.open && this.wantsMove && cardAt(store.view, address);
      return html`${this.details?.(address)}${inspection(store, game, address, (card) => this.inspect(card))}
        ${row(
          picker.openings(address).map((each) => option(each.label, each.legal, () => begin(each))),
          offered && button("Try a move with it", () => this.tryMove(address)),
        )}${offers?.()}`;
    };
    this.openSheet({ title: "Details", body, passing: true });
  }

  /**
   * Has the host go to a frame at which the reader can move, and takes a card up there.
   * @param {string} address
   */
  async tryMove(address) {
    this.closeSheet();
    this.wantsMove?.();
    await new Promise((drawn) => requestAnimationFrame(drawn));
    if (this.store.view.spots[address.split("/")[0]]) this.#tap(address);
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    const { store } = this;
    if (changed.has("store") && this.isConnected) {
      this.#following.abort();
      this.#following = new AbortController();
      store.subscribe(() => this.requestUpdate(), this.#following.signal);
      this.picker = this.#newPicker();
    }
    if (store.empty) return;
    if (this.#drawn !== store.revision && this.#sheet?.passing) this.closeSheet();
    if (this.#measured !== store.timeline) this.#charted = hasFlowchart(this.game, store.timeline.frames);
    this.picker.follow(Boolean(this.canMove && this.onMove && !this.panel && store.frame.prompt));
  }

  /** @param {import("lit").PropertyValues} changed */
  update(changed) {
    const focused = this.contains(document.activeElement);
    super.update(changed);
    // The focus must not drop to the page when the button that had it goes.
    const dropped = focused && !this.contains(document.activeElement);
    const heir = this.#focusSheet ? ".rs-sheet" : dropped ? ".rs-sheet, .rs-scroller" : "";
    const found = heir ? [...this.querySelectorAll(heir)].at(-1) : undefined;
    const picker = found?.querySelector(".rs-picker");
    /** @type {HTMLElement | undefined} */ (picker ?? found)?.focus({ preventScroll: true });
    this.#focusSheet = false;
  }

  updated() {
    const { store } = this;
    const shown = this.querySelector(".rs-caption");
    if (!shown) return;
    this.#drawn = store.revision;
    this.#scrollToNews(shown);
    if (this.#measured === store.timeline) return;
    this.#measured = store.timeline;
    const top = headroom(this);
    this.toggleAttribute("data-first-screen", top !== undefined);
    this.style.setProperty("--rs-headroom", `${top ?? 0}px`);
    if (this.#wide || this.hasAttribute("playing")) return;
    const tallest = tallestCaption(shown, this.game, store.timeline, this.introduction, this.roomFor);
    // One long note must not shrink the board at every other step too.
    const shared = (this.querySelector("rulestep-board")?.clientHeight ?? 0) + (shown.parentElement?.clientHeight ?? 0);
    this.style.setProperty("--rs-caption", `${Math.min(tallest + 8, Math.max(110, shared - GOOD_BOARD))}px`);
  }

  /**
   * A step is read from its top. Where the reader is to move, what they must choose from comes into view.
   * @param {Element} shown the caption
   */
  #scrollToNews(shown) {
    const { menu, selected, asking } = this.picker;
    const news = `${this.store.revision} ${Boolean(menu)} ${selected?.address} ${asking?.draft.answers.length}`;
    const scroller = shown.parentElement;
    if (news === this.#scrolledFor || !scroller) return;
    this.#scrolledFor = news;
    scroller.scrollTop = 0;
    const wanted = this.hasAttribute("playing") && !this.store.frame.refusal;
    const next = wanted && scroller.querySelector(".rs-picker, .rs-actions .rs-row");
    if (!next) return;
    const [box, room] = [next.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const allChoices = Math.min(box.bottom - room.bottom + 6, box.top - room.top);
    // Until a move is begun, what has just happened comes before all but the first row of choices.
    const choicesFirst = selected || asking || this.hasAttribute("told-in-banner");
    const sentence = [...shown.querySelectorAll(".rs-event")].at(-1)?.getBoundingClientRect();
    const first = (next.querySelector(".rs-legal") ?? next).getBoundingClientRect();
    const kept = sentence && !choicesFirst ? sentence.top - room.top : allChoices;
    scroller.scrollTop = Math.min(allChoices, Math.max(kept, first.bottom - room.bottom + 6));
  }

  /** @returns {MovePicker} */
  #newPicker() {
    const move = async (/** @type {string} */ command) => this.onMove?.(command);
    return new MovePicker(this.store, move, () => this.requestUpdate());
  }

  #remeasure() {
    this.#wide = this.clientWidth >= WIDE;
    this.#tall = this.clientHeight >= (this.#wide ? TALL_BESIDE : TALL_UNDER);
    this.#measured = undefined;
    this.requestUpdate();
  }

  /** @param {string} address */
  async #tap(address) {
    if (this.onTap?.(address)) return;
    const taken = await this.picker.tap(address);
    if (!taken) this.inspect(address);
    else if (taken !== "late") this.closeSheet();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key !== "Escape") stepByKey(this.store, event);
    else if (this.#sheet) this.closeSheet();
    else this.picker.cancel();
  }

  /** @param {MouseEvent} event */
  #guard(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.closest(":is(.rs-picker, .rs-actions, .rs-tool) .rs-button, .rs-legal")) absorbDoubleTap(event);
  }

  #showLog() {
    let most = LOG_FRAMES;
    const earlier = () => {
      most = Number.POSITIVE_INFINITY;
      this.requestUpdate();
    };
    const body = () =>
      html`${waiting(this.store.view)}${log(this.game, this.store, most)}
        ${row(this.store.index >= most && button("Show earlier events", earlier))}`;
    if (this.#sheet?.title === "Event log") this.closeSheet();
    else this.openSheet({ title: "Event log", body });
  }

  #showMore() {
    const lines = () => boardInWords(this.game, this.store.view, this.store.timeline.cards);
    const words = { title: "The board as text", body: () => html`<ul>${lines().map((l) => html`<li>${l}</li>`)}</ul>` };
    const play = () => {
      this.closeSheet();
      autoplay(this.store);
    };
    const body = () => html`<div class="rs-menu">${this.menu}
      ${this.#wide ? nothing : button("Autoplay", play, { pressed: this.store.playing })}
      ${button(words.title, () => this.openSheet(words))}</div>`;
    if (this.#sheet?.title === "More") this.closeSheet();
    else this.openSheet({ title: "More", body });
  }

  /** @param {CustomEvent<{ rule: string, element: Element }>} event */
  async #showRule({ detail: { rule, element } }) {
    const { peek } = await import("../pages/peek.js");
    peek(new URL(`${this.game.id}/rules/#${rule}`, ROOT), element);
  }

  render() {
    const { game, store, picker } = this;
    if (store.empty) return nothing;
    const { timeline, index, since, view, frame } = store;
    const told = telling(timeline, index, since, this.introduction);
    const tapped = (/** @type {CustomEvent} */ { detail }) => this.#tap(detail.address);
    const extras = {
      log: control("Log", icon("log"), () => this.#showLog(), { pressed: this.#sheet?.title === "Event log" }),
      more: control("More", icon("more"), () => this.#showMore(), { pressed: this.#sheet?.title === "More" }),
      tool: this.tool,
    };
    return html`<div class="rs-screen" tabindex="-1" data-game=${game.id} ?data-wide=${this.#wide}
      ?data-moving=${picker.open || Boolean(this.panel)} @keydown=${this.#press} @click=${this.#guard}>
      <rulestep-board data-part="board" .game=${game} .view=${view} .earlier=${timeline.views[since - 1]}
        .prints=${timeline.cards} .frame=${frame} .motion=${store.motion}
        .movable=${picker.movable} .offered=${picker.offered} .chosen=${this.chosen ?? picker.chosen}
        @rs-tap=${tapped}></rulestep-board>
      ${
        this.#charted && this.#tall
          ? html`<rulestep-flowchart .game=${game} .frames=${timeline.frames} .index=${index} ?compact=${!this.#wide}
              @rs-rule=${this.#showRule}></rulestep-flowchart>`
          : nothing
      }
      ${this.banner ? html`<div class="rs-banner">${this.banner}</div>` : nothing}
      <div class="rs-dock">
        ${this.label ? html`<p class="rs-tag">${this.label}</p>` : nothing}
        <p class="rs-status"><span>${statusLine(game, view)}</span>
          <span class="rs-count">${this.#wide || !view.stack.length ? "" : `${view.stack.length} waiting · `}${index}/${timeline.last}</span></p>
        <div class="rs-scroller" role="group" aria-label="What happens" tabindex="0">
          <div class="rs-caption" aria-live="polite">${caption(game, told)}</div>
          ${view.caveats?.map((caveat) => html`<p class="rs-aside">${caveat}</p>`)}
          ${this.#wide ? waiting(view) : nothing}
          ${this.panel ?? moves(picker, this)}
          <div class="rs-actions">${this.actions}</div>
          ${this.aside ?? (this.#wide ? outline(store) : nothing)}
        </div>
      </div>
      ${controls(store, this.#wide, extras)}
      ${sheetView(this.#sheet, () => this.closeSheet())}
    </div>`;
  }
}

customElements.define("rulestep-screen", GameScreen);
