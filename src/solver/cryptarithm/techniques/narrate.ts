import { TRIAL, TRIAL_RATING } from '../../explain/runner.ts';
import { isBlankName } from '../alphabet.ts';
import type { Figure } from '../figure.ts';
import type { LetterBoard } from './board.ts';
import { effortOf, ratingOf } from './effort.ts';
import { type Line, tellCase } from './outline.ts';
import { showBoard } from './picture.ts';
import { type Numeral, type Problem, sideText } from './problem.ts';
import type { CryptarithmStep, LetterValue } from './schema.ts';
import { type Argument, findingOf } from './script.ts';
import { clauseOf, outcome, sentence } from './words.ts';

/** Each sentence has a board, so they grow as the square of a puzzle. If they could hold more values, none is given. */
const MAX_SHOWN = 1_000_000;

const lengthOf = (script: Argument[]): number =>
  script.reduce((sum, { refutes }) => sum + 1 + (refutes ? lengthOf(refutes.script) : 0), 0);

/** Applies a script to a board, and says what each argument finds there. */
export function narrate(board: LetterBoard, script: Argument[], figure: Figure): CryptarithmStep[] {
  const withNotes = notationNotes(board.problem);
  const isShown = lengthOf(script) * board.candidates.reduce((sum, { length }) => sum + length, 0) <= MAX_SHOWN;
  const show = (on: LetterBoard, used: Argument[]) =>
    showBoard(
      on,
      used.flatMap(({ sources = [] }) => sources),
      figure,
    );
  return stepsOf(script).flatMap((step) => {
    const before = board.copy();
    const sentences: string[] = [];
    const lines: Line[] = [];
    let technique: string | undefined;
    for (const argument of step) {
      const finding = board.isBroken ? undefined : findingOf(argument, board);
      if (!finding) continue;
      const told = argument.refutes && tellCase(board, argument.refutes);
      sentences.push(told?.outline ?? sentence(clauseOf(board, finding)));
      lines.push(...(told?.working ?? []));
      technique = finding.technique;
      board.apply(finding);
    }
    if (!technique) return [];
    const { refutes } = step[0];
    if (refutes) sentences.push(sentence(`so ${leftText(before, board, refutes.supposed.unknown)}`));
    const used = [...step, ...lines.map(({ argument }) => argument)];
    const working = lines.map(({ text }) => text);
    return {
      technique,
      rating: technique === TRIAL ? TRIAL_RATING : ratingOf(effortOf(before.copy(), step)),
      text: withNotes(sentences.join(' '), working),
      ...marksOf(before, board, used),
      ...(isShown && { board: show(before, used) }),
      ...(refutes && { working }),
      ...(refutes && isShown && { workingBoards: lines.map((line) => show(line.board, [line.argument])) }),
    };
  });
}

/** Each argument is a step, but short cases of one unknown that follow each other make one. */
function stepsOf(script: Argument[]): Argument[][] {
  const isChain = ({ refutes }: Argument) => refutes?.script.every((link) => !link.refutes);
  const steps: Argument[][] = [];
  for (const argument of script) {
    const step = steps.at(-1);
    if (step && isChain(step[0]) && isChain(argument) && step[0].reads[0] === argument.reads[0]) step.push(argument);
    else steps.push([argument]);
  }
  return steps;
}

function leftText(before: LetterBoard, after: LetterBoard, unknown: number): string {
  const values = after.candidates[unknown];
  return values.length > 0 ? outcome(before, { unknown, values }) : `nothing is left for ${before.nameOf(unknown)}`;
}

/** A letter that is placed takes its digit from the others, which is not listed. */
function marksOf(before: LetterBoard, after: LetterBoard, used: Argument[]) {
  const { letters } = before.problem;
  const placed: LetterValue[] = [];
  const removed: LetterValue[] = [];
  const changed: number[] = [];
  for (const [unknown, letter] of letters.entries()) {
    const [value, left] = [after.settled[unknown], after.candidates[unknown]];
    if (left === before.candidates[unknown] && value === before.settled[unknown]) continue;
    const isGone = (digit: number) => !left.includes(digit) && after.ownerOf(unknown, digit) === undefined;
    const gone = value === undefined ? before.candidates[unknown].filter(isGone) : [];
    if (value !== undefined && before.isOpen(unknown)) placed.push({ letter, value });
    removed.push(...gone.map((digit) => ({ letter, value: digit })));
    if (value !== undefined || gone.length > 0) changed.push(unknown);
  }
  const reads = new Set(used.flatMap(({ reads }) => reads));
  const because = (reads.size > 0 ? [...reads] : changed)
    .filter((unknown) => before.isLetter(unknown))
    .map((unknown) => ({
      letter: letters[unknown],
      ...(!before.isOpen(unknown) && { value: before.settled[unknown] }),
    }));
  return { placed, removed, because };
}

/** The longest equation or number that a note spells out. */
const MAX_QUOTED = 200;

/** Returns what to add to each step's text in turn, so that a notation is explained where it is first used. */
function notationNotes(problem: Problem): (text: string, working: string[]) => string {
  const { base, statements, unknowns } = problem;
  const lone = statements.some(({ title }) => title === '');
  const opening = openingOf(problem);
  const isDivision = statements.some(({ title }) => title === 'subtraction 1');
  const homes = homesOfBlanks(problem);
  const origins = new Map(unknowns.map(({ name, outOf }) => [name, outOf]));
  const told = new Set<string>();
  const isNew = (note: string | false) => note && !told.has(note) && told.add(note);

  return (step, working) => {
    const text = [step, ...working].join(' ');
    const supposed = lone ? [] : [...text.matchAll(/(?:If|Suppose|Case [\d.]+,) (c\d+) /g)];
    const notes = [
      /olumns? \d/.test(text) && 'columns count from the right',
      /\bc\d/.test(text) && (lone ? "c1 is column 1's carry out" : 'c1, c2 and so on are carries'),
      base !== 10 && /olumns? \d|the first is/.test(text) && 'values are written in base ten',
      /\?\d/.test(text) && 'the blanks are ?1, ?2 and so on, in reading order',
      ...supposed.map(([, name]) => `${name} is the carry out of ${origins.get(name)}`),
      ...[...text.matchAll(/\?\d+/g)].flatMap(([name]) => homes.get(name) ?? []),
    ].filter(isNew);
    // In long division, it waits for the first subtraction.
    const start = (!isDivision || /subtraction \d/.test(text)) && isNew(opening) ? opening : '';
    return start + step + (notes.length === 0 ? '' : ` (Here ${notes.join('; ')}.)`);
  };
}

/** Says so, if a subtraction is argued as an addition, or a division as a product. */
function openingOf({ base, statements }: Problem): string {
  const recast = statements.filter((statement) => statement.recast);
  if (recast.length === 0) return '';
  const [{ left, relation, right, recast: printed }] = recast;
  const check = `${sideText(left, base)} ${relation} ${sideText(right, base)}`;
  if (statements.length === 1 && check.length <= MAX_QUOTED) return `Read the ${printed} as ${check}. `;
  return `Read each ${printed} as the ${printed === 'division' ? 'product' : 'addition'} that checks it. `;
}

/** For each blank, a phrase that spells out the longest named number that it stands in. */
function homesOfBlanks({ base, letters, statements }: Problem): Map<string, string> {
  const numerals = statements.flatMap(({ left, right }) => [...left, ...right].flatMap((one) => one.numerals));
  const spell = ({ word }: Numeral) => word.map((symbol) => letters[symbol] ?? (~symbol).toString(base)).join(' ');
  const homes = new Map<string, string>();
  for (const numeral of numerals.sort((a, b) => a.word.length - b.word.length)) {
    const spelling = spell(numeral);
    if (spelling === numeral.name || numeral.name.includes('?') || spelling.length > MAX_QUOTED) continue;
    const phrase = `${numeral.name} is ${spelling}`;
    for (const name of spelling.split(' ')) if (isBlankName(name)) homes.set(name, phrase);
  }
  return homes;
}
