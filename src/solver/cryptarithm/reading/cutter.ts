import type { BatchEntry } from '../../core/batch.ts';
import type { Budget } from '../../core/budget.ts';
import { PuzzleError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { joinLines, type Line } from '../../core/text.ts';
import { readText } from './forms.ts';
import { blanksOf, type CryptarithmRules } from './pass.ts';
import { statesCondition, statesRule } from './statements.ts';
import { BASE_EQUALS, isComment, isRule } from './tokens.ts';

/** A sum of words in one case is a whole puzzle, with no label or remark. */
const PLAIN_SUM = /^(?:[A-WYZ][A-Z]*(?: ?\+ ?[A-Z]+)+ ?= ?[A-Z]+|[a-wyz][a-z]*(?: ?\+ ?[a-z]+)+ ?= ?[a-z]+)\n?$/;

export interface Cut extends BatchEntry {
  /** Present if the cut is in doubt: a sentence for this cut and one for the other, and the puzzles of the other. */
  doubt?: { meanings: [string, string]; otherwise: string[] };
}

const COMPARISON = /[^\s=<>!≤≥≠_+-][ \t]*(?:[=<>≤≥≠]|!=)=?[ \t]*[^\s=<>]/;
const DIVISION_HEAD = /^[^=:+]*:[^=+*×-]*=[^=+]*$/;
/** A sign at the edge of a line may join it to the next. */
const OPEN_END = /[\p{L}\d?)] ?([-+×;]|&&)\s*$/u;
const OPEN_START = /^\s*([=;&]\s*[\p{L}\d?(]|[-+][^=]*[\p{L}\d?][^=]*$)/u;
const MAX_HEADING = 200;
const MAX_FOOTER_LINES = 5;
/** More lines than any one puzzle has. Those held are then cut, at a blank line if one comes. */
const MAX_HELD_LINES = 20_000;
const TITLE = /^(?![^=+×]*[=+×]).*(\p{L}{2}:? [\p{L}\d]|\p{Lu}\p{Ll}{2})|^\s*(```|~~~)/u;

const binds = (text: string) => !hasComparison(text) && (statesRule(text) || statesCondition(text));
/** A rule joins a puzzle as a comment. A condition takes a line, so that the puzzle is refused. */
const asNote = (text: string) => (statesCondition(text) ? `\n${text.trim()}\n` : text.trim().replace(/^#*\s*/, '# '));
const withNote = (text: string, note: string) => `${text.trimEnd()}${text.includes('#') ? '\n' : ' '}${note}`;
const sidesOf = (number: number): [string, string] => [
  `The rule on line ${number} holds for what is under it.`,
  `The rule on line ${number} holds for what is above it.`,
];

export const hasComparison = (text: string): boolean => COMPARISON.test(text) && !BASE_EQUALS.test(text);

/**
 * Cuts a text into puzzles as its lines arrive. A line with a comparison is a puzzle by itself, unless a sign joins it
 * to another. The lines between are one puzzle if they read as one, and otherwise each paragraph of them may be.
 */
export class Cutter {
  private readonly blanks: string;
  private held: Line[] = [];
  /** The number of the last line of the last puzzle. */
  private last = 0;
  /** The latest lines that state rules, as comments. It is sure to hold until a blank line follows a puzzle. */
  private heading?: { number: number; text: string; isSure: boolean; mayBeFooter?: boolean };
  /** The puzzles since the last blank line or rule, which a rule under them may still change. */
  private open: Cut[] = [];
  /** Whether a heading stands above them, and whether some of them have been answered. */
  private isHeaded = false;
  private isAnswered = false;

  constructor(
    private readonly rules: CryptarithmRules,
    private readonly budget?: Budget,
  ) {
    this.blanks = blanksOf(rules);
  }

  get isHolding(): boolean {
    return this.held.length > 0;
  }

  /** Whether a rule, held or on a line that has not ended yet, may change puzzles which it has returned. */
  mayAmend(unfinished: string): boolean {
    return (
      this.open.length > 0 &&
      (binds(unfinished) || this.held.slice(0, MAX_FOOTER_LINES).some(({ text }) => binds(text)))
    );
  }

  /** Says that the puzzles so far are answered. A rule that closes their paragraph then gets an error. */
  release(): void {
    this.open = [];
    this.isAnswered = true;
  }

  /** Returns the puzzles that a line completes. `next` is the text of the line after it, if that has come. */
  add(line: Line, next?: string): Cut[] {
    const { number, text } = line;
    const continues = OPEN_START.test(next ?? '');
    if (!this.isHolding && PLAIN_SUM.test(text) && !continues) return [this.entry([line])];
    if (this.held.length > (text.trim() === '' ? 1 : 2) * MAX_HELD_LINES)
      return this.end().concat(this.add(line, next));
    const above = this.held.at(-1);
    const isNote = isComment(text, this.blanks);
    if (text.trim() === '' || (isNote && !above && !statesRule(text))) return [];
    // A program that writes one line and waits must get its answer, even if that is an error.
    const isCutShort = !above && next === undefined && /\w ?=\s*$/.test(text);
    const compares = !isNote && (text.length > LIMITS.cryptarithmLength || isCutShort || hasComparison(text));
    const isJoined =
      above?.number === number - 1 &&
      (OPEN_END.test(above.text) || (/^\s*[+;&]/.test(text) && !hasComparison(above.text)));
    const done = compares && above && !isJoined ? this.end(number) : [];
    const runsOn = OPEN_END.test(text) || DIVISION_HEAD.test(text) || continues;
    if (compares && !isJoined && !runsOn) return [...done, this.entry([line])];
    this.held.push(line);
    const endsEquation = compares || (/^\s*=\s*[\p{L}\d]/u.test(text) && !isRule(above?.text ?? '', this.blanks));
    return endsEquation && !runsOn ? done.concat(this.end()) : done;
  }

  /** Returns the puzzles in the lines that it holds. `below` is the line of the puzzle that follows, if one does. */
  end(below?: number): Cut[] {
    const entries = this.takeFooter(below);
    const paragraphs: Line[][] = [];
    for (const [index, line] of this.held.entries()) {
      if (this.held[index - 1]?.number === line.number - 1) paragraphs[paragraphs.length - 1].push(line);
      else paragraphs.push([line]);
    }
    this.held = [];
    const isTitle = (lines: Line[]) => lines.every(({ text }) => TITLE.test(text) || isComment(text, this.blanks));
    // Titles at the end belong to what comes next.
    const body = paragraphs.slice(0, paragraphs.findLastIndex((lines) => !isTitle(lines)) + 1);
    if (body.length > 1 && this.reads(body.flat())) paragraphs.splice(0, body.length, body.flat());

    for (let index = 0; index < paragraphs.length; index++) {
      const [lines, next] = [paragraphs[index], paragraphs[index + 1]];
      const isSetOff = this.last === 0 || lines[0].number > this.last + 1 || /:\s*$/.test(lines[0].text);
      const isSkipped = isSetOff && isTitle(lines);
      if (this.isOnePuzzle(lines)) entries.push(this.entry(lines, below));
      else if (next && next.length > 2 && this.reads(lines.concat(next)))
        entries.push(this.entry(lines.concat(paragraphs[++index])));
      else {
        for (const line of lines) {
          const isHeading =
            this.notice(line) || (!binds(line.text) && (isSkipped || isComment(line.text, this.blanks)));
          if (!isHeading) entries.push(this.entry([line]));
        }
      }
    }
    return entries;
  }

  /** Gives the rules under a paragraph to its puzzles. Returns an entry, and so an error, for each that it cannot give. */
  private takeFooter(below?: number): Cut[] {
    const { held, last } = this;
    const isProse = ({ text }: Line) => binds(text) || TITLE.test(text) || isComment(text, this.blanks);
    const endsText = below === undefined && this.open.length > 0 && held.every(isProse);
    const stop = endsText ? -1 : held.findIndex((line, index) => line.number !== last + 1 + index || !isProse(line));
    const count = stop < 0 ? held.length : stop;
    const rules = held.slice(0, count).filter(({ text }) => binds(text));
    if (last === 0 || rules.length === 0) return [];
    const isBetween = (held[count]?.number ?? below) === last + count + 1;
    const isSettled = this.rules.base !== undefined && rules.every(({ text }) => /base/i.test(text));
    if (!endsText && /:\s*$/.test(held[count - 1].text)) return [];
    if (isBetween && (this.isHeaded || isSettled)) return [];
    held.splice(0, count);
    const note = rules.map(({ text }) => asNote(text)).join('\n');
    const { open, isAnswered } = this;
    this.open = [];
    if (note.length > MAX_HEADING) return rules.map(({ number, text }) => ({ line: number, text }));
    for (const cut of open) {
      const otherwise = (cut.doubt?.otherwise ?? [cut.text]).map((text) => withNote(text, note));
      if (cut.doubt || isBetween) cut.doubt = { meanings: cut.doubt?.meanings ?? sidesOf(rules[0].number), otherwise };
      if (!isBetween) cut.text = withNote(cut.text, note);
    }
    if (isBetween) this.heading = { number: last + count, text: ` ${note}`, isSure: false, mayBeFooter: true };
    return isAnswered && !isBetween ? rules.map(({ number, text }) => ({ line: number, text })) : [];
  }

  /**
   * Keeps a line that states a rule, for the puzzles under it. One that is too long to repeat gets an error instead.
   */
  private notice({ number, text }: Line): boolean {
    if (!binds(text)) return false;
    const earlier = this.heading && this.heading.number > this.last ? `${this.heading.text}\n` : ' ';
    const comments = earlier + asNote(text);
    if (comments.length <= MAX_HEADING) this.heading = { number, text: comments, isSure: true };
    return comments.length <= MAX_HEADING;
  }

  private entry(lines: Line[], below?: number): Cut {
    const { number } = lines[0];
    const entry: Cut = { line: number, text: lines.length === 1 ? lines[0].text : joinLines(lines) };
    const { heading, last } = this;
    this.last = lines[lines.length - 1].number;
    if (last === 0 || number > last + 1) {
      this.open = [];
      this.isAnswered = false;
      this.isHeaded = heading !== undefined && heading.number > last && !heading.mayBeFooter;
    }
    this.open.push(entry);
    if (heading && !(lines.length > 1 && lines.some((line) => statesRule(line.text)))) {
      heading.isSure &&= last < heading.number || number === last + 1;
      const name = `The heading on line ${heading.number}`;
      const meanings: [string, string] = [
        `${name} holds for all the puzzles under it.`,
        `${name} holds only until a blank line.`,
      ];
      const isSettled = this.rules.base !== undefined && /base/i.test(heading.text);
      if (!heading.isSure && !isSettled)
        entry.doubt = { meanings: heading.mayBeFooter ? sidesOf(heading.number) : meanings, otherwise: [entry.text] };
      entry.text += heading.text;
    }
    if (lines.length === 1) return entry;
    // A rule under the rows is their own, unless it touches the next puzzle too.
    const foot = lines.findLastIndex(({ text }) => !binds(text) && !TITLE.test(text));
    for (const [index, line] of lines.entries()) {
      const isKept = (index < foot || below === this.last + 1) && this.notice(line);
      if (isKept && index > foot && this.heading) this.heading.isSure = false;
    }
    const isJoined =
      this.rules.layout !== 'long' && !lines.some(({ text }) => isRule(text, this.blanks) || DIVISION_HEAD.test(text));
    const equations = isJoined ? lines.filter(({ text }) => !isComment(text, this.blanks) && !TITLE.test(text)) : [];
    if (equations.length > 1 && equations.some((line) => this.reads([line]))) {
      const name = `Lines ${number} to ${this.last} are`;
      entry.doubt = {
        meanings: [`${name} one puzzle.`, `${name} a puzzle each.`],
        otherwise: equations.map(({ text }) => text),
      };
    }
    return entry;
  }

  private isOnePuzzle(lines: Line[]): boolean {
    return lines.length > 1 && (lines.slice(1, -1).some(({ text }) => isRule(text, this.blanks)) || this.reads(lines));
  }

  private reads(lines: Line[]): boolean {
    const span = lines[lines.length - 1].number - lines[0].number;
    if (lines.reduce((length, { text }) => length + text.length, span) > LIMITS.cryptarithmLength) return false;
    this.budget?.spend(1000);
    try {
      return Boolean(readText(joinLines(lines), this.rules, this.budget));
    } catch (error) {
      if (error instanceof PuzzleError) return error.code === 'ambiguous_puzzle';
      throw error;
    }
  }
}
