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
  /** A cage, or else an area with the cages that were counted: those within it, and some that reach out of it. */
  source: { cage: Group } | { houses: House[]; within: Cage[]; reaching: Cage[]; isOutside: boolean };
}

/** A person does not work with more innies and outies than this, even when most are filled in. */
const MOST_CELLS = 12;

export const addUp = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export const totalOf = (cages: readonly Cage[]): number => cages.reduce((sum, { total = 0 }) => sum + total, 0);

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

/** A cage that lies partly in an area. */
interface Crossing {
  cage: Cage;
  inside: number[];
  outside: number[];
}

function sumsOfArea(houses: House[], cageOf: (Cage | undefined)[], model: Model): Sum[] {
  const cells = houses.flatMap((house) => house.cells);
  const parts = new Map<Cage | undefined, number[]>();
  for (const cell of cells) parts.get(cageOf[cell])?.push(cell) ?? parts.set(cageOf[cell], [cell]);
  const loose = parts.get(undefined) ?? [];
  const within: Cage[] = [];
  const crossings: Crossing[] = [];
  for (const [cage, inside] of parts) {
    if (cage?.cells.length === inside.length) within.push(cage);
    else if (cage) crossings.push({ cage, inside, outside: cage.cells.filter((cell) => !inside.includes(cell)) });
  }
  if (loose.length + crossings.length > MOST_CELLS) return [];
  const rest = houses.length * addUp(model.values) - totalOf(within);

  /** Counts some crossing cages whole, and leaves the cells of the others as innies. */
  const counting = (isCounted: (crossing: Crossing) => boolean): Sum[] => {
    let size = loose.length;
    for (const crossing of crossings) size += (isCounted(crossing) ? crossing.outside : crossing.inside).length;
    if (size === 0 || size > MOST_CELLS) return [];
    const innies = loose.slice();
    const outies: number[] = [];
    const reaching: Cage[] = [];
    for (const crossing of crossings) {
      if (isCounted(crossing)) {
        outies.push(...crossing.outside);
        reaching.push(crossing.cage);
      } else innies.push(...crossing.inside);
    }
    if (within.length + reaching.length === 0) return [];
    for (const some of [innies, outies]) some.sort((a, b) => a - b);
    const total = rest - totalOf(reaching);
    const source = { houses, within, reaching, isOutside: innies.length === 0 };
    return [
      source.isOutside
        ? { plus: outies, minus: [], total: -total, source }
        : { plus: innies, minus: outies, total, source },
    ];
  };
  // All innies, all outies, the fewest cells, and the fewest but for one cage.
  const isMostlyInside = ({ inside, outside }: Crossing) => inside.length > outside.length;
  const butForOne = crossings.map((one) => (other: Crossing) => isMostlyInside(other) !== (other === one));
  return [() => false, () => true, isMostlyInside, ...butForOne].flatMap(counting);
}

export const sumsOf = perRules((model) => {
  const cages = constraintsOf(model, 'sum').filter(({ total }) => total !== undefined);
  const cageOf = new Array<Cage | undefined>(model.givens.length).fill(undefined);
  for (const cage of cages) for (const cell of cage.cells) cageOf[cell] = cage;
  const distinct = new Map<string, Sum>();
  for (const houses of cages.length > 0 ? areasOf(model) : []) {
    for (const sum of sumsOfArea(houses, cageOf, model)) {
      const key = `${sum.plus}-${sum.minus}`;
      if (!distinct.has(key) && !distinct.has(`${sum.minus}-${sum.plus}`)) distinct.set(key, sum);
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
