import { isBlankName } from '../../solver/cryptarithm/alphabet.ts';
import type { Figure } from '../../solver/cryptarithm/figure.ts';
import { digitText } from '../../solver/cryptarithm/fill.ts';
import { isWorking } from '../../solver/cryptarithm/layout.ts';
import type { Cryptarithm, CryptarithmRules } from '../../solver/cryptarithm/read.ts';
import { rectangle } from '../../solver/sudoku/drawing/paths.ts';
import { type Digits, drawFigure } from '../cryptarithm-picture.ts';
import { type Drawing, inset, type Label } from '../drawing.ts';
import type { Exhibit } from './slot.ts';

const MAX_SCALE = 1.1;
const WORKING_NAMES = { multiplication: 'Long multiplication', division: 'Long division', root: 'Square root' };
const SIGN_NOTES = {
  '//': '// divides and rounds down.',
  '%': '% gives the remainder.',
  "'": 'A quoted number is decimal.',
};
const KEY = { across: 10, box: 22, rowHeight: 46, size: 14 };

export function cryptarithmExhibit(
  read: Cryptarithm,
  rules: CryptarithmRules,
  figure: Figure,
  solution?: Digits,
): Exhibit {
  const { letters, layout } = read.puzzle;
  const { least, most } = read.domains;
  const given = least.map((digit, letter) => (rules.fixed && digit === most[letter] ? digit : undefined));
  const givenBlanks = given.map((digit, letter) => (isBlankName(letters[letter]) ? digit : undefined));
  return {
    name: isWorking(layout) ? WORKING_NAMES[layout.operation] : 'Cryptarithm',
    rules: solution ? undefined : describeRules(read, rules, figure),
    mostScale: MAX_SCALE,
    drawing: stack(drawFigure(figure, letters, solution ?? givenBlanks), drawKey(letters, solution ?? given)),
  };
}

function describeRules({ puzzle: { letters, base } }: Cryptarithm, rules: CryptarithmRules, { cells }: Figure): string {
  const signs = new Set(cells.map(({ content }) => content));
  const digit = base === 10 ? 'digit' : `digit in base ${base}`;
  const sentences = [
    !letters.every(isBlankName) &&
      (rules.distinct === false
        ? `Each letter is a ${digit}, and two may be equal.`
        : `Each letter is a different ${digit}.`),
    letters.some(isBlankName) && `A box is any ${digit}.`,
    rules.leadingZeros
      ? 'A number may start with 0.'
      : `No number starts with 0${rules.singleLetterZero ? ', except 0 itself' : ''}.`,
    rules.caseSensitive && 'Capitals and small letters differ.',
    ...Object.entries(SIGN_NOTES).map(([sign, note]) => signs.has(sign) && note),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Each letter over a box for its digit. */
function drawKey(letters: string[], digits: Digits): Drawing {
  const { across, box, rowHeight, size } = KEY;
  const named = [...letters.keys()].filter((letter) => !isBlankName(letters[letter]));
  const labels: Label[] = [];
  let boxes = '';
  for (const [place, letter] of named.entries()) {
    const [left, top] = [(place % across) * box, Math.floor(place / across) * rowHeight + rowHeight - box];
    const [x, digit] = [left + box / 2, digits[letter]];
    boxes += rectangle(left, top, box, box);
    labels.push({ x, y: top - 5, text: letters[letter] });
    if (digit !== undefined) labels.push({ x, y: top + box - 6, text: digitText(digit) });
  }
  return {
    width: Math.min(across, named.length) * box,
    height: Math.ceil(named.length / across) * rowHeight,
    parts: [
      { path: boxes, stroke: 'lattice' },
      { labels, size, anchor: 'middle', ink: 'black' },
    ],
  };
}

function stack(top: Drawing, bottom: Drawing): Drawing {
  const width = Math.max(top.width, bottom.width);
  const parts = [
    inset(top.parts, (width - top.width) / 2, 0),
    inset(bottom.parts, (width - bottom.width) / 2, top.height + 4),
  ];
  return { width, height: top.height + 4 + bottom.height, parts };
}
