import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { Agent, request } from 'node:http';
import { fileURLToPath } from 'node:url';
import { startServer } from '../../test/support/server.mjs';

export const SMALL = '{"puzzle":"SEND+MORE=MONEY"}';

export async function withServer(env, use, options) {
  const server = await startServer(env, options);
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

export const megabytes = async (server) => (await server.metric('resident_memory_bytes')) / 2 ** 20;

const agent = new Agent({ keepAlive: true });

/** Resolves with the response, unread. It costs the client much less than `fetch`, which matters on two cores. */
export function send(server, path, body, headers) {
  return new Promise((resolve, reject) => {
    request(server.url + path, { method: 'POST', agent, headers }, resolve)
      .on('error', reject)
      .end(body);
  });
}

/** Sends small puzzles one after another while `goesOn` says so, and returns the seconds that each took. */
export async function probe(server, goesOn) {
  const times = [];
  while (goesOn(times.length)) {
    const start = performance.now();
    const response = await send(server, '/cryptarithm', SMALL);
    await response.toArray();
    assert.equal(response.statusCode, 200, 'a small request failed');
    times.push((performance.now() - start) / 1000);
  }
  return times;
}

/** Of the small puzzle, from 32 connections. */
export function requestsPerSecond(wrk, { url }) {
  const script = fileURLToPath(new URL('post.lua', import.meta.url));
  const output = String(execFileSync(wrk, ['-t1', '-c32', '-d4s', '-s', script, `${url}/cryptarithm`]));
  assert.doesNotMatch(output, /Non-2xx|Socket errors/);
  return Number(/Requests\/sec:\s+([\d.]+)/.exec(output)[1]);
}
