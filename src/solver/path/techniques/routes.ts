// A stretch of missing numbers takes one of the routes through its candidates that use no cell twice. A cell that no other
// stretch can reach must lie on that route. So whatever all such routes agree on is true: that a number stands in a cell
// (a forced route), or that a cell is used, which closes it to the other stretches (a bottleneck).
import { listed } from '../../core/words.ts';
import { techniqueOver } from '../../explain/position.ts';
import { markName, someOf } from '../../explain/words.ts';
import type { Deduction, Mark } from '../../model/deduction.ts';
import type { PathPosition, Stretch } from './position.ts';
import { wordsFor } from './words.ts';

/** More than a person would look through. */
const LONGEST = 12;
const MAX_ROUTES = 2000;

export const forcedRoute = techniqueOver('forced_route', 2.6, ({ starts }: PathPosition) => starts, findForcedRoute);
export const bottleneck = techniqueOver('bottleneck', 3, ({ starts }: PathPosition) => starts, findBottleneck);

/** The cells of each route, or none if there are too many. */
function routesOf({ neighbours, budget }: PathPosition, stretch: Stretch): number[][] {
  const { places } = stretch;
  if (stretch.routes) return stretch.routes;
  const found: number[][] = [];
  const route: number[] = [];
  /** By length: how many parts of routes there are. */
  const counts = places.map(() => 0);
  const extend = (cell: number): boolean => {
    budget.spend(10);
    if (++counts[route.length] > MAX_ROUTES) return false;
    const next = places[route.push(cell)];
    if (!next) found.push(route.slice());
    else
      for (const other of neighbours[cell])
        if (next.includes(other) && !route.includes(other) && !extend(other)) return false;
    route.pop();
    return true;
  };
  stretch.routes = places.length <= LONGEST && places[0].every(extend) ? found : [];
  return stretch.routes;
}

/** What all the routes of a stretch agree on, given that they must cover its own cells: those that no other can reach. */
function agreement(position: PathPosition, stretch: Stretch, common: (routes: number[][]) => Mark[]) {
  const routes = routesOf(position, stretch);
  const through = (cells: number[]) => {
    position.budget.spend(routes.length * (5 + cells.length));
    const left = routes.filter((route) => cells.every((cell) => route.includes(cell)));
    return left.length > 0 ? common(left) : [];
  };
  const isOwn = (cell: number) => position.stretches.every((other) => !!other.reaches[cell] === (other === stretch));
  let own = routes.length > 0 ? position.blanks.filter(isOwn) : [];
  const marks = through(own);
  if (marks.length === 0) return undefined;
  // The reader is told only of the cells that the conclusion needs.
  for (const cell of own.slice()) {
    const fewer = own.filter((other) => other !== cell);
    if (through(fewer).length === marks.length) own = fewer;
  }
  const tell = (claim: string) => {
    const say = wordsFor(position);
    const them = own.length > 1 ? 'them' : 'it';
    const premise =
      own.length > 0
        ? `Only the path ${say.span(stretch)} can reach ${say.cells(own)}. Every route that takes ${them} in`
        : `Every route ${say.span(stretch)} that uses no cell twice`;
    // With the places of each number in view, a reader can trace the routes.
    const taken = routes.filter((route) => own.every((cell) => route.includes(cell)));
    const places = stretch.places.flatMap((cells, step) =>
      cells.flatMap((cell) =>
        taken.some((route) => route[step] === cell) ? { cell, index: stretch.first + step } : [],
      ),
    );
    return { text: `${premise} ${claim}.`, because: [...say.anchors(stretch), ...say.marks(own), ...places] };
  };
  return { marks, effort: Math.min(0.2 * own.length, 0.6), tell };
}

function findForcedRoute(position: PathPosition, first: number): Deduction | undefined {
  const found = agreement(position, position.stretchOf(first), (routes) =>
    routes[0].flatMap((cell, step) =>
      routes.every((route) => route[step] === cell) ? { cell, index: first + step } : [],
    ),
  );
  if (!found) return undefined;
  const { marks, effort, tell } = found;
  const explain = () => tell(`has ${listed(marks.map((mark) => markName(position.model, mark)))}`);
  return { rating: 2.6 + effort, placed: marks, removed: [], explain };
}

function findBottleneck(position: PathPosition, first: number): Deduction | undefined {
  const stretch = position.stretchOf(first);
  const ofOtherStretches = (cell: number) =>
    position.candidatesIn(cell).flatMap((index) => (index < first || index > stretch.last ? { cell, index } : []));
  const found = agreement(position, stretch, (routes) =>
    routes[0].filter((cell) => routes.every((route) => route.includes(cell))).flatMap(ofOtherStretches),
  );
  if (!found) return undefined;
  const { marks, effort, tell } = found;
  const explain = () => {
    const cells = [...new Set(marks.map(({ cell }) => cell))];
    const numbers = [...new Set(marks.map(({ index }) => index))].sort((a, b) => a - b);
    return tell(`passes through ${wordsFor(position).cells(cells)}, so ${someOf(numbers)} cannot be there`);
  };
  return { rating: 3 + effort, placed: [], removed: marks, explain };
}
