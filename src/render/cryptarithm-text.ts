import { isBlankName } from '../solver/cryptarithm/alphabet.ts';
import { digitText, fillerOf } from '../solver/cryptarithm/fill.ts';
import { isWorking } from '../solver/cryptarithm/layout.ts';
import type { Puzzle } from '../solver/cryptarithm/puzzle.ts';
import type { Cryptarithm } from '../solver/cryptarithm/read.ts';
import type { CryptarithmResult, Mapping } from '../solver/cryptarithm/schema.ts';
import type { GeneratedCryptarithm, GeneratedCryptarithms } from '../solver/cryptarithm/setting/schema.ts';
import type { CryptarithmExplanation, CryptarithmHint, LetterValue } from '../solver/cryptarithm/techniques/schema.ts';
import { closingLines, stepLines } from './explanation-text.ts';
import { gradeLines } from './grid-text.ts';
import { asLines, describeSearch, footnote, warningLines } from './text.ts';

const mappingLine = (mapping: Mapping) =>
  Object.entries(mapping)
    .map(([letter, digit]) => `${letter}: ${digit}`)
    .join(', ');

/** Digits say little of blanks or of working unless they stand in their places. */
export const isShownFilled = ({ layout, letters }: Puzzle): boolean => isWorking(layout) || letters.some(isBlankName);

/** Each solution as its mapping, and as the filled text if the result has that. */
export function cryptarithmText(result: CryptarithmResult, hidesMapping = false): string {
  const { solutions, filled, decoded } = result;
  const answers = solutions.map((mapping, index) => {
    const digits = !(filled && hidesMapping) && (mappingLine(mapping) || '# It holds, and has no letters.');
    return [digits, filled?.[index], decoded && `# Decoded: ${decoded[index]}`].filter(Boolean).join('\n');
  });
  const list = answers[0]?.includes('\n') ? `${answers.join('\n\n')}\n` : asLines(answers);
  return list + footnote(result, solutions.length) + asLines(gradeLines(result)) + warningLines(result);
}

const entriesText = (entries: LetterValue[]) => entries.map(({ letter, value }) => `${letter} = ${value}`).join(', ');

function faultLines(result: CryptarithmExplanation | CryptarithmHint): string[] {
  const { status, count, ambiguous } = result;
  const lines = status === 'complete' && count === 0 ? [`# ${describeSearch(result)}`] : [];
  return [...lines, ...closingLines(status, ambiguous)];
}

export function cryptarithmExplanationText(result: CryptarithmExplanation, text: string, read: Cryptarithm): string {
  const { letters, steps, solution, suggestedGivens } = result;
  const notes = [...gradeLines(result), ...faultLines(result)];
  if (suggestedGivens) notes.push(`# To leave one solution, give ${entriesText(suggestedGivens)}.`);
  const show = (mapping: Mapping) =>
    isShownFilled(read.puzzle)
      ? fillerOf(text, read.speller)(letters.map((letter) => mapping[letter]))
      : mappingLine(mapping);
  const blocks = [asLines(stepLines(steps)), solution && asLines([show(solution)])];
  return blocks.filter(Boolean).join('\n') + asLines(notes) + warningLines(result);
}

/** What a hint says apart from its steps, if anything. */
export function describeLetters(hint: CryptarithmHint): string | undefined {
  const { solved, mistakes, steps, count, conflicts, status } = hint;
  if (solved) return 'Solved.';
  if (mistakes.length > 0) return `${mistakes.length > 1 ? 'Mistakes' : 'A mistake'}: ${entriesText(mistakes)}.`;
  if (conflicts) return conflicts[0].message;
  return steps.length > 0 || count === 0 || status === 'timeout' ? undefined : 'No letter is forced, so make a choice.';
}

export function cryptarithmHintText(hint: CryptarithmHint): string {
  const note = describeLetters(hint);
  return asLines([...(note ? [note] : stepLines(hint.steps)), ...faultLines(hint)]) + warningLines(hint);
}

/** Whatever is not a puzzle is a comment, so that the text reads back as a batch. */
function entryText(entry: GeneratedCryptarithm): string {
  const { puzzle, base, code, solution } = entry;
  let blanks = 0;
  const filled = puzzle.replace(/\?/g, () => digitText(solution[`?${++blanks}`]));
  const notes = [
    base && `Base ${base}`,
    code && `Code: ${code.replace(/\s+/g, ' ')}`,
    blanks > 0 ? filled : mappingLine(solution),
  ];
  return asLines([puzzle, notes.filter(Boolean).join('\n').replace(/^/gm, '# '), ...gradeLines(entry)]);
}

export function generatedCryptarithmsText(result: GeneratedCryptarithms): string {
  const gap = result.puzzles.some(({ puzzle, base }) => base || puzzle.includes('\n')) ? '\n' : '';
  return result.puzzles.map(entryText).join(gap) + footnote(result, result.puzzles.length, 'puzzle');
}
