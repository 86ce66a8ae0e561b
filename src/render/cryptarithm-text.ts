import { isBlankName } from '../solver/cryptarithm/alphabet.ts';
import { isWorking } from '../solver/cryptarithm/layout.ts';
import type { Puzzle } from '../solver/cryptarithm/puzzle.ts';
import type { CryptarithmResult, GeneratedCryptarithms, Mapping } from '../solver/cryptarithm/schema.ts';
import { asLines, footnote, warningLines } from './text.ts';

const mappingLine = (mapping: Mapping) =>
  Object.entries(mapping)
    .map(([letter, digit]) => `${letter}: ${digit}`)
    .join(', ');

/** Digits say little of blanks or of working unless they stand in their places. */
export const isShownFilled = ({ layout, letters }: Puzzle): boolean => isWorking(layout) || letters.some(isBlankName);

/** Each solution as its mapping, and as the filled text if the result has that. */
export function cryptarithmText(result: CryptarithmResult, hidesMapping = false): string {
  const { solutions, filled } = result;
  const answers = solutions.map((mapping, index) => {
    if (filled && hidesMapping) return filled[index];
    return (mappingLine(mapping) || '# It holds, and has no letters.') + (filled ? `\n${filled[index]}` : '');
  });
  const list = answers[0]?.includes('\n') ? `${answers.join('\n\n')}\n` : asLines(answers);
  return list + footnote(result, solutions.length) + warningLines(result);
}

export const generatedCryptarithmsText = (result: GeneratedCryptarithms): string =>
  asLines(result.puzzles.flatMap(({ puzzle, solution }) => [puzzle, `# ${mappingLine(solution)}`])) +
  footnote(result, result.puzzles.length, 'puzzle');
