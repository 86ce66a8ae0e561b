import { PuzzleError } from '../../core/errors.ts';
import type { Warning } from '../../core/schema.ts';
import type { Line } from '../../core/text.ts';
import { equationsOf } from '../equations.ts';
import type { Puzzle } from '../puzzle.ts';
import { readColumns } from './columns.ts';
import { readDivision } from './division.ts';
import { type Mark, misfit, scan } from './marks.ts';
import { readOneLine } from './one-line.ts';
import { parseComparisons } from './parse.ts';
import type { Recognised } from './placement.ts';
import { firstMisfit, isRule } from './signed-rows.ts';
import { Speller, type SpellingRules, workToRead } from './speller.ts';
import { unreadable } from './tokens.ts';

export interface ReadingRules extends SpellingRules {
  /** Working may be written along a line. */
  isLong: boolean;
  leadingZeros: boolean;
}

export interface Reading {
  puzzle: Puzzle;
  speller: Speller;
  warning?: Warning;
  ignoredLines?: number[];
}

/**
 * Offers lines, none of them blank, to each recogniser in turn. One returns undefined, before it spells anything, if the
 * text is not its own, and throws if it is but is broken. What none of them takes is read as expressions.
 */
export function readForm(lines: Line[], rules: ReadingRules): Reading {
  const { base, blanks, isLong, leadingZeros, budget } = rules;
  const speller = new Speller(rules);
  const { letters } = speller.alphabet;
  let rows: Mark[][] | undefined;
  let found: Recognised | undefined;
  if (lines.length > 1) {
    rows = lines.map((line) => {
      budget?.spend(workToRead(line.text.length));
      return scan(line, blanks, 'row');
    });
    found = readDivision(rows, speller, leadingZeros) ?? readColumns(rows, speller, leadingZeros);
  }
  if (isLong && !found && !rows?.some(isRule)) found = readOneLine(lines, speller, leadingZeros);
  if (found) {
    const { layout, placements, warning } = found;
    return { puzzle: { base, letters, comparisons: equationsOf(layout), layout, placements }, speller, warning };
  }
  try {
    return { puzzle: { base, letters, comparisons: parseComparisons(lines, speller) }, speller };
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.code !== 'syntax_error') throw error;
    throw (rows && rowError(rows, error)) ?? rootError(lines[0]) ?? error;
  }
}

/** Blanks and spaced letters are errors in an expression, so in ruled rows the first error may not be the real one. */
function rowError(rows: Mark[][], { line = 0 }: PuzzleError): PuzzleError | undefined {
  const stray = rows.some(isRule) && firstMisfit(rows);
  if (!stray || stray[0].line.number <= line) return undefined;
  const unknown = stray.find(({ kind }) => kind === '!');
  if (unknown) return unreadable(unknown);
  return misfit(stray[0], 'Expected one number in this row, with or without a sign, or a ruled line.');
}

function rootError(line: Line): PuzzleError | undefined {
  const start = line.text.search(/√|gives root/i);
  if (start < 0) return undefined;
  return misfit(
    { line, start },
    'A square root is read only with its working: in rows, or on one line with layout "long".',
  );
}
