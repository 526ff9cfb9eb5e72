// What the player shows. A cell is known by its place in its table's reading order.

export type Lang = "en" | "ko";
export type View = "counts" | "directions" | "through" | "heat";

/** A kind of cell. */
export interface Kind {
  /** Its character in a map, such as `#`. */
  symbol: string;
  name: string;
  /** Its sign, 12 units across, as SVG path data that starts from the centre. */
  icon: string;
}

/** One grid with a text in each cell. `Scene::player_table` writes it. */
export interface Table {
  view: View;
  title: string;
  rowLabels: string[];
  colLabels: string[];
  /** The symbol of each cell's kind. */
  cells: string;
  kinds: Kind[];
  /** The cells whose kind a rule has set, so that they cannot be erased. */
  byRule: number[];
  /** Each cell's number, or a line for each heading. It is empty where there is no path. An outline has none at all. */
  texts: string[];
  /** The number that each cell holds, if the rules need one. It is empty on a wall. */
  numbers?: string[];
  /** Whether the view `counts` holds best sums. */
  hasSums?: boolean;
  /** Row `n` has only its first `n` cells, and is centred. */
  isTriangle?: boolean;
  /** An end that is a whole row has no cell. */
  start: number | null;
  goal: number | null;
  /** The other cells on which a path must land. */
  via: number[];
  /** The cell to explain at first. */
  chosen: number | null;
  path: number[];
  /** The cells between the ends that every path visits. */
  bottlenecks: number[];
  /** A key is a kind's symbol, or the class of a swatch in player.css. */
  legend: { key: string; meaning: string; isByRule?: boolean }[];
  /** For a heat map: each cell's colour and the scale's, as 0xRRGGBB. */
  heat?: { colours: number[]; ramp: number[]; labels: string[] };
}

export interface Explanation {
  lines: string[];
  /** The cells of the first table that the sum adds. */
  reads: number[];
  /** Those of them that a best sum is built on. */
  chosen?: number[];
}

/** One write to the first table of a reel. */
export interface Step {
  cell: number;
  /** Other cells that are the same entry, and change with it. */
  also?: number[];
  text: string;
  /** Marks the cell as wrong, until it is written again. */
  isWrong?: boolean;
}

/** All that a player shows. */
export interface Reel {
  /** They have one size, and stand side by side. The first is played, and the others are shown whole. */
  tables: Table[];
  /** The writes that lead to the first table's texts. Without them it fills in reading order. */
  steps?: Step[];
  /** Its texts before the first write. */
  initial?: string[];
  /** Its cells that are marked as wrong after the last. */
  wrong?: number[];
  /** Explains a cell of the first table, when `position` steps have been played. */
  explain(cell: number, position: number): Explanation;
}

/** A drag that someone has taken over from the board. It is called with each cell that is entered. */
export type Stroke = (cell: number) => void;

/** What a board shows besides its table. */
export interface Marks {
  /** In place of the table's own. A cell that is not yet filled has none. */
  texts: (string | undefined)[];
  wrong: Set<number>;
  current: number | null;
  reads: number[];
  chosen: number[];
}

/** Where the cells lie in a board's visible part, in CSS pixels. */
export interface Layout {
  width: number;
  height: number;
  /** The side of a cell. */
  size: number;
  /** The top left corner of the first cell, which may have scrolled out of sight. */
  x: number;
  y: number;
  /** Where the labels end and the cells may begin. */
  left: number;
  top: number;
}
