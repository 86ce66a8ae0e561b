import type { Mark } from '../../explain/deduction.ts';
import { listed, someOf } from '../../explain/words.ts';
import { cellName } from '../../grid/grid.ts';
import { NOWHERE } from '../gaps.ts';
import type { PathPosition, Stretch } from './position.ts';

/** Phrases about one position. */
export function wordsFor(position: PathPosition) {
  const { model, cellOf, placed } = position;
  const cell = (one: number) => cellName(one, model.shape);
  const cells = (some: readonly number[], last?: string) => someOf(some.map(cell), last);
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
    /** A sentence on the cells that only the removal of candidates keeps a number from, if there are any. */
    lostPlaces(missing: number): string {
      const lost = difference(position.bare().placesOf(missing), position.placesOf(missing));
      return lost.length > 0 ? ` Earlier steps rule out ${cells(lost)}.` : '';
    },
    lostNumbers(blank: number): string {
      const lost = difference(position.bare().candidatesIn(blank), position.candidatesIn(blank));
      return lost.length > 0 ? ` Earlier steps rule out ${someOf(lost)} there.` : '';
    },
  };
}

const difference = (all: readonly number[], some: readonly number[]) => all.filter((each) => !some.includes(each));
