// Decides when the backtracker starts again from the top. Its first guesses are made before any conflict has shown which
// equations matter, and bad ones can triple a proof. So now and then it estimates the size of its tree, from the share
// that it has closed, and starts again if that dwarfs all the work so far. It stops doing so at the first solution,
// which it would otherwise find twice.

const FIRST_CHECK: f64 = 100;
const CHECK_GROWTH: f64 = 1.1;
const DWARFS: f64 = 10;

let conflicts: f64 = 0;
/** Since the last restart: the conflicts, and the share of the tree that they closed. */
let recent: f64 = 0;
let closed: f64 = 0;
let nextCheck: f64 = 0;

export function resetRestarts(): void {
  conflicts = recent = closed = 0;
  nextCheck = FIRST_CHECK;
}

export function stopRestarts(): void {
  nextCheck = Infinity;
}

/** Counts a conflict that came after so many splits. */
export function shouldRestart(splits: i32): bool {
  conflicts++;
  recent++;
  closed += powerOfHalf(splits);
  if (recent < nextCheck) return false;
  nextCheck *= CHECK_GROWTH;
  if (recent <= DWARFS * conflicts * closed) return false;
  recent = closed = 0;
  return true;
}

function powerOfHalf(exponent: i32): f64 {
  return reinterpret<f64>(i64(max(0, 1023 - exponent)) << 52);
}
