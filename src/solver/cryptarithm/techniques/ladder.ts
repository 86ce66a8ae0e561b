import { bounds } from './bounds.ts';
import { carryIn } from './carry-in.ts';
import { cases } from './cases.ts';
import { column } from './column.ts';
import { columnCases } from './column-cases.ts';
import type { Problem } from './columns.ts';
import { contradiction } from './contradiction.ts';
import { differentLetters } from './different-letters.ts';
import { layout, leadingDigit } from './facts.ts';
import { lastDigit } from './last-digit.ts';
import { onlyDigit } from './only-digit.ts';
import { onlyLetter } from './only-letter.ts';
import { parity } from './parity.ts';
import { relation } from './relation.ts';
import { sharedDigits } from './shared-digits.ts';
import { size } from './size.ts';
import type { CaseTechnique, DirectTechnique, Repertoire, Technique } from './technique.ts';
import { timesOne } from './times-one.ts';
import { trial } from './trial.ts';
import { twoColumns } from './two-columns.ts';

/** Easiest first. */
export const LADDER: readonly (DirectTechnique | CaseTechnique | Technique)[] = [
  leadingDigit,
  layout,
  onlyDigit,
  column,
  carryIn,
  lastDigit,
  timesOne,
  differentLetters,
  bounds,
  onlyLetter,
  parity,
  size,
  relation,
  sharedDigits,
  twoColumns,
  columnCases,
  contradiction,
  cases,
  trial,
];

export function repertoireOf(problem: Problem, ceiling = Infinity): Repertoire {
  const all = LADDER.filter(({ rating }) => rating <= ceiling).flatMap((technique) =>
    'argumentsFor' in technique ? technique.argumentsFor(problem) : [],
  );
  const readers = problem.unknowns.map((): number[] => []);
  all.forEach(({ reads }, index) => {
    for (const unknown of reads) readers[unknown].push(index);
  });
  return { all, readers };
}
