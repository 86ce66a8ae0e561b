import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ROOT } from './server.mjs';

export const findProgram = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Returns what a program prints. A failure shows all of its output. */
export function run(program, args, options) {
  try {
    return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout ?? ''}`);
  }
}

/** A new folder, and a function that removes it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'cryptogrid-'));
  return [folder, () => rmSync(folder, { recursive: true, force: true })];
}

/** What a clone would hold if everything were committed. */
export function copyProject(target) {
  const files = run('git', ['ls-files', '--cached', '--others', '--exclude-standard'], { cwd: ROOT }).split('\n');
  for (const file of files.filter((each) => each && existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, file), join(target, file));
  }
}

export const freePort = () =>
  new Promise((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
