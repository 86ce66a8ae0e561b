// All lines have the same total, so any weighted sum of lines has a known total too, or none is needed if the weights
// cancel. If every blank but one cancels in such a sum, it settles that one. This finds every value that follows from the
// sums alone, and so fills any square of free integers that has one solution.

import type { Budget } from '../../core/budget.ts';
import { gcd } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
import { techniqueOver } from '../../explain/position.ts';
import { type Deduction, placing } from '../../model/deduction.ts';
import { indexOfValue, type Sum, valueAt } from '../../model/model.ts';
import type { MagicPosition } from './position.ts';
import { sumText, wordsFor } from './words.ts';

/** Lines, and how often each is added. */
type Weighted = { line: Sum; weight: number }[];

const ratingOf = (lines: number) => (lines <= 2 ? 1.8 : lines === 3 ? 3 : lines === 4 ? 4 : lines <= 6 ? 5.2 : 6.4);

export const compareLines = techniqueOver('compare_lines', ratingOf(2), settlingSums, findSettled);

/** The sums of some lines in which one blank is left. A total that is not known must cancel like a blank. */
function isolate(position: MagicPosition, lines: readonly Sum[]): Weighted[] {
  const { blanks, budget } = position;
  const totalTerm = +(position.total === undefined);
  budget.spend(lines.length * blanks.length * 10);
  const equations = lines.map(({ cells }) => [...blanks.map((cell) => +cells.includes(cell)), totalTerm]);
  return isolateUnknowns(equations, budget)
    .filter(({ terms }) => terms[blanks.length] === 0)
    .map(({ weights }) => lines.flatMap((line, at) => (weights[at] === 0 ? [] : { line, weight: weights[at] })));
}

/** Elimination finds some sum for each blank, not the shortest. Leaving out each of its lines in turn may find a shorter. */
function settlingSums(position: MagicPosition): Weighted[] {
  const lines = position.lines.toSorted((a, b) => position.blanksIn(a).length - position.blanksIn(b).length);
  const shortest = (sums: Weighted[]) => sums.sort((a, b) => a.length - b.length).slice(0, 1);
  const found = shortest(isolate(position, lines));
  const others = found.flat().flatMap(({ line }) =>
    isolate(
      position,
      lines.filter((other) => other !== line),
    ),
  );
  return shortest([...found, ...others]);
}

function findSettled(position: MagicPosition, sum: Weighted): Deduction | undefined {
  const { model, placed, total = 0 } = position;
  const countIn = (lines: Weighted, cell: number) =>
    lines.reduce((count, { line, weight }) => count + (line.cells.includes(cell) ? weight : 0), 0);
  const cell = position.blanks.find((blank) => countIn(sum, blank) !== 0) as number;
  const lines = countIn(sum, cell) > 0 ? sum : sum.map(({ line, weight }) => ({ line, weight: -weight }));
  const times = countIn(lines, cell);
  // Large values times their weights may pass what a double holds.
  const makes = BigInt(lines.reduce((all, { weight }) => all + weight, 0)) * BigInt(total);
  const seen = [...placed.keys()].filter((other) => placed[other] !== 0 && countIn(lines, other) !== 0);
  const terms = seen.map((other) => BigInt(countIn(lines, other)) * BigInt(valueAt(model, placed[other])));
  const value = Number(terms.reduce((left, term) => left - term, makes) / BigInt(times));
  return placing(ratingOf(lines.length), { cell, index: indexOfValue(model)(value) }, () => {
    const say = wordsFor(position);
    const side = (sign: number) =>
      listed(lines.flatMap(({ line, weight }) => (sign * weight > 0 ? multiple(sign * weight, line.name) : [])));
    const values = (sign: number) =>
      seen.flatMap((other) => {
        const count = sign * countIn(lines, other);
        return count > 0 ? multiple(count, say.value(placed[other])) : [];
      });
    const [left, right] = [
      [multiple(times, say.cell(cell)), ...values(1)],
      [...values(-1), ...(makes ? [`${makes}`] : [])],
    ];
    const offset = makes > 0 ? `, plus ${makes}` : makes < 0 ? `, less ${-makes}` : '';
    const premise = `The sum of ${side(1)} ${side(-1) ? `equals that of ${side(-1)}${offset}` : `is ${makes}`}`;
    const equation = `${sumText(left)} = ${sumText(right) || 0}`;
    return {
      text: `${makes ? say.total() : ''}${premise}. What is on both sides cancels and leaves ${equation}, so ${say.cell(cell)} is ${value}.`,
      because: say.marks([cell, ...seen]),
    };
  });
}

const multiple = (times: number, term: string | number) => (times === 1 ? `${term}` : `${times} × ${term}`);

/** An equation that is a weighted sum of others. */
interface Combination {
  /** By unknown. */
  terms: number[];
  /** By original equation. */
  weights: number[];
}

/** The combination of two in which an unknown cancels, in its lowest terms. */
function cancel(target: Combination, pivot: Combination, unknown: number, budget: Budget): Combination {
  const times = pivot.terms[unknown];
  const less = target.terms[unknown];
  if (less === 0) return target;
  budget.spend(4 * (target.terms.length + target.weights.length));
  const terms = target.terms.slice();
  const weights = target.weights.slice();
  let common = 0;
  for (let at = 0; at < weights.length; at++) {
    weights[at] = times * weights[at] - less * pivot.weights[at];
    common = gcd(common, weights[at]);
  }
  for (let at = 0; at < weights.length; at++) weights[at] /= common;
  for (let at = 0; at < terms.length; at++) terms[at] = (times * terms[at] - less * pivot.terms[at]) / common;
  return { terms, weights };
}

/**
 * Gauss-Jordan elimination in integers, over the left sides of some equations. It returns a combination with a single
 * term for every unknown that the equations settle.
 */
function isolateUnknowns(equations: number[][], budget: Budget): Combination[] {
  let reduced: Combination[] = [];
  const pivots: number[] = [];
  for (const [row, terms] of equations.entries()) {
    const own = { terms, weights: equations.map((_, other) => +(other === row)) };
    const next = reduced.reduce((left, pivot, at) => cancel(left, pivot, pivots[at], budget), own);
    const unknown = next.terms.findIndex((term) => term !== 0);
    if (unknown < 0) continue;
    reduced = [...reduced.map((earlier) => cancel(earlier, next, unknown, budget)), next];
    pivots.push(unknown);
  }
  return reduced.filter(({ terms }) => terms.filter((term) => term !== 0).length === 1);
}
