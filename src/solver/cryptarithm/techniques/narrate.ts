import { listed } from '../../core/words.ts';
import { isBlankName } from '../alphabet.ts';
import type { Figure } from '../figure.ts';
import type { Finding, LetterBoard } from './board.ts';
import { MAX_UNKNOWNS_SHOWN, showBoard } from './picture.ts';
import { type Numeral, type Problem, sideText } from './problem.ts';
import type { CryptarithmStep } from './schema.ts';
import { type Argument, findingOf } from './script.ts';
import { clauseOf, sentence } from './words.ts';

/** Applies a script to a board, and says what each argument finds there. */
export function narrate(board: LetterBoard, script: Argument[], figure: Figure): CryptarithmStep[] {
  const steps: CryptarithmStep[] = [];
  const notesFor = notationNotes(board.problem);
  for (const argument of script) {
    const finding = board.isBroken ? undefined : findingOf(argument, board);
    if (!finding) continue;
    const { name, rating } = argument.technique;
    const text = sentence(clauseOf(board, finding));
    const working = finding.working?.().map(sentence);
    const notes = notesFor([text, ...(working ?? [])].join(' '));
    steps.push({
      technique: name,
      rating,
      text: text + notes,
      ...marksOf(board, argument, finding),
      ...(working && { working }),
      ...(board.candidates.length <= MAX_UNKNOWNS_SHOWN && { board: showBoard(board, argument.sources ?? [], figure) }),
    });
    board.apply(finding);
  }
  return steps;
}

function marksOf(board: LetterBoard, { reads }: Argument, { narrowed, because }: Finding) {
  const ofLetters = narrowed.filter(({ unknown }) => board.isLetter(unknown));
  const mark = (unknown: number, value: number) => ({ letter: board.nameOf(unknown), value });
  return {
    placed: ofLetters.flatMap(({ unknown, values }) => (values.length === 1 ? [mark(unknown, values[0])] : [])),
    removed: ofLetters.flatMap(({ unknown, values }) =>
      (values.length === 1 ? [] : board.candidates[unknown])
        .filter((value) => !values.includes(value))
        .map((value) => mark(unknown, value)),
    ),
    because: (because?.(narrowed) ?? reads)
      .filter((unknown) => board.isLetter(unknown))
      .map((unknown) => {
        const value = board.settled[unknown];
        return value === undefined ? { letter: board.nameOf(unknown) } : mark(unknown, value);
      }),
  };
}

/** The longest equation or number that a note spells out. */
const MAX_QUOTED = 200;

/** Returns what to add to each step's text in turn, so that a notation is explained where it is first used. */
function notationNotes(problem: Problem): (text: string) => string {
  const { base, statements, unknowns } = problem;
  const lone = statements.find(({ title }) => title === '');
  const sum = lone && `${sideText(lone.left, base)} = ${sideText(lone.right, base)}`;
  const columns = `Columns count from the right${sum && sum.length <= MAX_QUOTED ? ` in ${sum}` : ''}.`;
  const carries = lone
    ? 'The carry out of column 1 is c1, and so on.'
    : `Carries are c1, c2 and so on: a column adds one in on the left, and sends ${base} times another out on the right.`;
  const homes = homesOfBlanks(problem);
  const origins = new Map(unknowns.map(({ name, outOf }) => [name, outOf]));
  const told = new Set<string>();

  return (text) => {
    const isNew = (note: string) => !told.has(note) && told.add(note);
    const notes = [
      /olumn \d/.test(text) && columns,
      /\bc\d/.test(text) && carries,
      base !== 10 && /olumn \d|y size/.test(text) && 'Values are written in base ten.',
    ].filter((note) => note && isNew(note));
    const supposed = lone ? [] : [...text.matchAll(/(?:If|also) (c\d+) (?:=|is)/g)];
    const names = [
      ...supposed.map(([, name]) => `${name} is the carry out of ${origins.get(name)}`),
      ...[...text.matchAll(/\?\d+/g)].flatMap(([name]) => homes.get(name) ?? []),
    ].filter(isNew);
    if (names.length > 0) notes.push(`Here ${listed(names)}.`);
    return notes.length === 0 ? '' : ` (${notes.join(' ')})`;
  };
}

/** For each blank, a phrase that spells out the longest number that it stands in. */
function homesOfBlanks({ base, letters, statements }: Problem): Map<string, string> {
  const numerals = statements.flatMap(({ left, right }) => [...left, ...right].flatMap((one) => one.numerals));
  const spell = ({ word }: Numeral) => word.map((symbol) => letters[symbol] ?? (~symbol).toString(base)).join(' ');
  const homes = new Map<string, string>();
  for (const numeral of numerals.sort((a, b) => a.word.length - b.word.length)) {
    const spelling = spell(numeral);
    if (spelling === numeral.name || spelling.length > MAX_QUOTED) continue;
    const phrase = `${numeral.name} is ${spelling}`;
    for (const name of spelling.split(' ')) if (isBlankName(name)) homes.set(name, phrase);
  }
  return homes;
}
