// What a person sees at a glance while following a what-if: the placements of the easy techniques, and plain faults.
import type { Words } from '../../explain/position.ts';
import type { Choice, Foresight, Link } from '../../explain/refutation.ts';
import { someOf } from '../../explain/words.ts';
import { endsIn, fewWaysInto, findCorridor, findDeadEnd, nameWays } from './dead-ends.ts';
import type { PathPosition } from './position.ts';
import { wordsFor } from './words.ts';

export const pathForesight: Foresight<PathPosition> = {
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

function* links(position: PathPosition): Generator<Link> {
  for (const { first, places } of position.stretches) {
    for (const [step, cells] of places.entries()) {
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
  const stretch = position.stretches.find(({ cells }) => cells.size === 0);
  if (!stretch) return undefined;
  return () => {
    const say = wordsFor(position);
    return { text: `no route is left ${say.span(stretch)}`, because: say.anchors(stretch) };
  };
}

/** A cell is out of reach, or is a dead end that no end of the path can fill. */
function stranded(position: PathPosition): Fault {
  const say = wordsFor(position);
  for (const cell of position.blanks) {
    const ways = fewWaysInto(position, cell);
    if (ways?.length !== 1 || endsIn(position, cell).length > 0) continue;
    return () => ({
      text: `${say.cell(cell)} is a dead end, open only to ${nameWays(position, cell, ways)}, and neither 1 nor ${position.end} can be there`,
      because: say.marks([cell, ...ways]),
    });
  }
  const cell = position.blanks.find((blank) => !position.stretches.some(({ cells }) => cells.has(blank)));
  if (cell === undefined) return undefined;
  return () => ({ text: `no number can get to ${say.cell(cell)}`, because: say.marks([cell]) });
}

/** Blanks that are cut off from the rest are more than the numbers that can get there, or fewer than those that must. */
function pocket(position: PathPosition): Fault {
  const { blanks, neighbours, placed, stretches, budget } = position;
  const seen = new Set<number>();
  for (const start of blanks) {
    if (seen.has(start)) continue;
    const cells = new Set([start]);
    for (const cell of cells) {
      seen.add(cell);
      for (const other of neighbours[cell]) if (placed[other] === 0) cells.add(other);
    }
    if (cells.size === blanks.length) break;
    let [may, must] = [0, 0];
    for (const { places } of stretches) {
      budget.spend(5 + 3 * places[0].length);
      if (places[0].some((cell) => cells.has(cell))) may += places.length;
      if (places[0].every((cell) => cells.has(cell))) must += places.length;
    }
    if (must <= cells.size && cells.size <= may) continue;
    return () => {
      const say = wordsFor(position);
      const demand = may < cells.size ? `only ${may} of the numbers can get there` : `${must} numbers must go there`;
      return {
        text: `a pocket of ${cells.size} (${say.cells([...cells])}) is cut off, and ${demand}`,
        because: say.marks([...cells]),
      };
    };
  }
  return undefined;
}
