// What lies over the cards for one frame: arrows, changed numbers, traces, dice and a note's marks.
import { html, nothing } from "lit";
import { arrow } from "./arrows.js";
import { brief, nameLines } from "./card.js";
import { around, centre, clamp, inset, position } from "./geometry.js";
import { die, icon } from "./icons.js";
import { letter, textWidth } from "./lettering.js";
import { unpack } from "./words.js";

/** @typedef {import("./mat.js").Mat} Mat */
/** @typedef {import("./happening.js").Happening} Happening */

/**
 * Every rectangle of a path, or none if one of them is not on the mat.
 * @param {Mat} mat
 * @param {(string | null)[]} path
 */
function along(mat, path) {
  const rects = path.flatMap((at) => mat.rectOf(at) ?? []);
  return rects.length === path.length && rects[0] !== rects.at(-1) ? rects : undefined;
}

/**
 * @param {Mat} mat
 * @param {Rect} rect
 */
function keptOn({ whole }, rect) {
  return { ...rect, x: clamp(rect.x, 1, whole.w - rect.w - 1), y: clamp(rect.y, 1, whole.h - rect.h - 1) };
}

/**
 * @param {Mat} mat
 * @param {Happening} now
 * @param {Mark[]} marks
 */
function arrows(mat, now, marks) {
  const drawn = new Set(now.arrows.map(({ path }) => `${path[0]} ${path.at(-1)}`));
  const waiting = mat.view.stack.flatMap(({ text, source, targets }) =>
    targets
      .filter((target) => !drawn.has(`${source} ${target}`))
      .map((target) => ({ path: [source, target], attack: /\battacks?\b/i.test(text) })),
  );
  /** @type {(gesture: Gesture | "note", path: (string | null)[], manner?: object) => unknown} */
  const draw = (gesture, path, manner) => {
    const rects = along(mat, path);
    return rects ? arrow(gesture, rects, mat.unit, manner) : nothing;
  };
  return html`<svg class="rb-layer">
    ${waiting.map(({ path, attack }) => draw(attack ? "attack" : "target", path, { waiting: true }))}
    ${now.arrows.map(({ gesture, path, faint }) => draw(gesture, path, { faint }))}
    ${marks.map((mark) => (mark.arrow ? draw("note", mark.arrow, { color: mark.color ?? "gold" }) : nothing))}</svg>`;
}

/**
 * A badge for each number that the event changed. A pile's count speaks for itself, unless it is a gauge.
 * @param {Mat} mat
 * @param {Happening} now
 */
function deltas(mat, { counts }) {
  /** @type {Map<string, number>} */
  const taken = new Map();
  return counts.map(({ at, stat, from, to }) => {
    const piece = mat.pieces.get(at);
    if (!piece || !(stat || piece.kind === "gauge" || piece.spot.kind === "counter")) return nothing;
    const text = `${to > from ? "+" : "−"}${brief(Math.abs(to - from))}`;
    const absorbed = stat === "DEF";
    const [size, row] = [mat.unit + 2, taken.get(at) ?? 0];
    taken.set(at, row + 1);
    const words = stat && !absorbed ? `${text} ${stat}` : text;
    const w = textWidth(words, size) + (absorbed ? size : 0) + 10;
    const { x, y, w: width } = piece.rect;
    const rect = keptOn(mat, {
      x: x + width - w + 5,
      y: y + (piece.card && piece.rect.h >= 54 ? 8 : 1 - size) + row * (size + 5),
      w,
      h: size + 4,
    });
    const good = to > from !== at.includes("damage");
    return html`<span class="rb-delta" data-trend=${absorbed && !good ? "absorbed" : good ? "up" : "down"}
      style="${position(rect)};font-size:${size}px">${absorbed ? icon("shield") : nothing}${words}</span>`;
  });
}

/**
 * The outline of a card that has just left its place.
 * @param {Mat} mat
 * @param {import("./changes.js").Seat} seat
 * @param {boolean} destroyed
 */
function trace(mat, { at, card }, destroyed) {
  const piece = mat.pieces.get(at);
  // In a pile that is spread out, another card has taken its place.
  if (!card || piece?.kind !== "place" || piece.card !== undefined) return nothing;
  const rect = piece.outline ?? piece.rect;
  const { print } = unpack(card, mat.prints);
  const room = { w: rect.w - 6, h: Math.max(11, rect.h - mat.unit * 2) };
  const name = letter(print.name, mat.design.nickname?.(print) ?? print.name, room, mat.unit);
  return html`<span class="rb-trace" ?data-destroyed=${destroyed} style=${position(rect)}
    >${destroyed ? icon("skull") : nothing}${nameLines(name)}</span>`;
}

/**
 * A label covers a card's picture or an empty place, and stands clear of anything smaller.
 * @param {Piece | undefined} piece
 * @param {Rect} rect
 * @param {number} w the label's
 * @param {number} h
 * @returns {Point}
 */
function flagPoint(piece, rect, w, h) {
  const { x, y } = centre(rect);
  if (rect.h >= 54) return { x, y: rect.y + rect.h * 0.26 };
  if (!piece || (piece.kind === "place" && piece.card === undefined)) return { x, y };
  if (w < h * 1.2) return { x: rect.x > w / 2 ? rect.x - 2 : rect.x + rect.w + 2, y };
  return { x, y: rect.y > h ? rect.y - h / 2 + 3 : rect.y + rect.h + h / 2 - 3 };
}

/**
 * @param {Mat} mat
 * @param {Mark} mark
 */
function markOn(mat, { highlight, label, at, color = "gold" }) {
  const rect = mat.rectOf(highlight ?? at);
  if (!rect) return nothing;
  if (!label) {
    return html`<span class="rb-highlight" data-color=${color} style=${position(keptOn(mat, inset(rect, -3)))}></span>`;
  }
  const [w, h] = [Math.min(textWidth(label, mat.unit + 1) + 12, mat.whole.w - 2), mat.unit + 7];
  const box = around(flagPoint(mat.pieces.get(at ?? ""), rect, w, h), w, h);
  return html`<span class="rb-flag" data-color=${color} style=${position(keptOn(mat, box))}>${label}</span>`;
}

/**
 * @param {Mat} mat
 * @param {Happening} now
 * @param {Mark[]} marks
 */
export function overlay(mat, now, marks) {
  const size = mat.unit * 3;
  const tray = around({ x: mat.whole.w / 2, y: mat.whole.h / 2 }, now.rolls.length * (size + 6), size);
  return html`${now.gone.map((seat) => trace(mat, seat, now.destroyed.includes(seat)))}
    ${arrows(mat, now, marks)}${marks.map((mark) => markOn(mat, mark))}${deltas(mat, now)}
    ${now.rolls.length ? html`<span class="rb-roll" style=${position(tray)}>${now.rolls.map(die)}</span>` : nothing}`;
}
