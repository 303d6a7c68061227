// Lays a view out in a box. A game's design says where its spots go; those that it leaves out go on a shelf.
import { html, nothing } from "lit";
import { playerName } from "../site.js";
import { showsBack } from "./card.js";
import { around, CARD_SHAPE, centre, clamp, columns, fan, inset, position, rows, union } from "./geometry.js";
import { SMALLEST, textWidth } from "./lettering.js";
import { amountOf, cardsOf } from "./words.js";

const GAP = 3;
const NEAR = ["p1", "p3", null];

/** @typedef {{ game: Game, design: MatDesign, view: View, prints: Record<string, Print> }} Table */

export class Mat {
  /** In the order of the Tab key. @type {Map<string, Piece>} */
  pieces = new Map();
  /** The lines printed on the mat, as SVG. @type {unknown[]} */
  markings = [];
  /** What is drawn but not tapped, as HTML. @type {unknown[]} */
  captions = [];
  /** Where a spot or card that has no piece of its own is. @type {Map<string, Rect>} */
  #anchors = new Map();
  /** @type {Set<string>} */
  #drawn = new Set();

  /**
   * @param {Table} table
   * @param {Rect} whole
   * @param {Rect} box the part of it that is the design's
   */
  constructor({ game, design, view, prints }, whole, box) {
    this.game = game;
    this.design = design;
    this.view = view;
    this.prints = prints;
    this.whole = whole;
    this.box = box;
    /** The size of the mat's own lettering. */
    this.unit = Math.round(clamp(Math.min(whole.w / 40, whole.h / 42), SMALLEST + 1, 15));
    /** The height of a chip. */
    this.bar = this.unit * 2 + 2;
  }

  /**
   * @param {Table} table
   * @param {number} w
   * @param {number} h
   */
  static of(table, w, h) {
    const whole = { x: 0, y: 0, w, h };
    const box = inset(whole, w < 480 ? 4 : 10, h < 480 ? 5 : 10);
    /** @type {string[]} */
    const shelved = [];
    // A shelf takes room from the design, which may then leave out more.
    for (;;) {
      const mat = new Mat(table, whole, box);
      mat.#arrange(shelved);
      const left = Object.keys(table.view.spots).filter((id) => !mat.#drawn.has(id) && amountOf(table.view.spots[id]));
      if (!left.length) return mat;
      shelved.push(...left);
    }
  }

  /** @param {string[]} shelved */
  #arrange(shelved) {
    const [far, near] = [false, true].map((isNear) =>
      this.#shelfRows(shelved.filter((id) => NEAR.includes(this.view.spots[id].owner) === isNear)),
    );
    const heights = (/** @type {string[][]} */ shelf) => shelf.map(() => this.bar);
    const cuts = rows(this.box, [...heights(far), "*", ...heights(near)], GAP);
    this.box = cuts[far.length];
    for (const [index, ids] of far.entries()) this.#chips(ids, cuts[index]);
    this.design.layout(this);
    for (const [index, ids] of near.entries()) this.#chips(ids, cuts[far.length + 1 + index]);
  }

  /** @param {string[]} ids */
  #shelfRows(ids) {
    /** @type {string[][]} */
    const shelf = [];
    let used = Infinity;
    for (const id of ids) {
      const w = this.chipWidth(id) + GAP;
      if (used + w > this.box.w) {
        shelf.push([]);
        used = 0;
      }
      shelf[shelf.length - 1].push(id);
      used += w;
    }
    return shelf;
  }

  /** @param {string} id */
  has(id) {
    return id in this.view.spots;
  }

  /** @param {string} id */
  cards(id) {
    return cardsOf(this.view.spots[id]);
  }

  /**
   * Where an address is: its own piece or, for a card in a closed pile, the pile's.
   * @param {string | null | undefined} address
   */
  rectOf(address) {
    if (!address) return undefined;
    const find = (/** @type {string} */ at) => this.#anchors.get(at) ?? this.pieces.get(at)?.rect;
    return find(address) ?? find(address.split("/")[0]);
  }

  /**
   * @param {Piece["kind"]} kind
   * @param {string} at
   * @param {Rect} rect
   * @param {Partial<Piece>} more
   */
  #add(kind, at, rect, more) {
    const [id] = at.split("/");
    const spot = this.view.spots[id];
    if (!spot) return;
    this.#drawn.add(id);
    this.pieces.set(at, { kind, at, rect, spot, label: spot.label, ...more });
  }

  /**
   * Says that a spot is shown by other means, and where.
   * @param {string} address
   * @param {Rect} rect
   */
  anchor(address, rect) {
    this.#drawn.add(address.split("/")[0]);
    this.#anchors.set(address, rect);
  }

  /** A place for one card. @type {(id: string, rect: Rect, more?: Partial<Piece>) => void} */
  place = (id, rect, more) => this.#add("place", id, rect, { card: this.cards(id)[0], ...more });

  /** One card of a pile. @type {(id: string, index: number, rect: Rect, more?: Partial<Piece>) => void} */
  card = (id, index, rect, more) => this.#add("card", `${id}/${index}`, rect, { card: this.cards(id)[index], ...more });

  /** A pile, squared up, with its count. @type {(id: string, rect: Rect, more?: Partial<Piece>) => void} */
  stack = (id, rect, more) => this.#add("stack", id, rect, { ...more });

  /** A label and a number. @type {(id: string, rect: Rect, more?: Partial<Piece>) => void} */
  chip = (id, rect, more) => this.#add("chip", id, rect, { ...more });

  /** A number out of a most, as a bar. @type {(id: string, rect: Rect, more?: Partial<Piece>) => void} */
  gauge = (id, rect, more) => this.#add("gauge", id, rect, { ...more });

  /** @param {string} id */
  chipWidth(id) {
    const spot = this.view.spots[id];
    if (!spot) return 0;
    const number = spot.most ? `${spot.most}/${spot.most}` : "00";
    return Math.ceil(textWidth(spot.label, this.unit) + textWidth(number, this.unit + 2)) + 16;
  }

  /**
   * Chips side by side, in the middle of a row.
   * @param {string[]} ids
   * @param {Rect} row
   */
  #chips(ids, row) {
    const cuts = columns(row, ["*", ...ids.map((id) => this.chipWidth(id)), "*"], GAP);
    for (const [index, id] of ids.entries()) this.chip(id, cuts[index + 1]);
  }

  /**
   * A pile's cards, spread out. Backs overlap, and whatever does not fit is one tap away.
   * @param {string} id
   * @param {Rect} rect
   * @param {Partial<Piece>} [more]
   */
  spread(id, rect, more = {}) {
    if (!this.has(id)) return;
    const cards = this.cards(id);
    this.anchor(id, around(centre(rect), Math.min(rect.w, rect.h * CARD_SHAPE), rect.h));
    const indices = cards.map((_, index) => index);
    const backs = indices.filter((index) => showsBack(cards[index], this.prints));
    const faces = indices.filter((index) => !backs.includes(index));
    const back = clamp(rect.h * CARD_SHAPE, 24, rect.w);
    const pitch = Math.max(25, back * 0.45);
    const wanted = backs.length && back + pitch * (backs.length - 1);
    const least = faces.length ? back : rect.w;
    const backsWidth = Math.min(wanted, Math.max(least, rect.w - faces.length * 60));
    const free = backsWidth ? backsWidth + GAP : 0;
    const slots = fan(
      faces.length,
      { ...rect, w: rect.w - free },
      { narrowest: 41, gap: more.look === "passing" ? clamp(rect.w / faces.length - 64, GAP, 30) : GAP },
    );
    const right = slots.length ? Math.max(...slots.map(({ x, w }) => x + w)) + GAP : rect.x + (rect.w - backsWidth) / 2;
    if (slots.length) this.anchor(id, union(slots));
    const spare = slots.length < faces.length ? slots.pop() : undefined;
    for (const [at, slot] of slots.entries()) this.card(id, faces[at], slot, more);
    if (spare) this.chip(id, spare, { label: "All", look: "more" });
    const shown = Math.min(backs.length, 1 + Math.floor((backsWidth - back) / pitch + 0.01));
    for (const [at, index] of backs.entries()) {
      const slot = { ...rect, x: right + pitch * Math.min(at, shown - 1), w: back };
      const copies = at === shown - 1 && shown < backs.length ? `×${backs.length - at}` : undefined;
      if (at < shown) this.card(id, index, slot, { ...more, suffix: copies });
      else this.anchor(`${id}/${index}`, slot);
    }
  }

  /**
   * A player's name, lit on their turn.
   * @param {string} player
   * @param {Rect} rect
   */
  name(player, rect) {
    const { active, winner } = this.view.status;
    this.captions.push(
      html`<span class="rb-player" data-owner=${player} ?data-active=${(winner ?? active) === player}
        style=${position(rect)}>${playerName(this.game, player)}</span>`,
    );
  }

  /** @param {string} player */
  nameWidth(player) {
    return Math.ceil(textWidth(playerName(this.game, player), this.unit + 1)) + 16;
  }

  /**
   * @param {Rect} rect
   * @param {string} className
   * @param {unknown} [contents]
   * @param {string} [owner]
   */
  caption(rect, className, contents = nothing, owner = undefined) {
    this.captions.push(
      html`<span class=${className} data-owner=${owner ?? nothing} style=${position(rect)}>${contents}</span>`,
    );
  }
}
