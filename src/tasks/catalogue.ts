import { cryptarithmBatchTask, generateCryptarithmsTask, solveCryptarithmTask } from './cryptarithm.ts';
import { generateGridTask, gridBatchTask, readGridTask, solveGridTask } from './grid.ts';

/** A request names its task, since functions cannot cross threads. */
export const TASKS = {
  solveCryptarithm: solveCryptarithmTask,
  solveCryptarithmBatch: cryptarithmBatchTask,
  generateCryptarithms: generateCryptarithmsTask,
  readGrid: readGridTask,
  solveGrid: solveGridTask,
  solveGridBatch: gridBatchTask,
  generateGrid: generateGridTask,
};

export type TaskName = keyof typeof TASKS;
