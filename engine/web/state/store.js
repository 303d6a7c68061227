// The frame on show. The viewer, lessons, Play, the table and the Lab each keep theirs in one of these.
import { Timeline } from "./timeline.js";

const BRISK_MILLISECONDS = 750;

/** Fires "change" after every change. It also drops replies that have become stale. */
export class FrameStore extends EventTarget {
  #timeline = new Timeline({}, { frames: [], commands: [], cards: {} });
  #index = 0;
  #since = 0;
  /** @type {"forward" | "back" | "none"} */
  #motion = "none";
  /** @type {string | undefined} */
  #viewer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #framesShown = 0;
  #timelinesShown = 0;
  /** The latest request on each topic. @type {Map<string, Promise<unknown>>} */
  #latest = new Map();

  get timeline() {
    return this.#timeline;
  }

  get index() {
    return this.#index;
  }

  /** The first frame to tell of, when several have gone by at once. */
  get since() {
    return this.#since;
  }

  /** How the frame on show was reached from the one before it. */
  get motion() {
    return this.#motion;
  }

  /** Whose secrets the timeline shows; everybody's if nobody is named. */
  get viewer() {
    return this.#viewer;
  }

  /** Differs whenever another frame or timeline is shown. */
  get revision() {
    return this.#framesShown;
  }

  get empty() {
    return this.#timeline.last < 0;
  }

  get atEnd() {
    return this.#index === this.#timeline.last;
  }

  get playing() {
    return this.#timer !== undefined;
  }

  get frame() {
    return this.#timeline.frames[this.#index];
  }

  get view() {
    return this.#timeline.views[this.#index];
  }

  /** What the engine needs to find the game at the frame on show. @returns {Moment} */
  get moment() {
    return { ...this.#timeline.moment(this.#index), viewer: this.#viewer };
  }

  /**
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  subscribe(listener, signal) {
    this.addEventListener("change", listener, { signal });
  }

  /**
   * Shows another timeline. With `since`, it is told and drawn as what follows from the frame before that one.
   * @param {Timeline} timeline
   * @param {number} [index]
   * @param {{ since?: number, viewer?: string }} [how]
   */
  show(timeline, index = timeline.last, { since, viewer = this.#viewer } = {}) {
    this.#halt();
    this.#timeline = timeline;
    this.#viewer = viewer;
    this.#timelinesShown++;
    this.#land(index, since === undefined ? "none" : "forward", since);
  }

  /** Shows nothing, so that no secret stays in the page. */
  clear() {
    this.show(new Timeline({}, { frames: [], commands: [], cards: {} }));
  }

  /** @param {number} index */
  go(index) {
    const wasPlaying = this.playing;
    this.#halt();
    const step = this.#within(index) - this.#index;
    if (step) this.#land(index, step === 1 ? "forward" : step === -1 ? "back" : "none");
    else if (wasPlaying) this.#tell();
  }

  /**
   * Goes on from a frame with new ones: all at once or, `briskly`, one after another.
   * @param {Shot} shot
   * @param {{ from?: number, briskly?: boolean }} [how]
   */
  extend(shot, { from = this.#index, briskly = false } = {}) {
    const timeline = this.#timeline.branch(from, shot);
    const calm = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;
    const oneByOne = briskly && !calm && from + 1 < timeline.last;
    this.show(timeline, oneByOne ? from + 1 : timeline.last, { since: from + 1 });
    if (oneByOne) this.play(() => BRISK_MILLISECONDS);
  }

  /**
   * Steps by itself to the end, and from the start if it is there already.
   * @param {() => number} delay how long the frame on show stays, in milliseconds
   */
  play(delay) {
    if (this.atEnd) this.go(0);
    this.#halt();
    const wait = () => {
      this.#timer = setTimeout(() => {
        this.#halt();
        const next = this.#index + 1;
        this.#place(next, "forward");
        if (!this.atEnd) wait();
        this.#tell();
      }, delay());
    };
    if (!this.atEnd) wait();
    this.#tell();
  }

  stop() {
    this.go(this.#index);
  }

  /**
   * The reply to a question about the frame on show, or undefined if it comes too late: another frame is on show, or
   * the same topic was asked about since. A failure that comes too late is dropped too.
   * @template T
   * @param {string} topic
   * @param {Promise<T>} reply
   */
  aboutFrame(topic, reply) {
    return this.#fresh(topic, reply, () => this.#framesShown);
  }

  /**
   * The same, for a reply that still holds after the reader has stepped along this timeline.
   * @template T
   * @param {string} topic
   * @param {Promise<T>} reply
   */
  aboutTimeline(topic, reply) {
    return this.#fresh(topic, reply, () => this.#timelinesShown);
  }

  /**
   * The same, for a reply that only a later one on its topic makes stale, such as a form's preview.
   * @template T
   * @param {string} topic
   * @param {Promise<T>} reply
   */
  latest(topic, reply) {
    return this.#fresh(topic, reply, () => 0);
  }

  /**
   * @template T
   * @param {string} topic
   * @param {Promise<T>} reply
   * @param {() => number} count
   * @returns {Promise<T | undefined>}
   */
  async #fresh(topic, reply, count) {
    const asked = count();
    this.#latest.set(topic, reply);
    const [outcome] = await Promise.allSettled([reply]);
    if (count() !== asked || this.#latest.get(topic) !== reply) return undefined;
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  }

  /** @param {number} index */
  #within(index) {
    return Math.min(Math.max(0, index), this.#timeline.last);
  }

  /**
   * @param {number} index
   * @param {FrameStore["motion"]} motion
   * @param {number} [since]
   */
  #place(index, motion, since) {
    this.#index = this.#within(index);
    this.#since = Math.min(since ?? this.#index, this.#index);
    this.#motion = motion;
    this.#framesShown++;
  }

  /**
   * @param {number} index
   * @param {FrameStore["motion"]} motion
   * @param {number} [since]
   */
  #land(index, motion, since) {
    this.#place(index, motion, since);
    this.#tell();
  }

  #halt() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #tell() {
    this.dispatchEvent(new Event("change"));
  }
}
