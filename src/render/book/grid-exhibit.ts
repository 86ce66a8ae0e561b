import { capitalised, inRuns, listed } from '../../solver/core/words.ts';
import { digitText } from '../../solver/cryptarithm/fill.ts';
import {
  cagesOf,
  constraintsOf,
  type Group,
  givenCells,
  groupsWithRole,
  type Model,
  suppliedValues,
  withGivens,
} from '../../solver/model/model.ts';
import type { Puzzle } from '../../solver/puzzle.ts';
import { statedRulesOf } from '../../solver/sudoku/rules/stated.ts';
import type { Spelling } from '../grid-marks.ts';
import { drawGrid } from '../grid-picture.ts';
import { type Exhibit, type Exhibits, MIN_CELL } from './slot.ts';

type Description = Pick<Exhibit, 'name' | 'rules'>;

/** Cells of about 3 cm. */
const MAX_SCALE = 2.2;
const MAX_SOLVED_SCALE = 0.7;
const SHAPES = ['region', 'diagonals'];
/** 7 mm: in smaller cells, the textures of a variant's lines would run together. */
const MIN_VARIANT_CELL = 19.8;

export function gridExhibits(puzzle: Puzzle, solution: readonly number[]): Exhibits {
  const { model } = puzzle;
  const spell = spellingOf(puzzle);
  const drawing = drawGrid({ model, spell, cells: givenCells(model), marks: model.candidates, isPrinted: true });
  const { name, rules } = describe(puzzle, spell, drawing.sentences);
  const leastScale = (statedRulesOf(model).length > 0 ? MIN_VARIANT_CELL : MIN_CELL) / drawing.step;
  // A solution is small, so it leaves out the cages and a variant's marks, which would only hide its values.
  const constraints = model.constraints.filter(
    (each) => !('rule' in each) || !each.rule || SHAPES.includes(each.rule.type),
  );
  const cells = givenCells(withGivens(model, solution));
  const solved = drawGrid({ model: { ...model, constraints }, spell, cells, isPrinted: true });
  return {
    puzzle: { name, drawing, leastScale, mostScale: MAX_SCALE, rules },
    solution: { name, drawing: solved, leastScale: 0, mostScale: MAX_SOLVED_SCALE, rules: [] },
  };
}

/** A Sudoku that was written with letters is printed with them. */
function spellingOf({ name, sheet, rules, model }: Puzzle): Spelling {
  const isSpelt = name === 'sudoku' && (rules.symbols !== undefined || sheet.format === 'chars');
  return isSpelt && model.values.every((value) => value < 36) ? digitText : (value) => String(value).replace('-', '−');
}

function describe({ name, model }: Puzzle, spell: Spelling, drawn: string[]): Description {
  const [path] = constraintsOf(model, 'path');
  if (path) {
    const way = path.touch === 'edges' ? 'across or down, never diagonally' : 'at a side or a corner';
    const rules = [`Fill in ${listed(inRuns(model.values, spell))}, so that each number touches the next ${way}.`];
    return { name: capitalised(name), rules };
  }
  return name === 'magic' ? describeMagic(model, spell) : describeSudoku(model, spell, drawn);
}

function describeMagic(model: Model, spell: Spelling): Description {
  const [{ total }] = constraintsOf(model, 'sum');
  const values = suppliedValues(model);
  const numbers = values ? `${listed(inRuns(values, spell))}, each once` : 'any integers';
  const sum = total === undefined ? 'has the same sum' : `adds up to ${spell(total)}`;
  return { name: 'Magic square', rules: [`Use ${numbers}, so that every row, column and long diagonal ${sum}.`] };
}

function describeSudoku(model: Model, spell: Spelling, drawn: string[]): Description {
  const has = (role: Group['role']) => groupsWithRole(model, role).length > 0;
  const [hasSums, isVariant] = [cagesOf(model).length > 0, statedRulesOf(model).length > 0];
  const sentences = [
    `Put ${listed(inRuns(model.values, spell))} once in every ${has('box') ? 'row, column and box' : 'row and column'}.`,
    ...drawn,
    (hasSums || isVariant) &&
      model.values.some((value) => spell(value) !== String(value)) &&
      'A is 10, B is 11, and so on.',
    model.candidates && 'A cell takes one of its pencil marks.',
  ];
  const words = [
    isVariant && 'Variant',
    hasSums && 'Killer',
    has('region') && 'Jigsaw',
    'Sudoku',
    has('diagonal') && 'X',
  ];
  return { name: words.filter(Boolean).join(' '), rules: sentences.flatMap((each) => each || []) };
}
