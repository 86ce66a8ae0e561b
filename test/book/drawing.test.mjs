import { expect, test } from 'vitest';
import { setTitle, tidyTitle } from '../../src/render/book/title.ts';
import { wrap } from '../../src/render/drawing.ts';
import { enclosedHoles } from '../../src/render/grid-picture.ts';
import { figureOf } from '../../src/solver/cryptarithm/figure.ts';
import { readCryptarithm } from '../../src/solver/cryptarithm/read.ts';

test('text breaks between words, and inside one only if it must', () => {
  expect(wrap('a bc def ghijklm n', (line) => line.length <= 4)).toEqual(['a bc', 'def', 'ghij', 'klm', 'n']);
});

test.each([
  ['Week 12 (easy)', ['Week 12 (easy)']],
  ['שבוע 12 (קל)', ['(', 'קל', ')', ' ', '12', ' ', 'שבוע']],
  ['For כיתה א, today', ['For ', 'א', ' ', 'כיתה', ', today']],
  ['حل Killer ١٢', ['١', '٢', ' ', 'Killer', ' ', 'حل']],
  ['קל C++\u200e', ['C++', ' ', 'קל']],
  ['בSudoku 9x9', ['Sudoku 9x9', 'ב']],
  ['\u200fSudoku קל!', ['!', 'קל', ' ', 'Sudoku']],
  ['קל \u2066C++\u2069', ['C++', ' ', 'קל']],
])('the pieces of %j are drawn in reading order', (line, pieces) => {
  const [{ labels }] = setTitle(
    tidyTitle(line),
    { width: 100, height: 26 },
    { size: 16 },
    0,
    (text) => text.length,
  ).parts;
  expect(labels.map(({ text }) => text)).toEqual(pieces);
});

test('a hole is enclosed unless holes join it to the edge', () => {
  const holes = [...('.#....' + '.#..#.' + '.##.#.' + '......')].flatMap((mark, cell) => (mark === '#' ? [cell] : []));
  expect(enclosedHoles({ rows: 4, columns: 6, holes })).toEqual([10, 16]);
});

test('a long equation runs on at a sign', () => {
  const text = 'ABCDEFG*ABCDEFG+ABCDEFG*A<=ABCDEFG*ABCDEFG*ABCDEFG-A';
  const rows = [];
  for (const { row, content } of figureOf(readCryptarithm(text)).cells) {
    rows[row] = (rows[row] ?? '') + ('ABCDEFG'[content] ?? content);
  }
  expect(rows).toEqual(['ABCDEFG×ABCDEFG+ABCDEFG×A', '≤ABCDEFG×ABCDEFG×ABCDEFG', '−A']);
});
