import { listed } from '../../explain/words.ts';
import type { Board, Finding } from './board.ts';
import type { CryptarithmStep } from './schema.ts';
import { type Argument, put } from './technique.ts';
import { clauseOf, sentence } from './words.ts';

/** Puts a script to a board, and says what each argument finds there. */
export function narrate(board: Board, script: Argument[]): CryptarithmStep[] {
  const steps: CryptarithmStep[] = [];
  const gloss = glossary(board);
  for (const argument of script) {
    const finding = board.isBroken ? undefined : put(argument, board);
    if (!finding) continue;
    const { name, rating } = argument.technique;
    const text = sentence(clauseOf(board, finding));
    steps.push({ technique: name, rating, text: text + gloss(text), ...marksOf(board, argument, finding) });
    board.apply(finding);
  }
  return steps;
}

function marksOf(board: Board, { reads }: Argument, { narrowed }: Finding) {
  const ofLetters = narrowed.filter(({ unknown }) => board.isLetter(unknown));
  const mark = (unknown: number, value: number) => ({ letter: board.nameOf(unknown), value });
  return {
    placed: ofLetters.flatMap(({ unknown, values }) => (values.length === 1 ? [mark(unknown, values[0])] : [])),
    removed: ofLetters.flatMap(({ unknown, values }) =>
      (values.length === 1 ? [] : board.candidates[unknown])
        .filter((value) => !values.includes(value))
        .map((value) => mark(unknown, value)),
    ),
    because: reads
      .filter((unknown) => board.isLetter(unknown))
      .map((unknown) => {
        const value = board.settled[unknown];
        return value === undefined ? { letter: board.nameOf(unknown) } : mark(unknown, value);
      }),
  };
}

/** Returns what to add to a step's text, so that each notation is explained where it is first used. */
function glossary({ problem }: Board): (text: string) => string {
  const untold = new Map(problem.unknowns.flatMap(({ name, outOf }) => (outOf ? [[name, outOf]] : [])));
  let isFirst = true;
  return (text) => {
    const notes: string[] = [];
    if (isFirst && /olumn \d/.test(text)) {
      isFirst = false;
      notes.push('columns count from the right');
      if (problem.base !== 10) notes.push('values are written in base ten');
    }
    for (const [name] of text.matchAll(/\bc\d+\b/g)) {
      if (untold.has(name)) notes.push(`${name} is the carry out of ${untold.get(name)}`);
      untold.delete(name);
    }
    return notes.length === 0 ? '' : ` (Here ${listed(notes)}.)`;
  };
}
