import type { Line } from '../core/text.ts';
import { type ColumnRow, type Layout, strideOf, type Word, type Working } from './layout.ts';
import type { Puzzle } from './puzzle.ts';
import type { Cryptarithm } from './read.ts';
import type { Speller } from './reading/speller.ts';

/** Where things stand on squared paper. A cell holds a symbol of a word, or a sign. Columns may be negative. */
export class Figure {
  readonly cells: { row: number; column: number; content: number | string }[] = [];
  /** Each runs along the top of its row, over the columns from `from` to `to`. */
  readonly rules: { row: number; from: number; to: number }[] = [];
  /** It stands in its cell, and joins the rule over the next one. */
  bracket?: { row: number; column: number; shape: 'division' | 'root' };
  /** For each word, where its first symbol is among `cells`. */
  readonly starts = new Map<Word, number>();

  /** The first column in use, which callers know as column 1. */
  get left(): number {
    const columns = [...this.cells.map(({ column }) => column), ...this.rules.map(({ from }) => from)];
    return columns.reduce((least, column) => Math.min(least, column), this.bracket?.column ?? Infinity);
  }

  /** Returns the column of its first symbol. */
  write(word: Word, row: number, lastColumn: number, stride = 1): number {
    const first = lastColumn - stride * (word.length - 1);
    this.starts.set(word, this.cells.length);
    for (const [index, content] of word.entries()) this.cells.push({ row, column: first + stride * index, content });
    return first;
  }
}

const LINE_COLUMNS = 24;
const MAX_TERMS_IN_COLUMNS = 60;
const SIGNS = { add: '+', subtract: '−', multiply: '×', divide: '÷' };

const longest = (words: Word[]) => words.reduce((most, { length }) => Math.max(most, length), 0);

/** `layout` is the one that the solution fits, if the puzzle is set out in rows. */
export function figureOf({ puzzle, speller, lines }: Cryptarithm, layout?: Layout): Figure {
  const set = layout ?? asColumns(puzzle);
  return set ? layoutFigure(set) : linesFigure(lines, speller);
}

function layoutFigure(layout: Layout): Figure {
  if (layout.operation === 'columns') return columnsFigure(layout.rows);
  return layout.operation === 'multiplication' ? multiplicationFigure(layout) : stepsFigure(layout);
}

function columnsFigure(rows: ColumnRow[]): Figure {
  const figure = new Figure();
  const signColumn = -longest(rows.map(({ word }) => word));
  const isPlainSum = rows.every(({ sign }) => sign === 'add');
  rows.forEach(({ sign, word, isResult }, row) => {
    figure.write(word, row, 0);
    if (isResult) figure.rules.push({ row, from: signColumn, to: 0 });
    const showsPlus = row > 0 && !isResult && (!isPlainSum || rows[row + 1].isResult);
    if (sign !== 'add' || showsPlus) figure.cells.push({ row, column: signColumn, content: SIGNS[sign] });
  });
  return figure;
}

function multiplicationFigure({ factor, digits, rows, total }: Working): Figure {
  const figure = new Figure();
  const signColumn = -longest([factor, digits]);
  figure.write(factor, 0, 0);
  figure.write(digits, 1, 0);
  figure.cells.push({ row: 1, column: signColumn, content: SIGNS.multiply });
  const starts = rows.map(({ word, padding, shift }, index) => {
    const start = figure.write(word, 2 + index, -(padding.length || shift));
    figure.write(padding, 2 + index, 0);
    return start;
  });
  const last = 2 + rows.length;
  const from = Math.min(signColumn, figure.write(total, last, 0), ...starts);
  figure.rules.push({ row: 2, from: Math.min(signColumn, starts[0]), to: 0 }, { row: last, from, to: 0 });
  return figure;
}

function stepsFigure(working: Working): Figure {
  const figure = new Figure();
  const { rows, remainder, operation } = working;
  const stride = strideOf(working);
  figure.write(working.digits, 0, 0, stride);
  const start = figure.write(working.total, 1, 0);
  figure.rules.push({ row: 1, from: start, to: 0 });
  figure.bracket = { row: 1, column: start - 1, shape: operation === 'root' ? 'root' : 'division' };
  if (operation === 'division') figure.write(working.factor, 1, start - 2);
  rows.forEach(({ word, shift, minuend }, index) => {
    const next = rows[index + 1] ?? { minuend: remainder, shift: 0 };
    const [row, end, nextEnd] = [2 + 2 * index, -stride * shift, -stride * next.shift];
    const from = Math.min(figure.write(word, row, end), end - minuend.length + 1);
    figure.write(next.minuend, row + 1, nextEnd);
    figure.rules.push({ row: row + 1, from, to: nextEnd });
  });
  return figure;
}

/** An equation that a textbook would set in columns: words that are added or subtracted, or two that are multiplied. */
function asColumns({ comparisons }: Puzzle): Layout | undefined {
  const [{ left, relation, right }] = comparisons;
  if (comparisons.length > 1 || relation !== '=' || left.length < 3 || right.length > 1) return undefined;
  if (left.length > 2 * MAX_TERMS_IN_COLUMNS) return undefined;
  // A quoted constant's digits past 9 would pass for letters.
  if ([...left, ...right].some(({ word }) => word.some((symbol) => ~symbol > 9))) return undefined;
  const rows: ColumnRow[] = [{ sign: 'add', word: left[0].word, isResult: false }];
  for (let index = 1; index < left.length; index += 2) {
    const { kind: sign, right: operand } = left[index + 1];
    const joins = sign === 'add' || sign === 'subtract' || (sign === 'multiply' && left.length === 3);
    // A leading minus puts its operands in the other order.
    if (left[index].kind !== 'word' || !joins || operand !== index) return undefined;
    rows.push({ sign, word: left[index].word, isResult: false });
  }
  return { operation: 'columns', rows: [...rows, { sign: 'add', word: right[0].word, isResult: true }] };
}

/** Any other puzzle, as it was written, with a row for each equation of a system. A long one runs on, indented. */
function linesFigure(lines: Line[], { spans, words }: Speller): Figure {
  const figure = new Figure();
  let [row, next] = [0, 0];
  for (const { number, text } of lines) {
    let column = 0;
    for (let offset = 0; offset < text.length; ) {
      if (spans[next]?.line.number === number && spans[next].start === offset) {
        column += words[next].length;
        figure.write(words[next], row, column - 1);
        offset = spans[next++].end;
        continue;
      }
      const pair = text.slice(offset, offset + 2);
      const written = PAIRS.includes(pair) ? pair : text[offset];
      const sign = TYPESET[written] ?? written;
      offset += written.length;
      const isFull = column + (words[next]?.length ?? 0) >= LINE_COLUMNS;
      if (isFull && '+−=≠<≤>≥'.includes(sign)) [row, column] = [row + 1, 1];
      if (sign === ';') [row, column] = [row + 1, 0];
      else if (sign.trim() !== '') figure.cells.push({ row, column: column++, content: sign });
    }
    if (column > 0) row++;
  }
  return figure;
}

const PAIRS = ['**', '//', '&&', '==', '!=', '<=', '>='];
const TYPESET: Record<string, string> = {
  '*': '×',
  x: '×',
  X: '×',
  '-': '−',
  '**': '^',
  '&&': ';',
  '==': '=',
  '!=': '≠',
  '<=': '≤',
  '>=': '≥',
};
