// Gate Ruler's playmat: each ruler behind its defense zone and between its attack zones, with the gate in the middle.
import { svg } from "lit";
import { around, cardIn, cardWidth, centre, clamp, columns, equal, inset, rows } from "../geometry.js";
import book from "./gate-ruler.json";

/** @typedef {import("../mat.js").Mat} Mat */

export const { gestures, destroying, charts } = /** @type {MatDesign} */ (/** @type {unknown} */ (book));

/** @param {Print} print */
export const nickname = ({ name }) => name.split(", ")[0];

/** @param {Mat} mat */
export function layout(mat) {
  const { box, bar } = mat;
  const held = ["p1.hand", "p1.drive"].filter((id) => mat.has(id));
  const wide = box.w > box.h * 1.1 && box.w > 620;
  const hand = held.length && !wide ? clamp(box.h * 0.125, 48, 96) : 0;
  const [main, side] = columns(box, ["*", wide && held.length ? clamp(box.w * 0.2, 130, 200) : 0], 10);
  const [farSeat, field, nearSeat, strip] = rows(main, [bar, "*", bar, hand], 4);
  const lines = rows(inset(field, 0, 3), equal(4), field.h > 400 ? 12 : 6);
  const width = Math.min(field.w, 5 * (cardWidth(lines[0].h) * 1.3));
  const cells = lines.map((line) => columns(around(centre(line), width, line.h), equal(5), 5).map(cardIn));
  gate(mat, field);

  seat(mat, "exvader", farSeat);
  pile(mat, "exvader.graveyard", cells[0][0]);
  zones(mat, "exvader", "exvader.fault", cells[0], cells[1]);
  pile(mat, "exvader.deck", cells[0][4]);
  tray(mat, "exvader.drive", cells[1][4], "Drive");
  tray(mat, "exvader.counter", cells[1][0], "Counter");

  zones(mat, "p1", "p1.ruler", cells[3], cells[2]);
  setZones(mat, [cells[2][0], cells[3][0]]);
  if (mat.cards("p1.field-cards").length) tray(mat, "p1.field-cards", cells[2][1], "");
  const passing = ["p1.playing", "p1.counter"].filter((id) => mat.has(id));
  for (const [index, rect] of rows(cells[2][3], equal(passing.length), 2).entries())
    tray(mat, passing[index], rect, "");
  pile(mat, "p1.deck", cells[2][4]);
  pile(mat, "p1.graveyard", cells[3][4]);
  seat(mat, "p1", nearSeat);

  const room = wide ? { ...side, y: side.y + side.h * 0.48, h: side.h * 0.52 } : strip;
  for (const [index, rect] of (wide ? rows : columns)(room, equal(held.length), 6).entries()) {
    const label = held[index] === "p1.hand" ? "Hand" : "Drive";
    const [head, cards] = wide ? rows(rect, [bar, "*"], 6) : columns(rect, [38, "*"], 4);
    mat.caption(rect, "rb-tray");
    mat.spread(held[index], inset(cards, wide ? 6 : 0, wide ? 6 : 0));
    if (!mat.pieces.has(held[index])) mat.chip(held[index], head, { label, look: wide ? "bare" : "upright" });
  }
}

/**
 * @param {Mat} mat
 * @param {Rect} field
 */
function gate(mat, field) {
  const { x, y } = centre(field);
  const radius = Math.min(field.w, field.h) * 0.3;
  mat.markings.push(svg`<g class="gr-gate"><path d="M0 ${y}H${mat.whole.w}" />
    <circle cx=${x} cy=${y} r=${radius} /><circle class="gr-runes" cx=${x} cy=${y} r=${radius * 1.14} />
    <circle cx=${x} cy=${y} r=${radius * 1.28} /></g>`);
}

/**
 * @param {Mat} mat
 * @param {string} player
 * @param {Rect} rect
 */
function seat(mat, player, rect) {
  const energy = `${player}.energy`;
  const row = around(centre(rect), Math.min(rect.w, 560), rect.h);
  const [name, damage, chip] = columns(row, [mat.nameWidth(player), "*", mat.chipWidth(energy)], 4);
  mat.name(player, name);
  mat.gauge(`${player}.damage`, damage, { label: "Damage", most: mat.view.extra.life[player] });
  mat.chip(energy, chip);
}

/**
 * @param {Mat} mat
 * @param {string} player
 * @param {string} ruler
 * @param {Rect[]} back
 * @param {Rect[]} front
 */
function zones(mat, player, ruler, back, front) {
  for (const [label, rect] of Object.entries({ Left: back[1], Defense: front[2], Right: back[3] })) {
    const zone = label.toLowerCase();
    // A physical card goes by the name that its owner gave it.
    const name = player === "p1" ? mat.view.extra.names?.[zone] : undefined;
    mat.place(`${player}.field.${zone}`, rect, { label, look: "zone", face: { name } });
  }
  mat.place(ruler, back[2], { look: "leader" });
}

/**
 * @param {Mat} mat
 * @param {string} id
 * @param {Rect} cell
 */
function pile(mat, id, cell) {
  const rect = around(centre(cell), Math.min(cell.w * 0.8, cell.h * 0.66), cell.h * 0.84);
  mat.stack(id, rect, id.endsWith("deck") ? {} : { label: "Grave", icon: "skull" });
}

/**
 * A pile whose cards are on show while it has any.
 * @param {Mat} mat
 * @param {string} id
 * @param {Rect} rect
 * @param {string} label
 */
function tray(mat, id, rect, label) {
  if (!mat.has(id)) return;
  if (label) mat.caption(rect, "rb-outline", mat.cards(id).length ? "" : label);
  mat.spread(id, rect, { face: { where: label } });
}

/**
 * @param {Mat} mat
 * @param {Rect[]} cells
 */
function setZones(mat, cells) {
  if (!mat.has("p1.set")) return;
  const count = mat.cards("p1.set").length;
  if (count > cells.length) return mat.stack("p1.set", cells[0], { label: "Set" });
  mat.anchor("p1.set", cells[0]);
  for (const [index, cell] of cells.entries()) {
    if (index < count) mat.card("p1.set", index, cell, { face: { where: "Set" }, look: "set" });
    else mat.caption(inset(cell, cell.w * 0.1, cell.h * 0.08), "rb-outline", "Set");
  }
}
