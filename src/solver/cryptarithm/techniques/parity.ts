import { listed } from '../../core/words.ts';
import { byColumn, type Reasoning } from './equation.ts';

/**
 * Equal sides are both odd or both even. A part with an even coefficient is even, whatever its digits. So if it is
 * known of all the other parts but one whether they are odd, it is known of that one too.
 */
export const oddOrEven: Reasoning = (equation, board) => {
  const odd = equation.parts.filter(({ coefficient }) => coefficient % 2 !== 0);
  if (odd.length === equation.parts.length || odd.some(({ symbols }) => symbols.length > 1)) return undefined;
  const unknowns = odd.map(({ symbols }) => symbols[0]);
  const parityOf = (unknown: number) => board.least(unknown) & 1;
  const mixed = unknowns.filter((unknown) =>
    board.candidates[unknown].some((value) => (value & 1) !== parityOf(unknown)),
  );
  if (mixed.length > 1) return undefined;
  const sure = unknowns.filter((unknown) => unknown !== mixed[0]);
  const needed = sure.reduce((sum, unknown) => sum + parityOf(unknown), equation.known[0] + equation.known[1]) & 1;
  const says = (unknown: number, verb: string, bit: number) =>
    `${board.nameOf(unknown)} ${verb} ${bit ? 'odd' : 'even'}`;
  const reason = (end: string) => {
    const given = listed(sure.map((unknown) => says(unknown, 'is', parityOf(unknown))));
    return `${equation.text(board)}${given && `, where ${given}`}; ${end}`;
  };
  if (mixed.length === 0) {
    return { narrowed: [], impossible: needed === 1, reason: () => reason('one side is odd and the other even') };
  }
  return {
    narrowed: board.keep(mixed[0], (value) => (value & 1) === needed),
    reason: () => reason(`for both sides to be odd or both even, ${says(mixed[0], 'must be', needed)}`),
  };
};

export const parity = byColumn('parity', 2.2, oddOrEven);
