// All lines have the same total, so any weighted sum of lines has a known total too, or none is needed if the weights
// cancel. If every blank but one cancels in such a sum, it settles that one. This finds every value that follows from the
// sums alone, and so fills any square of free integers that has one solution.
import { listed } from '../../core/words.ts';
import { type Finding, placing, techniqueOver } from '../../explain/position.ts';
import { indexOfValue, type Sum, valueAt } from '../../model/model.ts';
import { isolateUnknowns } from './elimination.ts';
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

function findSettled(position: MagicPosition, sum: Weighted): Finding | undefined {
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
    const premise = !side(-1)
      ? `The sum of ${side(1)} is ${makes}`
      : `The sum of ${side(1)} equals that of ${side(-1)}${makes ? `, ${makes > 0 ? 'plus' : 'less'} ${`${makes}`.replace('-', '')}` : ''}`;
    const equation = `${sumText(left)} = ${sumText(right) || 0}`;
    return {
      text: `${makes ? say.total() : ''}${premise}. What is on both sides cancels and leaves ${equation}, so ${say.cell(cell)} is ${value}.`,
      because: say.marks([cell, ...seen]),
    };
  });
}

const multiple = (times: number, term: string | number) => (times === 1 ? `${term}` : `${times} × ${term}`);
