// A sketch in the typed form of docs/constraints.md. The service reads every text, but it refuses an unfinished puzzle,
// and a drag cannot wait for it. So the page reads back this one form, which it writes.
import { type CellPosition, keyOf } from '../game/diagram.ts';
import { KIND_NAMES } from '../game/words.ts';
import { GRID_KINDS } from '../saved/format.ts';
import { type Clue, isPath, labelled, regionsOf, type Sketch, STATED_OPTIONS } from './sketch.ts';
import type { Tool } from './tools.ts';

/** 0 is for the cells that are in no region yet, and so for the last one. */
const REGION_LABELS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const RULE_LINE = /^([a-z]+)((?: \d{1,9}| r\d+c\d+)*)(?::((?: r\d+c\d+)+))?$/i;
const ROW = /^(?:(?:-?\d{1,13}|[a-z._*?#-])(?: |$))+$|^[\d._*?-]+$/i;
const COMMENT = /^\s*(?:#|\/\/).*\p{L}{2}/u;

const headingOf = (kind: Sketch['kind']) => `# ${KIND_NAMES[kind]}`;
const linesOf = (text: string) => text.split('\n').map((line) => line.trim());

/** The kind, if a text has the heading that the board writes. */
export const headedKind = (text: string) => GRID_KINDS.find((kind) => linesOf(text).includes(headingOf(kind)));

/** What a text says besides its puzzle, as comments. */
export const notesIn = (text: string, skipped: number[] = []): string[] =>
  linesOf(text).flatMap((line, index) => (COMMENT.test(line) ? line : skipped.includes(index + 1) ? `# ${line}` : []));

function ruleLine({ type, value, values = [], circle, copy, cells }: Clue): string {
  const head = [type, value ?? [], values, (circle ?? copy ?? []).map(keyOf)].flat().join(' ');
  return cells.length > 0 ? `${head}: ${cells.map(keyOf).join(' ')}` : head;
}

function rowLines({ cells, options }: Sketch): string[] {
  const spell = (value: number) => value.toString(options.symbols ? 36 : 10).toUpperCase();
  const rows = cells.map((line) => line.map((entry) => (entry === null ? '.' : entry === 'hole' ? 'X' : spell(entry))));
  // One bare row or column would be read as a square.
  if (rows.length === 1 || rows[0]?.length === 1) return [JSON.stringify(cells).replaceAll('hole', '#')];
  const width = Math.max(...rows.flat().map(({ length }) => length));
  return rows.map((row) => row.map((entry) => entry.padStart(width)).join(' '));
}

export function textOfSketch(sketch: Sketch): string {
  const { kind, clues, options, notes } = sketch;
  const regions = regionsOf(sketch)?.map((row) => row.map((region) => REGION_LABELS[region] ?? '0').join(''));
  const stated = STATED_OPTIONS[kind].filter((name) => options[name] && !(name === 'boxRows' && regions));
  return [
    headingOf(kind),
    ...notes.filter((note) => COMMENT.test(note) && !headedKind(note)),
    ...rowLines(sketch),
    ...stated.map((name) => `${name} ${options[name]}`),
    ...(regions ? [`regions: ${regions.join(' ')}`] : []),
    ...clues.filter(({ type }) => type !== 'region').map(ruleLine),
    ...notes.filter((note) => !COMMENT.test(note)),
  ].join('\n');
}

const cellsIn = (text = ''): CellPosition[] =>
  [...text.matchAll(/r(\d+)c(\d+)/gi)].map(([, row, column]) => ({ row: Number(row), column: Number(column) }));

function cluesIn(line: string, tools: Tool[]): Clue[] | undefined {
  const regions = /^regions: ([\w ]+)$/.exec(line)?.[1]?.split(' ');
  if (regions?.every(({ length }) => length === regions.length)) {
    const labels = regions.map((row) => [...row].map((label) => (label === '0' ? undefined : label)));
    return labelled(labels).map(([, cells]) => ({ type: 'region', cells }));
  }
  const [, type, head = '', tail] = RULE_LINE.exec(line) ?? [];
  const tool = tools.find((each) => each.type === type && !['given', 'hole', 'region'].includes(type));
  const [numbers, first, cells] = [head.match(/\b\d+/g)?.map(Number) ?? [], cellsIn(head), cellsIn(tail)];
  if (!tool || cells.length > 0 !== (tool.form !== undefined)) return undefined;
  const { needs } = tool;
  const clue: Clue = { type: tool.type, cells };
  if (needs === 'values') clue.values = numbers;
  else clue.value = numbers[0];
  if (needs === 'circle' || needs === 'copy') clue[needs] = first;
  // A line that would not be written back the same stays as it was typed.
  return ruleLine(clue) === line ? [clue] : undefined;
}

function entryOf(word: string, { kind, options }: Sketch): Sketch['cells'][number][number] {
  if (isPath(kind) && /[x#]/i.test(word)) return 'hole';
  if (!/[a-z\d]/i.test(word) || (word === '0' && !options.values && !options.symbols?.includes('0'))) return null;
  return /\d/.test(word) ? Number(word) : Number.parseInt(word, 36);
}

const MAX_CELLS = 1296;

/** Undefined unless the text has the rows of such a grid. Lines of words that it cannot read are kept as notes. */
export function sketchIn(text: string, kind: Sketch['kind'], tools: Tool[]): Sketch | undefined {
  const sketch: Sketch = { kind, cells: [], clues: [], options: {}, notes: [] };
  const rows: string[][] = [];
  for (const written of linesOf(text).filter(Boolean)) {
    const line = written.replace(/\s+/g, ' ');
    const option = STATED_OPTIONS[kind].find((name) => line.startsWith(`${name} `) && !line.includes(':'));
    const clues = kind === 'sudoku' && cluesIn(line, tools);
    if (option) sketch.options[option] = written.slice(option.length + 1);
    else if (clues) sketch.clues.push(...clues);
    else if (/\p{L}{2}|\dc\d/u.test(line)) sketch.notes.push(written);
    else if (ROW.test(line)) rows.push(line.split(line.includes(' ') ? ' ' : ''));
    else return undefined;
  }
  const columns = (isPath(kind) ? rows[0] : rows)?.length ?? 0;
  if (rows.length < 2 || rows.length * columns > MAX_CELLS || rows.some(({ length }) => length !== columns)) return;
  return { ...sketch, cells: rows.map((row) => row.map((word) => entryOf(word, sketch))) };
}

/** A title such as "Killer Sudoku" states a rule, so it goes when the last cage does. */
export function withoutStaleNotes(next: Sketch, before: Sketch, tools: Tool[]): Sketch {
  const uses = ({ clues }: Sketch, type: string) => clues.some((clue) => clue.type === type);
  const letters = (words: string) => words.toLowerCase().replace(/\P{L}/gu, '');
  const gone = tools
    .filter(({ type }) => uses(before, type) && !uses(next, type))
    .flatMap(({ type, name, aliases }) => [type, name, ...aliases])
    .concat(next.kind === before.kind ? [] : before.kind)
    .map(letters);
  const isStale = (note: string) => COMMENT.test(note) && gone.some((name) => letters(note).includes(name));
  return { ...next, notes: next.notes.filter((note) => !isStale(note)) };
}
