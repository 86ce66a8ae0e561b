import { patternName, variantName } from '../../game/words.ts';
import type { Choices } from '../../saved/format.ts';
import { VARIANTS } from '../../service/ordering.ts';

interface Style {
  style: Choices['style'];
  name: string;
  rule: string;
  /** The first is the usual one. */
  sizes: number[];
  /** The smallest size has no room for anything harder than this. */
  cap?: Choices['difficulty'];
  /** A corner of such a puzzle: nine cells, and strokes over them. */
  sample: string;
  strokes?: string;
}

export const STYLES: Style[] = [
  {
    style: 'sudoku',
    name: 'Sudoku',
    rule: 'Each digit once in every row, column and box.',
    sizes: [9, 4, 6, 8, 12, 16],
    cap: 'easy',
    sample: '5 3 7 9 1',
  },
  {
    style: 'killer',
    name: 'Killer',
    rule: 'Sudoku in which each cage adds up to its number.',
    sizes: [9, 4, 6],
    cap: 'medium',
    sample: '  4   2  ',
    strokes: 'M2 2h20v8H10v12H2zM14 14h20v20H14z',
  },
  {
    style: 'jigsaw',
    name: 'Jigsaw',
    rule: 'Sudoku with winding regions in place of boxes.',
    sizes: [9, 5, 6, 7, 8],
    sample: '2    6 4 ',
    strokes: 'M24 0v12H12v12H0M12 24h12v12',
  },
  {
    style: 'x',
    name: 'Sudoku X',
    rule: 'Each digit once on both long diagonals too.',
    sizes: [9, 4, 6, 8, 12],
    cap: 'medium',
    sample: ' 1 8 3 6 ',
    strokes: 'M0 0l36 36M36 0 0 36',
  },
  {
    style: 'variant',
    name: 'Variant',
    rule: 'Sudoku with thermometers, arrows, dots or other clues.',
    sizes: [9, 6],
    sample: '  7   4  ',
    strokes: 'M10 6a4 4 0 1 0-8 0a4 4 0 1 0 8 0h8v12l12 12m-4 0h4v-4',
  },
  {
    style: 'numbrix',
    name: 'Numbrix',
    rule: 'One chain of numbers, joined side to side.',
    sizes: [9, 5, 6, 7, 8, 10, 12],
    sample: '1 3    76',
    strokes: 'M11 6h14M30 12v12',
  },
  {
    style: 'hidato',
    name: 'Hidato',
    rule: 'One chain of numbers, joined at sides or corners.',
    sizes: [7, 5, 6, 8, 9, 10],
    sample: '1 5     3',
    strokes: 'M11 11l14 14M30 12v12',
  },
  {
    style: 'magic',
    name: 'Magic square',
    rule: 'Every row, column and diagonal has the same sum.',
    sizes: [4, 3, 5, 6],
    cap: 'medium',
    sample: '2 6 5 4 8',
  },
  {
    style: 'cryptarithm',
    name: 'Cryptarithm',
    rule: 'Arithmetic in which letters or boxes hide the digits.',
    sizes: [],
    sample: ' TO+GOOUT',
    strokes: 'M0 24h36',
  },
];

const DIFFICULTIES = [
  [undefined, 'Any'],
  ['easy', 'Easy'],
  ['medium', 'Medium'],
  ['hard', 'Hard'],
  ['diabolical', 'Diabolical'],
] as const;

export const SUM_STYLES = [
  ['+', 'Word sum'],
  ['-', 'Word difference'],
  ['*', 'Word product'],
  ['numbers', 'Number words'],
  ['skeleton', 'Missing digits'],
  ['key', 'Letters from a key'],
] as const;

const styleOf = ({ style }: Choices) => STYLES.find((each) => each.style === style);

export const sizesFor = (choices: Choices) =>
  (styleOf(choices)?.sizes ?? []).toSorted((a, b) => a - b).map((side) => [side, `${side}×${side}`] as const);

export function difficultiesFor(choices: Choices) {
  if (choices.needs) return [[undefined, 'That of the pattern'] as const];
  const { sizes = [], cap } = styleOf(choices) ?? {};
  const hardest = cap && choices.size === Math.min(...sizes) ? cap : 'diabolical';
  return DIFFICULTIES.slice(0, DIFFICULTIES.findIndex(([each]) => each === hardest) + 1);
}

/**
 * What the form shows and orders: a key for each choice that this kind of puzzle has, with a value that it can take.
 * The wishes themselves stay as they were made, for when they can be met again.
 */
export function withinReach(wishes: Choices): Choices {
  const { style, difficulty, sumStyle = '+' } = wishes;
  if (style === 'cryptarithm') {
    const { working = 'multiplication', language = 'en', digits, key, phrase } = wishes;
    return {
      style,
      difficulty,
      sumStyle,
      ...((sumStyle === 'skeleton' || sumStyle === 'key') && { working, digits }),
      ...(sumStyle === 'key' && { key }),
      ...(sumStyle === 'numbers' && { language }),
      ...(sumStyle !== 'skeleton' && { phrase }),
    };
  }
  const { sizes = [] } = styleOf(wishes) ?? {};
  const choices = {
    style,
    size: sizes.find((size) => size === wishes.size) ?? sizes[0],
    symmetry: wishes.symmetry,
    ...(style === 'variant' && { variant: VARIANTS.find((each) => each === wishes.variant) ?? VARIANTS[0] }),
    ...(style === 'sudoku' && { needs: wishes.needs }),
  };
  const offered = difficultiesFor(choices).map(([each]) => each);
  return { ...choices, difficulty: offered.includes(difficulty) ? difficulty : offered.at(-1) };
}

/** Such as "Killer 6×6, hard". */
export function titleOf(choices: Choices): string {
  const { variant = '', size, difficulty, needs, sumStyle } = choices;
  const name = SUM_STYLES.find(([each]) => each === sumStyle)?.[1] ?? (variantName(variant) || styleOf(choices)?.name);
  return [size ? `${name} ${size}×${size}` : name, needs ? patternName(needs) : difficulty].filter(Boolean).join(', ');
}
