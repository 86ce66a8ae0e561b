import type { StatedRule } from '../../model/schema.ts';

/** Those that setters use for lines. A link's rules name them. */
export const COLOURS = {
  blue: '#2ECBFF',
  brown: '#B08860',
  green: '#60D060',
  lavender: '#B8B0F0',
  navy: '#5070C0',
  peach: '#FFCCAA',
  pink: '#FFB0D0',
  purple: '#D070E0',
  red: '#E06060',
  teal: '#33BBBB',
  yellow: '#E0D050',
};

/** What the meaning of a key may depend on. */
export interface Setting {
  side: number;
  isJigsaw: boolean;
  rules: readonly StatedRule[];
}

/** How f-puzzles data states one type of rule. */
export interface Spelling {
  key?: string;
  /**
   * How an entry gives its cells, where the rule's form does not imply it: as `lines`, as one `cell`, or as the two
   * beside an `edge`. A `negative` rule has no entries: its key stands in the list of that name.
   */
  layout?: 'lines' | 'cell' | 'edge' | 'negative';
  /** The only values that the key can state, and how. */
  words?: Record<number, string>;
  /** How to draw it, if SudokuPad does not draw the key. A `mark` points from the first cell to the second. */
  look?: { colour?: keyof typeof COLOURS; ends?: 'bulb' | 'circle' | 'diamond' | 'square'; mark?: string };
  /** Whether other programs may mean something else by the key. It is then a question, and is never written. */
  mayDiffer?(rule: StatedRule, setting: Setting): boolean;
}
