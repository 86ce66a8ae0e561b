import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { findProgram } from '../../test/support/programs.mjs';

const ON_PATH = ['cadical', 'minizinc', 'qqwing', 'sgt-solo', 'wrk'];
const PEERS = ['crypt', 'tdoku', 'schoku', 'iss', 'sukaku', 'skfr', ...ON_PATH];

export const USAGE = `npm run bench -- [suite...] [--corpora FOLDER] [--unsolved FOLDER] [--photos FOLDER] [--baseline FOLDER] [--soak-seconds N] [--PEER PATH]
Peers: ${PEERS.join(' ')}. Of these, ${ON_PATH.join(' ')} are also looked for on PATH.`;

const text = { type: 'string' };
export const { values: flags, positionals: chosenSuites } = parseArgs({
  allowPositionals: true,
  options: {
    ...Object.fromEntries(PEERS.map((name) => [name, text])),
    corpora: text,
    unsolved: text,
    photos: text,
    baseline: text,
    'soak-seconds': { ...text, default: '300' },
    help: { type: 'boolean' },
  },
});

/** The path of a peer, or undefined after saying that it is skipped. */
export function peer(name) {
  if (flags[name] && !existsSync(flags[name])) throw new Error(`--${name}: there is no file ${flags[name]}`);
  const path = flags[name] ?? (ON_PATH.includes(name) ? findProgram(name) : undefined);
  if (!path) console.log(`Skipped ${name}: give its path with --${name}.`);
  return path;
}
