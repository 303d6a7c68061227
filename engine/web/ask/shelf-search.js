// Searches one game's shelf. BM25 finds the candidates; then each is weighed for whether it says what was asked.
import MiniSearch from "minisearch";
import { SAME_MEANING } from "./everyday.js";
import { Spelling } from "./spelling.js";
import { stem, Thesaurus, tokens, words } from "./wording.js";

/** @typedef {import("./wording.js").Part} Part */
/** @typedef {{ entry: Findable, phrasings: Part[][], phrased: Set<string>[], asks: Set<string>, says: Set<string>, mentions: Set<string> }} Read */

// These were chosen on the tuning questions alone: see "Ask" in the measurements.
const TUNING = {
  boost: { title: 1.6, asked: 1.4, text: 1, more: 0.4 },
  bm25: { k: 1.4, b: 0.5, d: 0.2 },
  // How much of a word is found in each place, or through another wording.
  inAnswer: 0.8,
  inReasoning: 0.45,
  byMeaning: 0.85,
  // The shares of a score.
  ranking: 0.35,
  coverage: 0.35,
  likeness: 0.3,
  // What a hit needs to be presented as the answer.
  leastCoverage: 0.7,
  // A few common words are found in many a ruling about something else, so the less is said, the more alike it must be.
  leastLikeness: { ofLittle: 0.88, ofMuch: 0.55, little: 1, much: 2.5 },
  // A ruling about a card that was not named: what is left of its score, unless it was asked in all but the same words.
  unnamedCard: 0.9,
  sameWords: 0.9,
  /** @type {Record<Findable["kind"], number>} */
  kinds: { ruling: 1, rule: 0.72, term: 0.68, card: 0.65, page: 0.62 },
};
const CANDIDATES = 40;
const MECHANIC = "@";

export class ShelfSearch {
  #thesaurus = new Thesaurus();
  #index = new MiniSearch({
    fields: Object.keys(TUNING.boost),
    tokenize: (text) => text.split(" "),
    processTerm: (token) => token,
  });
  /** How many entries hold each token. @type {Map<string, number>} */
  #spread = new Map();
  /** @type {Map<string, Findable[]>} */
  #byName = new Map();

  /** @param {Shelf} shelf */
  constructor({ id, entries, uncovered, cards = [] }) {
    this.id = id;
    this.cards = new Set(cards.map((name) => words(name).join()));
    for (const [number, phrases] of SAME_MEANING.entries()) this.#thesaurus.add(`=${number}`, phrases);
    for (const [number, entry] of entries.entries()) {
      const names = entry.kind === "term" ? entry.title.split(/, | and | \/ | ?[()]/).filter(Boolean) : [];
      if (names.length) this.#thesaurus.add(`${MECHANIC}${number}`, [...names, ...(entry.asked ?? [])]);
      const spellings = names.flatMap((name) => [name, name.replace(" ", "")]).map((name) => this.#asName(name));
      for (const key of new Set([...(entry.keys ?? []).map(asKey), ...spellings])) {
        this.#byName.set(key, [...(this.#byName.get(key) ?? []), entry]);
      }
    }
    this.uncovered = uncovered;
    // By their very words: a stem would find Unite in "unit".
    this.namesOfUncovered = uncovered.map(({ names }) => {
      return new RegExp(`\\b(${names.map((name) => words(name).join(" ?")).join("|")})s?\\b`);
    });
    /** @type {string[]} */
    const used = [...SAME_MEANING, ...uncovered.map((each) => each.names)].flat().flatMap(words);
    this.read = entries.map((entry, id) => this.#add(entry, id, used));
    this.spelling = new Spelling(used);
  }

  /**
   * @param {Findable} entry
   * @param {number} id
   * @param {string[]} used gains its words
   * @returns {Read}
   */
  #add(entry, id, used) {
    const parts = (text = "") => {
      const said = words(text);
      used.push(...said);
      return this.#thesaurus.parts(said);
    };
    const phrasings = [entry.title, ...(entry.asked ?? [])].map(parts);
    const [title, ...asked] = phrasings.map(tokens);
    const [text, more] = [entry.text, entry.more].map((each) => tokens(parts(each)));
    this.#index.add({
      id,
      title: title.join(" "),
      asked: asked.flat().join(" "),
      text: text.join(" "),
      more: more.join(" "),
    });
    const read = {
      entry,
      phrasings,
      phrased: [title, ...asked].map((each) => new Set(each)),
      asks: new Set([...title, ...asked.flat()]),
      says: new Set(text),
      mentions: new Set(more),
    };
    for (const token of new Set([...read.asks, ...text, ...more])) {
      this.#spread.set(token, (this.#spread.get(token) ?? 0) + 1);
    }
    return read;
  }

  /** "Have to" has no stem, but "do I have to heal" is not the name of a term. @param {string} text */
  #asName(text) {
    return this.#thesaurus
      .parts(words(text))
      .flatMap((part) => (part.stems.length ? part.stems : part.meanings))
      .join(" ");
  }

  /**
   * @param {string} question
   * @returns {Finding} not yet judged
   */
  search(question) {
    const { said, corrected, strange } = this.#respell(question);
    const parts = [...new Map(this.#thesaurus.parts(said).map((part) => [tokens([part]).join(), part])).values()];
    const named = this.#byName.get(asKey(question)) ?? this.#byName.get(this.#asName(said.join(" "))) ?? [];
    const asked = new Set(tokens(parts));
    const found = this.#index
      .search([...asked].join(" "), TUNING)
      // MiniSearch multiplies by the number of words found, which would favour many common words over one rare one.
      .map(({ id, score, queryTerms }) => ({ id, score: score / queryTerms.length }))
      .sort((a, b) => b.score - a.score)
      .slice(0, CANDIDATES);
    const hits = [
      ...named.map((entry) => ({ entry, game: this.id, score: 2, fits: true, named: true })),
      ...found
        .filter(({ id }) => !named.includes(this.read[id].entry))
        .map(({ id, score }) => this.#weigh(this.read[id], parts, asked, score / found[0].score)),
    ];
    // Some of these names are everyday words too. A ruling that uses one is about it in that sense.
    const best = hits.reduce((one, other) => (other.score > one.score ? other : one), hits[0])?.entry;
    const ruled = best?.kind === "ruling" ? words([best.title, ...(best.asked ?? [])].join(" ")).join(" ") : "";
    const uncovered = this.uncovered
      .filter((_, at) => this.namesOfUncovered[at].test(said.join(" ")) && !this.namesOfUncovered[at].test(ruled))
      .map((each) => ({ ...each, game: this.id }));
    const namesCard = this.cards.has(words(question).join());
    return { hits, answered: false, uncovered, corrected, strange, namesCard };
  }

  /** @param {string} question */
  #respell(question) {
    /** @type {string[][]} */
    const corrected = [];
    /** @type {string[]} */
    const strange = [];
    const said = words(question).flatMap((word, at, all) => {
      if (this.spelling.knows(word) || this.#thesaurus.knows(word)) return [word];
      const meant = this.spelling.mend(word, at === all.length - 1 && /\w$/.test(question));
      if (meant.length) corrected.push([word, meant.join(" ")]);
      else strange.push(word);
      return meant.length ? meant : [word];
    });
    return { said, corrected, strange };
  }

  /**
   * @param {Read} read
   * @param {Part[]} parts of the question
   * @param {Set<string>} asked their tokens
   * @param {number} ranking its BM25 score, as a share of the best
   * @returns {Hit}
   */
  #weigh({ entry, phrasings, phrased, asks, says, mentions }, parts, asked, ranking) {
    const held = (/** @type {Part} */ part) =>
      Math.max(share(part, asks), TUNING.inAnswer * share(part, says), TUNING.inReasoning * share(part, mentions));
    const coverage = this.#average(parts, held);
    let likeness = 0;
    for (const [at, phrasing] of phrasings.entries()) {
      const found = this.#average(parts, (part) => share(part, phrased[at]));
      if (found <= likeness ** 2) continue; // it cannot be the nearest
      likeness = Math.max(likeness, Math.sqrt(found * this.#average(phrasing, (part) => share(part, asked))));
    }
    // However alike the rest is, a ruling that is silent on a mechanic in the question is about something else.
    const silent = parts.some((part) => this.#isRareMechanic(part) && held(part) <= TUNING.inReasoning);
    const score =
      TUNING.ranking * ranking * Math.sqrt(coverage) + TUNING.coverage * coverage + TUNING.likeness * likeness;
    // One card's ruling is often an exception, and so the wrong answer for a reader who has not named the card.
    const unnamed =
      entry.card && likeness < TUNING.sameWords && !words(entry.card).some((word) => asked.has(stem(word)));
    const matches = coverage >= TUNING.leastCoverage && likeness >= this.#likenessNeeded(parts);
    const fits = entry.kind === "ruling" && !silent && !unnamed && matches;
    return { entry, game: this.id, score: score * TUNING.kinds[entry.kind] * (unnamed ? TUNING.unnamedCard : 1), fits };
  }

  /** How much a question says is counted in words that no entry has. @param {Part[]} parts */
  #likenessNeeded(parts) {
    const { ofLittle, ofMuch, little, much } = TUNING.leastLikeness;
    const said = parts.reduce((sum, part) => sum + this.#weight(part), 0) / Math.log(1 + this.read.length);
    return ofLittle + (ofMuch - ofLittle) * Math.min(1, Math.max(0, (said - little) / (much - little)));
  }

  /** The rarer a part is, the more it counts. One that the site never uses counts most. @param {Part} part */
  #weight(part) {
    part.weight ??= Math.log(1 + this.read.length / (1 + this.#spreadOf(part)));
    return part.weight;
  }

  /** @param {Part} part */
  #isRareMechanic(part) {
    return part.meanings.some((each) => each.startsWith(MECHANIC)) && this.#spreadOf(part) < this.read.length / 12;
  }

  /** @param {Part} part */
  #spreadOf({ stems, meanings }) {
    return Math.max(0, ...(meanings.length ? meanings : stems).map((token) => this.#spread.get(token) ?? 0));
  }

  /**
   * @param {Part[]} parts
   * @param {(part: Part) => number} value
   */
  #average(parts, value) {
    let sum = 0;
    let total = 0;
    for (const part of parts) {
      const weight = this.#weight(part);
      sum += weight * value(part);
      total += weight;
    }
    return total && sum / total;
  }
}

/**
 * How much of a part a text holds, from 0 to 1.
 * @param {Part} part
 * @param {Set<string>} text
 */
function share({ stems, meanings }, text) {
  let literal = 0;
  for (const each of stems) if (text.has(each)) literal++;
  literal /= stems.length || 1;
  if (meanings.some((each) => text.has(each))) return literal === 1 ? 1 : TUNING.byMeaning;
  return meanings.length ? literal / 2 : literal;
}

/** A rule's number or id, or a card's number, however it is introduced. @param {string} text */
function asKey(text) {
  return `#${text.toLowerCase().replace(/^\s*(rule|cr|§|#)\s*|\s+|[.?]$/g, "")}`;
}
