// Rates a plain 9x9 up to simple chains, for the generator, which would otherwise spend most of its time waiting for V8 to
// compile the techniques. It takes the same steps as ../ladder.ts, whose files give the reasons, and it breaks ties as they
// do, since the choice of a step can change a rating. ../kernel.ts loads it.
import { EVERY_DIGIT, marks, place, placeSingles, survey, takeStep } from './board';
import { simpleChain } from './chains';
import { alignedPair, fish, hiddenSet, intersections, largeWing, nakedSet, wing } from './sets';
import { strongLinks } from './strong-links';
import { grave, uniqueLoop } from './uniqueness';

export { prepare } from './cells';

/** The puzzle, with 0 for a blank. It must have one solution. */
export const givens: usize = memory.data(81);

/** These end in the same position in any order, so they are not told apart. */
function basicStep(): bool {
  if (intersections(0)) return true;
  for (let size = 2; size <= 3; size++) if (nakedSet(size, 0) || hiddenSet(size, 0) || fish(size, 0)) return true;
  return false;
}

function advancedStep(): bool {
  return (
    strongLinks(2) ||
    wing(2, 42) ||
    wing(3, 44) ||
    uniqueLoop() ||
    nakedSet(4, 50) ||
    fish(4, 52) ||
    hiddenSet(4, 54) ||
    strongLinks(3) ||
    largeWing(3) ||
    grave() ||
    largeWing(4) ||
    alignedPair(62) ||
    simpleChain()
  );
}

/** The rating in tenths. It is 0 if basic steps fill the grid, and -1 if even the others do not. */
export function rate(): i32 {
  for (let cell = 0; cell < 81; cell++) marks[cell] = EVERY_DIGIT;
  for (let cell = 0; cell < 81; cell++)
    if (load<u8>(givens + cell)) place(cell, 1 << (i32(load<u8>(givens + cell)) - 1));
  let hardest = 0;
  while (placeSingles()) {
    survey();
    if (!basicStep() && !advancedStep()) return -1;
    hardest = max(hardest, takeStep());
  }
  return hardest;
}
