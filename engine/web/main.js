// Sets each page up. It runs once for the tab; instant navigation then swaps pages under it.
import { settlePage } from "./pages/anchor.js";
import { openMenuToKeyboard } from "./pages/menu.js";
import { ASSETS } from "./site.js";
import { copy } from "./ui/files.js";

/** Each is fetched when a page first has one. */
const WIDGETS = {
  "rulestep-replay": () => import("./viewer/replay.js").then((module) => module.ReplayElement),
  "rulestep-ask": () => import("./ask/elements.js").then((module) => module.AskElement),
  "rulestep-figure": () => import("./board/figure.js").then((module) => module.FigureElement),
  "rulestep-rulings": () => import("./pages/lists.js").then((module) => module.RulingsElement),
  "rulestep-replays": () => import("./pages/lists.js").then((module) => module.ReplaysElement),
  "rulestep-card-page": () => import("./cards/page.js").then((module) => module.CardPageElement),
  "rulestep-sections": () => import("./pages/sections.js").then((module) => module.SectionsElement),
  "rulestep-changes": () => import("./pages/changes.js").then((module) => module.ChangesElement),
  "rulestep-eras": () => import("./pages/eras.js").then((module) => module.ErasElement),
  "rulestep-backup": () => import("./ui/backup.js").then((module) => module.BackupElement),
  "rulestep-offline": () => import("./pages/offline.js").then((module) => module.OfflineElement),
  "rulestep-lab": () => import("./lab/lab.js").then((module) => module.LabElement),
  "rulestep-deck": () => import("./lab/deck.js").then((module) => module.DeckElement),
  "rulestep-lesson": () => import("./play/lesson.js").then((module) => module.LessonElement),
  "rulestep-play": () => import("./play/play.js").then((module) => module.PlayElement),
  "rulestep-table": () => import("./play/table.js").then((module) => module.TableElement),
};

const OPENED_IN_PLACE = ".rs-term, :is(rulestep-screen, .rs-cite, .rs-peek-text, .rs-answer) a";
const RULE_OR_TERM = /\/(rules|glossary)\/#[^=]+$/;

// Any page may be given a viewer by a script, or lead to one. Ask's alone must stay light until it has answered.
if (!document.querySelector("rulestep-ask[data-main]")) define("rulestep-replay", WIDGETS["rulestep-replay"]);

let page = location.pathname;

document$.subscribe(() => {
  page = location.pathname;
  // A page of a newer release must not be run by this one's code.
  const release = document.querySelector("[data-release]")?.getAttribute("data-release");
  if (release && !ASSETS.pathname.endsWith(`/${release}`)) return location.reload();
  settlePage();
  openMenuToKeyboard();
  for (const [tag, load] of Object.entries(WIDGETS)) {
    if (document.querySelector(tag)) define(tag, load);
  }
});

/**
 * @param {string} tag
 * @param {() => Promise<CustomElementConstructor>} load
 */
async function define(tag, load) {
  const type = await load().catch(reportError); // which has the page look for a newer release
  if (type && !customElements.get(tag)) customElements.define(tag, type);
}

const search = /** @type {HTMLInputElement} */ (document.querySelector("rulestep-search input"));
search.addEventListener("focus", () =>
  define("rulestep-search", () => import("./ask/elements.js").then((module) => module.HeaderSearchElement)),
);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || (event.target instanceof Element && event.target.matches("input, textarea"))) return;
  event.preventDefault();
  search.focus();
});
// On any other page, ?q= opens the header's search.
const asked = !document.querySelector("rulestep-ask[data-main]") && new URLSearchParams(location.search).get("q");
if (asked) Object.assign(search, { value: asked }).focus();

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof Element && target.matches(".rs-about[open]"))) return;
    import("./pages/rule-links.js").then(({ listLinks }) => listLinks(target), reportError);
  },
  { capture: true },
);

// These come before Material's own listener, which would follow the link.
document.addEventListener(
  "click",
  (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const url = new URL(link.href);
    if (link.matches(".rs-copy")) {
      history.replaceState(history.state, "", url);
      copy(url.href, link);
    } else if (link.matches(OPENED_IN_PLACE) && url.origin === location.origin && RULE_OR_TERM.test(url.href)) {
      import("./pages/peek.js").then(
        ({ peek }) => peek(url, link),
        () => location.assign(url),
      );
    } else return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// Material would load the page again for a new fragment. One that holds a widget's state is for the widget alone.
addEventListener(
  "popstate",
  (event) => location.pathname === page && /^#v\d|=/.test(location.hash) && event.stopImmediatePropagation(),
  { capture: true },
);
