// What can be said of a column, or of two together, without trying its digits one by one.
import { listed } from '../../core/words.ts';
import type { Finding, LetterBoard, Narrowing } from './board.ts';
import { type Equation, extremeOf, sideOf } from './equation.ts';

export type ColumnRule = (equation: Equation, board: LetterBoard) => Finding | undefined;

/** Where a column has one letter on each side, the rest of it cannot cancel out, or the two would be equal. */
export const differentLetters: ColumnRule = (equation, board) => {
  const { parts, known, isLinear } = equation;
  if (!isLinear || parts.length > 3) return undefined;
  for (const one of parts) {
    if (one.coefficient < 0 || !board.isDistinct(one.symbols[0])) continue;
    for (const other of parts) {
      if (other.coefficient !== -one.coefficient || !board.isDistinct(other.symbols[0])) continue;
      const third = parts.find((part) => part !== one && part !== other);
      const narrowed: Narrowing[] = [];
      if (third) board.keep(narrowed, third.symbols[0], (value) => third.coefficient * value + known[0] !== known[1]);
      const impossible = !third && known[0] === known[1];
      if (!impossible && narrowed.length === 0) continue;
      const reason = () =>
        `${equation.text(board)}, but ${board.nameOf(one.symbols[0])} and ${board.nameOf(other.symbols[0])} must differ`;
      return { technique: 'different_letters', effort: 0.9, narrowed, impossible, reason };
    }
  }
  return undefined;
};

/** Where a multiple of a digit other than 0, and perhaps more, comes to just that digit, the other factor is under 2. */
export const timesOne: ColumnRule = (equation, board) => {
  const { parts, known, isLinear } = equation;
  if (isLinear || known[0] < known[1]) return undefined;
  const result = parts.find(({ coefficient }) => coefficient < 0);
  if (result?.coefficient !== -1 || result.symbols.length > 1) return undefined;
  if (parts.some((part) => part.coefficient < 0 && part !== result)) return undefined;
  const [digit] = result.symbols;
  const product = parts.find(({ symbols }) => symbols.length > 1 && symbols.includes(digit));
  if (!product || board.endOf(digit, -1) <= 0 || parts.some(({ symbols }) => board.endOf(symbols[0], -1) < 0))
    return undefined;
  const factor = product.symbols[product.symbols[0] === digit ? 1 : 0];
  const narrowed = board.keep([], factor, (value) => value < 2);
  const reason = () => `${equation.text(board)}; twice ${board.nameOf(digit)} would already be too much`;
  return narrowed.length > 0 ? { technique: 'times_one', effort: 0.9, narrowed, reason } : undefined;
};

/** A part with an even coefficient is even. So if the parity of all the other parts but one is known, so is that one's. */
export const parity: ColumnRule = (equation, board) => {
  const { parts, known } = equation;
  const sure: number[] = [];
  let mixed: number | undefined;
  let needed = known[0] + known[1];
  for (const { coefficient, symbols } of parts) {
    if (coefficient % 2 === 0) continue;
    const values = board.candidates[symbols[0]];
    const isSure = values.every((value) => (value - values[0]) % 2 === 0);
    if (symbols.length > 1 || (!isSure && mixed !== undefined)) return undefined;
    if (isSure) sure.push(symbols[0]);
    else mixed = symbols[0];
    needed += isSure ? values[0] : 0;
  }
  if (mixed === undefined && needed % 2 === 0) return undefined;
  const narrowed = mixed === undefined ? [] : board.keep([], mixed, (value) => (value - needed) % 2 === 0);
  const word = (value: number) => (value & 1 ? 'odd' : 'even');
  const reason = () => {
    const given = sure.map((unknown) => `${board.nameOf(unknown)} is ${word(board.endOf(unknown, -1))}`);
    const totals = [1, -1].map((sign, side) =>
      sideOf(equation, sign).reduce((sum, part) => sum + extremeOf(part, -1, board), known[side]),
    );
    const start = `${equation.text(board)}; ${given.length > 0 ? `as ${listed(given)}, ` : ''}`;
    if (mixed === undefined) return `${start}the left is ${word(totals[0])} but the right is ${word(totals[1])}`;
    const isOnLeft = parts.some(({ coefficient, symbols }) => symbols[0] === mixed && coefficient > 0);
    const sureSide = isOnLeft ? `right is ${word(totals[1])}` : `left is ${word(totals[0])}`;
    return `${start}the ${sureSide}, which makes ${board.nameOf(mixed)} ${word(needed)}`;
  };
  const effort = 1 + 0.3 * sure.length;
  return {
    technique: 'parity',
    effort,
    narrowed,
    impossible: mixed === undefined,
    reason,
    concludes: narrowed[0]?.values.length > 2,
  };
};

/** Each side must come up to the least that the other can be. A value is ruled out if, with it, one side cannot. */
export const bounds: ColumnRule = (equation, board) => reach(equation, 1, board) ?? reach(equation, -1, board);

/** Makes the left side (`end` 1), or the right (-1), as great as it can be, and the other as small. */
function reach(equation: Equation, end: number, board: LetterBoard): Finding | undefined {
  const { parts, known } = equation;
  let room = end * (known[0] - known[1]);
  for (const part of parts) room += end * extremeOf(part, end, board);
  const narrowed: Narrowing[] = [];
  for (const { coefficient, symbols } of room < 0 ? [] : parts) {
    const way = end * coefficient;
    for (let at = 0; at < symbols.length; at++) {
      const unknown = symbols[at];
      const times = way * (symbols.length > 1 ? board.endOf(symbols[1 - at], way) : 1);
      const best = board.endOf(unknown, way);
      // A letter of a product may be narrowed twice, and the second can wait for another step.
      if (times * (best - board.endOf(unknown, -way)) <= room || narrowed.some((one) => one.unknown === unknown))
        continue;
      board.keep(narrowed, unknown, (value) => times * (best - value) <= room);
    }
  }
  if (room >= 0 && narrowed.length === 0) return undefined;
  /** Where the arithmetic alone would leave a letter its next digit too, the reader is told why that is no choice. */
  const takenText = ({ unknown, values }: Narrowing) => {
    const part = parts.find(({ symbols }) => symbols.length === 1 && symbols[0] === unknown);
    if (!part || values.length !== 1) return [];
    const way = end * part.coefficient;
    const next = values[0] - Math.sign(way);
    const isAllowed = way * (board.endOf(unknown, way) - next) <= room;
    return isAllowed && board.ownerOf(unknown, next) !== undefined ? [`${next} is taken`] : [];
  };
  const reason = (shown: Finding) =>
    `${equation.text(board)}; ${limitsText(equation, end, shown.narrowed, shown.narrowed.flatMap(takenText), board)}`;
  return { technique: 'bounds', effort: 0.9 + 0.15 * parts.length, narrowed, impossible: room < 0, reason };
}

/** Such as "the left is at most 9 + 1 = 10, and N is at least 2". */
function limitsText(equation: Equation, end: number, shown: Narrowing[], taken: string[], board: LetterBoard): string {
  const isShown = (unknown: number) => shown.some((one) => one.unknown === unknown);
  const sides = [1, -1].map((sign) => {
    const parts = sideOf(equation, sign);
    const unknowns = [...new Set(parts.flatMap(({ symbols }) => symbols))];
    return { sign, parts, unknowns, narrowed: unknowns.filter(isShown) };
  });
  const clauses = sides.map(({ sign, parts, unknowns, narrowed }, side) => {
    const way = sign * end;
    const atEnd = `at ${way > 0 ? 'most' : 'least'}`;
    if (narrowed.length > 0 && sides[1 - side].narrowed.length === 0) {
      // The side that is narrowed: only what is not plain about its other unknowns is said.
      const others = unknowns.filter((unknown) => narrowed.length > 1 || unknown !== narrowed[0]);
      const isPlain = (unknown: number) =>
        board.endOf(unknown, way) === board.problem.unknowns[unknown].values.at(way > 0 ? -1 : 0);
      return others.flatMap((unknown) =>
        isPlain(unknown) ? [] : `${board.nameOf(unknown)} is ${atEnd} ${board.endOf(unknown, way)}`,
      );
    }
    const terms = parts.map(({ coefficient, symbols }) =>
      [...(coefficient > 1 ? [coefficient] : []), ...symbols.map((unknown) => board.endOf(unknown, way))].join('×'),
    );
    const known = equation.known[side];
    const total = parts.reduce((sum, part) => sum + extremeOf(part, way, board), known);
    const working =
      (parts.length > 2 || parts.some(({ symbols }) => symbols.length > 1)) && total !== known
        ? `${[...terms, ...(known ? [known] : [])].join(' + ')} = `
        : '';
    const isPlain =
      parts.length === 0 ||
      (way < 0 && total === known && shown.length > 0 && sides[1 - side].parts.length > 0 && narrowed.length > 0);
    return isPlain ? [] : [`the ${side === 0 ? 'left' : 'right'} is ${atEnd} ${working}${total}`];
  });
  if (sides[0].narrowed.length > 0 && sides[1].narrowed.length === 0) clauses.reverse();
  const limits = [...clauses.flat(), ...new Set(taken)];
  if (shown.length === 0) return `${limits.join(', but ')}, which is impossible`;
  return (
    listed(limits) ||
    `that takes ${sides.some(({ sign, narrowed }) => narrowed.length > 0 && sign * end > 0) ? 'large' : 'small'} digits`
  );
}
