import { type Bits, both, either, rest, without } from '../sets.ts';

const SEATED = -1;

/** Gives a cell a value, and moves others on if it must. Returns the values tried, or SEATED. */
function seat(candidates: Bits[], held: Bits[], place: number, triedBefore: Bits): Bits {
  let tried = triedBefore;
  for (let left = without(candidates[place], tried); left !== 0; left = without(left, tried)) {
    const value = left - rest(left);
    const owner = held.indexOf(value);
    tried = owner < 0 ? SEATED : seat(candidates, held, owner, tried + value);
    if (tried !== SEATED) continue;
    held[place] = value;
    break;
  }
  return tried;
}

/** Gives n cells n different values. Returns what each cell holds in some such matching, if there is one. */
export function arrange(candidates: Bits[]): Bits[] | undefined {
  const { length } = candidates;
  /** By cell: its value in one matching, as a set. */
  const held = candidates.slice().fill(0);
  for (let place = 0; place < length; place++) if (seat(candidates, held, place, 0) !== SEATED) return undefined;

  // A cell can take another's value if a ring of such takings leads back to its own.
  const reach = candidates.slice();
  for (let via = 0; via < length; via++) {
    for (let place = 0; place < length; place++) {
      if (both(reach[place], held[via]) !== 0) reach[place] = either(reach[place], reach[via]);
    }
  }
  return candidates.map((set, place) => {
    let inRing = 0;
    for (let other = 0; other < length; other++) if (both(reach[other], held[place]) !== 0) inRing += held[other];
    return both(set, inRing);
  });
}
