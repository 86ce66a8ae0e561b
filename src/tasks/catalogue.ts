import { cryptarithmBatchTask, generateCryptarithmsTask, solveCryptarithmTask } from './cryptarithm.ts';
import { explainCryptarithmTask } from './explain-cryptarithm.ts';
import { explainGridTask, hintGridTask } from './explain-grid.ts';
import { generateGridTask, gridBatchTask, solveGridTask } from './grid.ts';
import { readGridTask } from './read-grid.ts';

/** A request names its task, since functions cannot cross threads. */
export const TASKS = {
  solveCryptarithm: solveCryptarithmTask,
  solveCryptarithmBatch: cryptarithmBatchTask,
  generateCryptarithms: generateCryptarithmsTask,
  explainCryptarithm: explainCryptarithmTask,
  readGrid: readGridTask,
  solveGrid: solveGridTask,
  solveGridBatch: gridBatchTask,
  generateGrid: generateGridTask,
  explainGrid: explainGridTask,
  hintGrid: hintGridTask,
};

export type TaskName = keyof typeof TASKS;
