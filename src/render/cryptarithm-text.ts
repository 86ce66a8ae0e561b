import type { CryptarithmResult, GeneratedCryptarithms, Mapping } from '../solver/cryptarithm/schema.ts';
import { asLines, footnote, warningLines } from './text.ts';

const mappingLine = (mapping: Mapping) =>
  Object.entries(mapping)
    .map(([letter, digit]) => `${letter}: ${digit}`)
    .join(', ');

export const cryptarithmText = (result: CryptarithmResult): string =>
  asLines(result.solutions.map((mapping) => mappingLine(mapping) || '# It holds, and has no letters.')) +
  footnote(result, result.solutions.length) +
  warningLines(result);

export const generatedCryptarithmsText = (result: GeneratedCryptarithms): string =>
  asLines(result.puzzles.flatMap(({ puzzle, solution }) => [puzzle, `# ${mappingLine(solution)}`])) +
  footnote(result, result.puzzles.length, 'puzzle');
