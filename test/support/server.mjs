import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

/** Counting the solutions of an empty 9x9 never ends. */
export const ENDLESS = { text: '-'.repeat(81), countOnly: true, timeoutMs: 60_000 };

/** Polls until `check` gives something truthy, and returns it. */
export async function until(check, what = 'a condition') {
  const end = Date.now() + 90_000;
  for (let pause = 5; Date.now() < end; await sleep(Math.min(pause++, 100))) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export function clientOf(url) {
  const post = (path, body, { headers, ...init } = {}) =>
    fetch(url + path, {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
      headers,
      ...init,
    });
  const metric = async (name) => {
    const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
    const line = lines.find((each) => each.startsWith(`cryptogrid_${name} `));
    if (!line) throw new Error(`There is no metric ${name}.`);
    return Number(line.split(' ').at(-1));
  };
  const untilMetric = (name, value) => until(async () => (await metric(name)) === value, `${name} to be ${value}`);
  /** Starts requests that never end. Returns a function that hangs up on them. */
  const occupy = (count) => {
    const hangUp = new AbortController();
    for (let index = 0; index < count; index++) post('/grid/solve', ENDLESS, { signal: hangUp.signal }).catch(() => {});
    return () => hangUp.abort();
  };
  return { url, post, metric, untilMetric, occupy };
}

/** Runs the built service as a process of its own, on a free loopback port, with its log in a file. */
export async function startServer(env = {}, { command = [process.execPath, CLI, 'serve'], cwd } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'cryptogrid-'));
  const logFile = join(folder, 'log');
  const child = spawn(command[0], command.slice(1), {
    cwd,
    env: { ...process.env, HOST: '127.0.0.1', PORT: '0', WORKERS: '2', LOG_LEVEL: 'info', ...env },
    stdio: ['ignore', openSync(logFile, 'w'), 'inherit'],
  });
  const exited = once(child, 'exit');
  const log = () => readFileSync(logFile, 'utf8');
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  };
  const address = () => /"address":"([^"]+)"/.exec(log())?.[1];
  const url = await until(() => address() ?? (child.exitCode ?? child.signalCode) !== null).then(address, address);
  if (!url) {
    await stop();
    throw new Error('The service did not start.');
  }
  return { ...clientOf(url), child, exited, log, stop };
}
