import { listed } from '../../core/words.ts';
import { someOf } from '../../explain/words.ts';
import { cellName } from '../../model/cells.ts';
import type { Mark } from '../../model/deduction.ts';
import { NOWHERE } from '../gaps.ts';
import type { PathPosition, Stretch } from './position.ts';

/** Phrases about one position. */
export function wordsFor(position: PathPosition) {
  const { model, cellOf, placed } = position;
  const cell = (one: number) => cellName(one, model.shape);
  const cells = (some: readonly number[], last?: string) => someOf(some.toSorted((a, b) => a - b).map(cell), last);
  /** "5 (r1c2)" */
  const number = (one: number) => `${one} (${cell(cellOf[one])})`;
  /** The placed numbers at the ends of a stretch. */
  const anchors = ({ first, last }: Stretch): Mark[] =>
    [first - 1, last + 1].filter((index) => cellOf[index] !== NOWHERE).map((index) => ({ cell: cellOf[index], index }));
  return {
    cell,
    cells,
    number,
    anchors,
    marks: (some: readonly number[]): Mark[] => some.map((one) => ({ cell: one, index: placed[one] })),
    /** "from 5 (r1c2) to 9 (r3c3)" */
    span({ first, last }: Stretch): string {
      const name = (anchor: number, end: number) => (cellOf[anchor] === NOWHERE ? end : number(anchor));
      return `from ${name(first - 1, first)} to ${name(last + 1, last)}`;
    },
    /** "next to 5 (r1c2) and 3 steps from 9 (r3c3)" */
    reach(missing: number): string {
      const distances = anchors(position.stretchOf(missing)).map(({ index }) => {
        const steps = Math.abs(index - missing);
        return `${steps === 1 ? 'next to' : `${steps} steps from`} ${number(index)}`;
      });
      return listed(distances) || 'somewhere';
    },
  };
}
