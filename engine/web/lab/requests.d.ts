// The requests of `rulestep.browser.editing` and `rulestep.browser.lab`.

type ReplayPath = (string | number)[];

/** A frame of a replay, named in full. */
interface LabMoment {
  replay: ReplayData;
  line: number;
  index: number;
}

/** Where a replay no longer goes as it was written. */
interface Notice {
  text: string;
  step: ReplayPath;
  rule?: string;
  unplayed?: { move?: string; note?: string }[];
}

interface LabFilm extends Film {
  notices: Notice[];
}

/** A value of null takes the key away. */
type Change = [ReplayPath, Json];

interface Edits {
  play: { command: string };
  put: { changes: Change[] };
  card: { name: string; card: Json; was: string | null; changes: Change[] };
  feature: { card: string };
  delete: Record<string, never>;
  promote: Record<string, never>;
  clear: Record<string, never>;
  "start-here": Record<string, never>;
}

interface HandEffect {
  word: string;
  label: string;
  /** Without its player, and what is still to be chosen. */
  command: string;
  player: string;
  amounts?: number[];
  least?: number;
  most?: number;
  until?: string[][];
  to?: string[][];
}

interface Verdict {
  outcome: string;
  deciding: LogLine[];
  rule?: string;
  reasons?: string[];
  without?: string;
  foreseen?: boolean;
  waiting?: string;
  rules: string[];
  byHand: number;
  standIns: string[];
  caveats: string[];
}

/** How a line goes under another option of a reading. */
interface Difference {
  reading: string;
  option: string;
  differs: boolean;
  impossible?: string;
  outcome?: string;
  answer?: string;
  where?: string;
  ours?: LogLine[];
  theirs?: LogLine[];
}

interface RulingForm {
  rules: { id: string; ticked: boolean }[];
  facts: { path: string; text: string; ticked: boolean }[];
}

/** What the Lab needs of a game before the engine is there. */
interface LabKit {
  situations: { summary: string; replay: ReplayData }[];
  plain: Record<string, Record<string, Json>>;
  schemas: Record<"card" | "position", Json>;
}

type ReplaySource = { replay?: ReplayData; text?: string; octets?: number[] };

interface Requests {
  show: { given: ReplaySource; answer: Film };
  vary: {
    given: { replay: ReplayData; changes: { dice?: number[]; readings?: Record<string, string> } };
    answer: Film;
  };
  position: { given: { replay: ReplayData; commands: string[] }; answer: ReplayData };
  write: { given: { replay: ReplayData }; answer: string };
  embed: { given: { replay: ReplayData }; answer: ReplayData };
  save: { given: { replay: ReplayData }; answer: { text: string; dropped: string[] } };

  open_work: { given: ReplaySource & { first_release?: boolean }; answer: LabFilm };
  open_link: { given: { link: string }; answer: { film: LabFilm; place: import("../share/link.js").Place } };
  link: { given: { replay: ReplayData; place: import("../share/link.js").Place; own?: string[] }; answer: string };
  edit: {
    given: LabMoment & { kind: keyof Edits; given: Edits[keyof Edits] };
    answer: { film: LabFilm; line: number; index: number };
  };
  free_name: { given: { replay: ReplayData; wanted: string }; answer: string };
  definition: {
    given: { replay: ReplayData; name: string; fields: string[] };
    answer: { fields: Record<string, Json>; text: string };
  };
  draft_card: {
    given: { game: string; name: string; fields: Record<string, Json>; text: string };
    answer: { card: Json; print: Print };
  };
  hand: { given: LabMoment & { address: string }; answer: { players: string[]; effects: HandEffect[] } };
  verdict: { given: LabMoment; answer: Verdict };
  readings: { given: { replay: ReplayData; line: number }; answer: Difference[] };
  ruling_form: { given: LabMoment; answer: RulingForm };
  ruling: { given: LabMoment & { prose: Record<string, Json>; rules: string[]; facts: string[] }; answer: string };
}
