import { LINE_WORK } from './bounds.ts';
import type { Strip } from './form.ts';
import { isBlankMark, valueLimit } from './marks.ts';
import { isPlainlyWord, isSeparator, isWord, type Page, type TextLine } from './page.ts';

// The grammar of one row: a head, entries between separators, and a note.

/**
 * With `numbers` each word is an entry, and otherwise each character is. Only `letters` has letters as values, where
 * the others take them for words. With `starred`, a star marks a given and is no blank.
 */
export type Spelling = 'numbers' | 'digits' | 'letters' | 'starred';

/** A + marks a digit that a player placed. */
const CHARACTER = /\+\d|./gu;
const STARRED_CHARACTER = /[+*]\d|./gu;
/** So does SudoCue's u. */
const PLACED = /^u(?=\d$)/;
const NOTE_MARK = /^(?:\/[/*]|<-|[←([]|#\d)/;
const BRACKETED_CELLS = /^\s{0,40}(?:\[[^[\],]{0,20}\] ?){2,100}$/;

/** Those that could give a reading of their own. */
export function spellingsOf({ lines, format, notation }: Page): Spelling[] {
  if (format === 'numbers') return ['numbers'];
  const has = (pattern: RegExp) => lines.some(({ body, isRule }) => !isRule && pattern.test(body));
  const mayBeStarred = !notation.isBoard && has(/\*\d/);
  if (mayBeStarred && has(/^\d, ?\d$/)) return ['starred'];
  const spellings: Spelling[] = has(/[\s,;|‖\]]/) ? ['numbers'] : [];
  if (has(/[^\s,;|‖]{2}/) || spellings.length === 0) spellings.push('digits');
  const isLettered = (word: string) => /[a-z]/i.test(word) && !isPlainlyWord(word) && !isBlankMark(word);
  if (lines.some((line) => /[a-z]/i.test(line.body) && line.words.some(isLettered))) spellings.push('letters');
  if (mayBeStarred && has(/\./)) spellings.push('starred');
  return spellings;
}

export const entryTest = (spelling: Spelling, { marks }: Page): ((entry: string) => boolean) =>
  spelling === 'letters' || spelling === 'starred' ? marks.isCharacter : marks.isEntry;

function noteStart(line: TextLine, spelling: Spelling, { marks }: Page): number {
  const { tokens } = line;
  const isSentence = tokens.some(isWord) && line.isProse;
  if (isSentence && /[^\w.*?#|‖,;\t-]/.test(tokens[0]) && !marks.isEntry(tokens[0])) return 0;
  // Letters that are cells are of one case, and stand in groups of one length.
  const isUneven = () =>
    /[A-Z].*[a-z]|[a-z].*[A-Z]/.test(line.body) || line.words.some(({ length }) => length !== line.words[0].length);
  const hasLetters =
    (spelling === 'letters' || spelling === 'starred') &&
    !(isSentence && !/[a-z].*[.*_-]{2}|^\w{9}/i.test(tokens[0]) && isUneven());
  const isNoteWord = (token = '') =>
    token.length > 1 && !marks.isEntry(token) && (hasLetters ? isPlainlyWord(token) : isWord(token));
  return tokens.findIndex((token, index) => {
    if (token.length > 1) return isNoteWord(token) || (index > 0 && NOTE_MARK.test(token));
    if (index === tokens.length - 1) return token === '+' || token === '\\';
    if (token === '#' || token === '←')
      return index > 0 && /\p{L}/u.test(tokens[index + 1]) && isWord(tokens[index + 1]);
    // As in "a hard one", or "- hard" where blanks are not dashes.
    const mayLead = token === '-' ? tokens.some((other) => /[.0]/.test(other)) : /[a-wyz]/i.test(token);
    return mayLead && !hasLetters && tokens.indexOf(token) === index && isNoteWord(tokens[index + 1]);
  });
}

/** The entries of a line. Between delimiters, an empty field is a cell. `isFramed`: the outer bars part nothing. */
export function cut(line: TextLine, spelling: Spelling, page: Page, isFramed = true): Strip {
  page.spend(LINE_WORK + 3 * line.text.length);
  if (line.body.includes('][') && BRACKETED_CELLS.test(line.body)) {
    return { line, entries: Array.from(line.body.matchAll(/\[(.*?)\]/g), ([, cell]) => cell.trim()) };
  }
  const start = /[^\d\s,;|.*_-]/.test(line.body) ? noteStart(line, spelling, page) : -1;
  const tokens = start < 0 ? line.tokens : line.tokens.slice(0, start - Number(/[,;\t]/.test(line.tokens[start - 1])));
  const hasCommas = tokens.includes(',') || tokens.includes(';');
  const hasBarsOnly = !hasCommas && !tokens.includes('\t');
  const isBar = (token?: string) => token === '|' || token === '‖';
  const cells = isFramed && isBar(tokens[0]) && isBar(tokens.at(-1)) ? tokens.slice(1, -1) : tokens;

  let entries: string[] = [];
  let [isFieldEmpty, hasGroups, hasRuns] = [true, false, false];
  for (const token of cells) {
    if (!isSeparator(token)) {
      hasGroups ||= !isFieldEmpty;
      isFieldEmpty = false;
      if (spelling === 'numbers' || token.length === 1)
        entries.push(token[0] === 'u' ? token.replace(PLACED, '') : token);
      else for (const entry of charactersIn(token, spelling)) entries.push(entry);
      hasRuns ||= spelling !== 'numbers' && token.length > 1;
    } else if (token !== '\t' || !hasCommas) {
      if (isFieldEmpty) entries.push('');
      isFieldEmpty = true;
    }
  }
  if (isFieldEmpty && (entries.length > 0 || cells !== tokens)) entries.push('');
  // Bars between groups part only the boxes, and a comma after a whole row parts nothing.
  if ((hasGroups && hasBarsOnly) || (hasRuns && cells.length === 2)) entries = entries.filter(Boolean);
  return { line, entries, note: line.tokens[start] };
}

function charactersIn(word: string, spelling: Spelling): string[] {
  if (spelling !== 'starred' && !word.includes('+')) return [...word];
  const found = word.match(spelling === 'starred' ? STARRED_CHARACTER : CHARACTER) ?? [];
  return found.map((entry) => entry.replace(/^[+*](?=\d)/, ''));
}

/** Among separated entries, 12 is twelve, and must not be cut into two entries that happen to fill its row. */
export function hasLongNumbers(strips: Strip[], side: number, { notation, marks, solves }: Page): boolean {
  const words = strips.flatMap(({ line, note }) => line.words.slice(0, note ? line.words.indexOf(note) : undefined));
  const long = words.filter((word) => word.length > 1 && !/^[a-z]{3,}$/.test(word));
  const areSeparated = strips.some(({ line, note }) => (note ? line.tokens.indexOf(note) : line.tokens.length) > 1);
  if (long.length === 0 || !areSeparated || long.filter((word) => !marks.isEntry(word)).length > long.length / 4)
    return false;
  if (notation.isSigned || notation.isBoard) return true;
  const isTable = strips.every(({ line }) => /[,;\t]/.test(line.body));
  const limit = isTable && !solves ? Infinity : valueLimit(notation, side);
  const isValue = (word: string) => /^(?:-1|[1-9]\d+|\d+\.0)$/.test(word) && Number(word) <= limit;
  const hasShortBlanks = words.some((word) => word.length === 1 && isBlankMark(word));
  return long.some(
    (word) =>
      isValue(word) ||
      (isBlankMark(word) &&
        !hasShortBlanks &&
        long.length < words.length &&
        strips.length < side + 2 &&
        words.length > (side * side) / 2),
  );
}
