// The board in words: for the text board, and for whoever listens to it.
import { LABELS, playerName } from "../site.js";

/**
 * Why a card may not play as the real one does.
 * @param {Print} print
 */
export function caution({ basis, plays }) {
  if (plays === "numbers-only") return "numbers only";
  return basis === "stand-in" ? basis : undefined;
}

/**
 * @param {Game} game
 * @param {Spot} spot
 */
export function spotName(game, spot) {
  return spot.owner ? `${playerName(game, spot.owner)}, ${spot.label}` : spot.label;
}

/** @param {CardView | undefined} card */
export function cardName(card) {
  return typeof card === "string" ? card : card?.name;
}

/**
 * A spot's cards, with those of a pile given by the keys of their prints: two cards may share a name.
 * @param {Spot | undefined} spot
 * @returns {CardView[]}
 */
export const cardsOf = (spot) => spot?.keys ?? spot?.cards ?? [];

/** @param {CardView} card one of `cardsOf` */
export const cardKey = (card) => (typeof card === "string" ? card : (card?.key ?? card?.name));

/**
 * What a card in a pile has in common with one in play.
 * @param {CardInPlay | string} card
 * @param {Record<string, Print>} prints
 * @returns {Partial<CardInPlay> & { stats: Stat[], print: Print }}
 */
export function unpack(card, prints) {
  if (typeof card !== "string") return { ...card, print: prints[card.key ?? card.name] };
  return { stats: prints[card].stats, print: prints[card] };
}

/**
 * Whether a number is only a placeholder for one that is not known.
 * @param {Stat} stat
 * @param {Print} print
 */
export const isUnknown = (stat, print) => !stat.value && Boolean(print.unknown?.includes(stat.label.toLowerCase()));

/** @param {Spot} spot */
export const amountOf = (spot) => spot.value ?? spot.cards?.length ?? 0;

/**
 * @param {CardView} card
 * @param {Record<string, Print>} prints
 * @param {Game} game
 */
export function cardInWords(card, prints, game) {
  if (card === null) return "a hidden card";
  if (typeof card === "string") return prints[card]?.name ?? card;
  const { print } = unpack(card, prints);
  const { basis, plays } = print;
  const facts = [
    playerName(game, card.owner),
    ...card.stats.map((stat) => `${stat.label} ${isUnknown(stat, print) ? "unknown" : stat.value}`),
    ...(card.tags ?? []),
    card.rested && "rested",
    card.faceDown && "face down",
    basis !== "printed" && (LABELS[basis] ?? basis),
    plays === "numbers-only" && "numbers only",
  ];
  return `${card.name} (${facts.filter(Boolean).join(", ")})`;
}

/**
 * A line for each side.
 * @param {Game} game
 * @param {View} view
 * @param {Record<string, Print>} prints
 */
export function boardInWords(game, view, prints) {
  /** @param {Spot} spot */
  const contents = ({ kind, value, cards = [], ordered, note }) => {
    const counted = kind === "pile" && (ordered || cards.includes(null));
    const told = value ?? (counted ? cards.length : cards.map((card) => cardInWords(card, prints, game)).join(", "));
    return note ? `${told || "empty"} [${note}]` : told;
  };
  const sides = [...Object.keys(game.players), null].flatMap((owner) => {
    const spots = Object.values(view.spots).filter(
      (spot) => spot.owner === owner && (spot.cards?.length !== 0 || spot.note),
    );
    const told = spots.map((spot) => `${spot.label}: ${contents(spot)}`).join("; ");
    return told ? [`${playerName(game, owner) || "On the table"} — ${told}.`] : [];
  });
  return [
    ...sides,
    ...view.stack.map(({ text }) => `Waiting: ${text}`).reverse(),
    ...view.remarks,
    ...(view.caveats ?? []),
  ];
}
