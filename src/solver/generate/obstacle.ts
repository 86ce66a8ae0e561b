// Says why an order was not met. Its wishes are left out in turn, to see which of them the search can do without.
import { type Budget, finishes } from '../core/budget.ts';
import { invalidRequest, PuzzleError } from '../core/errors.ts';
import { isSet } from '../core/fields.ts';
import { listed, plural } from '../core/words.ts';
import { countGivens } from '../model/model.ts';
import { describe, type Order, readOrder } from './order.ts';
import { meetOrder } from './rounds.ts';
import type { OrderOptions } from './schema.ts';
import { randomFor } from './seeds.ts';
import type { Setter } from './setter.ts';

/** What an order asks beyond its rules. The options of one wish go together. */
const WISHES: (keyof OrderOptions)[][] = [
  ['difficulty', 'minRating', 'maxRating'],
  ['needs'],
  ['givens'],
  ['symmetry'],
  ['pattern'],
  ['keepEnds'],
];
/** The work allowed for each lesser order, about a third of a second's. */
const PROBE_WORK = 30_000_000;

/** The wishes that an order makes, each as the options that it sets. */
export function wishesOf(options: OrderOptions): (keyof OrderOptions)[][] {
  const isMade = (name: keyof OrderOptions) => isSet(options[name]) && options[name] !== 'none';
  return WISHES.map((names) => names.filter(isMade)).filter((names) => names.length > 0);
}

/** With `hasTimedOut` more time might have helped. Without it, the search gave up. */
export function refusalOf(options: OrderOptions, setter: Setter, hasTimedOut: boolean, budget: Budget): PuzzleError {
  const { order } = setter;
  const wishes = wishesOf(options);
  const spell = (name: keyof OrderOptions) => (name === 'pattern' ? 'that pattern' : `${name}=${options[name]}`);
  const cure = cureOf(wishes, spell, (wish) => isMetWithout(wish, options, order, budget));
  const wanted = `${describe(order)}${wishes.length > 0 ? ` with ${listed(wishes.flat().map(spell))}` : ''}`;
  const otherwise = wishes.length > 0 ? 'Change its size, or ask for less' : 'Change its size or its rules';
  return refusal(wanted, describeNearest(setter), cure ?? otherwise, hasTimedOut);
}

export const refusal = (wanted: string, nearest: string, cure: string, hasTimedOut: boolean): PuzzleError =>
  hasTimedOut
    ? new PuzzleError('generation_timeout', `No ${wanted} was found in time${nearest}. ${cure}, or raise timeoutMs.`)
    : invalidRequest(`No ${wanted} was found${nearest}. ${cure}.`);

/** Names the wishes that an order of any kind can be met without, as far as there is time to find them. */
export function cureOf<Name>(
  wishes: Name[][],
  spell: (name: Name) => string,
  isMetWithout: (wish: Name[]) => boolean,
): string | undefined {
  let cure: string | undefined;
  finishes(() => {
    const obstacles: string[] = [];
    for (const wish of wishes) {
      if (!isMetWithout(wish)) continue;
      obstacles.push(listed(wish.map(spell)));
      cure = `There is one without ${listed(obstacles, 'or without')}, so change ${obstacles.length > 1 ? 'one of those' : 'that'}`;
    }
    if (obstacles.length === 0 && wishes.length > 1 && isMetWithout(wishes.flat())) {
      cure = `There is one with none of ${listed(wishes.flat().map(spell))}, so change more than one of them`;
    }
  });
  return cure;
}

function isMetWithout(wish: (keyof OrderOptions)[], options: OrderOptions, whole: Order, budget: Budget): boolean {
  // A pattern may have been all that showed the size.
  const { rows, columns } = whole.empty.shape;
  const order = readOrder({ ...options, rows, columns, ...Object.fromEntries(wish.map((name) => [name, undefined])) });
  const thinningWork = order.band || order.givens !== undefined ? PROBE_WORK : 0;
  const setter: Setter = { order, budget, seed: 0, random: randomFor(0, order.key), thinningWork };
  return !!(budget.attempt(PROBE_WORK, () => meetOrder(setter)) ?? setter.fallback);
}

function describeNearest({ order, nearest }: Setter): string {
  const facts = [
    nearest?.grade && `was rated ${nearest.grade.rating.toFixed(1)}`,
    nearest && order.givens !== undefined && `had ${plural(countGivens(nearest.puzzle), 'given')}`,
  ].filter((fact) => typeof fact === 'string');
  return facts.length > 0 ? `: the nearest ${listed(facts)}` : '';
}
