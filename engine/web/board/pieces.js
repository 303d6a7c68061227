// The things on a mat that can be tapped, each as a button.
import { html, nothing } from "lit";
import { cardBack, cardFace, showsBack } from "./card.js";
import { position } from "./geometry.js";
import { die, icon } from "./icons.js";
import { amountOf, cardInWords, spotName } from "./words.js";

/** @typedef {import("./mat.js").Mat} Mat */
const MOST_CELLS = 24;

/** @param {Piece} piece */
function amount({ spot, most = spot.most ?? undefined, suffix }) {
  return html`<span class="rb-amount"><b>${amountOf(spot)}</b>${most ? html`<small>/${most}</small>` : nothing}${
    suffix ? html`<small> ${suffix}</small>` : nothing
  }</span>`;
}

/** @type {(piece: Piece, mat: Mat) => unknown} */
function held({ card, rect, spot, face }, mat) {
  return card === undefined
    ? nothing
    : html`<span class="rb-held">${cardFace(card, rect, mat, spot.owner, face)}</span>`;
}

/** @type {Record<Piece["kind"], (piece: Piece, mat: Mat) => unknown>} */
const INSIDES = {
  place: (piece, mat) =>
    html`${piece.card === undefined ? html`<span class="rb-label">${piece.label}</span>` : held(piece, mat)}${
      piece.spot.note ? html`<span class="rb-spot-note">${piece.spot.note}</span>` : nothing
    }`,
  card: (piece, mat) =>
    html`${held(piece, mat)}${piece.suffix ? html`<span class="rb-copies">${piece.suffix}</span>` : nothing}`,
  stack: (piece) =>
    html`${amountOf(piece.spot) && !piece.icon ? cardBack(piece.spot.owner) : nothing}${
      piece.icon && piece.rect.h > 44 ? icon(piece.icon) : nothing
    }${amount(piece)} <span class="rb-label">${piece.label}</span>`,
  chip: (piece) =>
    html`${piece.die ? die(piece.die) : piece.icon ? icon(piece.icon) : nothing}${
      piece.label ? html`<span class="rb-label">${piece.label}</span>` : nothing
    } ${amount(piece)}`,
  gauge: (piece) => {
    const [value, most] = [amountOf(piece.spot), piece.most ?? piece.spot.most ?? 1];
    const cells =
      piece.cells ??
      Array.from({ length: Math.min(most, MOST_CELLS) }, (_, index) =>
        index < (value * Math.min(most, MOST_CELLS)) / most ? "full" : "",
      );
    return html`${piece.icon ? icon(piece.icon) : nothing}<span class="rb-label">${piece.label}</span> ${amount(piece)}
      <span class="rb-cells">${cells.map((cell) => html`<i data-cell=${cell}></i>`)}</span>`;
  },
};

/** @type {(piece: Piece, mat: Mat) => string} */
function inWords({ kind, card, spot, remark, face }, { game, prints }) {
  const holds = kind === "place" || kind === "card";
  const what = !holds ? amountOf(spot) : card === undefined ? "empty" : cardInWords(card, prints, game);
  return [`${spotName(game, spot)}: ${what}`, face?.name, spot.note, remark].filter(Boolean).join(", ");
}

/**
 * @param {Piece} piece
 * @param {Mat} mat
 * @param {string | undefined} light why it is lit: "chosen", "offered", "movable" or "focus"
 */
export function pieceButton(piece, mat, light) {
  const { kind, at, rect, spot, card, look } = piece;
  const empty = kind === "place" ? card === undefined : kind !== "card" && !amountOf(spot);
  // Tab need not cross 25 empty zones or a hand of backs: Shift and the arrow keys reach them.
  const skipped = (kind === "place" && empty) || (card !== undefined && showsBack(card, mat.prints));
  const words = inWords(piece, mat);
  return html`<button type="button" class="rb-piece rb-${kind === "card" ? "slot" : kind}" data-at=${at}
    data-owner=${spot.owner ?? nothing} data-look=${look ?? nothing} data-light=${light ?? nothing} ?data-empty=${empty}
    tabindex=${skipped && light !== "offered" ? -1 : 0} title=${words} style=${position(rect)}
    ><span class="rb-inside" aria-hidden="true">${INSIDES[kind](piece, mat)}</span></button>`;
}
