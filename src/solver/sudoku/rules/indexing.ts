import { range } from '../../core/numbers.ts';
import { binary } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

/** A cell holds k just when the kth cell of its line holds `own`, the cell's own place in that line. */
const pointsInto = (cell: number, own: number, along: number[]) =>
  along.flatMap((other, place) =>
    other === cell ? [] : binary(cell, other, (a, b) => (a === place + 1) === (b === own)),
  );

export const rowIndex = defineRule({
  type: 'rowIndex',
  noun: 'row index',
  fpuzzles: { key: 'rowindexer', look: { colour: 'green' } },
  form: anyCells,
  sentence: () => "A row index gives the row in which its column holds its own row's number.",
  draw({ cells }, pen) {
    pen.tint(cells, 'blueTint');
    pen.tag(cells, 'R');
    pen.sentence = `Marked R: ${pen.sentence}`;
  },
  compile: ({ cells }, { side }) =>
    cells.flatMap((cell) =>
      pointsInto(
        cell,
        Math.floor(cell / side) + 1,
        range(side).map((row) => row * side + (cell % side)),
      ),
    ),
});

export const columnIndex = defineRule({
  type: 'columnIndex',
  noun: 'column index',
  fpuzzles: { key: 'columnindexer', look: { colour: 'red' } },
  form: anyCells,
  sentence: () => "A column index gives the column in which its row holds its own column's number.",
  draw({ cells }, pen) {
    pen.tint(cells, 'lilacTint');
    pen.tag(cells, 'C');
    pen.sentence = `Marked C: ${pen.sentence}`;
  },
  compile: ({ cells }, { side }) =>
    cells.flatMap((cell) =>
      pointsInto(
        cell,
        (cell % side) + 1,
        range(side).map((column) => cell - (cell % side) + column),
      ),
    ),
});
