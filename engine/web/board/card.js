// A card's face at any size: a "plate" holds the name, a "tile" adds the numbers, and a "full" card the picture.
import { html, nothing } from "lit";
import { emblem } from "./emblem.js";
import { clamp } from "./geometry.js";
import { die, icon } from "./icons.js";
import { LEADING, letter, SMALLEST, textWidth } from "./lettering.js";
import { caution, isUnknown, unpack } from "./words.js";

/** By a stat's `short` name. Any other stat shows that name. @type {Record<string, string>} */
const STAT_ICONS = {
  ATK: "sword",
  PWR: "sword",
  DEF: "shield",
  SHD: "shield",
  HP: "heart",
  LIF: "heart",
  STK: "bolt",
  CRT: "star",
  MOV: "steps",
  MP: "drop",
};
const RANKS = ["LV", "G", "C"]; // level, grade and cost stand in the corner
/** What a tag shrinks to where its words do not fit. @type {[RegExp, string][]} */
const TAG_ICONS = [
  [/^(stand-in|numbers only)$/, "warning"],
  [/damage$/, "burst"],
  [/^(Poison|Dead)/, "skull"],
  [/^Burn/, "flame"],
  [/^(Drown|Sink)/, "drop"],
  [/^Freeze/, "spark"],
  [/^Paralyze/, "bolt"],
  [/^Charm/, "heart"],
  [/^Flight/, "wing"],
  [/^(Locked|Dormant)/, "lock"],
  [/^Cannot be/, "shield"],
  [/^(Attacked|Breakthrough)/, "sword"],
  [/^(Moved|Follow-up)|moves$/, "steps"],
];

/** @param {number} value */
export function brief(value) {
  if (Math.abs(value) >= 1e6) return `${Math.trunc(value / 1e5) / 10}M`;
  return Math.abs(value) >= 1000 ? `${value / 1000}k` : String(value);
}

/** @param {Stat} stat */
export function trend({ value, printed = value }) {
  if (value === printed) return undefined;
  return value > printed ? "up" : "down";
}

/**
 * A card that is hidden, or that only fills a pile, shows its back.
 * @param {CardView} card
 * @param {Record<string, Print>} prints
 */
export const showsBack = (card, prints) => card === null || unpack(card, prints).print.type === "Filler";

/**
 * The row of numbers. Where it is tight they lose their icons first, and then the last of them go.
 * @param {Stat[]} stats
 * @param {Print} print
 * @param {number} width
 * @param {number} largest
 */
function statRow(stats, print, width, largest) {
  /** @type {(shown: Stat[], size: number, signs: boolean) => boolean} */
  const fits = (shown, size, signs) => {
    const sign = (/** @type {Stat} */ { short }) => (STAT_ICONS[short] ? size * 0.8 : textWidth(short, size)) + 1;
    const each = shown.map((stat) => textWidth(brief(stat.value), size) + (signs ? sign(stat) + 3 : 7));
    return each.reduce((sum, w) => sum + w, shown.length - 1) <= width;
  };
  let [shown, size] = [stats, Math.round(largest)];
  while (size > SMALLEST && !fits(shown, size, true)) size--;
  const signs = fits(shown, size, true);
  while (!signs && shown.length > 1 && !fits(shown, size, false)) shown = shown.slice(0, -1);
  return html`<span class="rb-stats" style="font-size:${size}px">${shown.map((stat) => {
    const sign = STAT_ICONS[stat.short] ? icon(STAT_ICONS[stat.short]) : stat.short;
    return html`<span class="rb-stat" data-stat=${stat.short} data-trend=${trend(stat) ?? nothing}
      >${signs ? sign : nothing}<b>${isUnknown(stat, print) ? "?" : brief(stat.value)}</b> </span>`;
  })}</span>`;
}

/**
 * As many tags as fit, a line each. Dots stand for any state that does not; the card's details list them all.
 * @param {{ text: string, kind: string }[]} tags
 * @param {number} width
 * @param {number} lines
 * @param {number} size
 */
function tagRows(tags, width, lines, size) {
  if (!tags.length) return nothing;
  /** @param {string[]} terse the kinds that shrink to signs */
  const arrange = (terse) => {
    let [line, used] = [1, 0];
    return tags.flatMap(({ text, kind }, index) => {
      const followed = (tags[index + 1]?.kind ?? "mark") !== "mark";
      const room = line === lines && followed ? width - 1.4 * size : width;
      const long = textWidth(text, size) + 6 > room;
      const sign = terse.includes(kind) || long ? TAG_ICONS.find(([words]) => words.test(text))?.[1] : undefined;
      const words = sign ? (/\d+/.exec(text)?.[0] ?? "") : text;
      const w = textWidth(words, size) + (sign ? size : 0) + 7;
      if (w - 1 > room) return [];
      if (used + w - 1 > room) {
        if (line === lines || (line + 1 === lines && followed && w > width - 1.4 * size)) return [];
        [line, used] = [line + 1, 0];
      }
      used += w;
      return { kind, sign, words };
    });
  };
  const needed = (/** @type {{ kind: string }[]} */ some) => some.filter(({ kind }) => kind !== "mark").length;
  let shown = arrange([]);
  if (shown.length < tags.length) shown = arrange(["damage", "state", "mark"]);
  // A caution's sign does not explain itself, so its words give way only to what has happened to the card.
  if (needed(shown) < needed(tags)) shown = arrange(["damage", "state", "mark", "caution"]);
  return html`<span class="rb-tags" style="font-size:${size}px">${shown.map(
    ({ kind, sign, words }) => html`<span data-tag=${kind}>${sign ? icon(sign) : nothing}${words} </span>`,
  )}${needed(shown) < needed(tags) ? html`<span data-tag="more">…</span>` : nothing}</span>`;
}

/** @param {NonNullable<FaceOptions["meter"]>} meter */
function meterBar({ left, lost, kind }) {
  const whole = left + lost;
  return html`<span class="rb-meter" data-meter=${kind}
    style="--rb-full:${(100 * left) / whole}%;--rb-cells:${whole <= 12 ? whole : 1}"></span>`;
}

/** @param {import("./lettering.js").Lettering} name */
export function nameLines({ size, lines }) {
  return html`<span class="rb-name" style="font-size:${size}px">${lines.map(
    ({ text, squeeze }) => html`<span style=${squeeze < 1 ? `scale:${squeeze.toFixed(3)} 1` : nothing}>${text} </span>`,
  )}</span>`;
}

/** @param {string | null | undefined} owner */
export const cardBack = (owner) => html`<span class="rb-card rb-back" data-owner=${owner ?? nothing}></span>`;

/**
 * @param {CardView} card
 * @param {{ w: number, h: number }} size
 * @param {{ prints: Record<string, Print>, design?: MatDesign }} table
 * @param {string | null} owner of the spot
 * @param {FaceOptions} options
 */
export function cardFace(card, { w, h }, { prints, design }, owner, options = {}) {
  if (card === null || showsBack(card, prints)) return cardBack(owner);
  const { print, stats, tags = [], rested, faceDown, owner: own } = unpack(card, prints);
  // A card in play keeps its numbers for as long as they fit under one line of its name.
  const form = h < (typeof card === "string" ? 31 : 23) ? "plate" : h < 54 ? "tile" : "full";
  const unit = clamp(Math.min(w / 6.2, h / (form === "full" ? 7.4 : 3.6)), SMALLEST, 17);
  const rank = stats.find(({ short }) => RANKS.includes(short));
  const numbers = form === "plate" ? [] : stats.filter((stat) => stat !== rank && !options.omit?.includes(stat.short));
  const foot = numbers.length ? Math.round(unit * (form === "full" ? 1.5 : 1.2)) : 0;
  const frame = form === "full" ? 2 : 1;
  const inside = h - foot - 2 * frame;
  const room = {
    w: w - 2 * frame - 3,
    h: form === "full" ? Math.max(21, inside * 0.36) : inside + (numbers.length ? 4 : 2),
  };
  const nickname = options.name ?? design?.nickname?.(print) ?? print.name;
  // A small card goes by its nickname, which leaves room for its picture.
  const name = options.name ?? (h < 76 ? nickname : print.name);
  const { size, lines } = letter(name, nickname, room, unit + 1);
  const marks =
    form === "plate" || (form === "tile" && (h < 42 || typeof card !== "string"))
      ? []
      : (design?.marks?.(print, h) ?? print.marks);
  const warning = caution(print);
  const labels = [
    ...(warning ? [{ text: warning, kind: "caution" }] : []),
    ...tags.map((text) => ({ text, kind: /damage$/.test(text) ? "damage" : "state" })),
    ...marks.filter((text) => !tags.includes(text)).map((text) => ({ text, kind: "mark" })),
  ];
  const tagSize = Math.max(SMALLEST, Math.floor(unit * 0.8));
  const art = inside - lines.length * size * LEADING - 2;
  const pictureLeft = warning ? 0 : 8;
  const tagLines = form === "full" ? clamp(Math.floor((art - pictureLeft) / (tagSize + 2)), 1, 3) : 1;
  const { hue, picture } = emblem(print);
  return html`<span class="rb-card" data-form=${form} data-owner=${own ?? owner ?? nothing} ?data-rested=${rested}
    ?data-face-down=${faceDown} style="--rb-hue:${hue};--rb-unit:${unit.toFixed(1)}px;--rb-foot:${foot}px">
    <span class="rb-art">${picture}${tagRows(labels, form === "plate" ? 18 : w - 2 * frame - (form === "tile" && rank ? 12 : 2), tagLines, tagSize)}</span>
    ${nameLines({ size, lines })}
    ${numbers.length ? statRow(numbers, print, w - 2 * frame - 2, unit + (form === "full" ? 1 : 0)) : nothing}
    ${rank && (form === "full" || h >= 42) ? html`<span class="rb-rank" data-stat=${rank.short}><b>${rank.value}</b></span>` : nothing}
    ${options.where && form === "full" ? html`<span class="rb-where">${options.where}</span>` : nothing}
    ${options.meter ? meterBar(options.meter) : nothing}
    <span class="rb-badges">${options.dice?.map(die)}${options.shielded ? icon("shield") : nothing}${rested ? icon("rest") : nothing}</span>
  </span>`;
}
