import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { solveGrid } from '../../src/index.ts';
import { ruleLines } from '../../src/render/rules-text.ts';
import { splitGrids } from '../../src/solver/read/split.ts';
import { RULES } from '../../src/solver/sudoku/rules/table.ts';
import { TASKS } from '../../src/tasks/catalogue.ts';
import { errorOf } from '../support/errors.mjs';

const GRID = '1...\n....\n....\n...2';
const LINE = GRID.replaceAll('\n', '');
const KILLER = 'ABBC\nADDC\nEEFF\nGG..\nA=4 B=5 C=6 D=5 E=3 F=7 G=?';
const puzzleOf = (text, options) => solveGrid(text, { ...options, restate: true, limit: 1 }).puzzle;
const rulesOf = (text, options) => ruleLines(puzzleOf(text, options)).join('; ');

test.each([
  ['THERMO: R1C1, R1C2', 'thermo: r1c1 r1c2'],
  ['- Thermometer r1c1-r1c2 -> r2c3.', 'thermo: r1c1 r1c2 r2c3'],
  ['2. **Slow thermo**: r1c1r1c2 # the blue one', 'slowThermo: r1c1 r1c2'],
  ['"German whispers 3: r1c1 r1c2",,,', 'whisper 3: r1c1 r1c2'],
  ['Killer cage of 5:\tr1c1\tr1c2', 'cage 5: r1c1 r1c2'],
  ['white dot: r1c1 r1c2', 'difference: r1c1 r1c2'],
  ['X-sum 1: r1c1 r1c2 r1c3 r1c4', 'xSum 1: r1c1 r1c2 r1c3 r1c4'],
  ['Anti-Knight\nno_xv: true', 'antiKnight; noXV'],
  ['noXV, noRatio', 'noXV; noRatio'],
  ['Rules: anti knight and noRatio', 'antiKnight; noRatio'],
  ['diagonals, noXV', 'diagonals; noXV'],
  ['Daily no-ratio puzzle', 'noRatio'],
  ['Naked pair: r1c1 r1c3\nStuck: r4c4', ''],
  ['Minimum Sudoku\n# diagonal symmetry\nSymmetry: diagonal', ''],
  ['noRatio: all the black dots are given', 'noRatio'],
  ['Thermo\nThermo: digits rise from the bulb.\nthermo: r1c1 r1c2', 'thermo: r1c1 r1c2'],
  ['# thermo: r1c1 r1c2\nodd: r1c1', 'odd: r1c1'],
  ['candidates 1 2 3: r1c2\ncandidates 2 3 4: r1c2 r1c3', 'candidates 2 3: r1c2; candidates 2 3 4: r1c3'],
  ['Start at r2c2, and good luck!\nHint: r1c2 is easy\nSum: 40\nRating: 7', ''],
])('%j is read', (text, rules) => {
  expect(rulesOf(`${GRID}\n${text}`)).toBe(rules);
  expect(rulesOf(`${LINE}\n\n${text}\n`, { kind: 'auto' })).toBe(rules);
});

test.each([
  ['thremo: r1c1 r1c2', /Is it thermo\?/],
  ['Snake: r1c1', /no rule called "Snake"/],
  ['antiKnigt', /Is it antiKnight\?/],
  ['Non-consecutiv', /Is it nonconsecutive\?/],
  ['antiBishop', /no rule called/],
  ['antiKnight, noRato', /Is it noRatio/],
  ['antiKnight: false', /takes nothing after it/],
  ['diagonal: r1c1 r2c2 r3c3 r4c4', /write different/],
  ['r1c1 + r1c2 = 5', /may state a rule/],
  ['r1c1 r1c2 = 3', /may state a rule/],
  ['r1c1 is even', /may state a rule/],
  ['The cage r1c1 r1c2 adds up to 3', /may state a rule/],
  ['r2c2 r2c3', /have no rule/],
  ['thermo: A1 A2', /each cell as r1c2/],
  ['cage 7:', /each cell as r1c2/],
  ['zipper', /does not say where/],
  ['thermo from r1c1 to r1c3', /no rule called/],
  ['kropki: r1c1 r1c2', /difference or ratio/],
  ['cage 7: r3c1-r3c3', /"-" has no place/],
  ['cage -7: r3c1 r3c2', /has no place/],
  ['sum 2.5: r3c1 r3c2', /has no place/],
  ['greater: r1c1 < r1c2', /"<" has no place/],
  ['thermo: r1c1 r1c2 r13', /"r13" has no place/],
  ['thermo: r1c1 r1c3', /touches the next/],
  ['thermo 3: r1c1 r1c2', /with no value/],
  ['even: r1c5', /4x4 grid, and r1c5/],
  ['cage 3: r0c1', /4x4 grid, and r0c1/],
  ['cage 3: r3c1 r3c1', /twice/],
  ['cage 3: r2c1 r2c2', /r2c1 is in another cage/],
  ['sum: r1c1 r1c2', /with a value/],
  ['arrow: r1c1 r1c2', /circle before a colon/],
  ['quadruple 12: r1c1 r1c2 r2c1 r2c2', /values from 1 to 4/],
  ['regions: 1122 1122 3344 3345', /has 3 cells/],
])('%j is an error at its line', (text, message) => {
  const error = errorOf(() => solveGrid(`${GRID}\ncage 4: r1c1 r2c1\n${text}\nodd: r1c1`));
  expect(error).toMatchObject({ code: 'syntax_error', line: 6, message: expect.stringMatching(message) });
});

test('rules stand alone on a 9x9, or on the size that is stated', () => {
  expect(solveGrid('My puzzle\nodd: r1c1')).toMatchObject({ size: 9, ignoredLines: [1] });
  for (const title of ['Thermo Sudoku 6x6', '6x6', 'size 6x6'])
    expect(solveGrid(`${title}\nthermo: r1c1 r1c2`).size).toBe(6);
  expect(solveGrid('antiKing').size).toBe(9);
  expect(solveGrid('size 6\nodd: r1c1').size).toBe(6);
  expect(solveGrid('odd: r1c1', { size: 4, countOnly: true }).count).toBe(144);
});

test('typed rules join those of the request, and suit only a Sudoku', () => {
  expect(rulesOf(`${GRID}\nodd: r1c1`, { constraints: [{ type: 'disjoint' }] })).toBe('disjoint; odd: r1c1');
  expect(errorOf(() => solveGrid(`${GRID}\nodd: r1c1`, { kind: 'hidato' })).line).toBe(5);
});

test('a rule behind a # may have been switched off', () => {
  const { readings } = errorOf(() => solveGrid(`${GRID}\n# antiKnight`));
  expect(readings.map(({ body }) => body.constraints)).toEqual([undefined, [{ type: 'antiKnight' }]]);
});

test.each([
  ["Cells a knight's move apart cannot contain the same digit.", 'antiKnight'],
  ['Adjacent cells cannot be consecutive', 'nonconsecutive'],
])('%j is a question', (sentence, type) => {
  const { readings } = errorOf(() => solveGrid(`${GRID}\n${sentence}`));
  expect(readings.map(({ body }) => body.constraints)).toEqual([undefined, [{ type }]]);
});

test('a rule on a line of the grid is refused', () => {
  const batch = splitGrids(`puzzle,rules\n${LINE},odd: r1c2`, 'auto').map(({ text }) => text);
  for (const text of [
    `${LINE} even: r1c1`,
    `${'.'.repeat(81)} odd: r1c1`,
    GRID.replace('\n', ' odd: r1c2\n'),
    batch[0],
  ])
    expect(errorOf(() => solveGrid(text)).message).toMatch(/line of its own/);
});

test('a title with "magic", and a closing 0, leave a Sudoku as it is', () => {
  const rows = [
    '1 0 0 0 2 0 0 0 0',
    '0 0 0 1 0 0 2 0 0',
    '0 2 0 0 0 0 0 1 0',
    ...Array(6).fill('0 0 0 0 0 0 0 0 0'),
  ].join('\n');
  for (const text of [`Daily Magic\n${rows}`, `Daily Magic\n${rows.replaceAll(' ', '')}`, `${rows}\n0`])
    expect(puzzleOf(text)).toEqual(puzzleOf(rows));
});

test('our own text reads back', () => {
  const request = {
    size: 4,
    restate: true,
    constraints: [{ type: 'littleKiller', value: 9, cells: [{ row: 1, column: 1 }] }],
  };
  expect(rulesOf(TASKS.solveGrid.run(request, { format: 'text', budget: {} }).body)).toBe('littleKiller 9: r1c1');
});

test('too many rules are refused', () => {
  for (const count of [3001, 100_000])
    expect(errorOf(() => solveGrid('odd: r1c1\n'.repeat(count))).code).toBe('too_large');
});

describe('a killer as labels', () => {
  const cages = rulesOf(KILLER);

  test.each([
    KILLER.replace(/[A-G.](?![=\n])/g, '$& '),
    KILLER.replace(/(?<=\d) /g, '\n').replaceAll('=', ': '),
    `Monday\n${KILLER.replace('\nA=', '\n\na=')}`,
    KILLER.replace(/[A-G]/g, (label) => label.charCodeAt(0) - 64),
    `${GRID}\n\n${KILLER}`,
  ])('%j is the same', (text) => {
    expect(rulesOf(text)).toBe(cages);
    expect(cages).toMatch(/^cage 4: r1c1 r2c1; .*; cage: r4c1 r4c2$/);
  });

  test.each([
    [KILLER.replace(' G=?', ''), /"G" has no total/],
    [`${KILLER} H=3`, /no such cage/],
    [`${KILLER} A=3`, /two totals/],
    [KILLER.replace('ADDC', 'ADD'), /line 2 has 3/],
    [KILLER.replace('ADDC\n', ''), /3 rows/],
  ])('%j is refused', (text, message) => expect(errorOf(() => solveGrid(text)).message).toMatch(message));
});

describe('in a batch', () => {
  const [odd, even] = ['odd: r1c1', 'even: r4c4'];
  test.each([
    [`${GRID}\n${odd}\n\n${GRID}\n\n${GRID}\n${even}`, [odd, '', even]],
    [`${LINE}\n${odd}\n${LINE}\n${LINE}\n${even}`, [odd, '', even]],
    [`One\n${GRID}\n\n${odd}\n\nTwo\n${GRID}\nRules:\n${even}`, [odd, even]],
    [`${odd}\n${GRID}\n\n${even}\n${GRID}\n\n${GRID}`, [odd, even, '']],
    [`${GRID}\nAnti-knight\n\n${GRID}\ndiagonals\n\n${GRID}`, ['antiKnight', 'diagonals', '']],
    [`${GRID}\n\nAnti-knight\n${GRID}`, ['', 'antiKnight']],
    [`${GRID}\nRules: anti-knight\n\n${GRID}`, ['antiKnight', '']],
    [`${GRID}\nSudoku X\n\n${GRID}`, ['diagonals', '']],
    [`${GRID}\nantiKnight, disjoint\n\n${GRID}`, ['antiKnight; disjoint', '']],
    [`noXV\n\n${LINE}\n${LINE}`, ['noXV', 'noXV']],
    [`antiKnight\n\n${GRID}\n${odd}\n\n${GRID}`, [`antiKnight; ${odd}`, 'antiKnight']],
    [`${odd}\n\n${even}`, [odd, even]],
    [`${KILLER}\n${odd}\n${KILLER}\n\n${GRID}`, [`${rulesOf(KILLER)}; ${odd}`, rulesOf(KILLER), '']],
  ])('%j', (text, rules) => {
    const sorted = (line) => line.split('; ').sort();
    expect(splitGrids(text, 'auto').map((entry) => sorted(rulesOf(entry.text)))).toEqual(rules.map(sorted));
  });

  test('what each grid would get a copy of is short', () => {
    expect(errorOf(() => splitGrids(`${'noXV\n'.repeat(500)}\n${LINE}`, 'auto')).code).toBe('too_large');
  });

  test('a misspelt rule spoils its own puzzle, at its own line', () => {
    const [first, second] = splitGrids(`${GRID}\n\n${GRID}\n\nthremo: r1c1 r1c2`, 'auto');
    expect(rulesOf(first.text)).toBe('');
    expect(second.line + errorOf(() => solveGrid(second.text)).line - 1).toBe(11);
  });

  test('more rules after a blank line may be another puzzle', () => {
    const { readings } = errorOf(() => splitGrids(`${GRID}\n${odd}\n\n${even}`, 'auto'));
    expect(readings.map(({ body }) => body.puzzles.map((text) => rulesOf(text)))).toEqual([
      [`${odd}; ${even}`],
      [odd, even],
    ]);
  });
});

describe('docs/constraints.md', () => {
  const page = readFileSync(new URL('../../docs/constraints.md', import.meta.url), 'utf8');

  test('lists every type', () => {
    const table = page.split('## Types')[1].split('\n## ')[0];
    for (const { type } of RULES) expect(table).toMatch(new RegExp(`^\\|[^|]*\`${type}\``, 'm'));
  });

  test('has examples with as many solutions as it says', () => {
    const examples = [...page.matchAll(/has (\d+) solutions?:\n\n```text\n(.*?)```/gs)];
    expect(examples).toHaveLength(page.match(/```text/g).length);
    for (const [, count, text] of examples) expect(solveGrid(text, { countOnly: true }).count).toBe(Number(count));
    const { possible } = solveGrid(undefined, JSON.parse(/```json\n(.*?)```/s.exec(page)[1]));
    expect(possible[0][0]).toEqual([1, 2]);
  });

  test('has a table of lines that are read', () => {
    const rows = page
      .split('| Line | Meaning |')[1]
      .split('\n\n')[0]
      .match(/^\| `[^|]*/gm);
    const lines = rows.flatMap((row) => row.match(/(?<=`)\w[^`]*(?=`)/g));
    expect(lines).toHaveLength(9);
    for (const line of lines) {
      const usual = line === 'boxRows 3' ? 6 : 9;
      expect(rulesOf(`${'.'.repeat(usual ** 2)}\n${line}`)).toBe(line);
    }
  });
});
