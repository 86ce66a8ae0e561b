import type { Budget } from '../core/budget.ts';
import { filled, range } from '../core/numbers.ts';
import type { Givens } from '../model/model.ts';
import type { Lattice } from './lattice.ts';

/**
 * The cells in which each value might stand: those that a walk through blanks can join, in just the right number of
 * steps, to the givens before and after it. Entry 0 is for the value 1. Undefined if there are more than `most` in all.
 */
export function findPlaces(givens: Givens, lattice: Lattice, most: number, budget: Budget): number[][] | undefined {
  const { area, neighbours } = lattice;
  const clueOf = filled(area, -1);
  for (const cell of givens.keys()) if (givens[cell] !== 0) clueOf[givens[cell] - 1] = cell;
  const marks = filled(area, 0);
  let mark = 0;

  const touching = (cells: number[]) => {
    const found: number[] = [];
    mark++;
    for (const cell of cells) {
      for (const other of neighbours[cell]) {
        if (marks[other] !== mark) found.push(other);
        marks[other] = mark;
      }
    }
    budget.spend(5 + 4 * cells.length);
    return found;
  };

  const places: number[][] = [];
  const firstClue = clueOf.findIndex((cell) => cell >= 0);
  const start = Math.max(firstClue, 0);
  places[start] = firstClue < 0 ? range(area).filter((cell) => lattice.colourAllows(cell, 1)) : [clueOf[start]];
  for (let index = start + 1; index < area; index++) {
    places[index] = touching(places[index - 1]).filter((cell) =>
      clueOf[index] < 0 ? givens[cell] === 0 : cell === clueOf[index],
    );
  }
  let total = 0;
  for (let index = area - 2; index >= 0 && total <= most; index--) {
    const before = touching(places[index + 1]);
    places[index] =
      index < start
        ? before.filter((cell) => givens[cell] === 0)
        : places[index].filter((cell) => marks[cell] === mark);
    total += places[index].length;
  }
  return total <= most ? places : undefined;
}
