import type { Finding, LetterBoard } from './board.ts';
import { compareSides } from './bounds.ts';
import { collect, type Equation, equationOf, equationText, netOf, readColumn } from './equation.ts';
import { listPairs, listWays, oddOrEven, rejectEqualLetters, workOut } from './one-column.ts';
import type { Column, Part } from './problem.ts';
import type { DirectTechnique } from './script.ts';

/** How far apart two columns may be, which keeps the pairs of a long sum few. */
const REACH = 12;
const MAX_UNKNOWNS = 4;
const RULES = [workOut, rejectEqualLetters, compareSides, oddOrEven, listPairs, listWays];

/**
 * Two true equations may be added, or one taken from the other. Where that cancels letters and leaves something no
 * longer than either, the result is argued as a column is.
 */
export const twoColumns: DirectTechnique = {
  name: 'two_columns',
  rating: 3.2,
  argumentsFor: ({ columns, letters }) =>
    columns.flatMap((ofOneSum) =>
      ofOneSum.flatMap((first, at) =>
        ofOneSum
          .slice(at + 1, at + 1 + REACH)
          .filter(({ unknowns }) => unknowns.some((one) => one < letters.length && first.unknowns.includes(one)))
          .filter((second) => [first, second].every(({ left }) => left.every(({ symbols }) => symbols.length < 2)))
          .map((second) => ({
            technique: twoColumns,
            reads: [...new Set([...first.unknowns, ...second.unknowns])],
            place: `${first.name} with ${second.name}`,
            sources: [first, second],
            find: (board: LetterBoard) => combine(first, second, board),
          })),
      ),
    ),
};

function combine(first: Column, second: Column, board: LetterBoard): Finding | undefined {
  const [a, b] = [readColumn(first, board), readColumn(second, board)];
  if (!a.isLinear || !b.isLinear) return undefined;
  const shared = a.open.filter((unknown) => b.open.includes(unknown)).length;
  const most = Math.min(MAX_UNKNOWNS, Math.max(a.open.length, b.open.length));
  const inEither = a.open.length + b.open.length - shared;
  if (shared === 0 || inEither - shared > most) return undefined;
  for (const sign of [1, -1]) {
    const equation = sumOf(a, b, sign, board);
    const cancelsNothing = equation.open.length === inEither;
    if (cancelsNothing || equation.open.length > most) continue;
    for (const rule of RULES) {
      const finding = rule(equation, board);
      if (finding && (finding.impossible || finding.narrowed.length > 0)) return finding;
    }
  }
  return undefined;
}

function sumOf(a: Equation, b: Equation, sign: number, board: LetterBoard): Equation {
  const parts: Part[] = a.parts.map((part) => ({ ...part }));
  for (const { coefficient, symbols } of b.parts) collect(parts, sign * coefficient, symbols);
  const known = netOf(a.known[0] - a.known[1] + sign * (b.known[0] - b.known[1]));
  const how = sign > 0 ? 'adding the two' : 'taking the second from the first';
  const equation: Equation = equationOf(
    parts,
    known,
    () => `${a.text(board)}, and ${b.text(board)}; ${how} gives ${equationText(equation, board)}`,
  );
  return equation;
}
