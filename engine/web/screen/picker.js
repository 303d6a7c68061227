// Choosing a move, by tapping the board or from a list. The engine asks the questions; this keeps the answers so far.
import { cardName, cardsOf } from "../board/words.js";
import { engine } from "../engine/engine.js";

/**
 * A move as far as it has been chosen. `thorough` asks about every part, even one that no legal move has.
 * @typedef {{ player: string, verb: string, answers: (string | null)[], places: string[], thorough: boolean }} Draft
 */
/**
 * A move that starts with a tapped card, and what it would ask next.
 * @typedef {{ label: string, legal: boolean, draft: Draft, question?: Question }} Opening
 */

export class MovePicker {
  /** @type {Menu | undefined} */
  menu;
  /**
   * The tapped card and its moves; `target` if more than one of them can aim at what was tapped next.
   * @type {{ address: string, openings: Opening[], target?: string } | undefined}
   */
  selected;
  /** @type {{ draft: Draft, question: Question } | undefined} */
  asking;
  /** @type {unknown} */
  error;
  /** The store's revision that the picker is open at. @type {number | undefined} */
  #openAt;
  /** @type {Promise<void> | undefined} */
  #pending;

  /**
   * @param {import("../state/store.js").FrameStore} store
   * @param {(command: string) => Promise<unknown>} onmove
   * @param {() => void} changed
   */
  constructor(store, onmove, changed) {
    this.store = store;
    this.onmove = onmove;
    this.changed = changed;
  }

  get open() {
    return this.#openAt !== undefined;
  }

  get busy() {
    return this.#pending !== undefined;
  }

  /** Keeps up with the frame on show. @param {boolean} open */
  follow(open) {
    const at = open ? this.store.revision : undefined;
    if (at === this.#openAt) return;
    this.#openAt = at;
    this.menu = this.selected = this.asking = this.error = this.#pending = undefined;
    if (open) this.reload();
  }

  reload() {
    return this.#work(async () => {
      const menu = await this.store.aboutFrame("menu", engine.call("menu", this.store.moment));
      if (menu && this.open) this.menu = menu;
    });
  }

  /** Forgets that the engine had stopped. */
  recover() {
    this.error = undefined;
    if (this.open && !this.menu) this.reload();
    this.changed();
  }

  /** What has a legal move now. */
  get movable() {
    return this.selected || this.asking ? [] : places(this.menu?.starts);
  }

  /** What can be tapped to go on with the move. */
  get offered() {
    if (this.asking) return places(this.asking.question.choices);
    if (!this.selected || this.selected.target) return [];
    return this.selected.openings.flatMap(({ question }) => places(question?.choices));
  }

  get chosen() {
    const { asking, selected } = this;
    return asking?.draft.places ?? [selected?.address, selected?.target].flatMap((address) => address ?? []);
  }

  /**
   * Takes a tap on the board as part of a move, if it can be one.
   * @param {string} address
   * @returns {Promise<"answered" | "selected" | "late" | undefined>}
   */
  async tap(address) {
    const at = this.#openAt;
    await this.#pending;
    if (at !== this.#openAt) return "late";
    const { asking, selected } = this;
    const [choice] = this.#at(address, asking?.question.choices);
    if (asking && choice) {
      this.answer(asking.draft, choice, address);
      return "answered";
    }
    const aimed = selected?.openings.filter(({ question }) => this.#at(address, question?.choices)[0]?.legal) ?? [];
    if (selected && aimed.length) {
      if (aimed.length === 1) this.begin(aimed[0], address);
      else this.selected = { ...selected, openings: aimed, target: address };
      this.changed();
      return "answered";
    }
    if (address === this.chosen[0] || !this.openings(address).some(({ legal }) => legal)) return undefined;
    this.#select(address);
    return "selected";
  }

  /**
   * The moves that begin with the thing at an address, the legal ones first.
   * @param {string} address
   * @returns {Opening[]}
   */
  openings(address) {
    const [card] = this.store.view.spots[address]?.cards ?? [];
    const owner = (typeof card === "object" && card?.owner) || this.menu?.toAct;
    const starts = this.#at(address, this.menu?.starts);
    const own = starts.filter((start) => start.legal || start.player === owner);
    return (own.length ? own : starts).map(({ player, verb, token, legal }) => ({
      label: this.menu?.verbs.find((each) => each.verb === verb)?.label.replace(/:$/, "") ?? verb,
      legal,
      draft: { player, verb, answers: [token], places: [address], thorough: false },
    }));
  }

  /**
   * @param {Opening} opening
   * @param {string} [target]
   */
  begin({ draft, question }, target) {
    const [choice] = target ? this.#at(target, question?.choices) : [];
    return choice ? this.answer(draft, choice, target) : this.ask(draft);
  }

  /**
   * @param {Draft} draft
   * @param {{ token: string | null, at?: string | null }} choice
   */
  answer(draft, { token, at }, address = at) {
    const places = address ? [...draft.places, address] : draft.places;
    return this.ask({ ...draft, answers: [...draft.answers, token], places });
  }

  /** @param {Draft} draft */
  ask(draft) {
    return this.#work(async () => {
      const question = await this.store.aboutFrame("ask", this.#next(draft));
      if (question?.command) return this.#send(question.command);
      if (question && this.open) [this.asking, this.selected] = [{ draft, question }, undefined];
    });
  }

  /** @param {string} command */
  play(command) {
    return this.#work(() => this.#send(command));
  }

  cancel() {
    this.selected = this.asking = this.error = undefined;
    this.changed();
  }

  /** @param {string} command */
  async #send(command) {
    await this.onmove(command);
  }

  /** @param {Draft} draft */
  #next({ player, verb, answers, thorough }) {
    return engine.call("ask", { ...this.store.moment, player, verb, answers, thorough });
  }

  /** Asks ahead about each legal move of a card, so that all their targets show at once. @param {string} address */
  #select(address) {
    const asked = this.openings(address)
      .filter(({ legal }) => legal)
      .map(async (opening) => ({ ...opening, question: await this.#next(opening.draft) }));
    return this.#work(async () => {
      const openings = await this.store.aboutFrame("ask", Promise.all(asked));
      if (!openings || !this.open) return;
      const [{ draft, question }] = openings;
      const direct = openings.length === 1 && question && !question.command;
      this.asking = direct ? { draft, question } : undefined;
      this.selected = direct ? undefined : { address, openings };
    });
  }

  /**
   * The choices at an address, the legal ones first. Copies that are alike are offered once, so any stands for the first.
   * @template {Choice} T
   * @param {string} address
   * @param {T[]} choices
   */
  #at(address, choices = []) {
    const exact = choices.filter((choice) => choice.at === address);
    const [id, index] = address.split("/");
    const spot = this.store.view.spots[id];
    const names = spot ? cardsOf(spot).map(cardName) : [];
    const first = `${id}/${names.indexOf(names[Number(index)])}`;
    const found = exact.length || index === undefined ? exact : choices.filter((choice) => choice.at === first);
    return found.sort((a, b) => Number(b.legal) - Number(a.legal));
  }

  /** One thing at a time: whatever is asked for meanwhile is ignored. @param {() => Promise<void>} task */
  async #work(task) {
    if (this.#pending) return;
    this.error = undefined;
    const pending = task().catch((error) => {
      if (this.#pending === pending) this.error = error;
    });
    this.#pending = pending;
    this.changed();
    await pending;
    if (this.#pending === pending) this.#pending = undefined;
    this.changed();
  }
}

/** @param {Choice[]} choices */
function places(choices = []) {
  return choices.flatMap(({ legal, at }) => (legal && at ? [at] : []));
}
