import type { SearchStatus } from '../solver/core/schema.ts';
import type { CellValue, GridExplanation, GridHint, GridStep, Verdict } from '../solver/explain/schema.ts';
import { positionName } from '../solver/model/cells.ts';
import { conflictLines, gradeLines, tableText } from './grid-text.ts';
import { asLines, warningLines } from './text.ts';

export const TIMED_OUT = 'Time ran out before the end.';

const entriesText = (entries: CellValue[]) =>
  entries.map((entry) => `${entry.value} in ${positionName(entry)}`).join(', ');

export function stepLines(
  steps: (Pick<GridStep, 'technique' | 'rating' | 'text'> & { working?: string[] })[],
): string[] {
  const width = String(steps.length).length;
  return steps.flatMap(({ technique, rating, text, working = [] }, index) => {
    const label = `${technique.replaceAll('_', ' ')}, ${rating.toFixed(1)}`;
    const indented = working.map((line) => `${' '.repeat(width + 2)}- ${line}`);
    return [`${String(index + 1).padStart(width)}. ${text} [${label}]`, ...indented];
  });
}

/** The last notes of any explanation or hint. `ambiguous` names the cells or letters in which two solutions differ. */
export const closingLines = (status: SearchStatus, ambiguous?: string[]): string[] => [
  ...(ambiguous ? [`# There are several solutions. They differ in ${ambiguous.join(', ')}.`] : []),
  ...(status === 'timeout' ? [`# ${TIMED_OUT}`] : []),
];

function faultLines({ count, status, conflicts = [], ambiguous }: Verdict & Pick<GridHint, 'ambiguous'>): string[] {
  const verdict = count === 0 && conflicts.length > 0 ? ['# The puzzle has no solution.'] : [];
  return [...verdict, ...conflictLines(conflicts), ...closingLines(status, ambiguous?.map(positionName))];
}

export function gridExplanationText(result: GridExplanation): string {
  const { steps, solution, suggestedGivens, holes = [] } = result;
  const notes = [...faultLines(result), ...gradeLines(result)];
  if (suggestedGivens) notes.push(`# To leave one solution, give ${entriesText(suggestedGivens)}.`);
  const blocks = [asLines(stepLines(steps)), solution && tableText(solution, '', holes.length > 0)];
  return blocks.filter(Boolean).join('\n') + asLines(notes) + warningLines(result);
}

/** What a hint says apart from its steps, if anything. */
export function describeProgress(hint: GridHint, patterns: readonly string[] = []): string | undefined {
  const { solved, mistakes, wrongMarks, steps, count, conflicts, status } = hint;
  if (solved) return 'Solved.';
  if (count === 0) return undefined;
  const faults = [
    mistakes.length > 0 && `${mistakes.length > 1 ? 'Mistakes' : 'A mistake'}: ${entriesText(mistakes)}.`,
    wrongMarks.length > 0 && `The pencil marks wrongly leave out ${entriesText(wrongMarks)}.`,
  ].filter(Boolean);
  if (faults.length > 0) return faults.join(' ');
  if (conflicts) return 'The puzzle has several solutions, but none has all of these entries.';
  if (steps.length > 0 || status === 'timeout') return undefined;
  return patterns.length > 0
    ? 'This position has no step of those patterns.'
    : 'No cell is found to be forced, so make a choice.';
}

export function gridHintText(hint: GridHint, patterns?: readonly string[]): string {
  const note = describeProgress(hint, patterns);
  return asLines([...(note ? [note] : stepLines(hint.steps)), ...faultLines(hint)]) + warningLines(hint);
}
