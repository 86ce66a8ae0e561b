import { type Budget, OUT_OF_TIME } from './core/budget.ts';
import { PuzzleError } from './core/errors.ts';
import type { Warning } from './core/schema.ts';
import { KIND_NAMES, KINDS } from './kinds.ts';
import { countSolutions } from './model/count.ts';
import type { Kind } from './model/kind.ts';
import type { Rules } from './model/schema.ts';
import type { Sheet } from './model/sheet.ts';
import { type Puzzle, strayRule } from './puzzle.ts';

/** For all the readings together: about a millisecond. */
const WORK = 100_000;

type Alternative = [option: string, kind: Kind, rules: Rules, sheet: Sheet];

/** For a puzzle with no solution: advice on the defaults and the options that would give it one. */
export function findOtherReadings(puzzle: Puzzle, boxRows: number | undefined, budget: Budget): Warning | undefined {
  const { name, kind, sheet, rules } = puzzle;
  const isSquare = sheet.rows === sheet.columns && sheet.holes.length === 0;
  const readings: Alternative[] = KIND_NAMES.filter(
    (other) => other !== name && !strayRule(KINDS[other], rules) && (isSquare || KINDS[other].notation({}).isBoard),
  ).map((other) => [`kind=${other}`, KINDS[other], rules, sheet]);
  if (boxRows && boxRows ** 2 !== sheet.rows && !rules.boxRows) {
    const turned = sheet.rows / boxRows;
    readings.unshift([`boxRows=${turned}, which turns the boxes`, kind, { ...rules, boxRows: turned }, sheet]);
  }
  for (const mark of kind.notation(rules).isSigned ? [0, -1] : []) {
    const entries = sheet.entries.map((entry) => (entry === mark ? null : entry));
    if (sheet.entries.includes(mark)) readings.push([`blank=${mark}`, kind, rules, { ...sheet, entries }]);
  }

  if (name === 'magic' && !rules.values && sheet.entries.filter((entry) => entry === null).length === 1) {
    // Its one blank may have been written as 0.
    const values = `0..${sheet.entries.length - 1}`;
    readings.push([`values=${values}`, kind, { ...rules, values }, { ...sheet, entries: sheet.entries.map(Number) }]);
  }

  const end = budget.work + WORK;
  const found = readings.filter(([, other, otherRules, otherSheet], index) => {
    try {
      const share = (end - budget.work) / Math.min(2, readings.length - index);
      return budget.attempt(share, () => countSolutions(other, other.toModel(otherSheet, otherRules), 1, budget)) === 1;
    } catch (error) {
      if (error instanceof PuzzleError || error === OUT_OF_TIME) return false;
      throw error;
    }
  });
  if (found.length === 0) return undefined;
  const options = found.map(([option]) => option).join(', and with ');
  return { code: 'other_reading', message: `There is no solution as it was read, but there is one with ${options}.` };
}
