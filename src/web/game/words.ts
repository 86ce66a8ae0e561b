import type { SavedCryptarithm, SavedGrid } from '../saved/format.ts';
import type { Schemas } from '../service/client.ts';
import { type Diagram, isBlank } from './diagram.ts';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
export const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
const present = (...items: unknown[]) => items.filter((item) => typeof item === 'string');

export const KIND_NAMES = {
  sudoku: 'Sudoku',
  numbrix: 'Numbrix',
  hidato: 'Hidato',
  magic: 'Magic square',
  cryptarithm: 'Cryptarithm',
};

/** "Little killer" for `littleKiller`. Two letters are initials. */
export const variantName = (variant: string): string =>
  variant.length <= 2 ? variant.toUpperCase() : capitalised(variant.replace(/[A-Z]/g, ' $&').toLowerCase());

const hasSum = ({ sum }: { sum?: number }) => sum !== undefined;

/** "XY-wing" for `xy_wing`. */
export const patternName = (pattern: string): string =>
  capitalised(
    pattern
      .replace(/(?<![a-z])(als|bug|[w-z]+)(?![a-z])/g, (initials) => initials.toUpperCase())
      .replace(/(?<=[S-Z]|two)_/, '-')
      .replace('_plus_one', '+1')
      .replace('coq', 'Coq')
      .replaceAll('_', ' '),
  );

export function nameOf({ puzzle, kind, rows, columns }: Diagram): string {
  if (!('grid' in puzzle)) return KIND_NAMES.cryptarithm;
  const { cages, regions, diagonals, candidates, constraints } = puzzle.grid;
  const words = present(
    constraints && 'Variant',
    cages && (cages.some(hasSum) ? 'Killer' : 'Caged'),
    regions && 'Jigsaw',
    candidates && 'Pencil-mark',
    KIND_NAMES[kind],
    diagonals && 'X',
  );
  return `${words.join(' ')} ${rows}×${columns}`;
}

function describeValues({ values, spell }: Diagram): string {
  if (!values) return 'any integers';
  const [first = 0] = values;
  const isRun = values.length > 2 && values.every((value, index) => value === first + index);
  if (isRun) return `${spell(first)} to ${spell(first + values.length - 1)}`;
  return values.length > 16 ? `the ${values.length} values of the puzzle` : listed(values.map((value) => spell(value)));
}

function cageRule(cages: { sum?: number }[]): string {
  if (cages.every(hasSum)) return 'A cage adds up to its number, with no repeats.';
  return `No value repeats in a cage${cages.some(hasSum) ? ', and a cage with a number adds up to it' : ''}.`;
}

function gridRules(diagram: Diagram, { kind, regions, diagonals, cages, candidates, sum }: SavedGrid): string {
  const values = describeValues(diagram);
  if (kind === 'numbrix') return `Fill in ${values}, so that each number is beside, above or below the next.`;
  if (kind === 'hidato') return `Fill in ${values}, so that each number touches the next at a side or a corner.`;
  if (kind === 'magic') {
    const total = sum ?? (diagram.values && diagram.values.reduce((all, value) => all + value, 0) / diagram.rows);
    return `Fill in ${values}, so that every row, column and long diagonal adds up to ${total ?? 'the same'}.`;
  }
  const units = listed(present('row', 'column', regions ? 'region' : 'box', diagonals && 'long diagonal'));
  return present(
    `Put ${values} once in every ${units}.`,
    ...(diagram.drawing?.sentences ?? [cages && cageRule(cages)]),
    diagram.drawing && symbolKey(diagram)?.concat('.'),
    candidates && 'A cell takes one of its marks.',
  ).join(' ');
}

function cryptarithmRules({ spots }: Diagram, { distinct, leadingZeros, base = 10 }: SavedCryptarithm): string {
  const letters = distinct === false ? 'Each letter is a digit.' : 'Each letter is a different digit.';
  return present(
    `Make the arithmetic true${base === 10 ? '' : ` in base ${base}`}.`,
    spots.some(({ key }) => !isBlank(key)) ? letters : undefined,
    spots.some(({ key }) => isBlank(key)) && 'An empty box may be any digit.',
    !leadingZeros && 'No number starts with 0.',
  ).join(' ');
}

export function rulesOf(diagram: Diagram): string {
  const { puzzle } = diagram;
  return 'grid' in puzzle ? gridRules(diagram, puzzle.grid) : cryptarithmRules(diagram, puzzle.cryptarithm);
}

/** The service's sentences give every value in decimal. */
export function symbolKey({ values = [], spell }: Diagram): string | undefined {
  const letters = values.filter((value) => spell(value) !== String(value));
  return letters.length > 0 ? letters.map((value) => `${spell(value)}\u00a0is\u00a0${value}`).join(', ') : undefined;
}

export function describeCount({ status, count }: { status: string; count: number }): string {
  if (status === 'timeout') {
    return count === 0 ? 'None found in time' : `${counted(count, 'solution')} so far`;
  }
  if (status === 'limit') return `At least ${counted(count, 'solution')}`;
  if (count === 0) return 'No solution';
  return count === 1 ? 'Exactly one solution' : counted(count, 'solution');
}

export type Grade = Pick<Schemas['GridResult'], 'difficulty' | 'rating' | 'ratingIsLowerBound'>;

export const describeGrade = ({ difficulty, rating, ratingIsLowerBound }: Grade): string =>
  `${capitalised(difficulty ?? '')}, rated ${rating?.toFixed(1)}${ratingIsLowerBound ? ' or more' : ''}`;
