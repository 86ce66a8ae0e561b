import lz from 'lz-string';
import { describe, expect, test } from 'vitest';
import { generateGrid, readGrid, solveGrid } from '../../src/index.ts';
import { ruleLines } from '../../src/render/rules-text.ts';
import { splitGrids } from '../../src/solver/read/split.ts';
import { RULES } from '../../src/solver/sudoku/rules/table.ts';
import { parseFields } from '../../src/tasks/json.ts';
import { errorOf } from '../support/errors.mjs';
import { range } from '../support/grid-rules.mjs';

const gridOf = (cellAt = () => ({}), side = 4) => range(side).map((r) => range(side).map((c) => cellAt(side * r + c)));
const jsonOf = (data) => JSON.stringify({ size: 4, grid: gridOf(), ...data });
const linkOf = (data) => `https://f-puzzles.com/?load=${lz.compressToBase64(jsonOf(data))}`;
const dataOf = (link) => JSON.parse(lz.decompressFromBase64(decodeURIComponent(link.split('/fpuzzles')[1])));
const puzzleOf = (text, options) => solveGrid(text, { ...options, restate: true, limit: 1 }).puzzle;
const rulesOf = (text) => ruleLines(puzzleOf(text)).join('; ');

const [A, B, C, D] = ['R1C1', 'R1C2', 'R1C3', 'R2C2'];
const SOLUTION = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

describe('however it travelled', () => {
  const { link, puzzle } = generateGrid({ variant: 'killer', seed: 1, link: true });
  const packed = decodeURIComponent(link.split('/fpuzzles')[1]);
  const plain = `https://www.f-puzzles.com/?load=${packed}`;
  const wrapped = (text, lineEnd) => text.match(/.{1,61}/g).join(lineEnd);

  test('the sample has what is escaped', () => expect(packed).toMatch(/\+.*\/|\/.*\+/));

  test.each([
    ['as it was made', link],
    ['bare', `${packed}\n`],
    ['as JSON', JSON.stringify(dataOf(link), null, 2)],
    ['as an old address', `app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles${packed}&setting-nogrid=1`],
    ['through a form', plain.replaceAll('+', ' ')],
    ['through a form, and broken at each space', plain.replaceAll('+', '\n')],
    ['inside a redirect', `https://example.org/go?to=${encodeURIComponent(link)}&from=mail`],
    ['quoted in a mail', `> ${wrapped(link, '\r\n> ')}`],
    ['as quoted-printable', wrapped(link, '=\n')],
    ['wrapped, and then run together', wrapped(plain, ' ')],
    ['in Markdown', `Try [${link}](${link}), it is fun.`],
    ['in a chat', `Have a go:\n<${plain}>\nGood luck`],
    ['in HTML', plain.replaceAll('+', '&#43;').replaceAll('/', '&#x2F;')],
    ['in a string', JSON.stringify(plain).replaceAll('/', '\\/')],
    ['in the alphabet for URLs', lz.compressToEncodedURIComponent(JSON.stringify(dataOf(link)))],
  ])('%s', (_, text) => {
    expect(puzzleOf(text, { kind: 'auto' })).toEqual(puzzle);
    expect(splitGrids(text, 'auto').map((entry) => puzzleOf(entry.text))).toEqual([puzzle]);
  });

  test('its JSON is a puzzle, and not a request', () => {
    expect(parseFields(jsonOf({}))).toEqual({ text: jsonOf({}) });
  });

  test('a rule on the next line is no part of its data', () => {
    expect(rulesOf(`${linkOf({})}\ndisjoint`)).toBe('disjoint');
  });

  test.each([
    [link.slice(0, -40), /cut short/],
    [`${link}\n${linkOf({})}`, /more than one/],
    [`${link}\n1...\n....\n....\n...2`, /more than one/],
    ['https://sudokupad.app/my-puzzle', /short link/],
    ['https://f-puzzles.com/?id=abcd', /short link/],
    [`https://sudokupad.app/scl${lz.compressToBase64('{id:x,ce:[[{}]]}')}`, /SudokuPad's own format/],
    [`https://sudokupad.app/ctc${packed}`, /SudokuPad's own format/],
  ])('refusal %#', (text, message) => expect(errorOf(() => solveGrid(text)).message).toMatch(message));

  test('it is not shown without its rules', () => {
    expect(errorOf(() => readGrid(link)).message).toMatch(/can only be solved/);
  });

  test('a short link beside a grid is a note', () => {
    expect(solveGrid('From https://sudokupad.app/abcd\n1...\n....\n....\n...2').ignoredLines).toEqual([1]);
  });
});

test.each([
  [{ 'diagonal+': true, antiking: false, ratio: [], other: null }, 'different: r1c4 r2c3 r3c2 r4c1'],
  [{ 'diagonal+': true, 'diagonal-': true, disabledlogic: ['wings'] }, 'diagonals'],
  [{ negative: ['xv', 'ratio'], xv: [{ cells: [A, B], value: 'v' }] }, 'noRatio; sum 5: r1c1 r1c2; noXV'],
  [
    {
      thermometer: [
        {
          lines: [
            [A, B],
            [A, D],
          ],
        },
      ],
    },
    'thermo: r1c1 r1c2; thermo: r1c1 r2c2',
  ],
  [{ arrow: [{ cells: [A, B], lines: [[B, C, D]] }] }, 'arrow r1c1 r1c2: r1c3 r2c2'],
  [{ sandwichsum: [{ cell: 'R5C2', value: '0' }] }, 'sandwich 0: r4c2 r3c2 r2c2 r1c2'],
  [{ littlekillersum: [{ cell: 'R3C0', direction: 'UR', value: '5' }] }, 'littleKiller 5: r2c1 r1c2'],
  [
    {
      killercage: [
        { cells: [A, B], value: '' },
        { cells: [B, C], value: '4' },
      ],
    },
    'cage: r1c1 r1c2; different: r1c2 r1c3; sum 4: r1c2 r1c3',
  ],
  [
    { renban: [{ lines: [[A, B, D, A]] }], line: [{ lines: [[A, B]], fromConstraint: 'Renban' }] },
    'renban: r1c1 r1c2 r2c2',
  ],
  [
    { grid: gridOf((cell) => ({ givenPencilMarks: cell ? null : [1, 3], centerPencilMarks: [2] })) },
    'candidates 1 3: r1c1',
  ],
  [
    { grid: gridOf((cell) => [{}, {}, { region: 0 }, {}, {}, { region: 1 }][cell] ?? {}) },
    'regions: 1112 1222 3344 3344',
  ],
  [{ size: 6, grid: gridOf((cell) => ({ region: (cell < 18 ? 0 : 3) + ((cell % 6) >> 1) }), 6) }, 'boxRows 3'],
  [{ cage: [{ cells: [], value: 'msgcorrect: Well done' }] }, ''],
])('%j is read', (data, rules) => expect(rulesOf(linkOf(data))).toBe(rules));

test("a player's digits are no givens", () => {
  const grid = gridOf((cell) => ({ value: SOLUTION[cell], given: cell === 1 }));
  expect(puzzleOf(linkOf({ grid })).cells[0]).toEqual([null, 2, null, null]);
});

test.each([
  [{ boxindexer: [{ cells: [A] }] }, /"boxindexer"/],
  [{ negative: ['quadruple'] }, /"quadruple"/],
  [{ odd: [{ cell: A, disabled: true }] }, /"disabled"/],
  [{ grid: gridOf(() => ({ doubler: true })) }, /"doubler"/],
  [{ grid: gridOf(() => ({ region: null })) }, /no region/],
  [{ grid: gridOf(() => ({ value: 0, given: true })) }, /from 1 to 4/],
  [{ size: 9 }, /as its size/],
  [{ odd: [{ cell: 'R5C1' }] }, /r5c1 is not/],
  [{ odd: [{ cell: { toString: 1 } }] }, /as R1C2/],
  [{ odd: 'R1C1' }, /list in odd/],
  [{ thermometer: [{ lines: [[A, C]] }] }, /touches the next/],
  [{ cryptogrid: [{ type: 'constructor' }] }, /"constructor"/],
])('%j is refused', (data, message) => {
  expect(errorOf(() => solveGrid(linkOf(data)))).toMatchObject({
    code: 'syntax_error',
    message: expect.stringMatching(message),
  });
});

test.each([
  [{ line: [{ lines: [[A, B]] }] }, /draws a line at r1c1/, ['']],
  [{ line: [{ lines: [[A, B]], fromConstraint: 'Snake' }] }, /draws a line/, ['']],
  [{ odd: [{ cell: A }], text: [{ cells: [A], value: '?' }] }, /draws a text/, ['odd: r1c1']],
  [{ cage: [{ cells: [A, B], value: '3' }] }, /draws a cage/, ['', 'cage 3: r1c1 r1c2']],
  [{ killercage: [{ cells: [A, B], value: '<5' }] }, /the clue "<5"/, ['cage: r1c1 r1c2']],
  [{ xv: [{ cells: [A, B] }] }, /no clue/, ['']],
  [
    {
      arrow: [
        {
          cells: [A],
          lines: [
            [A, B, C],
            [B, D],
          ],
        },
      ],
    },
    /branches/,
    ['arrow r1c1: r1c2 r1c3'],
  ],
  [{ negative: ['ratio'], ratio: [{ cells: [A, B], value: '3' }] }, /different ways/, ['ratio 3: r1c1 r1c2; noRatio']],
  [{ ruleset: 'Cells a knight’s move apart differ.' }, /anti-knight/, ['', 'antiKnight']],
  [{ solution: SOLUTION }, /allow several/, ['']],
  [{ solution: SOLUTION, even: [{ cell: A }] }, /breaks/, ['even: r1c1']],
  [
    { solution: SOLUTION.with(15, 2), grid: gridOf((cell) => ({ value: SOLUTION[cell], given: true })) },
    /breaks/,
    [''],
  ],
])('%j is a question', (data, message, offered) => {
  const error = errorOf(() => solveGrid(linkOf(data)));
  expect(error.message).toMatch(message);
  expect(error.readings.map(({ body }) => ruleLines(body).join('; '))).toEqual(offered);
});

test('a small link that unpacks to much is refused', () => {
  const link = linkOf({ title: 'a'.repeat(2_000_000) });
  expect(link.length).toBeLessThan(5000);
  expect(errorOf(() => solveGrid(link)).code).toBe('too_large');
  expect(errorOf(() => solveGrid(`N4Ig${'A'.repeat(300_000)}`)).code).toBe('too_large');
});

describe('a link that is made', () => {
  /** The keys that SudokuPad draws by itself. */
  const DRAWN =
    'thermometer arrow palindrome betweenline difference ratio xv extraregion even odd maximum minimum quadruple clone littlekillersum sandwichsum line circle rectangle text cage';
  const CELLS = {
    any: 'r1c1 r1c2',
    pair: 'r1c1 r1c2',
    line: 'r1c1 r1c2 r2c3',
    loop: 'r1c1 r1c2 r2c3',
    corner: 'r1c1 r1c2 r2c1 r2c2',
    diagonal: 'r2c1 r1c2',
    rowOrColumn: range(9)
      .map((row) => `r${9 - row}c2`)
      .join(' '),
  };
  const CLUES = { circle: 'r2c1', copy: 'r5c5 r5c6', values: '1 2' };
  const typed = RULES.map(({ type, form, needs, value }) =>
    form ? `${type}${needs || (value && !value.byDefault) ? ` ${CLUES[needs] ?? 5}` : ''}: ${CELLS[form.name]}` : type,
  );
  const awkward = [
    'sum 12: r1c1 r1c2 r5c5',
    'difference 2: r1c1 r5c5',
    'greater: r1c1 r5c5',
    'renban: r1c1 r5c5',
    'modular 2: r1c1 r1c2',
    'arrow r1c2 r1c1: r2c1 r3c1',
    'arrow r5c5: r2c1 r3c1',
    'littleKiller 3: r1c9',
    'littleKiller 3: r9c9',
    'ratio 3: r1c1 r1c2; noRatio',
  ];

  test.each([...typed, ...awkward])('shows %j, and reads back', (rules) => {
    const { link } = solveGrid(rules.replace('; ', '\n'), { link: true, timeoutMs: 0 });
    expect(rulesOf(link)).toBe(rules);
    const data = dataOf(link);
    expect(DRAWN.split(' ').some((key) => key in data)).toBe(rules.includes(':'));
    expect(data.ruleset.split('\n').length).toBeGreaterThan(1);
  });

  test('is added to a plain line too', () => {
    const { cells } = generateGrid({ seed: 1 });
    const line = cells
      .flat()
      .map((cell) => cell ?? '.')
      .join('');
    expect(puzzleOf(solveGrid(line, { link: true }).link).cells).toEqual(cells);
  });

  test.each([
    [() => solveGrid('1 - -\n- - -\n- - 9', { kind: 'numbrix', link: true }), /kind numbrix/],
    [() => generateGrid({ kind: 'magic', size: 3, link: true }), /kind magic/],
    [() => solveGrid('A...\n....\n....\n...B', { link: true }), /values other than 1 to 4/],
  ])('is refused for what it cannot hold: %#', (job, message) => {
    expect(errorOf(job)).toMatchObject({ code: 'invalid_request', message: expect.stringMatching(message) });
  });
});
