// The JSON that the engine and the build give the page.

type Json = any;

interface Stat {
  label: string;
  short: string;
  value: number;
  printed?: number;
  why?: string[];
}

interface CardInPlay {
  name: string;
  /** The key of its print, where that is not its name. */
  key?: string;
  owner: string;
  stats: Stat[];
  tags?: string[];
  rested?: boolean;
  faceDown?: boolean;
}

/** A name in a pile, a card in play, or null for one that the reader may not see. */
type CardView = CardInPlay | string | null;

interface Print {
  name: string;
  basis: string;
  type: string;
  stats: Stat[];
  text: string[];
  marks: string[];
  plays: string;
  remark?: string;
  /** What is not known about it, in sentences. */
  notes?: string[];
  /** The stats, in lower case, whose printed values are not known. */
  unknown?: string[];
}

interface Spot {
  kind: "place" | "pile" | "counter";
  label: string;
  owner: string | null;
  cards?: CardView[];
  /** The keys of a pile's prints, where they are not the cards' names. */
  keys?: string[];
  value?: number;
  most?: number | null;
  note?: string;
  ordered?: boolean;
}

interface View {
  status: { turn: number; active: string; phase: string; winner: string | null; winners?: string[] };
  spots: Record<string, Spot>;
  stack: { text: string; owner: string; source: string | null; targets: (string | null)[] }[];
  extra: Json;
  remarks: string[];
  caveats?: string[] | null;
}

interface LogLine {
  text: string;
  rule?: string;
  also?: string[];
  minor?: boolean;
  roll?: number;
}

/** `html` is made by the build from our own replays. Anyone else's words come as `note`, and stay text. */
interface Noted {
  note?: string;
  html?: string;
}

interface Frame extends Noted {
  at: number;
  changes: Partial<View>;
  events: LogLine[];
  focus?: (string | null)[];
  /** The places that a moving card passes between the two ends of `focus`. */
  route?: string[];
  marks?: Mark[];
  prompt?: string;
  toAct?: string;
  /** The kind of decision that `prompt` asks for. */
  kind?: string;
  window?: boolean;
  refusal?: LogLine;
  /** The command that was tried and not played. */
  tried?: string;
  /** Set on the last frame of a `resolve`. */
  resolved?: true;
  step?: Noted & { title: string; path?: (string | number)[] };
}

interface Shot {
  frames: Frame[];
  commands: string[];
  cards: Record<string, Print>;
}

interface FilmLine {
  title: string;
  parent: number | null;
  shared: number;
  /** How many of its parent's commands come before its own. */
  inherited: number;
  frames: Frame[];
  commands: string[];
  path: (string | number)[];
}

interface Film {
  title: string;
  replay: Json;
  readings: Record<string, string>;
  cards: Record<string, Print>;
  lines: FilmLine[];
  url?: string;
  summary?: string;
  failures?: { text: string; line: number | null }[];
  tasks?: { step: number; player: string; goal: string; hints: string[] }[];
}

interface Reading {
  id: string;
  question: string;
  options: { id: string; text: string }[];
  default: string;
  rule: string;
}

interface Game {
  id: string;
  title: string;
  players: Record<string, string>;
  phases: Record<string, string>;
  eras: Record<string, string>;
  readings: Reading[];
  rules: Record<string, { number: string; title: string; basis: string }>;
}

/** What Play and the table need to set a game up. */
interface Kit {
  cards: Record<string, Json>;
  matches: Record<string, Json>;
  decks: string[];
}

interface Choice {
  token: string;
  label: string;
  at: string | null;
  legal: boolean;
}

interface Menu {
  toAct: string | null;
  prompt: string;
  window: boolean;
  verbs: { player: string; verb: string; label: string; legal: boolean }[];
  starts: (Choice & { player: string; verb: string })[];
  moves: { command: string; verb: string; label: string }[];
  complete: boolean;
}

interface Question {
  command?: string;
  ask: string;
  soFar: string;
  choices: Choice[];
  close?: { label: string; legal: boolean };
}

/** Material's stream of pages. */
declare const document$: { subscribe(listener: () => void): void };
