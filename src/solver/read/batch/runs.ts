import { batchLines, requireBatchSize } from '../../core/batch.ts';
import { LIMITS } from '../../core/limits.ts';
import { isBlank, isComment, type Line } from '../../core/text.ts';
import { LINE_WORK, MAX_SOLVE_LENGTH } from '../bounds.ts';
import type { Reader } from '../form.ts';
import { mayBeHoleRow } from '../hole-rows.ts';
import { isFence, isProgressSection, SECTION } from '../wrappers.ts';

/** No batch within the limits has more lines, or more runs of them, for each puzzle. */
const MAX_MEAN_LINES = 20;
const MAX_MEAN_RUNS = 4;
/** What follows such a title is one more puzzle, at the least. */
const PLAIN_TITLE = /^(?!None|Null)[A-Z][a-z]{2}/;
/** The generator writes a solution as comments under this one. They are no board with holes down its left side. */
const SOLUTION_TITLE = '# Solution';
const MAY_BE_SPECIAL = /^[\s#/`~"'[]/;

/** The lines between blank ones and fences, without comments. A row of empty cells between tabs only looks blank. */
export function toRuns(text: string, { notation, marks, spend }: Reader): Line[][] {
  const runs: Line[][] = [];
  let run: Line[] = [];
  let count = 0;
  let titled = 0;
  let wasTitle = false;
  let isProgress = false;
  let isSolution = false;
  for (const line of batchLines(text)) {
    spend(LINE_WORK + (line.text.length >> 3));
    // What is left is still too long, so the reader refuses it, and nothing else need look at the rest.
    if (line.text.length > MAX_SOLVE_LENGTH) line.text = line.text.trim().slice(0, MAX_SOLVE_LENGTH + 1);
    isSolution = line.text === SOLUTION_TITLE || (isSolution && line.text.startsWith('#'));
    let isGap = line.text === '';
    if (MAY_BE_SPECIAL.test(line.text)) {
      const isHoleRow = () => notation.isBoard && !isSolution && mayBeHoleRow(marks.respell(line.text), marks);
      if ((isComment(line.text) && !isHoleRow()) || line.text.trimStart().startsWith('//')) continue;
      const section = SECTION.exec(line.text)?.[1];
      if (section) isProgress = isProgressSection(section, isProgress) && count > 0;
      isGap = (isBlank(line) && !line.text.includes('\t\t')) || isFence(line.text);
    }
    if (isGap || isProgress) {
      if (run.length > 0) run = [];
      continue;
    }
    if (run.push(line) === 1) runs.push(run);
    const isTitle = PLAIN_TITLE.test(line.text);
    if (wasTitle && !isTitle) titled++;
    wasTitle = isTitle;
    if (Math.max(++count / MAX_MEAN_LINES, runs.length / MAX_MEAN_RUNS, titled) > LIMITS.batchPuzzles) {
      requireBatchSize(Infinity);
    }
  }
  return runs;
}
