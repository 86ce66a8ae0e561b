import type { Line } from '../../core/text.ts';
import type { Cage, CellPosition, Rules, StatedRule } from '../../model/schema.ts';
import type { RuleDefinition } from '../../sudoku/rules/define.ts';

/** What a typed line says. */
export interface Meaning {
  rule?: StatedRule;
  /** Further rules of the whole grid, on the same line. */
  others?: StatedRule[];
  cages?: Cage[];
  marks?: { values: number[]; cells: CellPosition[] };
  options?: Pick<Rules, 'boxRows' | 'diagonals' | 'regions' | 'symbols'>;
  magic?: Pick<Rules, 'sum' | 'values'>;
  /** The side, for rules that stand alone. */
  size?: number;
  /** It only names a rule that needs cells, as a title does. The puzzle must have one of these. */
  mentions?: RuleDefinition[];
  /** It is meant as a rule, but cannot be read. */
  fault?: string;
  /** The line holds cells of the grid too, so it stays in the text. */
  isOnGrid?: boolean;
}

export interface Statement extends Meaning {
  /** More than one only for a killer's labels and totals. */
  lines: Line[];
}

export const hasCells = ({ rule, cages, marks }: Meaning): boolean => Boolean(rule?.cells ?? cages ?? marks);
