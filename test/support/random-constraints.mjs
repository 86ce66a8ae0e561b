// Random mixtures of every type of constraint, with cages, regions and diagonals, and the obvious solver for them. It
// shares nothing with the product. Rules are as the API takes them, and grids are flat lists with null for a blank.
import { magicLines, range, sudokuUnits } from './grid-rules.mjs';

const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);
const allDiffer = (values) => values.every((value, place) => values.indexOf(value) === place);
const eachStep = (values, fits) => values.every((value, place) => place === 0 || fits(values[place - 1], value));
const nearDiffer = (values, reach) => values.every((_, place) => allDiffer(values.slice(place, place + reach)));
const isStrictlyWithin = (value, a, b) => (value - a) * (value - b) < 0;
const rowsOf = (grid, side) => range(side).map((row) => grid.slice(row * side, (row + 1) * side));
const apart = (a, b, side) => [
  Math.abs(Math.floor(a / side) - Math.floor(b / side)),
  Math.abs((a % side) - (b % side)),
];

/** Each pair of cells, once, whose distances in rows and in columns are these, either way round. */
const pairsApart = (side, near, far) =>
  range(side * side).flatMap((b) =>
    range(b).flatMap((a) => (`${apart(a, b, side).sort((x, y) => x - y)}` === `${near},${far}` ? [[a, b]] : [])),
  );

/** What the clue of each type would be, for these values. */
const CLUES = {
  sum: sumOf,
  littleKiller: sumOf,
  sandwich: (v) => sumOf(v.filter((_, place) => isStrictlyWithin(place, v.indexOf(1), v.indexOf(v.length)))),
  xSum: (v) => sumOf(v.filter((_, place) => place < v[0])),
  skyscraper: (v) => v.filter((value, place) => v.findIndex((other) => other >= value) === place).length,
};

/** The types that speak only of their own cells, whose values are `v`. */
const LOCAL = {
  ...Object.fromEntries(Object.keys(CLUES).map((type) => [type, (v, { value }) => CLUES[type](v) === value])),
  thermo: (v) => eachStep(v, (a, b) => b > a),
  slowThermo: (v) => eachStep(v, (a, b) => b >= a),
  doubleArrow: (v) => sumOf(v) === 2 * (v[0] + v.at(-1)),
  whisper: (v, { value, side }) => eachStep(v, (a, b) => Math.abs(a - b) >= (value ?? side / 2)),
  renban: (v) => v.every((_, step) => v.includes(Math.min(...v) + step)),
  nabner: (v) => allDiffer(v) && v.every((value) => !v.includes(value + 1)),
  palindrome: (v) => `${v}` === `${v.toReversed()}`,
  between: (v) => v.slice(1, -1).every((value) => isStrictlyWithin(value, v[0], v.at(-1))),
  lockout: (v, { value = 4 }) =>
    Math.abs(v[0] - v.at(-1)) >= value && v.slice(1, -1).every((each) => (each - v[0]) * (each - v.at(-1)) > 0),
  entropic: (v, { side }) =>
    nearDiffer(
      v.map((value) => (3 * value > side) + (3 * value > 2 * side)),
      3,
    ),
  modular: (v, { value = 3 }) =>
    nearDiffer(
      v.map((each) => each % value),
      value,
    ),
  zipper: (v) =>
    v.every((value, place) => (2 * place + 1 === v.length ? value : value + v.at(-1 - place)) === v[0] + v.at(-1)),
  regionSum(v, { cells, areaOf }) {
    const starts = range(v.length).filter((place) => place === 0 || areaOf(cells[place]) !== areaOf(cells[place - 1]));
    const sums = starts.map((start, index) => sumOf(v.slice(start, starts[index + 1])));
    return sums.every((sum) => sum === sums[0]);
  },
  difference: (v, { value = 1 }) => Math.max(...v) - Math.min(...v) === value,
  ratio: (v, { value = 2 }) => Math.max(...v) / Math.min(...v) === value,
  greater: (v) => v[1] < v[0],
  different: allDiffer,
  even: (v) => !v.some((value) => value & 1),
  odd: (v) => v.every((value) => value & 1),
  quadruple(v, { values }) {
    const left = [...v];
    return values.every((value) => left.includes(value) && left.splice(left.indexOf(value), 1));
  },
};

const differing = (pairs) => pairs.map((pair) => [pair, allDiffer]);
const isDot = ({ type }) => type === 'difference' || type === 'ratio';
const isXV = ({ type, value }) => type === 'sum' && [5, 10].includes(value);

/** By negative rule: the marks that lift it, and the mark that two values would need. */
const NEGATIVE = {
  nonconsecutive: [isDot, (v) => LOCAL.difference(v, {}) && { type: 'difference' }],
  noRatio: [isDot, (v) => LOCAL.ratio(v, {}) && { type: 'ratio' }],
  noXV: [isXV, (v) => [5, 10].includes(sumOf(v)) && { type: 'sum', value: sumOf(v) }],
};

function negative({ type, side, all }) {
  const [isMark, markFor] = NEGATIVE[type];
  const marks = all.filter((other) => isMark(other) && other.cells.length === 2);
  const isMarked = (pair) => marks.some(({ cells }) => pair.every((cell) => cells.includes(cell)));
  return pairsApart(side, 0, 1).flatMap((pair) => (isMarked(pair) ? [] : [[pair, (v) => !markFor(v)]]));
}

function extreme({ type, cells, side, all }) {
  const isMarked = (cell) => all.some((other) => other.type === type && other.cells.includes(cell));
  const rivals = (cell) =>
    range(side * side).filter((other) => sumOf(apart(cell, other, side)) === 1 && !isMarked(other));
  const wins = ([own, other]) => (type === 'maximum' ? own > other : own < other);
  return cells.flatMap((cell) => rivals(cell).map((other) => [[cell, other], wins]));
}

function index({ type, cells, side }) {
  const lines = magicLines(side).slice(type === 'rowIndex' ? side : 0);
  return cells.map((cell) => {
    const line = lines.find((each) => each.includes(cell));
    const own = line.indexOf(cell);
    return [line, (v) => v[v[own] - 1] === own + 1];
  });
}

/** The other types, each as a list of checks: some cells, and a test of their values. */
const WIDER = {
  arrow: ({ cells, circle }) => [
    [
      [...circle, ...cells],
      (v) =>
        sumOf(circle.map((_, place) => v[place] * 10 ** (circle.length - 1 - place))) === sumOf(v.slice(circle.length)),
    ],
  ],
  clone: ({ cells, copy }) => cells.map((cell, place) => [[cell, copy[place]], ([a, b]) => a === b]),
  maximum: extreme,
  minimum: extreme,
  rowIndex: index,
  columnIndex: index,
  antiKnight: ({ side }) => differing(pairsApart(side, 1, 2)),
  antiKing: ({ side }) => differing(pairsApart(side, 1, 1)),
  disjoint: ({ side, areas }) => differing(range(side).flatMap((place) => pairsIn(areas.map((area) => area[place])))),
  nonconsecutive: negative,
  noRatio: negative,
  noXV: negative,
};

export const TYPES = [...Object.keys(LOCAL), ...Object.keys(WIDER)];

const pairsIn = (cells) => cells.flatMap((b, place) => cells.slice(0, place).map((a) => [a, b]));

function areasOf(side, regions) {
  if (!regions) return sudokuUnits(side).slice(2 * side);
  const labels = regions.flat();
  return [...new Set(labels)].map((label) => range(side * side).filter((cell) => labels[cell] === label));
}

/** Rewrites the cells of a constraint or a cage. */
const mapCells = (rule, convert) =>
  Object.fromEntries(
    Object.entries(rule).map(([name, field]) => [
      name,
      ['cells', 'circle', 'copy'].includes(name) ? field.map(convert) : field,
    ]),
  );

function checksOfRule(rule, side, areas, all) {
  const known = { ...rule, side, areas, all, areaOf: (cell) => areas.findIndex((area) => area.includes(cell)) };
  return WIDER[rule.type]?.(known) ?? [[rule.cells, (v) => LOCAL[rule.type](v, known)]];
}

function checksOf(side, { regions, diagonals, cages = [], constraints = [] }) {
  const numbered = (rule) => mapCells(rule, ({ row, column }) => (row - 1) * side + column - 1);
  const [areas, all, caged] = [areasOf(side, regions), constraints.map(numbered), cages.map(numbered)];
  const groups = [
    ...magicLines(side).slice(0, diagonals ? undefined : -2),
    ...areas,
    ...caged.map(({ cells }) => cells),
  ];
  return [
    ...differing(groups.flatMap(pairsIn)),
    ...caged.map(({ cells, sum }) => [cells, (v) => sum === undefined || sumOf(v) === sum]),
    ...all.flatMap((rule) => checksOfRule(rule, side, areas, all)),
  ];
}

const passes =
  (grid) =>
  ([cells, test]) => {
    const values = cells.map((cell) => grid[cell]);
    return values.includes(null) || test(values);
  };

/** Whether a grid breaks none of the rules whose cells are all filled. */
export const obeys = (grid, rules) => checksOf(Math.sqrt(grid.length), rules).every(passes(grid));

/** Fills the blanks in order, and calls `found` with each solution, until that or `isOver` returns true. */
function search(givens, rules, valuesToTry, found, isOver = () => false) {
  const grid = [...givens];
  const checks = checksOf(Math.sqrt(grid.length), rules);
  const checksAt = grid.map((_, cell) => checks.filter(([cells]) => cells.includes(cell)));
  const fill = (cell) => {
    if (cell < 0) return found(grid);
    for (const value of valuesToTry()) {
      grid[cell] = value;
      if (isOver() || (checksAt[cell].every(passes(grid)) && fill(grid.indexOf(null)))) return true;
    }
    grid[cell] = null;
    return false;
  };
  if (checks.every(passes(grid))) fill(grid.indexOf(null));
}

const valuesTo = (side) => range(side).map((value) => value + 1);

/** Every solution, as comma-joined values, sorted. */
export function naiveSolutions(rows, rules) {
  const solutions = [];
  search(
    rows.flat(),
    rules,
    () => valuesTo(rows.length),
    (grid) => void solutions.push(grid.join()),
  );
  return solutions.sort();
}

/** Undefined if none turns up soon. */
function randomFilling(side, rules, random) {
  let [tries, filling] = [0, undefined];
  const keep = (grid) => {
    filling = [...grid];
    return true;
  };
  search(
    Array(side * side).fill(null),
    rules,
    () => random.shuffle(valuesTo(side)),
    keep,
    () => ++tries > 10_000,
  );
  return filling;
}

/** A constraint of a type on random cells, which are numbers. Its clue is true, but it may not hold otherwise. */
function propose(type, solution, random) {
  const side = Math.sqrt(solution.length);
  const pick = (list) => list[random.below(list.length)];
  const some = (count) => random.shuffle(range(side * side)).slice(0, count);
  const around = (cell) => range(side * side).filter((other) => Math.max(...apart(cell, other, side)) === 1);
  const walk = (length) => {
    const cells = some(1);
    while (cells.length < length) {
      const next = pick(around(cells.at(-1)).filter((cell) => !cells.includes(cell)));
      if (next === undefined) return walk(length);
      cells.push(next);
    }
    return cells;
  };
  const line = (least) => walk(least + random.below(4));
  const loop = (cells = line(2)) =>
    cells.length > 2 && around(cells[0]).includes(cells.at(-1)) ? [...cells, cells[0]] : cells;
  const eitherWay = (cells) => (random.below(2) ? cells : cells.toReversed());
  const clued = (cells) => ({ cells, value: CLUES[type](cells.map((cell) => solution[cell])) });
  const perhaps = (least) => random.below(2) === 0 && { value: least + random.below(3) };
  const outside = () => clued(eitherWay(pick(magicLines(side).slice(0, -2))));
  const anywhere = () => ({ cells: some(1 + random.below(3)) });
  const shapes = {
    arrow() {
      const size = pick([1, 1, 2]);
      const cells = line(size * size + 1);
      return { circle: cells.slice(0, size), cells: cells.slice(size) };
    },
    doubleArrow: () => ({ cells: line(3) }),
    between: () => ({ cells: line(3) }),
    lockout: () => ({ cells: line(2), ...perhaps(0) }),
    whisper: () => ({ cells: loop(), ...perhaps(1) }),
    entropic: () => ({ cells: loop() }),
    modular: () => ({ cells: loop(), ...perhaps(2) }),
    difference: () => ({ cells: walk(2), ...perhaps(0) }),
    ratio: () => ({ cells: walk(2), ...perhaps(1) }),
    greater: () => ({ cells: walk(2) }),
    sum: () => clued(random.below(2) ? line(1) : some(1 + random.below(Math.min(20, side * side)))),
    clone: (cells = some(1 + random.below(2))) => ({ cells, copy: some(cells.length) }),
    quadruple() {
      const corner = random.below(side - 1) * side + random.below(side - 1);
      const cells = [corner, corner + 1, corner + side, corner + side + 1];
      return { cells, values: random.shuffle(cells.map((cell) => solution[cell])).slice(random.below(4)) };
    },
    littleKiller() {
      const [[start], slope] = [some(1), pick([1, -1])];
      const level = (cell) => Math.floor(cell / side) + slope * (cell % side);
      return clued(eitherWay(range(side * side).filter((cell) => level(cell) === level(start))));
    },
    ...Object.fromEntries(['sandwich', 'xSum', 'skyscraper'].map((each) => [each, outside])),
    ...Object.fromEntries(
      ['even', 'odd', 'maximum', 'minimum', 'rowIndex', 'columnIndex'].map((each) => [each, anywhere]),
    ),
  };
  return { type, ...(shapes[type]?.() ?? { cells: line(2) }) };
}

const SHAPING = ['antiKnight', 'antiKing', 'disjoint'];

/** Boxes, in which a few cells trade places with cells of the same value. */
function randomRegions(solution, random) {
  const side = Math.sqrt(solution.length);
  const boxes = areasOf(side);
  const labels = solution.map((_, cell) => boxes.findIndex((box) => box.includes(cell)));
  for (const cell of random.shuffle(range(solution.length)).slice(0, side)) {
    const other = solution.indexOf(solution[cell], side * random.below(side));
    [labels[cell], labels[other]] = [labels[other], labels[cell]];
  }
  return rowsOf(labels, side);
}

/**
 * `{rows, rules, solution}`: about `count` constraints of the given `types`, perhaps with cages, regions and diagonals,
 * and a `share` of the cells as givens. `solution` is flat and meets them all, unless `spoils` adds a rule at random.
 */
export function randomMixture(side, random, { share = 0.3, count = 4, types = TYPES, spoils = false } = {}) {
  const chosen = range(count).map(() => types[random.below(types.length)]);
  let all = SHAPING.filter((type) => chosen.includes(type)).map((type) => ({ type }));
  let rules = random.below(8) === 0 ? { diagonals: true } : {};
  let solution = randomFilling(side, { ...rules, constraints: all }, random);
  if (!solution) [all, rules] = [[], {}];
  while (!solution) solution = randomFilling(side, {}, random);
  if (random.below(4) === 0 && !chosen.includes('disjoint')) rules.regions = randomRegions(solution, random);

  const areas = areasOf(side, rules.regions);
  const holds = (rule) => checksOfRule(rule, side, areas, [...all, rule]).every(passes(solution));
  const local = chosen.filter((type) => !SHAPING.includes(type) && !NEGATIVE[type]);
  for (const type of local) {
    for (let tries = 0; tries < 60; tries++) {
      const rule = propose(type, solution, random);
      if (holds(rule) && all.push(rule)) break;
    }
  }
  for (const type of Object.keys(NEGATIVE).filter((each) => chosen.includes(each))) {
    for (const cells of pairsApart(side, 0, 1)) {
      const mark = NEGATIVE[type][1](cells.map((cell) => solution[cell]));
      if (mark) all.push({ ...mark, cells });
    }
    all.push({ type });
  }
  if (spoils && local.length > 0) all.push(propose(local[0], solution.toReversed(), random));

  const cages = [];
  for (let tries = random.below(3) === 0 ? 2 * side : 0; tries > 0; tries--) {
    const { cells } = propose('different', solution, random);
    const values = cells.map((cell) => solution[cell]);
    const isFree = cages.every((cage) => !cage.cells.some((cell) => cells.includes(cell)));
    if (isFree && allDiffer(values)) cages.push({ cells, ...(random.below(6) > 0 && { sum: sumOf(values) }) });
  }
  const positioned = (rule) =>
    mapCells(rule, (cell) => ({ row: Math.floor(cell / side) + 1, column: (cell % side) + 1 }));
  if (cages.length > 0) rules.cages = cages.map(positioned);
  if (all.length > 0) rules.constraints = all.map(positioned);
  const givens = solution.map((value) => (random.fraction() < share ? value : null));
  return { rows: rowsOf(givens, side), rules, solution };
}
