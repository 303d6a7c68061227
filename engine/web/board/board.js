// <rulestep-board>: a view, drawn to fill whatever box it is given. It knows no rules and keeps no game.
import { html, LitElement, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { designOf, loadMat } from "./designs.js";
import { centre } from "./geometry.js";
import { happening } from "./happening.js";
import { fontReady } from "./lettering.js";
import { Mat } from "./mat.js";
import { Motion } from "./motion.js";
import { overlay } from "./overlay.js";
import { pieceButton } from "./pieces.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const INPUTS = ["game", "view", "earlier", "prints", "frame", "motion", "offered", "movable", "chosen", "marks"];

export class Board extends LitElement {
  static properties = Object.fromEntries(INPUTS.map((name) => [name, { attribute: false }]));

  #size = { w: 0, h: 0 };
  #resizing = new ResizeObserver(() => this.#measure() && this.requestUpdate());
  /** @type {{ mat: Mat, event: import("./happening.js").Happening } | undefined} */
  #shown;
  /** The one before it, until its motion has begun. @type {{ mat: Mat, event: import("./happening.js").Happening } | undefined} */
  #left;
  /** @type {Motion | undefined} */
  #motion;

  constructor() {
    super();
    /** @type {Game | undefined} */
    this.game = undefined;
    /** @type {View | undefined} */
    this.view = undefined;
    /** The view of the frame before, from which this frame's changes are read. @type {View | undefined} */
    this.earlier = undefined;
    /** @type {Record<string, Print>} */
    this.prints = {};
    /** @type {Frame | undefined} */
    this.frame = undefined;
    /** How to get from the view last drawn to this one. @type {"forward" | "back" | "none"} */
    this.motion = "none";
    /** The addresses that would answer the question asked. @type {(string | null)[] | undefined} */
    this.offered = [];
    /** Those that have a legal move. @type {(string | null)[] | undefined} */
    this.movable = [];
    /** @type {(string | null)[] | undefined} */
    this.chosen = [];
    /** In place of the frame's own. @type {Mark[] | undefined} */
    this.marks = undefined;
  }

  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#resizing.observe(this);
    fontReady().then(() => this.requestUpdate());
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizing.disconnect();
    this.#motion?.stop();
  }

  /**
   * The button at an address or, if a pile's cards are not spread out, the pile's.
   * @param {string | null | undefined} address
   * @returns {HTMLElement | null}
   */
  find(address) {
    const at = this.#pieceAt(address);
    return at ? this.querySelector(`[data-at="${CSS.escape(at)}"]`) : null;
  }

  /** @param {string | null | undefined} address */
  #pieceAt(address) {
    const pieces = this.#shown?.mat.pieces;
    const id = address?.split("/")[0];
    return [address, id, address === id && `${id}/0`].find((at) => at && pieces?.has(at)) || undefined;
  }

  /** Whether the box has changed. */
  #measure() {
    const { w, h } = this.#size;
    this.#size = { w: this.clientWidth, h: this.clientHeight };
    return w !== this.#size.w || h !== this.#size.h;
  }

  willUpdate() {
    const { game, view, prints } = this;
    const design = game && designOf(game.id);
    if (game && !design) loadMat(game.id).then(() => this.requestUpdate());
    if (!this.#size.w) this.#measure();
    const last = this.#shown;
    const { w, h } = this.#size;
    this.#shown =
      game && view && design && w && h
        ? {
            mat: Mat.of({ game, design, view, prints }, w, h),
            event: happening(design, this.frame, this.earlier, view),
          }
        : undefined;
    if (last?.mat.view === view && last?.mat.whole.w === w && last.mat.whole.h === h) return;
    this.#motion?.stop();
    this.#left = last?.mat.game.id === game?.id && last?.mat.view !== view ? last : undefined;
  }

  render() {
    if (!this.#shown) return nothing;
    const { mat, event } = this.#shown;
    /** @type {Map<string | undefined, string>} */
    const lights = new Map();
    const reasons = { focus: this.frame?.focus, movable: this.movable, offered: this.offered, chosen: this.chosen };
    for (const [light, addresses] of Object.entries(reasons)) {
      for (const address of addresses ?? []) lights.set(this.#pieceAt(address), light);
    }
    return html`<div class="rb-mat" role="group" aria-label="Board" data-game=${mat.game.id}
      style="font-size:${mat.unit}px" @click=${this.#tap} @keydown=${this.#press}>
      <svg class="rb-layer rb-markings" aria-hidden="true">${mat.markings}</svg>
      <div class="rb-layer" aria-hidden="true">${mat.captions}</div>
      ${repeat(
        mat.pieces.values(),
        ({ at }) => at,
        (piece) => pieceButton(piece, mat, lights.get(piece.at)),
      )}
      <div class="rb-layer rb-ghosts" aria-hidden="true"></div>
      <div class="rb-layer rb-overlay" aria-hidden="true">${overlay(mat, event, this.marks ?? this.frame?.marks ?? [])}</div>
    </div>`;
  }

  updated() {
    const [left, shown, ghosts] = [this.#left, this.#shown, this.querySelector(".rb-ghosts")];
    this.#left = undefined;
    if (!left || !shown || !(ghosts instanceof HTMLElement) || this.motion === "none") return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const back = this.motion === "back";
    this.#motion = new Motion(this, ghosts);
    this.#motion.play(left.mat, shown.mat, back ? left.event : shown.event, back);
  }

  /** @param {Event} event */
  #tap = ({ target }) => {
    const element = target instanceof Element && target.closest("[data-at]");
    if (!element) return;
    const detail = { address: element.getAttribute("data-at") };
    this.dispatchEvent(new CustomEvent("rs-tap", { bubbles: true, detail }));
  };

  /**
   * Shift and an arrow key go to the nearest piece that way. The arrow keys alone step through the replay.
   * @param {KeyboardEvent} event
   */
  #press = (event) => {
    const pieces = this.#shown?.mat.pieces;
    const here = pieces?.get(/** @type {HTMLElement} */ (event.target).dataset.at ?? "");
    if (!pieces || !here || !event.shiftKey || !DIRECTIONS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    const [[dx, dy], from] = [DIRECTIONS[event.key], centre(here.rect)];
    const ahead = [...pieces.values()].flatMap(({ at, rect }) => {
      const [x, y] = [centre(rect).x - from.x, centre(rect).y - from.y];
      const forward = x * dx + y * dy;
      return forward > 4 ? { at, cost: forward + 2 * Math.abs(x * dy + y * dx) } : [];
    });
    this.find(ahead.sort((one, other) => one.cost - other.cost)[0]?.at)?.focus();
  };
}

customElements.define("rulestep-board", Board);
