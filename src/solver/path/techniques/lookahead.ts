// What a person sees at a glance while following a what-if: the placements of the easy techniques, and plain faults.
import type { Choice, ForcedMark, Lookahead } from '../../explain/refutation.ts';
import { someOf } from '../../explain/words.ts';
import type { Words } from '../../model/deduction.ts';
import { NOWHERE } from '../gaps.ts';
import { endsIn, fewWaysInto, findCorridor, findDeadEnd, nameWays } from './dead-ends.ts';
import type { PathPosition } from './position.ts';
import { wordsFor } from './words.ts';

export const pathLookahead: Lookahead<PathPosition> = {
  choices,
  links,
  fault: (position) => blocked(position) ?? stranded(position) ?? pocket(position),
};

function choices(position: PathPosition, most: number): Choice[] {
  const say = wordsFor(position);
  const ofNumbers = position.missing.flatMap((index): Choice | [] => {
    const cells = position.placesOf(index);
    if (cells.length > most) return [];
    return {
      marks: cells.map((cell) => ({ cell, index })),
      say: () => ({
        text: `${index} can be only in ${say.cells(cells, 'or')}.`,
        because: say.anchors(position.stretchOf(index)),
      }),
    };
  });
  const ofCells = position.blanks.flatMap((cell): Choice | [] => {
    const numbers = position.candidatesIn(cell);
    if (numbers.length > most) return [];
    return {
      marks: numbers.map((index) => ({ cell, index })),
      say: () => ({ text: `${say.cell(cell)} can hold only ${someOf(numbers, 'or')}.`, because: say.marks([cell]) }),
    };
  });
  return [...ofNumbers, ...ofCells];
}

function* links(position: PathPosition): Generator<ForcedMark> {
  for (const { first, places } of position.stretches) {
    for (let step = 0; step < places.length; step++) {
      const cells = places[step];
      if (cells.length === 1) yield { mark: { cell: cells[0], index: first + step }, why: () => 'its only place' };
    }
  }
  for (const cell of position.blanks) {
    const [mark] = (findDeadEnd(position, cell) ?? findCorridor(position, cell))?.placed ?? [];
    if (mark) yield { mark, why: () => `a ${fewWaysInto(position, cell)?.length === 2 ? 'corridor' : 'dead end'}` };
  }
  for (const cell of position.blanks) {
    const [index, other] = position.candidatesIn(cell);
    if (other === undefined) yield { mark: { cell, index }, why: () => 'no other number gets there' };
  }
}

type Fault = (() => Words) | undefined;

/** A stretch has no route. */
function blocked(position: PathPosition): Fault {
  const stretch = position.stretches.find(({ places }) => places[0].length === 0);
  if (!stretch) return undefined;
  return () => {
    const say = wordsFor(position);
    return { text: `no route is left ${say.span(stretch)}`, because: say.anchors(stretch) };
  };
}

/** A cell is out of reach, or is a dead end that no end of the path can fill. */
function stranded(position: PathPosition): Fault {
  const { blanks, stretches } = position;
  for (const cell of blanks) {
    const ways = fewWaysInto(position, cell, 1);
    if (ways?.length === 1 && endsIn(position, cell).length === 0) return () => tellDeadEnd(position, cell, ways);
  }
  const cell = blanks.find((blank) => !stretches.some(({ reaches }) => reaches[blank]));
  if (cell === undefined) return undefined;
  return () => ({ text: `no number can get to ${wordsFor(position).cell(cell)}`, because: [{ cell, index: 0 }] });
}

function tellDeadEnd(position: PathPosition, cell: number, ways: number[]): Words {
  const say = wordsFor(position);
  return {
    text: `${say.cell(cell)} is a dead end, open only to ${nameWays(position, cell, ways)}, and neither 1 nor ${position.end} can be there`,
    because: say.marks([cell, ...ways]),
  };
}

/** Blanks that are cut off from the rest are more than the numbers that can get there, or fewer than those that must. */
function pocket(position: PathPosition): Fault {
  const { blanks, neighbours, placed, stretches, budget } = position;
  /** By cell: the first blank of its pocket. */
  const pocketOf = new Array<number>(placed.length).fill(NOWHERE);
  for (const start of blanks) {
    if (pocketOf[start] !== NOWHERE) continue;
    const cells = [start];
    pocketOf[start] = start;
    for (const cell of cells) {
      for (const other of neighbours[cell]) {
        if (placed[other] !== 0 || pocketOf[other] === start) continue;
        pocketOf[other] = start;
        cells.push(other);
      }
    }
    if (cells.length === blanks.length) break;
    const isInside = (cell: number) => pocketOf[cell] === start;
    let [may, must] = [0, 0];
    for (const { places } of stretches) {
      budget.spend(5 + 3 * places[0].length);
      if (places[0].some(isInside)) may += places.length;
      if (places[0].every(isInside)) must += places.length;
    }
    if (must <= cells.length && cells.length <= may) continue;
    return () => {
      const say = wordsFor(position);
      const demand = may < cells.length ? `only ${may} of the numbers can get there` : `${must} numbers must go there`;
      return {
        text: `a pocket of ${cells.length} (${say.cells(cells)}) is cut off, and ${demand}`,
        because: say.marks(cells),
      };
    };
  }
  return undefined;
}
