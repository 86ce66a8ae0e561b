import { formatCount, PuzzleError } from '../core/errors.ts';
import { isSet } from '../core/fields.ts';
import { LIMITS } from '../core/limits.ts';
import { describeCell } from '../model/cells.ts';
import type { Kind } from '../model/kind.ts';
import { diagonalsOf, linesOf } from '../model/lines.ts';
import { type Constraint, indexOfInteger, type Model } from '../model/model.ts';
import { numberFromOne } from '../model/numbering.ts';
import type { Rules } from '../model/schema.ts';
import type { Sheet } from '../model/sheet.ts';
import { findMagicConflicts } from './conflicts.ts';
import { MAGIC_ENGINES } from './engines/engines.ts';
import { randomSquare } from './random.ts';
import { magicLadder } from './techniques/ladder.ts';
import { readValues } from './values.ts';

export const magic: Kind = {
  rules: ['values', 'sum'],
  notation: ({ values }) => ({ isSigned: isSet(values), zeroIsBlank: !isSet(values), leastSide: 3 }),
  toModel,
  engines: MAGIC_ENGINES,
  ladder: magicLadder,
  findConflicts: findMagicConflicts,
  randomSolution: (model, random, budget) => randomSquare(magic, model, random, budget),
  // Where any integer will do, one change after another would make the values grow without end.
  varySolution: (model, _, random, budget) =>
    model.values.length > 0 ? undefined : randomSquare(magic, model, random, budget),
};

function toModel(sheet: Sheet, rules: Rules): Model {
  const { rows: side, holes } = sheet;
  const { values, givens, supply } = numberMagic(sheet, rules);
  const total = rules.sum ?? (supply && supply.reduce((sum, value) => sum + value) / side);
  const lines = [...linesOf(side), ...diagonalsOf(side)];
  const constraints = lines.map(({ role, name, cells }): Constraint => ({ type: 'sum', role, name, cells, total }));
  if (supply) {
    const counts = new Map<number, number>();
    for (const value of supply) counts.set(value, (counts.get(value) ?? 0) + 1);
    constraints.push({ type: 'supply', counts: [...counts.values()] });
  }
  return { shape: { rows: side, columns: side, holes }, values, givens, candidates: undefined, constraints };
}

/** `supply` is every value to place, with its repeats. */
function numberMagic(sheet: Sheet, rules: Rules): Pick<Model, 'values' | 'givens'> & { supply?: readonly number[] } {
  const { entries } = sheet;
  if (!isSet(rules.values)) {
    const numbered = numberFromOne(
      sheet,
      entries.length,
      ' For other numbers, list them in values, or set values=any.',
    );
    return { ...numbered, supply: numbered.values };
  }
  const supply = readValues(rules.values, entries.length);
  const values = [...new Set(supply)];
  const indexes = new Map(values.map((value, index) => [value, index + 1]));
  const indexOf = (entry: number) =>
    supply ? indexes.get(entry) : Math.abs(entry) <= LIMITS.magicValue && indexOfInteger(entry);
  const givens = entries.map((entry, cell) => {
    const index = entry === null ? 0 : indexOf(entry);
    if (typeof index === 'number') return index;
    const fault = supply ? 'not among values' : `beyond ±${formatCount(LIMITS.magicValue)}`;
    const cure = entry === 0 || entry === -1 ? ` If it is a blank, set blank=${entry}.` : '';
    const where = describeCell(cell, sheet);
    throw new PuzzleError('value_out_of_range', `The value at ${where} is ${entry}, which is ${fault}.${cure}`);
  });
  return { values, givens, supply };
}
