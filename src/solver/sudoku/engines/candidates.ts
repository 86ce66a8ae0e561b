import type { Budget } from '../../core/budget.ts';
import type { Givens } from '../../grid/rules.ts';
import type { Boxes } from '../boxes.ts';

/** The values that each cell may still take, once singles have been filled in. It keeps the formula small. */
export class Candidates {
  /** The givens, and the cells that singles settled. */
  readonly values: number[];
  /** By cell times size, plus value less one: 1 while possible in an open cell. */
  readonly isOpen: Uint8Array;
  isContradictory = false;
  private readonly boxes: Boxes;
  /** Candidates left in each cell, and places left for each value in each unit. */
  private readonly inCell: Uint8Array;
  private readonly inUnit: Uint8Array;
  /** By unit times size, plus value less one. */
  readonly isPlaced: Uint8Array;

  constructor(givens: Givens, boxes: Boxes, budget: Budget) {
    const { size, unitsOf } = boxes;
    this.boxes = boxes;
    this.values = givens.slice();
    this.isOpen = new Uint8Array(size ** 3);
    this.inCell = new Uint8Array(size * size);
    this.inUnit = new Uint8Array(3 * size * size);
    this.isPlaced = new Uint8Array(3 * size * size);
    const { isOpen, inCell, inUnit, isPlaced } = this;
    for (let index = 0; index < unitsOf.length; index++) {
      const value = givens[(index / 3) | 0];
      if (value !== 0) isPlaced[unitsOf[index] * size + value - 1] = 1;
    }
    for (let cell = 0; cell < givens.length; cell++) {
      if (givens[cell] !== 0) continue;
      const row = unitsOf[3 * cell] * size;
      const column = unitsOf[3 * cell + 1] * size;
      const box = unitsOf[3 * cell + 2] * size;
      for (let value = 0; value < size; value++) {
        const open = 1 - (isPlaced[row + value] | isPlaced[column + value] | isPlaced[box + value]);
        isOpen[cell * size + value] = open;
        inCell[cell] += open;
        inUnit[row + value] += open;
        inUnit[column + value] += open;
        inUnit[box + value] += open;
      }
      budget.spend(size >> 1);
    }
    while (!this.isContradictory && this.fillSingles()) budget.spend(size * size);
  }

  private fillSingles(): boolean {
    const { values, inCell, inUnit, isPlaced, isOpen } = this;
    const { size, units } = this.boxes;
    let progress = false;
    for (let cell = 0; cell < values.length; cell++) {
      if (values[cell] !== 0 || inCell[cell] > 1) continue;
      if (inCell[cell] === 0) this.isContradictory = true;
      else this.place(cell, isOpen.indexOf(1, cell * size) - cell * size);
      progress = true;
    }
    for (let index = 0; index < inUnit.length; index++) {
      if (isPlaced[index] || inUnit[index] > 1) continue;
      const value = index % size;
      const cell = units[(index - value) / size].find((each) => isOpen[each * size + value]);
      if (cell === undefined) this.isContradictory = true;
      else this.place(cell, value);
      progress = true;
    }
    return progress;
  }

  private place(cell: number, value: number): void {
    const { size, units, unitsOf } = this.boxes;
    this.values[cell] = value + 1;
    for (let other = 0; other < size; other++) this.remove(cell, other);
    for (let index = 3 * cell; index < 3 * cell + 3; index++) {
      this.isPlaced[unitsOf[index] * size + value] = 1;
      for (const peer of units[unitsOf[index]]) this.remove(peer, value);
    }
  }

  private remove(cell: number, value: number): void {
    const { size, unitsOf } = this.boxes;
    if (!this.isOpen[cell * size + value]) return;
    this.isOpen[cell * size + value] = 0;
    this.inCell[cell]--;
    for (let index = 3 * cell; index < 3 * cell + 3; index++) this.inUnit[unitsOf[index] * size + value]--;
  }
}
