import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { explainCryptarithm, generateCryptarithms, generateGrid, makeBook, PuzzleError } from '../../src/index.ts';
import { SOLVED, SUDOKU, useApp } from '../support/app.mjs';
import { usePdfReader } from './pdf-reader.mjs';

const MONEY = { puzzle: 'SEND+MORE=MONEY' };
const DIABOLICAL = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const copies = (count, entry) => Array(count).fill(entry);
/** Different puzzles, each with one blank. */
const easy = (count, from = 0) => copies(count).map((_, index) => [...SOLVED].with(from + index, '.').join(''));
const at = (row, column) => ({ row, column });

const read = usePdfReader();
const bookOf = (puzzles, options) => makeBook(puzzles, { now: () => 0, ...options });
const pagesOf = async (puzzles, options) => read(await bookOf(puzzles, options));
const refusalOf = (puzzles, options) => bookOf(puzzles, options).then(expect.unreachable, (error) => error);

/** The digits of the one 9x9 on a page, by where they stand. Its first and last rows and columns must have some. */
function gridOn({ pieces }) {
  const sizes = pieces.filter(({ text }) => /^\d$/.test(text)).map(({ size }) => size);
  const digits = pieces.filter(({ size }) => size === sizes[sizes.length >> 1]);
  const placeOn = (axis, value) => {
    const [least, most] = [Math.min(...digits.map(axis)), Math.max(...digits.map(axis))];
    return Math.round((8 * (axis(value) - least)) / (most - least));
  };
  const cells = copies(81, '.');
  for (const digit of digits) cells[9 * placeOn(({ y }) => -y, digit) + placeOn(({ x }) => x, digit)] = digit.text;
  return cells.join('');
}

describe('a book', () => {
  test('has each digit in its place, and trusts no solution or difficulty that it is told', async () => {
    const entry = { text: SUDOKU, solution: [[1]], difficulty: 'diabolical', rating: 9 };
    const [puzzle, solution, ...rest] = await pagesOf([entry], { title: 'Week one' });
    expect([gridOn(puzzle), gridOn(solution), rest]).toEqual([SUDOKU, SOLVED, []]);
    expect(puzzle.text).toMatch(/^Week one 1 Easy Sudoku .* Put 1 to 9 once in every row, column and box\. 1$/);
    expect(solution.text).toMatch(/^Week one Solutions 1 Sudoku .* 2$/);
  });

  test.each([
    [{ perPage: 1, solutions: false }, 13, [595, 842]],
    [{ perPage: 2, paper: 'letter' }, 7 + 2, [612, 792]],
    [{}, 4 + 2, [595, 842]],
    [{ paper: 'A5' }, 4 + 2, [420, 595]],
    [{ paper: '297 x 210 mm', perPage: 6, solutions: false }, 3, [842, 595]],
    [{ perPage: 6, paper: 'letter' }, 3 + 2, [612, 792]],
  ])('of 13 with %j has %i pages', async (options, count, size) => {
    const pages = await pagesOf(easy(13), options);
    expect(pages.map((page) => page.size)).toEqual(copies(count, size));
    const numbers = pages.flatMap(({ text }) => [...text.matchAll(/(\d+) Easy/g)].map(([, number]) => Number(number)));
    expect(numbers).toEqual(numbers.map((_, index) => index + 1));
    expect(numbers).toHaveLength(13);
  });

  test('gives a puzzle that would be too small to read more room, or refuses the paper', async () => {
    const cells = copies(25).map((_, row) =>
      copies(25).map((_, column) => (row === column ? null : 1 + ((5 * row + Math.floor(row / 5) + column) % 25))),
    );
    const pages = await pagesOf([...easy(3), { cells }], { perPage: 6, solutions: false });
    expect(pages.map(({ text }) => text.match(/Sudoku/g).length)).toEqual([3, 1]);
    expect((await refusalOf([{ cells }], { paper: 'a5' })).message).toMatch(/^Puzzle 1 of 1: .*larger paper/);
  });

  test.each([
    ['a4', 1],
    ['6x9in', 3],
  ])("keeps a killer's sums at 6 points on %s", async (paper, count) => {
    const cages = [{ sum: Number(SOLVED[0]) + Number(SOLVED[1]), cells: [at(1, 1), at(1, 2)] }];
    const pages = await pagesOf(
      easy(6).map((text) => ({ text, cages })),
      { paper, perPage: 6, solutions: false },
    );
    expect(pages).toHaveLength(count);
    expect(Math.min(...pages.flatMap(({ pieces }) => pieces.map(({ size }) => size)))).toBeGreaterThanOrEqual(6);
  });

  test('states each rule once a page, and says whose it is', async () => {
    const [{ text }] = await pagesOf([
      SUDOKU,
      { text: '.234341243212143', diagonals: true },
      '.234341221434321',
      MONEY,
    ]);
    expect(text.slice(text.indexOf('Puzzle 1:'))).toBe(
      'Puzzle 1: Put 1 to 9 once in every row, column and box. Puzzles 2 and 3: Put 1 to 4 once in every row, column ' +
        'and box. Puzzle 2: No value repeats on either long diagonal. Puzzle 4: Each letter is a different digit. No ' +
        'number starts with 0. 1',
    );
  });

  test('prints a code with its puzzle, and the message only with the solution', async () => {
    const [puzzle, solution] = await pagesOf([{ ...MONEY, code: '1085 10652!' }]);
    expect(puzzle.text.replaceAll(' ', '')).toMatch(/SENDMORY108510652!.*readthemessage/);
    expect(solution.text).toContain('Message: MORE MONEY!');
  });

  test('runs a worked solution over pages, whole and within the margins', async () => {
    const puzzle = 'CROSS+ROADS=DANGER';
    const [, ...pages] = await pagesOf([{ puzzle }, SUDOKU], { worked: true, paper: '4x5in', perPage: 1 }).then((all) =>
      all.slice(1),
    );
    expect(pages[1].text).toMatch(/^Puzzles Solutions 1, continued/);
    expect(pages.at(-1).text).toContain('2 Sudoku');
    const lines = pages.flatMap(({ pieces }) => pieces.slice(2, -1)).filter(({ text }) => text !== '1, continued');
    for (const { x, y, width } of lines) expect([x > 36, x + width < 288 - 36, y > 50]).toEqual([true, true, true]);
    const steps = explainCryptarithm(puzzle).steps.map(
      ({ text, working = [] }, index) => `${index + 1}.${[text, ...working].join('–')}`,
    );
    expect(
      lines
        .map(({ text }) => text)
        .join('')
        .replaceAll(' ', ''),
    ).toContain(steps.join('').replaceAll(' ', ''));
  });

  test.each([
    [{ text: 'WOR.R.WO.WDRD.O.', symbols: 'WORD' }, /Put W, O, R and D once/, 'WORDRDWOOWDRDROW'],
    [
      { text: '.234341221434321', cages: [{ sum: 3, cells: [at(1, 1), at(1, 2)] }] },
      /Killer Sudoku.*dashed cage/,
      '1234 3412 2143 4321',
    ],
    [{ text: '.234341243212143', diagonals: true }, /Sudoku X.*box.*either long diagonal/, '1234 3412 4321 2143'],
    [
      { text: '.234341221434321', regions: 'aaaabbbbccccdddd' },
      /Jigsaw Sudoku.*column.*region with a heavy outline/,
      '1234 3412 2143 4321',
    ],
    [
      {
        kind: 'numbrix',
        cells: [
          [1, null, null],
          ['#', '#', null],
        ],
      },
      /Numbrix.*1 to 4.*never diagonally/,
      '1234',
    ],
    [
      {
        kind: 'hidato',
        cells: [
          [1, 3],
          [null, 4],
        ],
      },
      /Hidato.*or a corner/,
      '1234',
    ],
    [
      {
        kind: 'magic',
        values: '-4..4',
        cells: [
          [-3, 2, null],
          [null, null, null],
          [null, null, null],
        ],
      },
      /−4 to 4.* 0\./,
      '−3 2 1 4 0 −4 −1 −2 3',
    ],
    [{ puzzle: 'ОДИН+ОДИН=МНОГО' }, /О Д И Н.*a different digit\./, '6823 +6823 13646 О6 Д8 И2 Н3 М1 Г4'],
    [{ operands: ['A', 'A'], result: 'B', base: 3 }, /in base 3/, '1 +1 2 A1 B2'],
    [{ puzzle: 'A+B=9; A*B=20; A<B' }, /A × B = 2 0/, '4+5=9 4×5=20 4<5 A4 B5'],
    [{ puzzle: "A+'12'=10", base: 13 }, /A quoted number is decimal/, "1+'12'=10 A1"],
    [
      { puzzle: '  12\n  --\n4)48\n  4\n  --\n   8\n   8\n   -\n   ?'.replace('  12', '  12') },
      /A remainder may be 0/,
      '12 4 48 4 8 8 0',
    ],
    [{ puzzle: '?7+2?=85' }, /A box in a number is any digit/, '57 +28 85'],
    [
      { puzzle: 'ABC*DE=FEC+DEC=HGBC', layout: 'long' },
      /Long multiplication/,
      '125 ×37 875 375 4625 A1 B2 C5 D3 E7 F8 H4 G6',
    ],
  ])('shows %j with its rules and its solution', async (entry, rules, shown) => {
    const [puzzle, solution] = await pagesOf([entry]);
    expect(puzzle.text).toMatch(rules);
    const sorted = (text) => [...text.replaceAll(' ', '')].sort().join('');
    // The first four are the title, the section, the number and the name, and the last is the page's number.
    const drawn = solution.pieces.slice(4, -1).map(({ text }) => text);
    expect(sorted(drawn.join(''))).toBe(sorted(shown));
  });

  test("takes the generators' answers", async () => {
    const { puzzles } = generateCryptarithms(['send', 'more', 'money']);
    const [{ text }] = await pagesOf([generateGrid({ size: 4, seed: 1 }), ...puzzles]);
    expect(text).toMatch(/1 \w+ Sudoku.*2 \w+ Cryptarithm/);
  });

  test.each(['W'.repeat(200), 'Γρίφοι <b>&) Tj \\ '.repeat(10)])(
    'keeps the title %j whole, and on the page',
    async (title) => {
      const [{ pieces }] = await pagesOf([MONEY], { title });
      const header = pieces.filter(({ y }) => y > 775);
      expect(header.map(({ text }) => text.replaceAll(' ', '')).join('')).toBe(title.replaceAll(' ', ''));
      for (const { x, y, width } of header) expect([x + width < 560, y < 805]).toEqual([true, true]);
    },
  );

  test.each([
    ['סודוקו 9x9', '9x9'],
    ['ألغاز 9x9 (Killer 2)', '9x9(Killer2)'],
    ['חידות 50% off', 'off50%'],
    [`${'חידות '.repeat(14)}${'Sudoku '.repeat(12)}חידות 7`, '7Sudoku'],
  ])('prints the title %j in the order that it is read', async (title, start) => {
    const [{ pieces }] = await pagesOf([MONEY], { title });
    const baseline = Math.min(...pieces.map(({ y }) => y).filter((y) => y > 775));
    const lastLine = pieces.filter(({ y }) => y === baseline).sort((a, b) => a.x - b.x);
    const shown = lastLine.map(({ text }) => text.replace(/[^!-~]/g, '')).join('');
    expect(shown.slice(0, start.length)).toBe(start);
  });

  test('embeds only subsets of its fonts, and has the same bytes each time', async () => {
    const book = Buffer.from(await bookOf([SUDOKU, MONEY]));
    await bookOf([{ puzzle: 'ОДИН+ОДИН=МНОГО' }]);
    expect(book.equals(await bookOf([SUDOKU, MONEY], { timeoutMs: Infinity }))).toBe(true);
    const fonts = new Set(book.toString('latin1').match(/(?<=\/BaseFont \/[A-Z]{6}\+|\/BaseFont \/(?![A-Z]{6}))\S+/g));
    expect([...fonts].sort()).toEqual(['DejaVuSans', 'DejaVuSans-Bold']);
    expect(book.length).toBeLessThan(50_000);
  });
});

describe('a 6x9 book', () => {
  const sections = [
    { title: 'Warm up', puzzles: easy(5) },
    { title: 'Sums', puzzles: [MONEY] },
    { title: 'The end', puzzles: easy(2, 5) },
  ];

  test.each([1, 40])('from page %i has its size, mirrored margins, sections and numbers', async (firstPage) => {
    const options = {
      title: 'Book two',
      paper: '6x9in',
      gutter: '0.5in',
      titlePage: true,
      firstNumber: 101,
      firstPage,
    };
    const [front, ...pages] = await pagesOf(sections, options);
    expect([front, ...pages].map(({ size }) => size)).toEqual(copies(6, [432, 648]));
    const [a, b, c, d] = [1, 3, 4, 5].map((page) => firstPage + page);
    expect(front.text).toBe(
      `Book two 8 puzzles Contents Warm up Puzzles 101–105 ${a} Sums Puzzle 106 ${b} The end Puzzles 107–108 ${c} Solutions ${d}`,
    );
    expect(pages.map(({ pieces, text }) => `${pieces[1].text}: ${text.match(/\b10\d\b/g).join(' ')}`)).toEqual([
      'Warm up: 101 102 103 104',
      'Warm up: 105',
      'Sums: 106',
      'The end: 107 108',
      'Solutions: 101 102 103 104 105 106 107 108',
    ]);
    for (const [index, { pieces }] of pages.entries()) {
      const [number, folio] = [firstPage + 1 + index, pieces.at(-1)];
      const [left, right] = [
        Math.min(...pieces.map(({ x }) => x)),
        Math.max(...pieces.map(({ x, width }) => x + width)),
      ];
      expect([left, 432 - right].map(Math.round)).toEqual(number % 2 ? [74, 38] : [38, 74]);
      const fromEdge = number % 2 ? 432 - folio.x - folio.width : folio.x;
      expect([folio.text, Math.round(fromEdge)]).toEqual([`${number}`, 38]);
      expect(pieces.filter(({ y, size }) => y < 36 || y + size > 648 - 36)).toEqual([]);
    }
  });

  test('has true contents when they take several pages', async () => {
    const many = easy(30).map((puzzle, index) => ({ title: `Day ${index + 1}`, puzzles: [puzzle] }));
    const pages = await pagesOf(many, { paper: '6x9in', titlePage: true, solutions: false });
    expect(pages[1].text).toMatch(/Day 30 Puzzle 30 32$/);
    expect(pages[31].text).toMatch(/^Puzzles Day 30 .* 32$/);
  });
});

describe('a puzzle that stands twice', () => {
  const small = '.234341221434321';
  const cage = (sum, ...cells) => ({ sum, cells });
  const [first, second] = [cage(3, at(1, 1), at(1, 2)), cage(7, at(2, 1), at(2, 2))];

  test.each([
    [SUDOKU, { text: SUDOKU.replaceAll('.', '0').replace(/.{9}/g, '$&\n') }],
    [small, { text: '.BCDCDABBADCDCBA', symbols: 'ABCD' }],
    [
      { text: small, cages: [first, second] },
      { text: small, cages: [second, cage(3, at(1, 2), at(1, 1))] },
    ],
    [
      { text: small, regions: 'aaaabbbbccccdddd' },
      { text: small, regions: '4444333322221111' },
    ],
    [{ text: small, regions: 'aabbaabbccddccdd' }, small],
    [{ text: small, cages: [{ cells: [at(1, 1), at(1, 2)] }] }, { text: `${small}\ndifferent: r1c2 r1c1` }],
    [MONEY, { operands: ['more', 'send'], result: 'money' }],
    [MONEY, { puzzle: 'MONEY = MORE + SEND', code: '1085' }],
    [MONEY, { puzzle: '  SEND\n+ MORE\n------\n MONEY' }],
    [{ puzzle: '  ?\n ---\n7)4?\n  ?9\n  --\n   0' }, { puzzle: '4?/7=?; -?9=0', layout: 'long' }],
    [{ puzzle: 'A+B=9; A*B=20; A<B' }, { puzzle: 'B>A; 20=B*A; B+A=9' }],
  ])('is refused, however it is written (%#)', async (one, other) => {
    const sections = [
      { title: 'A', puzzles: [DIABOLICAL, one] },
      { title: 'B', puzzles: [other] },
    ];
    expect(await refusalOf(sections)).toMatchObject({
      code: 'duplicate_puzzle',
      message: 'Puzzle 1 of 1 in section 2: It is the same as puzzle 2 of 2 in section 1. Leave one out.',
    });
  });

  test('is not one with other clues', async () => {
    const sums = ['?7+2?=85', '5?+?8=85', 'TO+GO=OUT', 'AS+IS=SEA'].map((puzzle) => ({ puzzle }));
    const grids = [small, { text: small, cages: [first] }, { text: small, cages: [second] }];
    const squares = [
      { kind: 'magic', text: '2 7 . / . . . / . . .' },
      { kind: 'magic', text: '3 8 . / . . . / . . .', values: '2..10' },
    ];
    expect(await pagesOf([...sums, ...grids, ...squares], { solutions: false })).toHaveLength(3);
  });
});

describe('a refusal', () => {
  test.each([
    [[SUDOKU, '.'.repeat(81)], 'not_unique', /^Puzzle 2 of 2: It has more than one solution/],
    [[`55${SUDOKU.slice(2)}`], 'not_unique', /^Puzzle 1 of 1: It has no solution\. 5 appears 2 times/],
    [[MONEY, { puzzle: 'A+B=C', limit: 1 }, MONEY], 'not_unique', /^Puzzle 2 of 3: /],
    [[{ text: '.'.repeat(16), limit: 1, solution: [[1]] }], 'not_unique', /more than one/],
    [[MONEY, { puzzle: 'A+=B' }], 'syntax_error', /^Puzzle 2 of 2: Line 1, column 3: /],
    [[{ text: SUDOKU, diagonal: true }], 'invalid_request', /^Puzzle 1 of 1: Unknown option "diagonal"/],
    [[MONEY, null], 'invalid_request', /^puzzles\[1\] must be a text or an object/],
    [[{ error: { code: 'generation_timeout' } }], 'invalid_request', /an error from a batch/],
    [[MONEY, { puzzle: '算+算=1算-算-6' }], 'invalid_character', /^Puzzle 2 of 2: .*"算" \(U\+7B97\)/],
    [[{ puzzle: `${'A'.repeat(2000)}=${'1'.repeat(2000)}` }], 'too_large', /^Puzzle 1 of 1: .*page of its own/],
    [[{ puzzle: `A=1${' '.repeat(5000)}` }], 'too_large', /at most 5,000 characters/],
    [[], 'empty_puzzle', /at least one/],
    [[{ title: 'A', puzzles: [] }], 'empty_puzzle', /sections\[0\]\.puzzles is empty/],
    [[{ title: '数', puzzles: [MONEY] }], 'invalid_character', /^The title of section 1: /],
    [copies(501, SUDOKU), 'too_large', /at most 500 puzzles, not 501/],
  ])('names the place and the cause (%#)', async (puzzles, code, message) => {
    const error = await refusalOf(puzzles);
    expect(error).toBeInstanceOf(PuzzleError);
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test.each([
    [{ title: '数独' }, 'invalid_character', /^The title: .*U\+6570/],
    [{ title: 'a\u202eb' }, 'invalid_character', /U\+202E/],
    [{ title: 'a'.repeat(201) }, 'invalid_request', /title.*200/],
    [{ worked: true, solutions: false }, 'invalid_request', /worked=true .* solutions=false/],
    [{ perPage: 3 }, 'invalid_request', /perPage.*1, 2, 4 or 6/],
    [{ paper: '6x9' }, 'invalid_request', /paper.*6x9in/],
    [{ paper: '6x9mm' }, 'invalid_request', /paper.*100 to 600 mm/],
    [{ gutter: 0.25 }, 'invalid_request', /gutter.*0.25in/],
    [{ paper: '4x6in', gutter: '2in' }, 'invalid_request', /gutter leaves too little/],
    [{ sections: [{ title: 'A', puzzles: [SUDOKU] }] }, 'invalid_request', /puzzles or sections, not both/],
  ])('of %j', async (options, code, message) => {
    const error = await refusalOf([MONEY], options);
    expect(error).toBeInstanceOf(PuzzleError);
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

describe('time', () => {
  test('progress rises to the end, and the book can be stopped even while it is drawn', async () => {
    const puzzles = easy(8);
    const progress = [];
    await bookOf(puzzles, { onProgress: (done, total) => progress.push(done / total) });
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress[0], progress.at(-1)]).toEqual([0, 1]);

    let isLate = false;
    const onProgress = (done) => {
      isLate = done >= 6;
    };
    expect(await refusalOf(puzzles, { onProgress, shouldStop: () => isLate })).toMatchObject({
      code: 'generation_timeout',
      message: expect.stringMatching(/^The book: Time ran out/),
    });
  });

  test('reading can be stopped, even where there is no text', async () => {
    const error = await refusalOf(copies(3, { cells: copies(36, copies(36, null)) }), { timeoutMs: 0 });
    expect(error).toMatchObject({ code: 'generation_timeout', message: expect.stringMatching(/^Puzzle 1 of 3/) });
  });

  test('a rating does not depend on the time that is left', async () => {
    const [{ text }] = await pagesOf([DIABOLICAL, SUDOKU, MONEY], { timeoutMs: 1 });
    expect(text).toMatch(/1 Diabolical Sudoku.*2 Easy Sudoku.*3 (Easy|Medium|Hard) Cryptarithm/);
  });

  test('pdfkit is loaded only when a book is drawn', () => {
    const script = `
      import { Session } from 'node:inspector';
      const session = new Session();
      const loaded = new Set();
      session.connect();
      session.on('Debugger.scriptParsed', ({ params }) => loaded.add(/node_modules.(zod|pdfkit)/.exec(params.url)?.[1]));
      session.post('Debugger.enable');
      const report = () => console.log([...loaded].filter(Boolean).join());
      const { makeBook } = await import(${JSON.stringify(new URL('../../dist/index.js', import.meta.url))});
      report();
      let polls = 0;
      await makeBook(['.234341221434321'], { shouldStop: () => ++polls > 6 }).catch(report);
      await makeBook(['.234341221434321']).then(report);`;
    expect(execFileSync(process.execPath, ['--input-type=module', '-e', script]).toString()).toBe(
      'zod\nzod\nzod,pdfkit\n',
    );
  });
});

describe('POST /book', () => {
  const service = useApp({ WORKERS: '1', DEFAULT_TIMEOUT_MS: '1' });

  test("answers the library's bytes from a worker, in the longest time allowed, or a problem", async () => {
    const response = await service.post('/book?perPage=2', { puzzles: [{ text: SUDOKU }, MONEY] });
    expect(response.headers.get('content-type')).toBe('application/pdf');
    const book = Buffer.from(await response.arrayBuffer());
    expect(book.equals(await bookOf([SUDOKU, MONEY], { perPage: 2 }))).toBe(true);
    const refusal = await service.post('/book', { puzzles: [MONEY, { puzzle: 'A+B=C' }] });
    expect([refusal.status, (await refusal.json()).code]).toEqual([422, 'not_unique']);
  });
});

test('a worked skeleton numbers the blanks that its steps name', async () => {
  const { puzzles } = await generateCryptarithms({ style: 'skeleton', seed: 1, limit: 1 });
  const [, { pieces }] = await pagesOf(puzzles, { worked: true });
  const blanks = puzzles[0].puzzle.split('?').length - 1;
  const words = pieces.flatMap(({ text }) => text.split(' '));
  expect(blanks).toBeGreaterThan(10);
  expect(words).toEqual(expect.arrayContaining(copies(blanks).map((_, index) => `${index + 1}`)));
});
