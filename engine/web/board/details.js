// A tapped card: its face at a good size, its text, and why its numbers are what they are.
import { html, nothing } from "lit";
import { badge } from "../ui/parts.js";
import { cardFace, trend } from "./card.js";
import { isUnknown, unpack } from "./words.js";

const SIZE = { w: 104, h: 142 };

/**
 * @param {CardInPlay | string} card
 * @param {Record<string, Print>} prints
 * @param {Game} game
 */
export function cardDetails(card, prints, game) {
  const { print, stats, tags = [], rested, faceDown } = unpack(card, prints);
  const state = [...new Set([...print.marks, ...tags]), rested && "Rested", faceDown && "Face down"].filter(Boolean);
  const unlisted = print.stats.filter(({ label }) => !stats.some((stat) => stat.label === label));
  const upright = typeof card === "string" ? card : { ...card, rested: false, faceDown: false };
  return html`<div class="rb-details" data-game=${game.id}>
    <span class="rb-portrait" aria-hidden="true" style="width:${SIZE.w}px;height:${SIZE.h}px"
      >${cardFace(upright, SIZE, { prints }, null)}</span>
    <div>
      <p><strong>${print.name}</strong> ${badge(print.basis)}</p>
      <p class="rb-aside">${[print.type, ...state].join(" · ")}</p>
      <p class="rb-numbers">${[...stats, ...unlisted].map((stat) => html`<span>${stat.label} <b>${isUnknown(stat, print) ? "unknown" : stat.value}</b></span> `)}</p>
      ${stats
        .filter((stat) => stat.why || trend(stat))
        .map(
          ({ label, value, printed = value, why = [] }) =>
            html`<p class="rb-aside"><b>${label} ${value}:</b> ${[`${printed} on the card`, ...why].join("; ")}</p>`,
        )}
      ${print.text.map((text) => html`<p>${text}</p>`)}
      ${print.notes?.map((note) => html`<p class="rb-aside">${note}</p>`)}
      ${print.remark ? html`<p class="rb-aside">${print.remark}</p>` : nothing}
    </div>
  </div>`;
}
