import { tidy } from '../../solver/core/text.ts';
import { isBlankName } from '../../solver/cryptarithm/alphabet.ts';
import type { Digits } from '../../solver/cryptarithm/domains.ts';
import type { Figure } from '../../solver/cryptarithm/figure.ts';
import { digitText } from '../../solver/cryptarithm/fill.ts';
import { isWorking } from '../../solver/cryptarithm/layout.ts';
import type { Cryptarithm } from '../../solver/cryptarithm/read.ts';
import type { CryptarithmExplanation } from '../../solver/cryptarithm/techniques/schema.ts';
import { CELL_WIDTH, drawFigure, numberBlanks, ROW_HEIGHT } from '../cryptarithm-picture.ts';
import type { Drawing } from '../drawing.ts';
import { type Box, type Exhibits, MIN_CELL } from './slot.ts';

const MAX_SCALE = 1;
const MAX_SOLVED_SCALE = 0.55;
/** Letters of 10 points. */
const MIN_LETTERED_SCALE = 0.45;

/** In points. */
const SMALLEST_PAGE = 180;
const ROW_NAMES = { size: 19, gap: 20 };
const WORKING_NAMES = { multiplication: 'Long multiplication', division: 'Long division', root: 'Square root' };
const SIGN_NOTES = {
  '//': '// divides and rounds down.',
  '%': '% gives the remainder.',
  "'": 'A quoted number is decimal.',
};

const DECODING = 'To read the message, write its letter under each digit.';

interface Extras {
  /** A phrase in digits, and in letters. */
  code?: string;
  decoded?: string;
  /** For a worked solution. */
  explanation?: CryptarithmExplanation;
}

/** By letter: the digit that `fixed` gives it. */
export const givenDigits = ({ rules, domains: { least, most } }: Cryptarithm): Digits =>
  least.map((digit, letter) => (rules.fixed && digit === most[letter] ? digit : undefined));

export function cryptarithmExhibits(
  read: Cryptarithm,
  figure: Figure,
  digits: number[],
  { code, decoded, explanation }: Extras,
): Exhibits {
  const { letters, layout, base } = read.puzzle;
  const name = isWorking(layout) ? WORKING_NAMES[layout.operation] : 'Cryptarithm';
  const given = givenDigits(read);
  const givenBlanks = given.map((digit, letter) => (isBlankName(letters[letter]) ? digit : undefined));
  const named = [...letters.keys()].filter((letter) => !isBlankName(letters[letter]));
  const hasBlanks = named.length < letters.length;
  const keyOf = (order: number[], known: Digits) =>
    order.map((letter): Box => {
      const digit = known[letter];
      return { label: letters[letter], content: digit === undefined ? undefined : digitText(digit) };
    });
  // In the order of their digits, the letters of a keyed working spell its key.
  const solvedOrder = isWorking(layout) ? named.toSorted((a, b) => digits[a] - digits[b]) : named;
  const codeBoxes = [
    ...tidy(code ?? '')
      .replace(/\s+/g, ' ')
      .trim(),
  ].map((sign): Box => (Number.parseInt(sign, 36) < base ? { label: sign } : { content: sign }));
  const drawing = drawFigure(figure, letters, givenBlanks);
  // Nothing is written in a figure that has no blanks, so it may be smaller, and a very large one smaller still.
  const leastLettered = Math.min(MIN_LETTERED_SCALE, SMALLEST_PAGE / Math.max(drawing.width, drawing.height));
  // Steps speak of letters, so the puzzle stands beside its worked solution, unless it is wide and has no blanks.
  const beside = explanation && (hasBlanks || drawing.width < 2 * SMALLEST_PAGE) ? [givenBlanks] : [];
  const solved = drawFigure(figure, letters, ...beside, digits);
  if (explanation) solved.parts.push(numberBlanks(figure, letters, givenBlanks));
  return {
    puzzle: {
      name,
      drawing,
      leastScale: hasBlanks ? MIN_CELL / CELL_WIDTH : leastLettered,
      mostScale: MAX_SCALE,
      rules: [...describeRules(read, figure), ...(code ? [DECODING] : [])],
      strips: [keyOf(named, given), codeBoxes],
    },
    solution: {
      name,
      drawing: explanation ? withRowNames(solved, explanation) : solved,
      leastScale: 0,
      mostScale: MAX_SOLVED_SCALE,
      rules: [],
      strips: [keyOf(solvedOrder, digits)],
      steps: explanation?.steps.map(({ text, working }) => ({ text, working })),
      caption: decoded && `Message: ${decoded}`,
    },
  };
}

/** Beside each row of long working, what the steps call it. */
function withRowNames({ width, height, parts }: Drawing, { labels }: CryptarithmExplanation): Drawing {
  const { size, gap } = ROW_NAMES;

  const names = labels.map(({ row, text }) => ({ x: width + gap, y: (row - 0.33) * ROW_HEIGHT, text }));
  const widest = Math.max(0, ...labels.map(({ text }) => gap + 0.6 * size * text.length));
  return { width: width + widest, height, parts: [...parts, { labels: names, size, ink: 'black' }] };
}

function describeRules({ puzzle: { letters, base, layout }, rules }: Cryptarithm, { cells }: Figure): string[] {
  const signs = new Set(cells.map(({ content }) => content));
  const digit = base === 10 ? 'digit' : `digit in base ${base}`;
  const hidesRemainder = isWorking(layout) && layout.remainder.length === 1 && layout.remainder[0] >= 0;
  const sentences = [
    !letters.every(isBlankName) &&
      (rules.distinct === false
        ? `Each letter is a ${digit}, and two may be equal.`
        : `Each letter is a different ${digit}.`),
    letters.some(isBlankName) && `A box in a number is any ${digit}.`,
    rules.leadingZeros
      ? 'A number may start with 0.'
      : `No number starts with 0${rules.singleLetterZero ? ', except 0 itself' : ''}.`,
    hidesRemainder && 'A remainder may be 0.',
    rules.caseSensitive && 'Capitals and small letters differ.',
    ...Object.entries(SIGN_NOTES).map(([sign, note]) => signs.has(sign) && note),
  ];
  return sentences.flatMap((each) => each || []);
}
