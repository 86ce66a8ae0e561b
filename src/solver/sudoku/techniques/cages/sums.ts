// Each house adds up to the total of the values, which is 45 on a 9x9, and so an area of whole houses has a known total.
// Take away the cages that lie inside it, and its other cells, the innies, make up the rest. Or add up all the cages that
// touch it, and their cells outside it, the outies, make up the excess. Counting some cages one way and some the other gives
// the difference between innies and outies.
import { type Sum as Cage, constraintsOf, type Group, type Model, perRules } from '../../../grid/model.ts';
import { type House, layoutOf } from '../layout.ts';

/** The values of `plus`, less those of `minus`, come to `total`. */
export interface Sum {
  plus: readonly number[];
  minus: readonly number[];
  total: number;
  /** A cage, or else an area with the cages that were counted whole. */
  source: { cage: Group } | { houses: House[]; counted: Cage[]; isOutside: boolean };
}

/** A person does not work with more innies and outies than this, even when most are filled in. */
const MOST_CELLS = 12;

export const addUp = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** Runs of rows and of columns, a few boxes that touch, and each diagonal. The smallest come first. */
function areasOf(model: Model): House[][] {
  const { houses, rows, columns, seats } = layoutOf(model);
  const side = rows.length;
  const areas = houses.filter(({ role }) => role === 'diagonal').map((house) => [house]);
  for (const lines of [rows, columns]) {
    for (let first = 0; first < side; first++)
      for (let end = first + 1; end <= side; end++) areas.push(lines.slice(first, end));
  }
  const boxes = houses.filter(({ isBox }) => isBox);
  const beside = (cell: number) => [
    cell - side,
    cell + side,
    cell % side > 0 ? cell - 1 : -1,
    (cell + 1) % side > 0 ? cell + 1 : -1,
  ];
  const touching = boxes.map(
    ({ cells }) => new Set(cells.flatMap(beside).flatMap((cell) => seats[cell]?.[0].house ?? [])),
  );
  let clumps = boxes.map((box) => [box]);
  for (let size = 1; ; size++) {
    areas.push(...clumps);
    if (size === (side <= 9 ? 4 : 2)) return areas.sort((a, b) => a.length - b.length);
    const grown = clumps.flatMap((clump) =>
      boxes
        .filter((box) => !clump.includes(box) && clump.some(({ id }) => touching[id].has(box)))
        .map((box) => [...clump, box].sort((a, b) => a.id - b.id)),
    );
    clumps = [...new Map(grown.map((clump) => [clump.map(({ id }) => id).join(), clump])).values()];
  }
}

function sumsOfArea(houses: House[], cages: Cage[], model: Model): Sum[] {
  const isInside = new Uint8Array(model.givens.length);
  for (const { cells } of houses) for (const cell of cells) isInside[cell] = 1;
  const insideOf = ({ cells }: Cage) => cells.reduce((count, cell) => count + isInside[cell], 0);
  const within = cages.filter((cage) => insideOf(cage) === cage.cells.length);
  const crossing = cages.filter((cage) => insideOf(cage) % cage.cells.length !== 0);
  if (crossing.length > MOST_CELLS) return [];

  /** Counts these crossing cages whole, and leaves the cells of the others as innies. */
  const counting = (whole: Cage[]): Sum[] => {
    const counted = [...within, ...whole];
    const outies = whole.flatMap(({ cells }) => cells.filter((cell) => !isInside[cell]));
    const size =
      houses.length * model.values.length - addUp(counted.map(({ cells }) => cells.length)) + 2 * outies.length;
    if (size === 0 || size > MOST_CELLS || counted.length === 0) return [];
    const covered = new Set(counted.flatMap(({ cells }) => cells));
    const innies = houses.flatMap(({ cells }) => cells.filter((cell) => !covered.has(cell)));
    const total = houses.length * addUp(model.values) - addUp(counted.map((cage) => cage.total ?? 0));
    const source = { houses, counted, isOutside: innies.length === 0 };
    for (const cells of [innies, outies]) cells.sort((a, b) => a - b);
    return [
      source.isOutside
        ? { plus: outies, minus: [], total: -total, source }
        : { plus: innies, minus: outies, total, source },
    ];
  };
  const mostlyInside = crossing.filter((cage) => 2 * insideOf(cage) > cage.cells.length);
  const butFor = (cage: Cage) => crossing.filter((other) => mostlyInside.includes(other) !== (other === cage));
  return [[], crossing, mostlyInside, ...crossing.map(butFor)].flatMap(counting);
}

export const sumsOf = perRules((model) => {
  const cages = constraintsOf(model, 'sum').filter(({ total }) => total !== undefined);
  const distinct = new Map<string, Sum>();
  for (const houses of cages.length > 0 ? areasOf(model) : []) {
    for (const sum of sumsOfArea(houses, cages, model)) {
      const key = [sum.plus.join(), sum.minus.join()].sort().join('-');
      if (!distinct.has(key)) distinct.set(key, sum);
    }
  }
  const areas = [...distinct.values()];
  return {
    cages: cages.map((cage): Sum => ({ plus: cage.cells, minus: [], total: cage.total ?? 0, source: { cage } })),
    areas,
    sides: areas.filter(({ minus }) => minus.length === 0),
    differences: areas.filter(({ minus }) => minus.length > 0),
  };
});
