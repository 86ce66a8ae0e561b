import { tableText } from '../render/grid-text.ts';
import { gridSvg } from '../render/svg.ts';
import { readGrid } from '../solver/formats/read.ts';
import { readOptions } from '../solver/formats/schema.ts';
import { gridFields, gridInput } from './grid-input.ts';
import { answer, singleTask } from './task.ts';

export const readGridTask = singleTask({
  puzzle: gridFields,
  textField: 'text',
  options: readOptions,
  formats: ['json', 'text', 'svg'],
  run(request, context) {
    const grid = readGrid(gridInput(request), request);
    return answer(grid, context, { text: () => tableText(grid.cells), svg: () => gridSvg(grid.cells) });
  },
});
