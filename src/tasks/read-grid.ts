import { tableText } from '../render/grid-text.ts';
import { gridSvg } from '../render/svg.ts';
import { warningLines } from '../render/text.ts';
import { plural } from '../solver/core/words.ts';
import { gridInput } from '../solver/grid-input.ts';
import { readGrid } from '../solver/read/read.ts';
import { type GridReading, gridFields, showOptions } from '../solver/read/schema.ts';
import { answer, singleTask } from './task.ts';

const summaryLines = (grid: GridReading) =>
  `# ${grid.size}x${grid.size}, ${plural(grid.blanks, 'blank')}, sum ${grid.sum}\n${warningLines(grid)}`;

export const readGridTask = singleTask({
  puzzle: gridFields,
  textField: 'text',
  options: showOptions,
  formats: ['json', 'text', 'svg'],
  run(request, context) {
    const grid = readGrid(gridInput(request), request, context.budget);
    return answer(grid, context, {
      text: () => tableText(grid.cells) + (request.summary ? summaryLines(grid) : ''),
      svg: () => gridSvg(grid.cells),
    });
  },
});
