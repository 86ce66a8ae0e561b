// Each rates a list of 81-character lines on one thread, and gives the ratings and the seconds that they took.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { time } from '../support/measure.mjs';

/** Sukaku Explainer's jar. The clock starts when it has rated `warmUp` in the same JVM. */
export async function rateBySukaku(jar, lines, warmUp) {
  const args = ['-cp', jar, 'diuf.sudoku.test.serate', '--threads=1', '--format=%r', '--input=-'];
  const java = spawn('java', args, { stdio: ['pipe', 'pipe', 'inherit'] });
  java.stdin.end(`${[...warmUp, ...lines].join('\n')}\n`);
  const answers = [];
  for await (const line of createInterface(java.stdout)) answers.push({ rating: Number(line), at: performance.now() });
  if (answers.length !== warmUp.length + lines.length) throw new Error('Sukaku Explainer did not rate every puzzle.');
  const seconds = (answers.at(-1).at - answers[warmUp.length - 1].at) / 1000;
  return { ratings: answers.slice(warmUp.length).map(({ rating }) => rating), seconds };
}

/** SKFR's program, which reads NAME.txt and writes NAME_rat.txt. Its time includes the start of the process. */
export function rateBySkfr(program, lines) {
  const folder = mkdtempSync(join(tmpdir(), 'skfr-'));
  try {
    writeFileSync(join(folder, 'puzzles.txt'), `${lines.join('\n')}\n`);
    const seconds = time(() => execFileSync(resolve(program), ['-ipuzzles'], { cwd: folder, stdio: 'ignore' }));
    const output = readFileSync(join(folder, 'puzzles_rat.txt'), 'utf8');
    const byLine = new Map([...output.matchAll(/^(\S{81}) ED=([\d.]+)/gm)].map(([, line, rating]) => [line, rating]));
    return { ratings: lines.map((line) => Number(byLine.get(line) ?? 0)), seconds };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
