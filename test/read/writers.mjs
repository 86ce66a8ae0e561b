// Ways to write a grid down. Each takes rows of numbers and nulls. The rows may be uneven, to make a broken text.

const letter = (index) => String.fromCharCode(65 + index);
const spell = (row, blank) => row.map((cell) => cell?.toString(36).toUpperCase() ?? blank);
const numbers = (row, blank) => row.map((cell) => String(cell ?? blank));
const padded = (row, blank) => numbers(row, blank).map((entry) => entry.padStart(3));
const lines = (rows, write) => rows.map(write).join('\n');
const counting = (rows, label) => rows.toSorted((a, b) => a.length - b.length)[1].map((_, index) => label(index));
const bars = (cells) => `| ${cells.join(' | ')} |`;

export const boxOf = (side) => {
  const height = [4, 3, 2].find((each) => side % each === 0 && each * each <= side);
  return { height, width: side / height };
};

const inGroups = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, group) => items.slice(group * size, (group + 1) * size));

function framed(rows, { blank, gap = ' ', bar = '|', rule = '-', joint = '+', corner = joint }) {
  const { height, width } = boxOf(rows.length);
  const segment = rule.repeat(width + gap.length * (width + 1));
  const ruled = corner + Array(height).fill(segment).join(joint) + corner;
  const row = (cells) =>
    bar +
    inGroups(cells, width)
      .map((box) => gap + box.join(gap) + gap + bar)
      .join('');
  const bands = inGroups(rows, height).map((band) => lines(band, (cells) => row(spell(cells, blank))));
  return [ruled, bands.join(`\n${ruled}\n`), ruled].join('\n');
}

const unspaced = (blank) => (rows) => lines(rows, (row) => spell(row, blank).join(''));
const oneLine = (rows, blank) => spell(rows.flat(), blank).join('');
const separated = (blank, separator) => (rows) => lines(rows, (row) => numbers(row, blank).join(separator));
const lists = (rows, [open, close], blank, separator = ', ') =>
  open + rows.map((row) => open + numbers(row, blank).join(separator) + close).join(`${separator.trim()}\n `) + close;
const markdown = (header, rows) =>
  [bars(header), bars(header.map(() => '---')), ...rows.map((row) => bars(numbers(row, ' ')))].join('\n');

/** For any kind of puzzle, and for oblong boards. */
export const NUMBER_WRITERS = {
  spaces: separated('.', ' '),
  aligned: (rows) => lines(rows, (row) => padded(row, '--').join('')),
  zeros: separated(0, ' '),
  CSV: separated('', ','),
  semicolons: separated('', ';'),
  tabs: separated('', '\t'),
  'quoted CSV': (rows) => lines(rows, (row) => `"${numbers(row, '').join('","')}"`),
  'CSV with a closing comma': (rows) => lines(rows, (row) => `${numbers(row, 0)},`),
  'CSV of floats': (rows) => lines(rows, (row) => row.map((cell) => cell?.toFixed(1) ?? '').join()),
  'CSV with a title and spare rows and columns': (rows) => {
    const empty = ','.repeat(rows.at(-1).length + 2);
    return [`Morning puzzle${empty}`, empty, lines(rows, (row) => `,${numbers(row, 0)},,`)].join('\r\n');
  },
  'pandas CSV': (rows) => `,${counting(rows, String)}\n${lines(rows, (row, index) => `${index},${numbers(row, '')}`)}`,
  'pandas print-out': (rows) =>
    `  ${padded(counting(rows, String)).join(' ')}\n${lines(rows, (row, index) => `${index} ${padded(row, 'NaN').join(' ')}`)}`,
  'a row of letters': (rows) => `${counting(rows, letter).join('\t')}\n${separated('', '\t')(rows)}`,
  'a column of letters': (rows) => lines(rows, (row, index) => `${letter(index)} ${numbers(row, '_').join(' ')}`),
  'Markdown with an empty header': (rows) =>
    markdown(
      counting(rows, () => ' '),
      rows,
    ),
  'Markdown with labels': (rows) =>
    markdown(
      ['', ...counting(rows, letter)],
      rows.map((row, index) => [index + 1, ...row]),
    ),
  'a fence in a message': (rows) =>
    `Hi! Can you do this one?\n\`\`\`text\n${separated('?', ' ')(rows)}\n\`\`\`\nThanks`,
  JSON: (rows) => JSON.stringify(rows),
  'pretty JSON': (rows) => JSON.stringify(rows, null, 2),
  Python: (rows) => `grid = ${lists(rows, '[]', 'None')}`,
  tuples: (rows) => lists(rows, '()', 0),
  NumPy: (rows) => `import numpy as np\nboard = np.array(${lists(rows, '[]', 0)}, dtype=np.int8)\nprint(board)`,
  'NumPy print-out': (rows) => lists(rows, '[]', 0, ' '),
  C: (rows) => `// the hard one\nint grid[N][N] = ${lists(rows, '{}', 0).replace('},', '}, // row 1')};`,
  Kotlin: (rows) => `val grid = arrayOf(\n${lines(rows, (row) => `  intArrayOf(${numbers(row, 0)}),`)}\n)`,
  MATLAB: (rows) => `A = [${rows.map((row) => numbers(row, 'NaN').join(' ')).join('; ')}];`,
  Go: (rows) => `grid := [][]int${lists(rows, '{}', 0)}`,
  Java: (rows) => `int[][] g = new int[][] ${lists(rows, '{}', 0, ',')};`,
  'brackets round each cell': (rows) => lines(rows, (row) => `[${numbers(row, '??').join('][')}]`),
  'a comment after the last row': (rows) => `${separated('.', ' ')(rows)} #1`,
  'words after the last row': (rows) => `${separated('.', ' ')(rows)}  rated hard`,
  'a later line': (rows) => `Puzzle of the day\n${separated('.', ' ')(rows)}\n\nSource: a newspaper`,
  'numbers joined by /': (rows) => separated('.', ' ')(rows).replaceAll('\n', ' / '),
};

/** For a Sudoku of any side. */
export const SUDOKU_WRITERS = {
  rows: unspaced('.'),
  'question marks': unspaced('?'),
  'one line': (rows) => oneLine(rows, '.'),
  'one line and a rating': (rows) => `${oneLine(rows, '.')} 7.2`,
  'one line and a comment': (rows) => `${oneLine(rows, '_')};Hard, from a book`,
  'one line under a title': (rows) => `Grid 01\n${oneLine(rows, '-')}`,
  'an assigned string': (rows) => `puzzle = "${oneLine(rows, '.')}"`,
  'quoted rows': (rows) => JSON.stringify(unspaced('.')(rows).split('\n')),
  'quoted cells': (rows) => JSON.stringify(rows.map((row) => spell(row, '.'))),
  'rows joined by /': (rows) => unspaced('.')(rows).replaceAll('\n', '/'),
  'a frame': (rows) => framed(rows, { blank: '.' }),
  'a drawn frame': (rows) => framed(rows, { blank: '-', bar: '│', rule: '─', joint: '┼' }),
  'Simple Sudoku': (rows) => `${framed(rows, { blank: '.', gap: '', corner: '*' })}\n\nSimple Sudoku Version 4.2n`,
  'a frame with spaces': (rows) => framed(rows, { blank: ' ' }),
  'a tight frame with spaces': (rows) => framed(rows, { blank: ' ', gap: '' }),
  'rules as long as a row': (rows) => framed(rows, { blank: '.', gap: '', bar: '!', joint: '!' }),
  SudoCue: (rows) => `#B03-08-2006\n#D A gentle one\n${unspaced('.')(rows)}`,
  'a saved game': (rows) => `[Puzzle]\n${unspaced('.')(rows)}\n[State]\n${unspaced('1')(rows)}`,
  'text after each row': (rows) => lines(rows, (row) => `${spell(row, '_').join('')} Here is a row`),
  'a rating after the last row': (rows) => `${unspaced('.')(rows)} ED=9.2/1.2/1.2`,
  'a number after the last row': (rows) => `${unspaced('.')(rows)} 1234`,
  'a size line': (rows) => `${rows.length}\n${separated('.', ' ')(rows)}`,
  'a size and box header': (rows) =>
    `${rows.length} ${Object.values(boxOf(rows.length)).join(' ')}\n${separated(0, ' ')(rows)}`,
  'a box header with marks': (rows) =>
    `${Object.values(boxOf(rows.length)).join(', ')}\n${framed(rows, { blank: '.' }).replace(/ ([2468])/g, '*$1')}`,
  'a row of numbers': (rows) => `${counting(rows, String)}\n${separated(0, ',')(rows)}`,
  ipuz: (rows) => JSON.stringify({ kind: ['http://ipuz.org/sudoku#1'], puzzle: rows.map((row) => row.map(Number)) }),
  'a Solo game ID': (rows) => {
    const runs = numbers(rows.flat(), '.')
      .join('_')
      .replace(/_?\._?/g, '.');
    return `${Object.values(boxOf(rows.length)).join('x')}:${runs.replace(/\.{1,26}/g, ({ length }) => letter(length - 1).toLowerCase())}`;
  },
  'numbers on one line': (rows) => numbers(rows.flat(), 0).join(', '),
  'Markdown with no header': ([first, ...rest]) => markdown(numbers(first, ' '), rest),
};

/** For a 9x9 Sudoku. */
export const NINE_WRITERS = {
  crosses: unspaced('X'),
  'a line with spaces': (rows) => oneLine(rows, ' '),
  'a hash and a rating': (rows) => `0000183b305c ${oneLine(rows, 0)}  1.2`,
  'rows joined by dots': (rows) => unspaced(0)(rows).replaceAll('\n', '.'),
  'a link': (rows) => `https://example.org/play?bd=${oneLine(rows, 0)}&level=3`,
  'a box-order header': (rows) => `3\r\n1\r\n${lines(rows, (row) => `${numbers(row, -1).join('\t')}\t\r`)}`,
  HoDoKu: (rows) => `:0000:x:${oneLine(rows, '.').replace(/5/g, '+5')}:::`,
  OpenSudoku: (rows) => `<?xml version="1.0"?>\n<opensudoku>\n<game data="${oneLine(rows, 0)}" />\n</opensudoku>`,
  "OpenSudoku's export": (rows) => {
    const cells = rows.flat().map((cell, index) => (cell ? `${cell}|-|0|` : `${index % 3}|1,2,|1|`));
    return `<opensudoku version="2">\n<game state="1" data="version: 1&#10;${cells.join('')}" />\n</opensudoku>`;
  },
  'placed digits': (rows) => oneLine(rows, '.').replace(/[27]/g, '+$&'),
  'three rows a line': (rows) => lines(inGroups(rows, 3), (band) => oneLine(band, '.')),
  'a line under a header': (rows) => `id,puzzle\n2031010112000001,${oneLine(rows, 0)}`,
  'a quoted message': (rows) => lines(rows, (row) => `> ${spell(row, '.').join(' ')}`),
  'labels on a forum': (rows) =>
    `   123 456 789\n${lines(
      rows,
      (row, index) =>
        `${'ABCDEFGHJ'[index]}  ${inGroups(spell(row, '.'), 3)
          .map((box) => box.join(''))
          .join(' ')}`,
    )}`,
};
