export const sum = (values) => values.reduce((a, b) => a + b, 0);

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];

/** Seconds. */
export function time(job) {
  const start = performance.now();
  job();
  return (performance.now() - start) / 1000;
}

/** The best of several rounds for each job, taken in turns so that a noisy spell falls on all alike. */
export function bestOf(rounds, ...jobs) {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) if (job) best[index] = Math.min(best[index], time(job));
  }
  return best;
}

export const rounded = (value) => Number(value.toPrecision(3));

export function duration(seconds) {
  if (seconds >= 1) return `${rounded(seconds)} s`;
  return seconds >= 1e-3 ? `${rounded(seconds * 1e3)} ms` : `${rounded(seconds * 1e6)} µs`;
}

export function report(work, ours, peerName, theirs) {
  const comparison = Number.isFinite(theirs)
    ? `, ${peerName} ${duration(theirs)}: ${rounded(theirs / ours)}x as fast`
    : '';
  console.log(`${work}: ${duration(ours)}${comparison}`);
}
