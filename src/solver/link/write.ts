// From a puzzle to a SudokuPad link, which holds it as f-puzzles data.
import type { Fields } from '../core/check.ts';
import { invalidRequest } from '../core/errors.ts';
import { capitalised } from '../core/words.ts';
import { isOnGrid, positionName } from '../model/cells.ts';
import type { CellPosition, StatedRule } from '../model/schema.ts';
import type { GridPuzzle } from '../schema.ts';
import { usualBoxRows } from '../sudoku/areas.ts';
import { cage } from '../sudoku/rules/cage.ts';
import { line } from '../sudoku/rules/forms.ts';
import { COLOURS, type Setting } from '../sudoku/rules/spelling.ts';
import { definitionOf, toRule } from '../sudoku/rules/stated.ts';
import { boxLabels, DIRECTIONS, diagonalsOf, inReadingOrder, layoutOf, nameOf, OWN_KEY } from './format.ts';
import { pack } from './packing.ts';

type Cells = readonly CellPosition[];
/** An entry for the list under a key, or true for a key that is a flag. */
type Part = [key: string, entry: Fields | string | true];

const BLACK = '#000000';

const cannotLink = (what: string) => invalidRequest(`A link cannot hold ${what}. Leave link out.`);

/** With the solution, SudokuPad can tell a player that they are right. */
export function linkTo(puzzle: GridPuzzle, solution?: number[][]): string {
  const { kind, cells, regions, diagonals, cages = [], constraints: rules = [] } = puzzle;
  if (kind !== 'sudoku') throw invalidRequest(`link does not apply to kind ${kind}. Leave it out.`);
  const side = cells.length;
  const setting = { side, isJigsaw: regions !== undefined, rules };
  const parts: Part[] = [];
  const sentences = new Set([`Put 1 to ${side} once in each row, column and ${regions ? 'region' : 'box'}.`]);
  if (diagonals) {
    parts.push(...diagonalsOf(side).map(([key]): Part => [key, true]));
    sentences.add('No value repeats on a marked diagonal.');
  }
  for (const { sum, cells } of cages) {
    if (sum !== undefined && sum < 1) throw cannotLink(`a cage of ${sum}`);
    parts.push(['killercage', { cells: cells.map(nameOf), value: sum?.toString() }]);
    sentences.add(toRule(cage, { value: sum }, side).sentence);
  }
  for (const rule of rules) {
    const keyed = underItsKey(rule, setting);
    const isDrawn = keyed && !definitionOf(rule).fpuzzles?.look;
    const [drawings, legend] = isDrawn || !rule.cells ? [[], ''] : draw(rule, side);
    parts.push(...(keyed ?? [underOwnKey(rule)]), ...drawings);
    sentences.add(legend + toRule(definitionOf(rule), { value: rule.value }, side).sentence);
  }

  const data: Fields = { size: side, grid: gridOf(puzzle), ruleset: [...sentences].join('\n') };
  for (const [key, entry] of parts) {
    data[key] ??= entry === true || [];
    if (entry !== true) (data[key] as unknown[]).push(entry);
  }
  const packed = pack({ ...data, solution: solution?.flat() });
  if (!packed) throw cannotLink('so large a puzzle');
  return `https://sudokupad.app/fpuzzles${packed}`;
}

function gridOf({ cells, symbols, boxRows, regions, candidates }: GridPuzzle): Fields[][] {
  const side = cells.length;
  if (symbols || [...cells, ...(candidates?.flat() ?? [])].flat().some((value) => Number(value) > side))
    throw cannotLink(`values other than 1 to ${side}`);
  const usual = boxLabels(side, usualBoxRows(side));
  const labels = regions?.flat().map((label) => label - 1) ?? boxLabels(side, boxRows ?? usualBoxRows(side));
  return cells.map((row, r) =>
    row.map((value, c) => {
      const [region, marks] = [labels[r * side + c], candidates?.[r][c]];
      if (marks?.length === 0) throw cannotLink('a cell with no candidates');
      return {
        ...(value !== null && { value, given: true }),
        ...(region !== usual[r * side + c] && { region }),
        // SudokuPad shows only the second.
        ...(marks && marks.length < side && { givenPencilMarks: marks, centerPencilMarks: marks }),
      };
    }),
  );
}

const shareEdge = ([a, b, ...more]: Cells) =>
  b !== undefined && more.length === 0 && Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;

/** Where the clue of a row, a column or a diagonal stands. */
function outside([first, second]: Cells, side: number): { cell: string; direction?: unknown } {
  const behind = ([down, right]: number[]) => ({ row: first.row - down, column: first.column - right });
  const spans = ([down, right]: number[]) => [1, -1].every((way) => !isOnGrid(behind([way * down, way * right]), side));
  const step = second ? [second.row - first.row, second.column - first.column] : [...DIRECTIONS.values()].find(spans);
  return { cell: nameOf(behind(step ?? [])), direction: [...DIRECTIONS].find(([, to]) => `${to}` === `${step}`)?.[0] };
}

/** Undefined if f-puzzles cannot state this rule, or would not mean the same by it. */
function underItsKey(rule: StatedRule, setting: Setting): Part[] | undefined {
  const definition = definitionOf(rule);
  const { key, words, mayDiffer } = definition.fpuzzles ?? {};
  const { cells = [], circle, copy, values } = rule;
  const names = cells.map(nameOf);
  const diagonal = diagonalsOf(setting.side).find(([, all]) => `${all.map(nameOf).sort()}` === `${names.toSorted()}`);
  if (diagonal && key === 'extraregion') return [[diagonal[0], true]];
  const value = words ? words[rule.value ?? 0] : rule.value?.toString();
  if (!key || mayDiffer?.(rule, setting) || (words && !value) || values?.length === 0) return undefined;
  switch (layoutOf(definition)) {
    case 'flag':
      return [[key, true]];
    case 'negative':
      return [['negative', key]];
    case 'cell':
      return names.map((cell) => [key, { cell }]);
    case 'cells':
      return [[key, { cells: names, value, values, cloneCells: copy?.map(nameOf) }]];
    case 'edge':
      return shareEdge(cells) ? [[key, { cells: names, value }]] : undefined;
    case 'outside':
      return [[key, { ...outside(cells, setting.side), cells: names, value }]];
    case 'lines': {
      if (!circle) return isPath(cells) ? [[key, { lines: [names], value }]] : undefined;
      const start = circle.find((cell) => isPath([cell, cells[0]]));
      const isPill = isPath(circle) || circle.length === 1;
      if (!start || !isPill || inReadingOrder(circle).some((cell, place) => cell !== circle[place])) return undefined;
      return [[key, { lines: [[nameOf(start), ...names]], cells: circle.map(nameOf) }]];
    }
  }
}

const isPath = (cells: Cells) => cells.length > 1 && cells.slice(1).every((cell, at) => line().fits([cells[at], cell]));

function underOwnKey({ cells, circle, copy, ...rest }: StatedRule): Part {
  return [OWN_KEY, { ...rest, cells: cells?.map(nameOf), circle: circle?.map(nameOf), copy: copy?.map(nameOf) }];
}

/** Drawings that show a rule which SudokuPad does not know, and the words that lead from them to its sentence. */
function draw(rule: StatedRule, side: number): [Part[], legend: string] {
  const definition = definitionOf(rule);
  const { noun, fpuzzles: { look } = {} } = definition;
  const { cells = [], circle = [], value } = rule;
  const { colour = 'brown', ends, mark } = look ?? {};
  const [names, outlineC, layout] = [cells.map(nameOf), COLOURS[colour], layoutOf(definition)];
  const part = (key: string, entry: Fields): Part => [key, { ...entry, fromConstraint: noun }];
  const shapes = (at: string[], value?: string) =>
    at.map((cell) => {
      const width = ends === 'diamond' ? 0.6 : 0.8;
      const baseC = ends === 'bulb' ? outlineC : '#FFFFFF00';
      const shape = { cells: [cell], baseC, outlineC, fontC: BLACK, width, height: width, value };
      if (ends === 'diamond') return part('rectangle', { ...shape, angle: 45 });
      return part(ends === 'square' ? 'rectangle' : 'circle', shape);
    });

  if (layout === 'outside') {
    const legend = ends === 'square' ? 'Squares' : 'Circles';
    return [shapes([outside(cells, side).cell], value?.toString()), `${legend} outside the grid: `];
  }
  if (mark && shareEdge(cells)) {
    const angle = (180 / Math.PI) * Math.atan2(cells[1].row - cells[0].row, cells[1].column - cells[0].column);
    return [[part('text', { cells: names, value: mark, fontC: BLACK, size: 0.75, angle })], ''];
  }
  // Lines of one colour must say the same, so one with a value of its own is labelled with it.
  const labels = value === undefined ? [] : [part('text', { cells: [names[0]], value, fontC: BLACK, size: 0.4 })];
  if (layout === 'lines' && circle.length === 0 && isPath(cells)) {
    const tips = shapes(ends ? (ends === 'bulb' ? [names[0]] : [names[0], names[names.length - 1]]) : []);
    const legend = `${capitalised(colour)} lines${value === undefined ? '' : ` marked ${value}`}: `;
    return [[part('line', { lines: [names], outlineC, width: 0.3 }), ...tips, ...labels], legend];
  }
  const outline = { cells: [...new Set([...circle, ...cells].map(nameOf))], outlineC, fontC: outlineC };
  const list = (some: Cells) => some.map(positionName).join(' ');
  const legend = `${capitalised(colour)} outline, ${circle.length > 0 ? `from ${list(circle)} to ` : ''}${list(cells)}: `;
  return [[part('cage', { ...outline, value: value?.toString() })], legend];
}
