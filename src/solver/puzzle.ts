import { type Budget, finishes } from './core/budget.ts';
import { AmbiguousPuzzleError, formatCount, invalidRequest, PuzzleError, quote, unlessRefused } from './core/errors.ts';
import { isSet } from './core/fields.ts';
import { LIMITS } from './core/limits.ts';
import { type GridKind, KIND_NAMES, KINDS } from './kinds.ts';
import { doubtOf } from './link/doubts.ts';
import type { Linked } from './link/read.ts';
import { DEFAULT_SIZE } from './model/cells.ts';
import { countSolutions } from './model/count.ts';
import type { Kind } from './model/kind.ts';
import type { Model } from './model/model.ts';
import { RULE_NAMES } from './model/rules.ts';
import type { Rules } from './model/schema.ts';
import type { GridInput, Notation, Sheet } from './model/sheet.ts';
import { type Heading, headingsIn, sumIn } from './read/headings.ts';
import { question, readSheets, survivors } from './read/read.ts';
import type { ReadOptions } from './read/schema.ts';
import { outlineOf, withTypedRules } from './read/typed/typed.ts';
import { takeVariant, type Variant } from './read/variant.ts';
import { restate } from './restate.ts';
import { countedFromZero } from './sudoku/alphabet.ts';
import { WHOLE_GRID_RULES } from './sudoku/rules/names.ts';

export interface PuzzleOptions extends ReadOptions, Rules {
  kind?: GridKind | 'auto';
  size?: number;
}

/** A caller's puzzle, read and checked. */
export interface Puzzle {
  name: GridKind;
  kind: Kind;
  sheet: Sheet;
  /** Those of the options and those of the text together. */
  rules: Rules;
  model: Model;
}

/** The rules that have no cells, so that a heading can state them whole. */
const GRID_RULES = [
  ['diagonals', 'with each value once on both diagonals too'],
  ...WHOLE_GRID_RULES.map(({ type, noun }) => [type, `with the ${noun}`]),
];
const TITLES = {
  sudoku: 'Sudoku',
  numbrix: 'Numbrix (a path along edges)',
  hidato: 'Hidato (a path along edges and corners)',
  magic: 'magic square',
};

/** The one puzzle that an input means, or a question. With no input, the grid is empty and its rules give its side. */
export function readPuzzle(input: GridInput | undefined, options: PuzzleOptions, budget: Budget): Puzzle {
  const variant = takeVariant(input, budget);
  const found = puzzlesOfAnyKind(options, variant.headings, budget, (name) =>
    puzzlesOf(name, variant, options, budget),
  );
  if (variant.link) requireNoDoubt(variant.link, found[0], budget);
  if (found.length === 1) return found[0];
  const choices = new Map(
    found.toReversed().map((puzzle) => {
      const body = restate(puzzle.name, puzzle.model);
      return [JSON.stringify(body), { puzzle, sheet: puzzle.sheet, name: TITLES[puzzle.name], body }];
    }),
  );
  if (choices.size === 1) return found[0];
  throw question([...choices.values()].reverse());
}

/** Offers the constraints of a doubtful link alone, and with each rule that may be meant as well. */
function requireNoDoubt(link: Linked, puzzle: Puzzle, budget: Budget): void {
  const doubt = doubtOf(link, puzzle.model, budget);
  if (!doubt) return;
  const { kind, sheet, rules } = puzzle;
  const readings = survivors(
    [{ about: 'with only the constraints that were read', rules: {} }, ...link.additions],
    (more) => [
      {
        message: `The Sudoku ${more.about}.`,
        body: restate('sudoku', kind.toModel(sheet, combine(rules, more.rules))),
      },
    ],
  );
  throw new AmbiguousPuzzleError(
    `This link ${doubt}, so it may have rules that were not read. Choose what to solve.`,
    readings,
  );
}

type Read = (name: GridKind) => Puzzle[];

function puzzlesOfAnyKind(options: PuzzleOptions, headings: Heading[], budget: Budget, read: Read): Puzzle[] {
  const { kind } = options;
  if (kind !== 'auto' && headings.length === 0) return read(kind ?? 'sudoku');
  const suits = (name: GridKind) =>
    !strayRule(KINDS[name], options) && (!options.hole || KINDS[name].notation({}).isBoard);
  const kindOf = ({ names }: Heading) => (names in KINDS ? names : 'sudoku');
  const namedBy = (some: Heading[]) =>
    KIND_NAMES.filter((name) => suits(name) && some.some((heading) => kindOf(heading) === name));
  const ofKinds = headings.filter(({ names }) => names in KINDS);
  const titled = namedBy((ofKinds.length > 0 ? ofKinds : headings).filter(({ isTitle }) => isTitle));
  const mentioned = namedBy(ofKinds);
  if (kind && kind !== 'auto') {
    const own = read(kind);
    return mentioned.includes(kind)
      ? own
      : [...own, ...titled.flatMap((name) => attempt(read, name).filter(hasFewRepeats))];
  }
  // "Magic" alone is a common word, and only a Sudoku repeats its values.
  if (titled.length > 0 && ofKinds.length > 0 && ofKinds.every(({ words }) => /^magic$/i.test(words))) {
    const sudokus = attempt(read, 'sudoku').filter((puzzle) => repeatsIn(puzzle) > 2);
    if (sudokus.length > 0) return sudokus;
  }
  if (titled.length > 0 || (kind && mentioned.length === 1 && mentioned[0] !== 'sudoku'))
    return survivors(titled.length > 0 ? titled : mentioned, read);
  if (!kind)
    return survivors([...new Set<GridKind>(['sudoku', ...mentioned])], (name) => read(name).filter(hasFewRepeats));
  const names = KIND_NAMES.filter(suits);
  return names.length > 1 ? guessKind(names, read, budget) : read(names[0] ?? 'sudoku');
}

const attempt = (read: Read, name: GridKind, errors?: PuzzleError[]): Puzzle[] =>
  unlessRefused(() => read(name), errors) ?? [];

function repeatsIn({ sheet }: Puzzle): number {
  const givens = sheet.entries.filter(Boolean);
  return givens.length - new Set(givens).size;
}

/** Only a Sudoku repeats its values. In another kind, one or two may be slips. */
const hasFewRepeats = (puzzle: Puzzle) => puzzle.name === 'sudoku' || repeatsIn(puzzle) < 3;

/** A Sudoku if it looks like one, and else the only kind that has exactly one solution. */
function guessKind(names: GridKind[], read: Read, budget: Budget): Puzzle[] {
  const errors: PuzzleError[] = [];
  const sudokus = names.includes('sudoku') ? attempt(read, 'sudoku', errors) : [];
  // Letters are above the side, but are no numbers of another kind if they repeat.
  const fits = (puzzle: Puzzle) =>
    puzzle.sheet.entries.every((entry) => Number(entry) <= puzzle.sheet.rows) || repeatsIn(puzzle) > 2;
  if (sudokus.some(fits)) return sudokus.filter(fits);
  if (errors[0]?.code === 'multiple_puzzles') throw errors[0];
  const others = names.flatMap((name) => (name === 'sudoku' ? [] : attempt(read, name, errors))).filter(hasFewRepeats);
  if (others.length === 0 && sudokus.length > 0) return sudokus;
  if (others.length === 0) {
    // A Sudoku's error stands, unless it only says that this is no Sudoku.
    const isOtherKind = /set kind/.test(errors[0].message);
    throw (isOtherKind && errors.findLast(({ message }) => !/set kind/.test(message))) || errors[0];
  }
  if (new Set(others.map(({ name }) => name)).size < others.length) return others;
  const counts: number[] = [];
  const isDone = finishes(() => {
    for (const { kind, model } of others.length > 1 ? others : []) counts.push(countSolutions(kind, model, 2, budget));
  });
  const unique = others.filter((_, index) => counts[index] === 1);
  if (isDone && unique.length > 0) return unique;
  return others;
}

/** Each puzzle of one kind that an input may be. */
function puzzlesOf(name: GridKind, variant: Variant, options: PuzzleOptions, budget: Budget): Puzzle[] {
  const { grid: input, link, statements, headings } = variant;
  const kind = KINDS[name];
  if (link && name !== 'sudoku') throw invalidRequest(`This link holds a Sudoku, and kind is ${name}. Leave kind out.`);
  const unknown = headings.find(({ names }) => names === 'unknown');
  if (unknown) throw headingError(unknown, 'which is not read');
  requireRulesApply(name, options);
  const typedValues = name === 'magic' ? statements.find(({ magic }) => magic?.values)?.magic : undefined;
  let sheets =
    input === undefined
      ? sheetsOfRules(variant, options)
      : readSheets(input, options, kind.notation(typedValues ?? options), budget);
  if (statements.length > 0) sheets = survivors(sheets, (sheet) => [withTypedRules(sheet, statements, name, options)]);
  const sum = name === 'magic' && typeof input === 'string' ? sumIn(input) : undefined;
  if (sum !== undefined) sheets = sheets.map((sheet) => ({ ...sheet, rules: { sum, ...sheet.rules } }));
  if (name === 'sudoku') sheets = sudokuSheets(sheets, options, headings);
  return survivors(sheets, (sheet) => {
    const rules = sheet.rules ? combine(options, sheet.rules) : options;
    const lacking = headings.find(
      ({ names }) => (names === 'cages' || names === 'regions' || names === 'constraints') && !isSet(rules[names]),
    );
    if (lacking && name === 'sudoku')
      throw headingError(lacking, `but the text does not say where. Send ${lacking.names} too`);
    if (options.size && options.size !== Math.max(sheet.rows, sheet.columns)) {
      throw invalidRequest(`size is ${options.size}, and the grid is ${sheet.rows}x${sheet.columns}. Leave size out.`);
    }
    requireSolvableSize(sheet, kind);
    return [{ name, kind, sheet, rules, model: kind.toModel(sheet, rules) }];
  });
}

const headingError = ({ words, line }: Heading, fault: string) =>
  new PuzzleError(
    'syntax_error',
    `This line names ${quote(words)}, ${fault}. If that is no rule of this puzzle, remove the name.`,
    { line },
  );

function sudokuSheets(written: Sheet[], options: Rules, headings: Heading[]): Sheet[] {
  let sheets = written;
  const fromZero = options.symbols === undefined && sheets.length === 1 && countedFromZero(sheets[0]);
  if (fromZero) sheets = [{ ...sheets[0], about: 'in which 0 is a blank' }, fromZero];
  for (const [names, about] of GRID_RULES) {
    const mentions = headings.filter((heading) => heading.names === names);
    const states = (rules?: Rules) => rules?.constraints?.some(({ type }) => type === names);
    if (mentions.length === 0 || [options, sheets[0].rules].some(states)) continue;
    const ruled = sheets.map(({ rules = {}, ...sheet }) => ({
      ...sheet,
      rules: {
        ...rules,
        ...(names === 'diagonals'
          ? { diagonals: true }
          : { constraints: [...(rules.constraints ?? []), { type: names }] }),
      },
      about: [sheet.about, about].filter(Boolean).join(', and '),
    }));
    sheets = mentions.some(({ isTitle }) => isTitle) ? ruled : [...sheets, ...ruled];
  }
  return sheets;
}

/** How to cut a batch. Where its puzzles may be of several kinds, a block may be a board. */
export function batchNotation(text: string, options: PuzzleOptions): Notation {
  const { kind } = options;
  if (kind && kind !== 'auto') return KINDS[kind].notation(options);
  const isMixed =
    kind === 'auto' || headingsIn(text.slice(0, 1000)).some(({ names }) => names in KINDS && names !== 'sudoku');
  return { ...KINDS.sudoku.notation(options), isBoard: isMixed };
}

export function requireRulesApply(name: GridKind, rules: Rules): void {
  const stray = strayRule(KINDS[name], rules);
  if (stray) throw invalidRequest(`${stray} does not apply to kind ${name}. Leave it out.`);
}

export function strayRule(kind: Kind, rules: Rules): keyof Rules | undefined {
  // Spelt out, because looking nine names up in turn costs a tenth of an easy 9x9.
  const { boxRows, symbols, diagonals, regions, cages, candidates, constraints, holes, values, sum } = rules;
  if (
    !diagonals &&
    (boxRows ?? symbols ?? regions ?? cages ?? candidates ?? constraints ?? holes ?? values ?? sum) === undefined
  ) {
    return undefined;
  }
  return RULE_NAMES.find((rule) => isSet(rules[rule]) && !kind.rules.includes(rule));
}

export function blankSheet(rows: number, columns = rows): Sheet {
  // One that is too large is refused before its entries are looked at.
  const entries = new Array<null>(Math.min(rows * columns, LIMITS.solveCells)).fill(null);
  return { rows, columns, format: 'numbers', entries, holes: [], ignoredLines: [] };
}

/** Where no grid is written out. */
function sheetsOfRules({ link, statements, notes }: Variant, options: PuzzleOptions): Sheet[] {
  const typed = outlineOf(statements);
  const sides = link ? [] : sidesOf(typed && !options.size ? { ...options, ...typed } : options);
  return (link ? [link.sheet] : sides.map((side) => blankSheet(side))).map((sheet) => ({
    ...sheet,
    ignoredLines: notes,
  }));
}

function sidesOf({ size, regions, candidates, cages, constraints }: PuzzleOptions): number[] {
  if (size) return [size];
  if (typeof regions === 'string') return [Math.max(1, Math.round(Math.sqrt([...regions.replace(/\s/g, '')].length)))];
  for (const table of [regions, candidates]) if (isSet(table)) return [table.length];
  if (isSet(constraints)) return [DEFAULT_SIZE];
  if (!isSet(cages)) {
    throw invalidRequest(
      'There is no grid. Send text or cells, which may be left out only with cages, regions, candidates or constraints.',
    );
  }
  // Cages alone: the grid that they cover, or a 16, 25 or 36 whose edge they reach, or else a 9x9. So a stray cell is
  // refused as off the grid, and does not make the grid grow. Cages that cover most of a grid may mean that one too.
  const cells = cages.flatMap((cage) => cage.cells);
  const reach = cells.reduce((most, { row, column }) => Math.max(most, row, column), 1);
  if (cells.length === reach * reach || [DEFAULT_SIZE, 16, 25, 36].includes(reach)) return [reach];
  return reach > 3 && 2 * cells.length >= reach * reach ? [DEFAULT_SIZE, reach] : [DEFAULT_SIZE];
}

/** Rules that a text states and an option states too. */
function combine(options: Rules, written: Rules): Rules {
  const rules: Rules = { ...options, diagonals: options.diagonals || written.diagonals };
  if (written.constraints) rules.constraints = [...(options.constraints ?? []), ...written.constraints];
  for (const name of RULE_NAMES) {
    // Regions replace the boxes, which a frame may draw all the same.
    if (
      name === 'diagonals' ||
      name === 'constraints' ||
      !isSet(written[name]) ||
      (name === 'boxRows' && isSet(options.regions))
    )
      continue;
    if (isSet(options[name]) && options[name] !== written[name]) {
      throw invalidRequest(`The text states ${name} itself, and the option ${name} would replace it. Keep one.`);
    }
    Object.assign(rules, { [name]: written[name] });
  }
  return rules;
}

export function requireSolvableSize({ rows, columns }: Sheet, kind: Kind): void {
  if (Math.max(rows, columns) <= LIMITS.solveSide) return;
  if (!kind.notation({}).isBoard) {
    throw new PuzzleError('too_large', `A grid to solve has a side of at most ${LIMITS.solveSide}, not ${rows}.`);
  }
  if (rows * columns <= LIMITS.solveCells && Math.max(rows, columns) <= LIMITS.boardSide) return;
  throw new PuzzleError(
    'too_large',
    `A board to solve has at most ${formatCount(LIMITS.solveCells)} cells, as a side of ${LIMITS.solveSide} gives, ` +
      `and sides up to ${LIMITS.boardSide}. This one is ${rows}x${columns}.`,
  );
}
