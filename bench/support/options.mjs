import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { findProgram } from '../../test/support/programs.mjs';

const PEERS = ['crypt', 'tdoku', 'cadical', 'minizinc', 'qqwing', 'wrk'];

export const USAGE = `npm run bench -- [suite...] [--corpora FOLDER] [--unsolved FOLDER] [--soak-seconds N] [--PEER PATH]
Peers: ${PEERS.join(' ')}. All but crypt and tdoku are also looked for on PATH.`;

const text = { type: 'string' };
export const { values: flags, positionals: chosenSuites } = parseArgs({
  allowPositionals: true,
  options: {
    ...Object.fromEntries(PEERS.map((name) => [name, text])),
    corpora: text,
    unsolved: text,
    'soak-seconds': { ...text, default: '300' },
    help: { type: 'boolean' },
  },
});

/** The path of a peer, or undefined after saying that it is skipped. */
export function peer(name) {
  if (flags[name] && !existsSync(flags[name])) throw new Error(`--${name}: there is no file ${flags[name]}`);
  const path = flags[name] ?? (name === 'crypt' || name === 'tdoku' ? undefined : findProgram(name));
  if (!path) console.log(`Skipped ${name}: give its path with --${name}.`);
  return path;
}
