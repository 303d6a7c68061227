// A finding as the reader sees it.
import { html, nothing } from "lit";
import { GAMES, ROOT } from "../site.js";
import { badge } from "../ui/parts.js";

const KINDS = { ruling: "Ruling", rule: "Rule", term: "Glossary", card: "Card", page: "Page" };

/**
 * @param {Finding} finding
 * @param {string} [game] the one being read
 */
export function results({ hits, answered, uncovered, corrected }, game) {
  const related = answered ? hits.slice(1) : hits;
  const read = corrected.map(([typed, meant]) => `“${typed}” as “${meant}”`).join(", ");
  return html`
    ${read ? html`<p class="rs-aside">Reading ${read}.</p>` : nothing}
    ${answered ? result(hits[0], true) : unsettled(uncovered, game ?? hits[0]?.game)}
    ${answered ? html`<p class="rs-aside">Not your question? See below, or ${labLink("try it in the Lab", hits[0].game)}.</p>` : nothing}
    ${related.length ? html`<p class="rs-related">${answered ? "Related" : "Related: check if one is your question"}</p>` : nothing}
    ${related.map((hit) => result(hit, false))}`;
}

/** What a screen reader hears. @param {Finding} finding */
export function summary({ hits, answered }) {
  return answered ? `${hits[0].entry.title} ${hits[0].entry.text ?? ""}` : `No answer. ${hits.length} related results.`;
}

/**
 * @param {Finding["uncovered"]} uncovered
 * @param {string} [game]
 */
function unsettled(uncovered, game) {
  return html`<div class="rs-unsettled">
    <p><b>Nothing here clearly settles this.</b></p>
    ${uncovered.map(({ names, what, game }) => html`<p>We do not cover <b>${names[0]}</b> in ${GAMES[game]}. ${what}</p>`)}
    <p>${labLink("Set the position up in the Lab", game)}, and the engine will play it out by the rules that it knows.</p>
  </div>`;
}

/**
 * @param {string} words
 * @param {string} [game]
 */
function labLink(words, game = "") {
  return html`<a href="${ROOT}lab/${game in GAMES ? `#game=${game}` : ""}">${words}</a>`;
}

/**
 * @param {Hit} hit
 * @param {boolean} isAnswer
 */
function result({ entry, game }, isAnswer) {
  // The reader may have asked the other way round, so a bare Yes or No stays beside the question that it answers.
  const [, verdict = "", rest] = /^((?:Yes|No)(?:, by our (?:house )?ruling)?\. )?(.*)$/s.exec(entry.text ?? "") ?? [];
  const where = [GAMES[game], entry.under, KINDS[entry.kind]].filter(Boolean).join(" · ");
  return html`<a data-result=${entry.kind} class=${isAnswer ? "rs-result rs-settles" : "rs-result"} href=${ROOT + entry.url}>
    <span class="rs-result-head"><b>${entry.title}</b> <strong>${verdict}</strong></span>
    ${rest ? html`<span class="rs-result-text">${rest}</span>` : nothing}
    ${(entry.unless ?? []).map((other) => html`<span class="rs-result-unless">${other}</span>`)}
    <span class="rs-result-foot">${(entry.labels ?? []).map(badge)} ${where}</span>
  </a>`;
}
