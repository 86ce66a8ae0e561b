import { KIND_NAMES } from '../../game/words.ts';

/** The label of the control for each option of the API. */
export const LABELS = {
  kind: 'Kind',
  format: 'Format of a grid',
  blank: 'Other marks for a blank',
  hole: 'Other marks for a hole',
  diagonals: 'Both diagonals too (X)',
  boxRows: 'Rows in a box',
  symbols: 'Symbols',
  regions: 'Jigsaw region of each cell',
  values: 'Values',
  sum: 'Sum of a line',
  leadingZeros: 'A number may start with 0',
  singleLetterZero: 'A lone letter may be 0',
  distinct: 'Letters may share a digit',
  caseSensitive: 'Upper and lower case differ',
  layout: 'Long working on one line',
  base: 'Base',
};

export const FORMAT_NAMES = { chars: 'One character for a cell', numbers: 'Separated numbers' };

const CONTROLS = new Map(Object.entries(LABELS).map(([name, label]) => [name, `“${label}”`]));
const VALUE_NAMES = new Map(Object.entries({ ...KIND_NAMES, ...FORMAT_NAMES }));
/** The options whose control is a tick, each with the value that the tick stands for. */
const TICKS = new Map([
  ...['diagonals', 'leadingZeros', 'singleLetterZero', 'caseSensitive'].map((name) => [name, 'true'] as const),
  ['distinct', 'false'],
  ['layout', 'long'],
]);

function setting(whole: string, verb: string | undefined, name: string, value: string): string {
  if (!CONTROLS.has(name)) return whole;
  const control = CONTROLS.get(name);
  const shown = TICKS.has(name) ? (TICKS.get(name) === value ? 'on' : 'off') : (VALUE_NAMES.get(value) ?? value);
  if (verb) return `${verb}${control} to ${shown}`;
  return `${control} ${TICKS.has(name) ? 'turned' : 'set to'} ${shown}`;
}

const naming = (whole: string, before: string, name: string) =>
  CONTROLS.has(name) ? before + CONTROLS.get(name) : whole;

const rewrite = (words: string) =>
  words
    .replace(/Send [^.]*? to \/\w+\/batch/, 'Keep one puzzle')
    .replace(/Send it to \/[\w/]+/, `Change ${CONTROLS.get('kind')}`)
    .replace(/Send (cages|constraints) too/, 'Paste it as JSON, with its $1')
    .replace(/\b([Ss]et )?([a-z]\w*)=(\S*[^\s.,;])/g, setting)
    .replace(/the (?:option (\w+)|(\w+)(?: or \w+)? option)/g, (whole, a, b) => CONTROLS.get(a ?? b) ?? whole)
    .replace(/\b([Ss]et |them in |it in |[Ss]end (?:the givens, and )?|(?=[a-z]+[A-Z]))(\w+)/g, naming)
    .replace(/\bSend\b/g, 'Enter')
    .replace(/\bsend\b/g, 'enter');

/** Rewrites a message of the service to name the page's controls. The caller's own text, in quotes, stays as it is. */
export const inPageTerms = (message: string): string =>
  message
    .split(/("(?:[^"\\]|\\.)*")/)
    .map((piece, index) => (index % 2 === 0 ? rewrite(piece) : piece))
    .join('');

/** Whether a message's cure is under "Options". */
export const namesRule = (message: string): boolean =>
  [...CONTROLS].some(([name, control]) => name !== 'kind' && inPageTerms(message).includes(control));
