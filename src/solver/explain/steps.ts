import { formatCount, PuzzleError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { cellPosition } from '../model/cells.ts';
import type { Mark } from '../model/deduction.ts';
import { toTenths } from '../model/deduction.ts';
import { type Model, valueAt } from '../model/model.ts';
import { PATTERNS } from '../model/patterns.ts';
import type { CellPosition, Grade } from '../model/schema.ts';
import { gradeOf } from './rating.ts';
import { type Move, patternOf, TRIAL } from './runner.ts';
import type { CellValue, GridStep } from './schema.ts';

export function toCellValue(model: Model, { cell, index }: Mark): CellValue {
  const { row, column } = cellPosition(cell, model.shape);
  return { row, column, value: valueAt(model, index) };
}

export const toPositions = ({ shape }: Model, cells: Iterable<number>): CellPosition[] =>
  [...cells].sort((a, b) => a - b).map((cell) => cellPosition(cell, shape));

/** Puts a deduction into words, which it can do only before it is applied. */
export function toStep(model: Model, move: Move, words = move.deduction.explain()): GridStep {
  const { deduction, technique } = move;
  const { text, because, links, context = [], areas } = words;
  const pattern = patternOf(move, words);
  const show = (mark: Mark) => toCellValue(model, mark);
  const distinct = new Map(because.map((mark) => [`${mark.cell},${mark.index}`, mark]));
  for (const cell of areas ? [...context, ...areas.flat()] : context) distinct.set(`${cell},0`, { cell, index: 0 });
  const step: GridStep = {
    technique: technique?.name ?? TRIAL,
    rating: toTenths(deduction.rating),
    text: pattern ? `${PATTERNS[pattern]}. ${text}` : text,
    placed: deduction.placed.map(show),
    removed: deduction.removed.map(show),
    because: [...distinct.values()].map((mark) => (mark.index ? show(mark) : cellPosition(mark.cell, model.shape))),
  };
  if (pattern) step.pattern = pattern;
  if (links)
    step.links = links.map(({ from, to, strong }) => ({ from: toEnd(model, from), to: toEnd(model, to), strong }));
  if (areas) step.areas = areas.map((cells) => toPositions(model, cells));
  return step;
}

function toEnd(model: Model, marks: Mark[]) {
  const group = marks.map(({ cell }) => cellPosition(cell, model.shape));
  return { ...toCellValue(model, marks[0]), ...(marks.length > 1 && { group }) };
}

type Rated = Pick<GridStep, 'technique' | 'rating'>;

export function countTechniques(steps: Rated[]): Record<string, number> {
  const techniques: Record<string, number> = {};
  for (const { technique } of steps) techniques[technique] = (techniques[technique] ?? 0) + 1;
  return techniques;
}

/** That of the hardest step. It is only a lower bound after a trial, or if steps are missing. */
export function gradeOfSteps(steps: Rated[], areAll: boolean): Grade {
  const hardest = steps.reduce((most, { rating }) => Math.max(most, rating), 0);
  return gradeOf(hardest, !areAll || steps.some(({ technique }) => technique === TRIAL));
}

/** Returns a function to call with each step of an answer, which refuses one too many. */
export function sizeGuard(): (step: GridStep) => GridStep {
  let named = 0;
  return (step) => {
    named += step.placed.length + step.removed.length + step.because.length;
    named += 2 * (step.links?.length ?? 0) + (step.areas?.flat().length ?? 0);
    if (named <= LIMITS.explainedCells) return step;
    throw new PuzzleError(
      'too_large',
      `The steps of an answer name at most ${formatCount(LIMITS.explainedCells)} cells, and these would name more. ` +
        'Ask for a rating, or for one hint at a time.',
    );
  };
}
