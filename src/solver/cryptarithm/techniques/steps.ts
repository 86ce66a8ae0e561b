import type { Board, Finding } from './board.ts';
import { glossary } from './glossary.ts';
import type { CryptarithmStep } from './schema.ts';
import { type Argument, put } from './technique.ts';
import { clauseOf, sentence } from './words.ts';

/** Puts a script to a board, and says what each argument finds there. */
export function narrate(board: Board, script: Argument[]): CryptarithmStep[] {
  const steps: CryptarithmStep[] = [];
  const gloss = glossary(board.problem);
  for (const argument of script) {
    const finding = board.isBroken ? undefined : put(argument, board);
    if (!finding) continue;
    const { name, rating } = argument.technique;
    const text = sentence(clauseOf(board, finding));
    const working = finding.working?.().map(sentence);
    const notes = gloss([text, ...(working ?? [])].join(' '));
    steps.push({
      technique: name,
      rating,
      text: text + notes,
      ...marksOf(board, argument, finding),
      ...(working && { working }),
    });
    board.apply(finding);
  }
  return steps;
}

function marksOf(board: Board, { reads }: Argument, { narrowed, because }: Finding) {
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
