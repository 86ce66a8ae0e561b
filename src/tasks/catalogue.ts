import { bookTask } from './book.ts';
import { cryptarithmBatchTask, generateCryptarithmsTask, solveCryptarithmTask } from './cryptarithm.ts';
import { explainCryptarithmTask, hintCryptarithmTask } from './explain-cryptarithm.ts';
import { explainGridTask, hintGridTask } from './explain-grid.ts';
import { generateGridBatchTask, generateGridTask } from './generate-grid.ts';
import { solveGridTask } from './grid.ts';
import { gridBatchTask } from './grid-batch.ts';
import { readGridTask } from './read-grid.ts';

/** A request names its task, since functions cannot cross threads. */
export const TASKS = {
  solveCryptarithm: solveCryptarithmTask,
  solveCryptarithmBatch: cryptarithmBatchTask,
  generateCryptarithms: generateCryptarithmsTask,
  explainCryptarithm: explainCryptarithmTask,
  hintCryptarithm: hintCryptarithmTask,
  readGrid: readGridTask,
  solveGrid: solveGridTask,
  solveGridBatch: gridBatchTask,
  generateGrid: generateGridTask,
  generateGridBatch: generateGridBatchTask,
  explainGrid: explainGridTask,
  hintGrid: hintGridTask,
  book: bookTask,
};

export type TaskName = keyof typeof TASKS;
