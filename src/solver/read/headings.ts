import { linesOf, plainForms } from '../core/text.ts';
import { WHOLE_GRID_RULES } from '../sudoku/rules/names.ts';
import { MAX_LENGTH, type Spend } from './bounds.ts';

// What the words round a grid say about its rules.

/** With or without its spaces, hyphens, apostrophes and plural. */
const loosely = (name: string) => `${[...name.replace(/s? rule$|\W/g, '')].join("[ _/'’-]?")}s?`;

/** For each kind or rule: names that mean nothing else, common words that name it only in a title, and its wording. */
const NAMES: Record<string, (string | undefined)[]> = {
  sudoku: ['sudokus?'],
  numbrix: ['numbrix'],
  hidato: ['hidato|hidoku'],
  magic: ['magic squares?|magisches quadrat|carré magique|cuadrado mágico', 'magic'],
  diagonals: ['xudoku', 'x(?! ?(?:=|is|for|means|marks))|diagonals?'],
  ...Object.fromEntries(
    WHOLE_GRID_RULES.map(({ type, noun, aliases = [], inWords }) => [
      type,
      [loosely(noun), [...aliases, type].map(loosely).join('|'), inWords],
    ]),
  ),
  cages: ['sumdoku|samunamupure', '(?<!little )killer|cages?'],
  regions: ['nonomino', 'jigsaw|irregular|squiggly'],
  constraints: [
    'thermo(?:meters?)?|kropki|renban|windoku|little killer|german whispers?|anti diagonal',
    'arrows?|sandwich|hyper|windows?|whispers?|palindromes?|(?<!non.?)consecutive|xv|even odd|odd even|greater than|' +
      'inequality|skyscrapers?|argyle|asterisk|girandola|cent(?:er|re) dot|nrc|clones?|quadruples?|between lines?|' +
      'extra regions?|miracle',
  ],
  unknown: [
    'futoshiki|kenken|calcudoku|mathdoku|kakuro|str8ts|hitori|latin square|anti queen|(?:semi|anti|bi|pan) magic|pandiagonal',
    'samurai|multiplicative|toroidal',
  ],
};

export interface Heading {
  names: string;
  /** As they were written. */
  words: string;
  line: number;
  /** It plainly says what this puzzle is. Otherwise it is in a sentence, which may only mention it. */
  isTitle: boolean;
}

/** Whole words, in which a space may be a hyphen or nothing. An X-wing is no rule. */
const whole = (names: string) =>
  new RegExp(
    `(?<![\\p{L}\\d])(?:${names.replace(/(?<=[\w)]) (?=\w)/g, '[ _/-]?')})(?!\\p{L}|-wing|-chain|-cycle)`,
    'iu',
  );

const PATTERNS = Object.entries(NAMES).map(([names, [sure = '', common, inWords]]) => ({
  names,
  sure: whole(common ? `(?:${sure}|${common})[ _-]?sudoku|${sure}|sudoku[ _:(-]{0,3}(?:with )?(?:${common})` : sure),
  common: common && whole(common),
  inWords: inWords ? whole(inWords) : undefined,
}));
const ANY = whole(`${Object.values(NAMES).flat().filter(Boolean).join('|')}|\\w{0,20}sudoku\\w{0,20}`);
/** What a title has besides its names. */
const FILLER =
  /^(?:puzzles?|grids?|variant|rules?|type|kind|daily|easy|medium|hard|expert|no|an|the|of|and|with|\w+day)$/i;
const MAX_LINE_LENGTH = 1000;
/** How the givens lie is no rule. */
const SYMMETRY = /(?:anti.?)?diagonal(?:ly)?[ -]symmetr|symmetry\W{1,3}(?:anti.?)?diagonal/gi;

/** A rule may have its cells after a colon, and a title its particulars after a comma. */
function isTitle(text: string, words: string): boolean {
  const [before, after] = text.split(words, 2);
  const rest = `${before} ${after.split(/[:,(]/, 1)[0]}`;
  return (rest.match(/\p{L}{2,}/gu) ?? []).every((word) => FILLER.test(word) || ANY.test(word)) && !/[!?]/.test(rest);
}

/** The name of a site says nothing of a puzzle, and the rest of a link does only if it holds the grid. */
const withoutLinks = (text: string) =>
  text.replace(/(?:https?:\/\/|www\.)[^\s/"]*([^\s"]*)/g, (_, path) =>
    /[\d.]{81}/.test(path) ? path.replace(/[\d./?=&]+/g, ' sudoku ') : '',
  );

export function headingsIn(text: string, spend?: Spend): Heading[] {
  const headings: Heading[] = [];
  // Most grids have no word, and a longer text is refused.
  if (!/[a-z]{2}/i.test(text) || text.length > MAX_LENGTH) return headings;
  for (const { number: line, text: written } of linesOf(plainForms(text))) {
    const said = /[a-z]{2}/i.test(written)
      ? withoutLinks(written.slice(-MAX_LINE_LENGTH))
          .replace(/[\w.*-]{30,}/g, '')
          .replace(SYMMETRY, 'symmetry')
      : '';
    spend?.(20 * said.length);
    for (const { names, sure, common, inWords } of ANY.test(said) ? PATTERNS : []) {
      const [wording] = inWords?.exec(said) ?? [];
      if (wording) headings.push({ names, words: wording, line, isTitle: false });
      const [words] = sure.exec(said) ?? (common ? common.exec(said) : undefined) ?? [];
      if (!words || words.length < 2 || /\b(?:not|no|without|isn.t)(?: an?)? $/i.test(said.split(words, 1)[0]))
        continue;
      const isSure = sure.test(words);
      const isStated = isTitle(said, words) || (names !== 'sudoku' && /sudoku/i.test(words));
      if (isSure || isStated || names === 'diagonals') headings.push({ names, words, line, isTitle: isStated });
    }
  }
  return headings;
}

/** The total that the words round a magic square give for its lines. */
export function sumIn(text: string): number | undefined {
  const found = /\b(?:sums?|totals?|constant|adds? up)(?: (?:is|of|to))?[ :=]{1,3}(-?\d{1,14})(?![\d.,]?\d)/i.exec(
    text,
  );
  return found ? Number(found[1]) : undefined;
}
