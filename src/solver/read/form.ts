import { describeCharacter, type Position, type PuzzleErrorCode, quote } from '../core/errors.ts';
import type { Warning } from '../core/schema.ts';
import { UNDECODED, undecodedError } from '../core/text.ts';
import { groupBy } from '../core/words.ts';
import type { Rules } from '../model/schema.ts';
import { MANY_GRIDS_CURE } from './bounds.ts';
import type { Page, TextLine } from './page.ts';

/** Entries as they were written, and where. An empty cell is an empty string. */
export interface Strip {
  line: TextLine;
  entries: string[];
  /** The first word of a note after them. */
  note?: string;
}

/** A reading whose entries have been found, but not yet given their meanings. Every other line is a note. */
export interface Draft {
  columns: number;
  /** One after another, they hold every cell. */
  strips: Strip[];
  rules?: Rules;
  /** The lines that it takes up, if they are more than those of its strips. */
  lines?: TextLine[];
  /** What sets it apart from the plainest reading, in words that follow "A 9x9 grid". */
  about?: string;
  /** Where the doubt lies, if it is in one line. */
  line?: number;
  warning?: Warning;
}

/** Why a form could not read a text. It is cheaper than an error, and most are never told. */
export interface Miss {
  /** How far the form got, as the characters of the entries that it accounted for. */
  reach: number;
  code: PuzzleErrorCode;
  message: string;
  position?: Position;
}

export type Outcome = Draft | Miss;

/** One way to write a grid. It gives each reading that accounts for the whole page, or else how far it got. */
export type Form = (page: Page) => Outcome[];

export const isDraft = (outcome: Outcome): outcome is Draft => 'strips' in outcome;

export function entriesIn(strips: Strip[]): string[] {
  const all: string[] = [];
  for (const { entries } of strips) for (const entry of entries) all.push(entry);
  return all;
}

export const reachOf = (strips: Strip[]): number =>
  strips.reduce((sum, { entries }) => entries.reduce((more, entry) => more + (entry.length || 1), sum), 0);

export const squareDraft = (strips: Strip[], rules?: Rules): Draft => ({
  columns: Math.sqrt(strips.reduce((count, { entries }) => count + entries.length, 0)),
  strips,
  rules,
});

/** A square that is written as one string, which may go on over several lines. */
export const stringDraft = (lines: TextLine[], entries: string[], rules?: Rules): Draft => ({
  ...squareDraft([{ line: lines[0], entries }], rules),
  lines,
});

export const notSquare = (reach: number, message: string, line?: TextLine): Miss => ({
  reach,
  code: 'not_square',
  message,
  position: line && { line: line.number },
});

export const manyPuzzles = (reach: number, line: TextLine): Miss => ({
  reach,
  code: 'multiple_puzzles',
  message: `This text holds more than one puzzle. ${MANY_GRIDS_CURE}`,
  position: { line: line.number },
});

export const FORMS_CURE =
  'A grid may be rows, one line, a table, a frame, lists in brackets, ipuz, OpenSudoku XML or a Solo game ID.';

/** A word or a character that is no entry. */
export function strayEntry(reach: number, entry: string, line: TextLine, position?: Position): Miss {
  const within = Math.max(0, entry.includes(UNDECODED) ? entry.indexOf(UNDECODED) : entry.search(/[^\w.*?-]/));
  const miss = { reach, code: 'invalid_character' as const, position: position ?? line.positionOf(entry, within) };
  if (entry.includes(UNDECODED)) return { ...miss, message: undecodedError().message };
  const rest = line.text.slice(line.text.indexOf(entry));
  let cure = `If it is a mark, name it in the blank option. ${FORMS_CURE}`;
  if (entry[0] === '#') cure = 'It is a hole only in a Numbrix or a Hidato: set kind.';
  if (/^#[A-Z]{1,5}[/!?]/.test(rest)) cure = "It starts a spreadsheet's error: mend that cell.";
  const name = [...entry].length === 1 ? describeCharacter(entry) : quote(entry);
  return { ...miss, message: `${name} is neither a value nor a blank (-, *, ., _ or ?). ${cure}` };
}

export function commonest<Value>(values: Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  let best = values[0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > (counts.get(best) ?? 0)) best = value;
  }
  return best;
}

/** The indexes at which each label stands, in order. */
export const groupsOf = <Label>(labels: Label[]): Map<Label, number[]> =>
  groupBy(labels.keys(), (index) => labels[index]);

export const most = <Item>(items: Item[], test: (item: Item) => unknown): boolean =>
  2 * items.filter(test).length > items.length;
