// One search over all the games: which shelves to look on, and whether the best hit is an answer.
import { ShelfSearch } from "./shelf-search.js";

/** How a question can name its game. @type {Record<string, RegExp>} */
const GAME_NAMES = {
  "gate-ruler": /\bgate ?ruler\b/i,
  kyoukai: /\bkyou?kai\b(?!\.\w)/i,
  vanguard: /\bcardfight!*( vanguard)?|\bcfv\b/i,
  duel: /\bd6 duel\b/i,
};
const SITE = "site";
const LONGEST_QUESTION = 300;
const SHOWN = 8;
const JUDGING = {
  /** How far the answer must be ahead of the next ruling. */
  lead: 0.04,
  /** What is left of a score from another game than the one being read. */
  elsewhere: 0.6,
  /** Below this a hit is not even related. */
  related: 0.15,
};

export class Ask {
  /** @type {Map<string, Promise<ShelfSearch>>} */
  #shelves = new Map();
  #load;

  /** @param {(id: string) => Promise<Shelf>} load */
  constructor(load) {
    this.#load = load;
  }

  /**
   * @param {string} id
   * @param {boolean} [whole] with its rules and pages, and not only its rulings and glossary
   */
  shelf(id, whole = false) {
    const key = `${id} ${whole}`;
    const opened = this.#shelves.get(key) ?? this.#open(id, whole);
    this.#shelves.set(key, opened);
    opened.catch(() => this.#shelves.delete(key));
    return opened;
  }

  /**
   * @param {string} id
   * @param {boolean} whole
   */
  async #open(id, whole) {
    const [shelf, rest] = await Promise.all([this.#load(id), whole && this.#load(`${id}.reference`)]);
    return new ShelfSearch({ ...shelf, entries: [...shelf.entries, ...(rest ? rest.entries : [])] });
  }

  /**
   * It looks further, and so fetches more, only while it has no answer.
   * @param {string} typed
   * @param {string} [reading] the game being read
   * @returns {Promise<Finding>}
   */
  async find(typed, reading) {
    const { question, game = reading } = withoutGame(typed.slice(0, LONGEST_QUESTION));
    /** @type {Map<ShelfSearch, Finding>} */
    const searched = new Map();
    const look = async (/** @type {string[]} */ ids, /** @type {boolean} */ whole) => {
      const shelves = await Promise.all(ids.map((id) => this.shelf(id, whole)));
      const findings = shelves.map((shelf) => searched.get(shelf) ?? shelf.search(question));
      for (const [at, shelf] of shelves.entries()) searched.set(shelf, findings[at]);
      return judged(findings, game);
    };
    const near = game ? [game] : Object.keys(GAME_NAMES);
    const first = await look(near, false);
    // A word that looks like a slip may be one that only the rules use.
    if (first.answered && !first.corrected.length) return first;
    const second = await look(near, true);
    return second.answered ? second : look([...new Set([...near, ...Object.keys(GAME_NAMES), SITE])], true);
  }
}

/** @param {string} typed */
function withoutGame(typed) {
  const game = Object.keys(GAME_NAMES).find((id) => GAME_NAMES[id].test(typed));
  const question = game ? typed.replace(GAME_NAMES[game], " ").trim() : typed;
  return { question: question || typed, game };
}

/**
 * @param {Finding[]} findings that of the game being read comes first
 * @param {string} [game]
 * @returns {Finding}
 */
function judged(findings, game) {
  const isHere = (/** @type {{ game: string }} */ each) => !game || each.game === game || each.game === SITE;
  const hits = findings
    .flatMap((finding) => finding.hits)
    .map((hit) => (isHere(hit) ? hit : { ...hit, score: hit.score * JUDGING.elsewhere * (isUnique(hit) ? 1 : 0.4) }))
    .filter((hit) => hit.score >= JUDGING.related)
    .sort((a, b) => b.score - a.score);
  const [best] = hits;
  const source = (!game && findings.find((finding) => finding.hits.includes(best))) || findings[0];
  const uncovered = findings.flatMap((finding) => finding.uncovered).filter(isHere);
  const rival = hits
    .slice(1)
    .find((hit) => (best.named ? hit.named && hit.game !== best.game : hit.entry.kind === "ruling"));
  const clear = best?.fits && best.score - (rival?.score ?? 0) >= JUDGING.lead;
  // Another game's ruling never answers a question about this one, but a card or an id is the same anywhere.
  const answered = Boolean(clear && (isHere(best) || isUnique(best)) && !source.uncovered.length);
  return { ...source, hits: hits.slice(0, SHOWN), answered, uncovered: answered ? [] : uncovered };
}

/** @param {Hit} hit */
function isUnique(hit) {
  return Boolean(hit.named) && hit.entry.kind !== "term";
}
