// Every small picture on a board, each one path in a square of 24.
import { html } from "lit";

/** @type {Record<string, string>} */
export const ICONS = {
  sword: "M22 2v5L12 17l2.5 2.5-1.8 1.8-3.5-3L5 22.5 1.5 19l4.2-4.2-3-3.5 1.8-1.8L7 12 17 2z",
  shield: "M12 1l10 3.5V11c0 6-4 10-10 12C6 21 2 17 2 11V4.5z",
  heart: "M12 22C5 17 1 13 1 8.5a6 6 0 0 1 11-3.3 6 6 0 0 1 11 3.3C23 13 19 17 12 22z",
  bolt: "M15 0L3 14h7l-2 10L21 9h-8z",
  star: "M12 1l3.2 7.3 7.8.8-5.9 5.3 1.7 7.8-6.8-4-6.8 4 1.7-7.8L1 9.1l7.8-.8z",
  steps: "M1 3h6l7 9-7 9H1l7-9zm10 0h6l7 9-7 9h-6l7-9z",
  drop: "M12 1c4 6 8 9.5 8 14a8 8 0 0 1-16 0c0-4.5 4-8 8-14z",
  flame:
    "M13 0c1 6 8 8 8 15a9 9 0 0 1-18 0c0-3 2-5 3-7 1 2 2 3 3 3 0-4 1-8 4-11zm-1 13c-1 2-3 3-3 5a3 3 0 0 0 6 0c0-2-2-3-3-5z",
  crown: "M1 5l6 6 5-9 5 9 6-6-2.5 12h-17zm2.5 14h17v3h-17z",
  helm: "M12 1c6 1 9 5 9 10v8l-6 4v-8l3-2v-3l-5 2v5h-2v-5l-5-2v3l3 2v8l-6-4v-8c0-5 3-9 9-10z",
  horns:
    "M2 0c1 4 3 6 6 7l4-1 4 1c3-1 5-3 6-7 2 6 0 9-3 11v5l-4 3-3 5-3-5-4-3v-5C2 9 0 6 2 0zm5 12l1 3 3 1-1-2zm10 0l-3 2-1 2 3-1z",
  eye: "M0 12C6 2 18 2 24 12 18 22 6 22 0 12zm12-5a5 5 0 0 0 0 10 5 5 0 0 0 0-10zm0 1.5c2 2 2 5 0 7-2-2-2-5 0-7z",
  wing: "M23 1c0 5-2 7-6 9l4-.5c-1 4-4 5-8 5.5l4 .5c-2 3-6 4-10 3L2 23C2 10 10 5 23 1z",
  spark: "M12 0c1 8 4 11 12 12-8 1-11 4-12 12-1-8-4-11-12-12 8-1 11-4 12-12z",
  moon: "M13 1a11 11 0 1 0 10 14A9 9 0 0 1 13 1z",
  tower: "M3 2h4v3h3V2h4v3h3V2h4v7l-3 2v8l3 2v2h-7v-5a2 2 0 0 0-4 0v5H3v-2l3-2v-8L3 9z",
  peak: "M9 3l6 10 2-3 7 11H0z",
  scroll: "M5 1h11l5 5v17H5a2 2 0 0 1-2-2V3a2 2 0 0 1 2-2zm2 7v2h10V8zm0 4v2h10v-2zm0 4v2h7v-2z",
  paw: "M12 11c4 0 8 6 7 9-1 3-5 1-7 1s-6 2-7-1c-1-3 3-9 7-9zM8 1c3 0 4 8 1 8S5 1 8 1zm8 0c3 0 2 8-1 8s-2-8 1-8zM2 7c3 0 5 6 2 6S-1 7 2 7zm20 0c3 0 1 6-2 6s-1-6 2-6z",
  leaf: "M22 2c1 12-4 19-14 17l-3 4-2-1 3-5C1 7 10 2 22 2zM8 16l1 1 8-10z",
  gem: "M6 3h12l6 7-12 13L0 10z",
  skull:
    "M12 1c6 0 10 4 10 9 0 4-2 6-4 7v5h-3v-3h-2v3h-2v-3H9v3H6v-5c-2-1-4-3-4-7 0-5 4-9 10-9zM8 9a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5zm8 0a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5z",
  cards: "M9 1h13v18H9zM2 5h5v16h9v2H2z",
  rest: "M3 21C1 11 6 6 14 6V1l9 8-9 8v-5c-6 0-9 2-11 9z",
  lock: "M12 1a6 6 0 0 1 6 6v3h3v13H3V10h3V7a6 6 0 0 1 6-6zm0 3a3 3 0 0 0-3 3v3h6V7a3 3 0 0 0-3-3z",
  warning: "M12 1l12 21H0zm-1.5 8v7h3V9zm0 8.5V20h3v-2.5z",
  burst: "M12 0l2.5 7L21 3l-3 7 6 2-6 2.5 3 6.5-7-3-2 6-2.5-6L3 21l3-7-6-2 6-2.5L3 3l7 3.5z",
};

/** @param {string} name */
export const icon = (name) =>
  html`<svg class="rb-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

// The cells of a 3 by 3 grid that hold a pip, for each face
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
export function die(face) {
  const pips = (PIPS[face] ?? []).map((cell) => `M${6 + 6 * (cell % 3)} ${6 + 6 * Math.floor(cell / 3)}h.01`);
  return html`<svg class="rb-die" viewBox="0 0 24 24" aria-hidden="true">
    <rect x=".5" y=".5" width="23" height="23" rx="5" /><path d=${pips.join("")} /></svg>`;
}
