import { describeCharacter, formatCount, PuzzleError, quote } from '../core/errors.ts';
import { isSquare } from '../core/numbers.ts';
import { readLines } from '../core/text.ts';
import {
  characterValue,
  entriesOf,
  entryValue,
  isNumberOrBlank,
  NOT_AN_ENTRY,
  offsetOf,
  refuseCharacters,
  wordsOf,
} from './entries.ts';
import { fitSquare } from './fit.ts';
import { describeFault, findNearSquare, refuseBrokenTable, refuseNearMiss } from './near-miss.ts';
import { characterAt, plainRow, positionIn, type Row, toRows } from './rows.ts';
import type { GridFormat } from './sheet.ts';
import { emptyGridError, type Grid, requireReadableSide } from './square.ts';

/** Reads a square from text, by the readings that docs/grids.md lists. */
export function readGridText(text: string, format: GridFormat | 'auto', allowX = false): Grid {
  const unbroken = format === 'numbers' ? undefined : readUnbroken(text);
  if (unbroken) return unbroken;

  const lines = [...readLines(text)];
  if (format === 'chars') {
    const rows = lines.map(plainRow);
    refuseCharacters(rows, /[^\w.*\s-]/, ' With format=chars, only spacing is skipped.');
    return readInOrder(rows, 'chars');
  }
  const dressed = toRows(lines);
  const fitted = fitSquare(dressed, { numbers: format === 'numbers', allowX });
  if (fitted) return fitted;

  const { rows, arrays } = dressed;
  refuseCharacters(rows);
  if (arrays) refuseRagged(arrays);
  if (format === 'numbers' || arrays) refuseWords(rows, allowX);
  if (format === 'numbers') refuseBrokenTable(rows);
  else refuseNearMiss(rows);
  return readInOrder(rows, format === 'numbers' ? 'numbers' : 'chars');
}

/** The commonest input by far is one run of characters, and it can be read in only one way. */
function readUnbroken(text: string): Grid | undefined {
  if (text === '' || !isSquare(text.length)) return undefined;
  const values = new Array<number>(text.length);
  for (let index = 0; index < text.length; index++) {
    const value = characterValue(text.charCodeAt(index));
    if (value === NOT_AN_ENTRY) return undefined;
    values[index] = value;
  }
  const size = Math.sqrt(text.length) | 0;
  requireReadableSide(size);
  return { size, format: 'chars', values, mayHaveX: true, ignoredLines: [] };
}

function readInOrder(rows: Row[], format: GridFormat): Grid {
  const values: number[] = [];
  for (const row of rows) for (const entry of entriesOf(row.text, format)) values.push(entryValue(entry, row));
  if (values.length === 0) throw emptyGridError();
  const size = Math.floor(Math.sqrt(values.length));
  requireReadableSide(size);
  if (size * size === values.length)
    return { size, format, values, mayHaveX: rows.some(({ text }) => /x/i.test(text)), ignoredLines: [] };

  const square = (side: number) => `${formatCount(side * side)} (${side}x${side})`;
  const miss = findNearSquare(rows, format);
  const { fault, position } = miss ? describeFault(miss) : { fault: undefined, position: undefined };
  const words = rows.flatMap(({ text }) => wordsOf(text));
  const suitsNumbers = words.length > 1 && isSquare(words.length) && words.every((word) => isNumberOrBlank(word));
  const sentences = [
    `There are ${formatCount(values.length)} entries, which is not a perfect square.`,
    `The nearest are ${square(size)} and ${square(size + 1)}.`,
    fault,
    suitsNumbers ? 'If they are separated numbers, set format=numbers.' : 'Write - for each blank.',
  ];
  throw new PuzzleError('not_square', sentences.filter(Boolean).join(' '), position);
}

function refuseWords(rows: Row[], allowX: boolean): void {
  for (const row of rows) {
    const entry = wordsOf(row.text).find((word) => !isNumberOrBlank(word, allowX));
    if (entry === undefined) continue;
    const offset = offsetOf(entry, row) + entry.search(/\D/);
    throw new PuzzleError(
      'invalid_character',
      `${describeCharacter(characterAt(row, offset))} makes ${quote(entry)} neither a whole number nor a blank. ` +
        'For one character per entry, set format=chars.',
      positionIn(row, offset),
    );
  }
}

function refuseRagged(arrays: Row[]): void {
  const widths = arrays.map(({ text }) => wordsOf(text).length);
  if (widths.every((width) => width === 0)) throw emptyGridError();
  const odd = widths.findIndex((width) => width !== arrays.length);
  if (odd < 0) return;
  throw new PuzzleError('not_square', describeRagged(arrays.length, odd, widths[odd]), { line: arrays[odd].line });
}

export const describeRagged = (rows: number, odd: number, width: number): string =>
  `Each row needs as many entries as there are rows, ${rows}, but row ${odd + 1} has ${width}. ` +
  'Write null for each blank.';
