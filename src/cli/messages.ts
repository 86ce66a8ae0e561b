// Errors, warnings and questions, in the command's own terms.
import type { Fields } from '../solver/core/check.ts';
import type { Reading } from '../solver/core/errors.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { flagFor } from './flags.ts';

const OPTIONS = new Set(Object.values(TASKS).flatMap(({ options }) => Object.keys(options)));

const WAYS_TO_ASK: Record<string, string> = {
  '/cryptarithm': 'cryptogrid cryptarithm',
  '/cryptarithm/batch': 'cryptogrid cryptarithm --batch',
  '/grid': 'cryptogrid grid',
  '/grid/solve': 'cryptogrid grid --solve auto',
  '/grid/batch': 'cryptogrid grid --batch',
  'Accept: application/x-ndjson': '--ndjson',
};

const forShell = (text: string) => (/^[\w.,:/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

function setting(name: string, value: string): string {
  if (value === 'false') return flagFor(name).replace('--', '--no-');
  return value === 'true' ? flagFor(name) : `${flagFor(name)} ${forShell(value)}`;
}

/** A caller's text in quotes, which stays as it is; an option with its value; one in camel case; or a way to ask. */
const TERM =
  /"(?:[^"\\]|\\.)*"|\b([a-z]\w*)=([^\s,]*[^\s,.])|\b[a-z]+[A-Z]\w*|\/(?:grid|cryptarithm)[\w/]*|Accept: [\w/-]+/g;

/** Turns the fields and routes that a message names into flags. */
export const inFlags = (message: string): string =>
  message.replace(TERM, (term, name = term, value?: string) => {
    if (Object.hasOwn(WAYS_TO_ASK, term)) return WAYS_TO_ASK[term];
    if (!OPTIONS.has(name)) return term;
    return value === undefined ? flagFor(name) : setting(name, value);
  });

/** The same, for the notes within a text answer. */
export const withNotesInFlags = (answer: string): string =>
  answer.replace(/^# (Warning|Error).*/gm, (note) => inFlags(note));

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

/** Each reading, with the flags to add and the input to send, as far as those differ from what was `asked`. */
export function describeReadings(readings: Reading[], asked: Fields): string[] {
  // A batch's text is not at hand to compare with, but one that every reading shares is that text.
  const isNew = ([name, value]: [string, unknown]) =>
    name !== 'text' || readings.some(({ body }) => body.text !== value);
  return readings.flatMap(({ message, body }, index) => {
    const changes = Object.entries(body).filter(([name, value]) => asText(value) !== asText(asked[name]));
    const isFlag = ([name]: [string, unknown]) => OPTIONS.has(name) && name !== 'progress';
    const flags = changes.filter(isFlag).map(([name, value]) => setting(name, asText(value)));
    const inputs = changes
      .filter((change) => !isFlag(change) && isNew(change))
      .map(([name, value]) => (name === 'puzzles' ? JSON.stringify({ puzzles: value }) : asText(value)));
    return [
      `  ${index + 1}. ${inFlags(message)}`,
      ...(flags.length > 0 ? [`     Add ${flags.join(' ')}`] : []),
      ...inputs.flatMap((input) => [
        flags.length > 0 ? '     and write it as:' : '     Write it as:',
        ...input.split('\n').map((line) => `       ${line}`),
      ]),
    ];
  });
}
