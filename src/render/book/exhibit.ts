import type { Drawing } from '../drawing.ts';

/** A puzzle, or its one solution, as a book shows it. */
export interface Exhibit {
  /** Such as "Killer Sudoku". */
  name: string;
  /** All that a reader must know, besides the drawing. A solution has none. */
  rules?: string;
  /** How far its drawing may be enlarged, in points to their unit. */
  mostScale: number;
  drawing: Drawing;
}
