import { range } from '../../core/numbers.ts';
import { binary } from '../../model/primitives.ts';
import { defineRule, type RuleDefinition } from './define.ts';
import { anyCells } from './forms.ts';

/** A marked cell holds k just when the kth cell of its `line` holds the marked cell's own place in that line. */
const indexing = (line: 'row' | 'column', letter: string, tint: 'blueTint' | 'lilacTint') =>
  ({
    form: anyCells,
    draw({ cells }, pen) {
      pen.tint(cells, tint);
      pen.tag(cells, letter);
      pen.sentence = `Marked ${letter}: ${pen.sentence}`;
    },
    compile: ({ cells }, { side }) =>
      cells.flatMap((cell) => {
        const [step, own] = line === 'row' ? [1, cell % side] : [side, Math.floor(cell / side)];
        return range(side).flatMap((place) =>
          place === own
            ? []
            : binary(cell, cell + (place - own) * step, (a, b) => (a === place + 1) === (b === own + 1)),
        );
      }),
  }) satisfies Partial<RuleDefinition>;

export const rowIndex = defineRule({
  type: 'rowIndex',
  noun: 'row index',
  fpuzzles: { key: 'rowindexer', look: { colour: 'green' } },
  sentence: () => "A row index gives the row in which its column holds its own row's number.",
  ...indexing('column', 'R', 'blueTint'),
});

export const columnIndex = defineRule({
  type: 'columnIndex',
  noun: 'column index',
  fpuzzles: { key: 'columnindexer', look: { colour: 'red' } },
  sentence: () => "A column index gives the column in which its row holds its own column's number.",
  ...indexing('row', 'C', 'lilacTint'),
});
