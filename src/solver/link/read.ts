// From f-puzzles data to a sheet. Whatever might be a rule is obeyed, refused by name, or kept as a doubt.
import { type Fields, isObject } from '../core/check.ts';
import { PuzzleError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { range } from '../core/numbers.ts';
import { listed } from '../core/words.ts';
import { isOnGrid, positionName, toRows } from '../model/cells.ts';
import type { Cage, CellPosition, Rules, StatedRule } from '../model/schema.ts';
import type { Sheet } from '../model/sheet.ts';
import { usualBoxRows } from '../sudoku/areas.ts';
import type { RuleDefinition } from '../sudoku/rules/define.ts';
import { DEFINED, lettersOf, namesOf } from '../sudoku/rules/names.ts';
import type { Setting } from '../sudoku/rules/spelling.ts';
import { definitionOf, faultOfWritten, requireFewRules } from '../sudoku/rules/stated.ts';
import {
  boxLabels,
  DIRECTIONS,
  diagonalsOf,
  inReadingOrder,
  layoutOf,
  linkError,
  nameOf,
  type Offset,
  OWN_KEY,
  seenFrom,
} from './format.ts';

const DRAWINGS = ['line', 'circle', 'rectangle', 'text', 'cage'];
/** Words, settings of the editor and its solvers, and fog, which hides clues but changes no rule. */
const NOTES = 'title author ruleset highlightConflicts disabledlogic truecandidatesoptions fogofwar foglight';
const KEYS = new Set([
  ...`size grid solution negative killercage diagonal+ diagonal- ${OWN_KEY} ${NOTES}`.split(' '),
  ...DRAWINGS,
  ...DEFINED.flatMap(({ fpuzzles }) => fpuzzles?.key ?? []),
]);
/** After the first four, these are colours and a player's progress. */
const CELL_KEYS = new Set(
  'value given region givenPencilMarks c cArray highlight highlightArray centerPencilMarks cornerPencilMarks candidates parity'.split(
    ' ',
  ),
);
const ENTRY_KEYS = new Set('cell cells lines value values cloneCells direction outlineC fontC baseC width'.split(' '));

export interface Linked {
  sheet: Sheet;
  /** Why the data may mean more than the sheet says. Each follows "This link". */
  doubts: string[];
  /** Rules that would settle a doubt, each with words that follow "A 9x9 Sudoku". */
  additions: { about: string; rules: Rules }[];
  solution?: number[];
}

interface Reader extends Pick<Linked, 'doubts' | 'additions'> {
  data: Fields;
  side: number;
}

/** Editors write these for what is switched off or left empty. */
const isOff = (value: unknown) => !value || (Array.isArray(value) && value.length === 0);

function requireKnown(fields: Fields, known: Set<string>, where = ''): void {
  const stray = Object.keys(fields).find((key) => !known.has(key) && !isOff(fields[key]));
  if (stray) throw unknownError(`${quote(stray)}${where}`);
}

const unknownError = (what: string) => linkError(`has ${what}, which may be a rule, and is not one that is known here`);

function listOf(value: unknown, key: string): unknown[] {
  if (Array.isArray(value) || !value) return (value || []) as unknown[];
  throw linkError(`needs a list in ${key}`);
}

function objectsOf(value: unknown, key: string): Fields[] {
  const entries = listOf(value, key);
  if (entries.every(isObject)) return entries;
  throw linkError(`needs a list of objects in ${key}`);
}

const cellsOf = (value: unknown, key: string): CellPosition[] =>
  listOf(value, key).map((name) => {
    const [, row, column] = /^R(-?\d{1,3})C(-?\d{1,3})$/i.exec(typeof name === 'string' ? name : '') ?? [];
    if (!row) throw linkError(`has a cell in ${key} that is not written as R1C2`);
    return { row: Number(row), column: Number(column) };
  });

const textOf = (value: unknown) => (typeof value === 'object' ? (value ? '…' : '') : String(value ?? '').trim());

/** NaN for anything but a whole number. */
const numberOf = (value: unknown) => (/^\d{1,9}$/.test(textOf(value)) ? Number(value) : Number.NaN);

export function readLink(data: Fields): Linked {
  requireKnown(data, KEYS);
  const rows = listOf(data.grid, 'grid').map((row) => objectsOf(row, 'grid'));
  const side = rows.length;
  if (side > LIMITS.solveSide) {
    throw new PuzzleError('too_large', `A grid to solve has a side of at most ${LIMITS.solveSide}, not ${side}.`);
  }
  if (side === 0 || numberOf(data.size ?? side) !== side || rows.some(({ length }) => length !== side))
    throw linkError('needs a grid of as many rows and columns as its size');
  const cells = rows.flat();
  for (const cell of cells) requireKnown(cell, CELL_KEYS, ' in a cell');

  const reader: Reader = { data, side, doubts: [], additions: [] };
  const areas = readAreas(cells, side);
  const keyed = DEFINED.flatMap((definition) => readRules(definition, reader));
  const constraints = [...keyed, ...readOwnRules(reader)];
  const cages = readCages(reader, constraints);
  const diagonals = diagonalsOf(side).filter(([key]) => data[key]);
  if (diagonals.length === 1) constraints.push({ type: 'different', cells: diagonals[0][1] });
  requireFewRules(constraints);
  for (const rule of constraints) {
    const fault = faultOfWritten(rule, side);
    if (fault) throw linkError(`has a ${definitionOf(rule).noun}${placeOf(rule.cells)}, which must be ${fault}`);
  }
  doubtKeys(reader, keyed, { side, isJigsaw: areas.regions !== undefined, rules: constraints });
  doubtDrawings(reader, constraints);
  doubtWords(reader, constraints);

  const rules: Rules = {
    ...areas,
    ...readMarks(cells, side),
    ...(diagonals.length === 2 && { diagonals: true }),
    ...(cages.length > 0 && { cages }),
    ...(constraints.length > 0 && { constraints }),
  };
  // A value that is not given is a player's.
  const entries = cells.map(({ given, value }) => (given && textOf(value) !== '' ? valueIn(value, side) : null));
  const sheet: Sheet = { rows: side, columns: side, format: 'numbers', entries, holes: [], rules, ignoredLines: [] };
  return { sheet, doubts: reader.doubts, additions: reader.additions, solution: readSolution(data.solution, side) };
}

const placeOf = (cells: readonly CellPosition[] = []) => (cells.length > 0 ? ` at ${positionName(cells[0])}` : '');

function valueIn(written: unknown, side: number): number {
  const value = numberOf(written);
  if (value >= 1 && value <= side) return value;
  throw linkError(`has the value ${quote(textOf(written))}, and its values must run from 1 to ${side}`);
}

function readAreas(cells: Fields[], side: number): Pick<Rules, 'boxRows' | 'regions'> {
  const usual = boxLabels(side, usualBoxRows(side));
  const labels = cells.map(({ region }, cell) => (region === undefined ? usual[cell] : numberOf(region)));
  if (labels.some(Number.isNaN)) throw linkError('has cells that are in no region, and a Sudoku has none');
  const shapeOf = (some: number[]) => `${some.map((label) => some.indexOf(label))}`;
  const shape = shapeOf(labels);
  const boxRows = range(side).find((rows) => rows > 1 && side % rows === 0 && shapeOf(boxLabels(side, rows)) === shape);
  if (boxRows) return { boxRows };
  return side === 1 ? {} : { regions: toRows({ rows: side, columns: side }, (cell) => labels[cell]) };
}

function readMarks(cells: Fields[], side: number): Pick<Rules, 'candidates'> {
  const marks = cells.map(({ givenPencilMarks }) => listOf(givenPencilMarks, 'givenPencilMarks'));
  if (marks.every(isOff)) return {};
  const allowed = (cell: number) =>
    isOff(marks[cell]) ? range(side).map((index) => index + 1) : [...new Set(marks[cell].map((v) => valueIn(v, side)))];
  return { candidates: toRows({ rows: side, columns: side }, allowed) };
}

/** 0 where it leaves a cell open. */
function readSolution(written: unknown, side: number): number[] | undefined {
  const list = typeof written === 'string' ? written.split(written.includes(',') ? ',' : '') : written;
  const solution = listOf(list, 'solution').map((value) => numberOf(value) || 0);
  if (solution.every((value) => value === 0)) return undefined;
  if (solution.length !== side * side) throw linkError(`needs ${side * side} values in its solution`);
  return solution;
}

function entriesOf({ data }: Reader, key: string): Fields[] {
  const entries = objectsOf(data[key], key);
  for (const entry of entries) requireKnown(entry, ENTRY_KEYS, ` in a ${key}`);
  return entries;
}

function readRules(definition: RuleDefinition, reader: Reader): StatedRule[] {
  const { type, fpuzzles: { key } = {} } = definition;
  const layout = layoutOf(definition);
  if (!key) return [];
  if (layout === 'negative') return listOf(reader.data.negative, 'negative').includes(key) ? [{ type }] : [];
  if (layout === 'flag') return isOff(reader.data[key]) ? [] : [{ type }];
  const rules = entriesOf(reader, key).flatMap((entry) => readEntry(definition, key, entry, reader));
  if (layout !== 'cell' || rules.length === 0) return rules;
  return [{ type, cells: withoutRepeats(rules.flatMap(({ cells = [] }) => cells)) }];
}

const withoutRepeats = (cells: CellPosition[]) => [...new Map(cells.map((cell) => [nameOf(cell), cell])).values()];

function readEntry(definition: RuleDefinition, key: string, entry: Fields, { side, doubts }: Reader): StatedRule[] {
  const { type, noun, form, needs, value: takes, fpuzzles: { words } = {} } = definition;
  const layout = layoutOf(definition);
  const cells = cellsOf(entry.cell ? [entry.cell] : entry.cells, key);
  const lines = listOf(entry.lines, key).map((line) => cellsOf(line, key));
  const doubt = (fault: string) => {
    doubts.push(`has a ${noun}${placeOf(lines[0] ?? cells)} ${fault}`);
    return [];
  };

  const rule: StatedRule = { type };
  const clue = textOf(entry.value);
  if (clue !== '' || (takes && !takes.byDefault)) {
    rule.value = numberOf(words ? Object.keys(words).find((each) => words[+each] === clue.toUpperCase()) : clue);
    if (!takes || Number.isNaN(rule.value)) return doubt(clue ? `with the clue ${quote(clue)}` : 'with no clue');
  }
  if (needs === 'copy') rule.copy = cellsOf(entry.cloneCells, key);
  if (needs === 'values') rule.values = listOf(entry.values, key).map((value) => valueIn(value, side));
  if (rule.values?.length === 0) return doubt('with no values');
  if (layout === 'outside' && entry.cell) {
    const inwards = (place: number) => (place < 1 ? 1 : place > side ? -1 : 0);
    const step: Offset = DIRECTIONS.get(entry.direction) ?? [inwards(cells[0].row), inwards(cells[0].column)];
    return [{ ...rule, cells: seenFrom(cells[0], step, side) }];
  }
  if (layout !== 'lines') return [{ ...rule, cells }];
  if (lines.length === 0) return doubt('with no line');
  if (needs !== 'circle')
    return lines.map((line) => ({ ...rule, cells: form?.name === 'any' ? withoutRepeats(line) : line }));

  // Each line starts in the circle, and a player reads a pill from the left or the top, however it was drawn.
  const circle = inReadingOrder(cells);
  if (circle.some((cell, place) => cell !== cells[place])) doubt('whose number may be read from either end');
  const inCircle = new Set(circle.map(nameOf));
  return lines.flatMap(([first, ...line]) =>
    first && inCircle.has(nameOf(first)) ? [{ ...rule, circle, cells: line }] : doubt('that branches'),
  );
}

function readOwnRules({ data, side }: Reader): StatedRule[] {
  return objectsOf(data[OWN_KEY], OWN_KEY).map((entry) => {
    const type = textOf(entry.type);
    if (!definitionOf({ type })) throw unknownError(quote(type));
    requireKnown(entry, new Set(['type', 'cells', 'circle', 'copy', 'value', 'values']), ` in a ${type}`);
    const rule: StatedRule = { type };
    for (const field of ['cells', 'circle', 'copy'] as const)
      if (entry[field]) rule[field] = cellsOf(entry[field], type);
    if (entry.values) rule.values = listOf(entry.values, type).map((value) => valueIn(value, side));
    if (entry.value !== undefined) rule.value = numberOf(entry.value);
    if (Number.isNaN(rule.value)) throw linkError(`needs a whole number as the value of a ${type}`);
    return rule;
  });
}

/** `cages` never overlap, so one that does is added to the constraints. */
function readCages(reader: Reader, constraints: StatedRule[]): Cage[] {
  const caged = new Set<string>();
  return entriesOf(reader, 'killercage').flatMap((entry) => {
    const cells = withoutRepeats(cellsOf(entry.cells, 'killercage'));
    if (cells.length === 0) return [];
    const fault = faultOfWritten({ type: 'different', cells }, reader.side);
    if (fault) throw linkError(`has a cage${placeOf(cells)}, which must be ${fault}`);
    const sum = numberOf(entry.value) || undefined;
    const clue = textOf(entry.value);
    if (clue !== '' && !sum) reader.doubts.push(`has a cage${placeOf(cells)} with the clue ${quote(clue)}`);
    if (cells.some((cell) => caged.has(nameOf(cell)))) {
      constraints.push({ type: 'different', cells }, ...(sum ? [{ type: 'sum', cells, value: sum }] : []));
      return [];
    }
    for (const cell of cells) caged.add(nameOf(cell));
    return [{ sum, cells }];
  });
}

function doubtKeys({ data, doubts }: Reader, keyed: StatedRule[], setting: Setting): void {
  const negatives = DEFINED.filter((each) => layoutOf(each) === 'negative').map(({ fpuzzles }) => fpuzzles?.key);
  const negative = listOf(data.negative, 'negative').map(textOf);
  const stray = negative.find((key) => !negatives.includes(key) && key !== 'foglight');
  if (stray !== undefined) throw unknownError(`the negative constraint ${quote(stray)}`);
  for (const rule of keyed) {
    const { noun, fpuzzles } = definitionOf(rule);
    if (fpuzzles?.mayDiffer?.(rule, setting))
      doubts.push(`has a ${noun}${placeOf(rule.cells)} that programs read in different ways`);
  }
}

/** An editor adds a drawing for each rule that SudokuPad would not draw. Any other drawing may be a rule of its own. */
function doubtDrawings({ data, side, doubts, additions }: Reader, rules: StatedRule[]): void {
  const namesIn = ({ cells = [], circle = [], copy = [] }: StatedRule) => [...circle, ...cells, ...copy].map(nameOf);
  const ruled = new Set(rules.flatMap(namesIn));
  const drawn = rules.filter((rule) => definitionOf(rule).fpuzzles?.look);
  const paths = new Set(drawn.flatMap((rule) => [`${namesIn(rule)}`, `${namesIn(rule).reverse()}`]));
  const hasOutsideClues = rules.some((rule) => layoutOf(definitionOf(rule)) === 'outside');
  const cages: Cage[] = [];
  for (const key of DRAWINGS) {
    for (const entry of objectsOf(data[key], key)) {
      // SudokuPad keeps titles, messages and fog in cages.
      if (key === 'cage' && /^(?:(?:title|author|rules|msg\w+|customstyle): |FOW$|FOGLIGHT$)/.test(textOf(entry.value)))
        continue;
      const parts = (key === 'line' ? listOf(entry.lines, key) : [entry.cells]).map((part) => cellsOf(part, key));
      const belongs = (cells: CellPosition[]) =>
        entry.fromConstraint || entry.isNewConstraint
          ? cells.every((cell) => (isOnGrid(cell, side) ? ruled.has(nameOf(cell)) : hasOutsideClues))
          : key === 'line' && paths.has(`${cells.map(nameOf)}`);
      const cells = parts.find((part) => !belongs(part));
      if (!cells) continue;
      doubts.push(`draws a ${key}${placeOf(cells)} that belongs to no constraint`);
      if (key === 'cage' && numberOf(entry.value) > 0) cages.push({ sum: numberOf(entry.value), cells });
    }
  }
  if (cages.length > 0) additions.push({ about: 'with its drawn cages as killer cages', rules: { cages } });
}

/** A rule for the whole grid needs no drawing, so a setter may state it in words alone. */
function doubtWords({ data, doubts, additions }: Reader, rules: StatedRule[]): void {
  const words = lettersOf(textOf(data.ruleset));
  const named = DEFINED.filter(
    (each) =>
      !each.form && !rules.some(({ type }) => type === each.type) && namesOf(each).some((name) => words.includes(name)),
  );
  if (named.length === 0) return;
  const nouns = listed(named.map(({ noun }) => `the ${noun}`));
  doubts.push(`names ${nouns} in its words, but not in its data`);
  additions.push({ about: `with ${nouns} too`, rules: { constraints: named.map(({ type }) => ({ type })) } });
}
