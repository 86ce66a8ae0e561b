import { PuzzleError } from '../../core/errors.ts';
import type { Warning } from '../../core/schema.ts';
import type { Line } from '../../core/text.ts';
import { equationsOf } from '../equations.ts';
import type { Puzzle } from '../puzzle.ts';
import { readColumns } from './columns.ts';
import { readDivision } from './division.ts';
import { type Mark, misfit, scan, shapeOf } from './marks.ts';
import { readOneLine } from './one-line.ts';
import { parseComparisons } from './parse.ts';
import type { Recognised } from './placement.ts';
import { firstMisfit, isRule } from './signed-rows.ts';
import { positionOf, Speller, type SpellingRules, workToRead } from './speller.ts';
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
  if (rows?.some(isRule)) throw rowError(rows);
  try {
    return { puzzle: { base, letters, comparisons: parseComparisons(lines, speller) }, speller };
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.code !== 'syntax_error') throw error;
    throw rootError(lines[0]) ?? error;
  }
}

function rowError(rows: Mark[][]): PuzzleError {
  const stray = firstMisfit(rows) ?? rows[0];
  if (/n=n/.test(shapeOf(stray))) {
    const second = stray === rows[0] ? (rows.slice(1).find((row) => !isRule(row)) ?? stray) : stray;
    const message = 'A second puzzle starts on this line. Send them to /cryptarithm/batch.';
    return new PuzzleError('multiple_puzzles', message, positionOf(second[0]));
  }
  const unknown = stray.find(({ kind }) => kind === '!');
  if (unknown) return unreadable(unknown);
  return misfit(stray[0], 'Expected one number in each row, with or without a sign. Write an expression with =.');
}

function rootError(line: Line): PuzzleError | undefined {
  const start = line.text.search(/√|gives root/i);
  if (start < 0) return undefined;
  return misfit(
    { line, start },
    'A square root is read only with its working: in rows, or on one line with layout "long".',
  );
}
