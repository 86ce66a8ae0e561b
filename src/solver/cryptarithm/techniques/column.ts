import type { Board } from './board.ts';
import { byColumn, type Equation, excessOf, type Reasoning } from './equation.ts';
import { narrowTo, waysOf } from './ways.ts';

/**
 * Plain arithmetic. Where all of a column is known but for one digit and the carry out, those two follow, since a
 * digit is less than the base. A column with nothing unknown must add up.
 */
export const workOut: Reasoning = (equation, board) => {
  const { open, parts, carryOut, isLinear } = equation;
  const rest = parts.filter(({ symbols }) => symbols[0] !== carryOut);
  if (!isLinear || rest.length > 1 || (open.length > 1 && Math.abs(rest[0].coefficient) > 1)) return undefined;
  if (open.length === 0) {
    const reason = () => `${equation.text(board)}, which is false`;
    return { narrowed: [], impossible: excessOf(equation, () => 0) !== 0, reason };
  }
  const ways = waysOf(equation, board) ?? [];
  if (ways.length > 0) return { narrowed: narrowTo(ways, equation, board), reason: () => equation.text(board) };
  return { narrowed: [], impossible: true, reason: () => `${equation.text(board)}, ${whyNot(equation, board)}` };
};

export const column = byColumn('column', 1.2, workOut);

function whyNot(equation: Equation, board: Board): string {
  const { parts, carryOut } = equation;
  const { base } = board.problem;
  const { coefficient, symbols } = parts.find((part) => part.symbols[0] !== carryOut) ?? parts[0];
  const [unknown] = symbols;
  const name = board.nameOf(unknown);
  const exact = -excessOf(equation, () => 0) / coefficient;
  if (!Number.isInteger(exact) && unknown === carryOut) return 'but the two sides end in different digits';
  if (!Number.isInteger(exact)) return `which no whole number ${name} fits`;
  const value = parts.length > 1 ? ((exact % base) + base) % base : exact;
  if (board.candidates[unknown].includes(value) && carryOut !== undefined) {
    const carry = excessOf(equation, (one) => (one === unknown ? value : 0)) / base;
    return `which needs ${name} = ${value} and ${board.nameOf(carryOut)} = ${carry}, but that carry is ruled out`;
  }
  const owner = board.ownerOf(unknown, value);
  if (owner !== undefined) return `which needs ${name} = ${value}, but ${board.nameOf(owner)} is ${value}`;
  const isValue = board.problem.unknowns[unknown].values.includes(value);
  const kind = board.isLetter(unknown) ? 'is not a digit' : 'cannot be carried';
  return `which needs ${name} = ${value}, but that ${isValue ? 'is ruled out' : kind}`;
}
