// The board's own shapes. All lengths are CSS pixels from the board's top left corner.

interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

interface Point {
  x: number;
  y: number;
}

type MarkColor = "gold" | "red" | "green" | "blue";

/** What a note draws on the board. */
interface Mark {
  arrow?: string[];
  highlight?: string;
  label?: string;
  at?: string;
  color?: MarkColor;
}

/** How a mat wants a card's face to differ from the usual one. */
interface FaceOptions {
  name?: string;
  /** The `short` names of stats to leave off. */
  omit?: string[];
  /** A bar of `left` whole and `lost` spent points. */
  meter?: { left: number; lost: number; kind: "defense" | "health" };
  /** The name of the place that it covers. */
  where?: string;
  dice?: number[];
  shielded?: boolean;
}

/** One thing on the mat that can be tapped. */
interface Piece {
  kind: "place" | "card" | "stack" | "chip" | "gauge";
  at: string;
  rect: Rect;
  /** Where a card would lie, if an empty place is smaller than that. */
  outline?: Rect;
  spot: Spot;
  label: string;
  /** Undefined where there is no card. */
  card?: CardView;
  face?: FaceOptions;
  /** A word for the mat's style sheet. */
  look?: string;
  icon?: string;
  die?: number;
  most?: number;
  /** Said after the amount: "+2". */
  suffix?: string;
  /** A gauge's cells, where they differ from each other. */
  cells?: string[];
  /** The further words that a listener needs. */
  remark?: string;
}

/** What an event does from its source to its target. */
type Gesture = "attack" | "hit" | "move" | "draw" | "target" | "support";

/** One game's table: a module of mats/. */
interface MatDesign {
  layout(mat: import("./mat.js").Mat): void;
  /** By rule id, without the game's. Any other event is a move or a draw if a card travels, and else aims at a target. */
  gestures?: Record<string, Gesture>;
  /** The rules by which a card that leaves the field is destroyed, and not just put away. */
  destroying?: string[];
  /** The half of a long name that players say. */
  nickname?(print: Print): string;
  /** Those of a card's printed marks that are worth their room at this height, most telling first. */
  marks?(print: Print, height: number): string[];
  charts?: Chart[];
}

/** A step of a procedure. It is lit when the event cites one of its `rules`, and what `when` asks holds. */
interface ChartNode {
  text: string;
  /** For the strip on a phone. */
  short: string;
  rules: string[];
  /** The question whose "yes" leads here. "No" leads on to the next node. */
  ask?: string;
  when?: {
    /** A further rule of the event counts, as well as its main one. */
    also?: boolean;
    /** A rule that the event must not cite. */
    unless?: string;
    /** A pattern for the addresses that it points at, and one for its sentence. */
    at?: string;
    says?: string;
  };
}

interface Chart {
  /** Its name as a figure in a page. */
  id: string;
  title: string;
  /** The kinds of decision that show it to be over. Until its first node comes again, no other is lit. */
  overAt?: string[];
  nodes: ChartNode[];
}
