import { spawnSync } from 'node:child_process';
import { magicLines, magicSum } from '../../test/support/grid-rules.mjs';

/** `seconds` is Gecode's own solve time, without start-up or flattening. */
function runGecode(minizinc, model, capMs, flags = []) {
  const args = ['--solver', 'gecode', '--statistics', '--input-from-stdin', '--fzn-flags', `-time ${capMs}`, ...flags];
  const input = `include "alldifferent.mzn"; include "gecode.mzn";\n${model.join(';\n')};\noutput ["x = \\(x)\\n"];`;
  const { stdout, stderr } = spawnSync(minizinc, args, { input, encoding: 'utf8' });
  const solutions = [...stdout.matchAll(/^x = (\[[\d, ]*\])/gm)].map(([, list]) => JSON.parse(list));
  const exhausted = /^(=====UNSATISFIABLE=====|==========)$/m.test(stdout);
  return { solutions, exhausted, stderr, seconds: Number(/solveTime=([\d.e-]+)/.exec(stdout)?.[1] ?? 0) };
}

/** All-different and sums, searched by dom/wdeg with random values and Luby restarts. */
export function solveMagic(minizinc, cells, capMs) {
  const size = cells.length;
  const model = [
    `array[1..${size * size}] of var 1..${size * size}: x`,
    'constraint alldifferent(x)',
    ...cells.flat().flatMap((given, cell) => (given ? [`constraint x[${cell + 1}] = ${given}`] : [])),
    ...magicLines(size).map(
      (line) => `constraint ${line.map((cell) => `x[${cell + 1}]`).join('+')} = ${magicSum(size)}`,
    ),
    'solve :: int_search(x, dom_w_deg, indomain_random) :: restart_luby(250) satisfy',
  ];
  const { solutions, exhausted, seconds, stderr } = runGecode(minizinc, model, capMs, ['--random-seed', '1']);
  if (/error/i.test(stderr)) throw new Error(stderr);
  return { seconds, settled: exhausted || solutions.length > 0, values: solutions[0] };
}

/** Every solution of a base-10 puzzle. Undefined if its values do not fit Gecode's 32-bit integers. */
export function solveEquations(minizinc, { letters, nonZero, equations }, capMs) {
  const model = [
    `array[1..${letters}] of var 0..9: x`,
    'constraint alldifferent(x)',
    ...nonZero.map((letter) => `constraint x[${letter + 1}] > 0`),
    ...equations((letter) => `x[${letter + 1}]`).map(([left, right]) => `constraint ${left} = ${right}`),
    'solve :: int_search(x, dom_w_deg, indomain_min) satisfy',
  ];
  const { solutions, exhausted, seconds, stderr } = runGecode(minizinc, model, capMs, ['--all-solutions']);
  return /error/i.test(stderr) || !exhausted ? undefined : { count: solutions.length, seconds };
}
