import type { Board, Narrowing } from './board.ts';
import { follow, replay, trim } from './script.ts';
import { type Argument, put, type Repertoire, type Technique } from './technique.ts';
import { claim, clauseOf, sentence } from './words.ts';

/** A supposition is given up if so many deductions have not ended it. Most of them are left out in the telling. */
const MOST_FOLLOWED = 60;

/** A board on which something is supposed, and the arguments that have followed from it. */
export interface Case {
  supposed: Narrowing;
  board: Board;
  script: Argument[];
}

/** An argument that rules a case out. `length` counts its deductions, and those of the cases within it. */
export interface Refutation extends Argument {
  length: number;
}

export const lengthOf = (script: Argument[]): number =>
  script.reduce((sum, argument) => sum + ('length' in argument ? (argument as Refutation).length : 1), 0);

function supposing(board: Board, supposed: Narrowing): Board {
  const copy = board.copy();
  copy.apply({ narrowed: [supposed] });
  return copy;
}

export function openCase(board: Board, repertoire: Repertoire, supposed: Narrowing): Case {
  const [copy, script] = [board.copy(), []];
  follow(copy, repertoire, script, copy.apply({ narrowed: [supposed] }), MOST_FOLLOWED);
  return { supposed, board: copy, script };
}

/** The open unknowns that are best to try cases of: those with the fewest. */
export function fewestFirst(board: Board, count: number): number[] {
  const open = board.candidates.map((_, unknown) => unknown).filter((unknown) => board.isOpen(unknown));
  return open.sort((a, b) => board.candidates[a].length - board.candidates[b].length).slice(0, count);
}

/** Makes a case that has broken into an argument: as short as it can be, and against as many values as it holds for. */
export function refute(technique: Technique, board: Board, broken: Case): Refutation {
  const { unknown } = broken.supposed;
  let { values } = broken.supposed;
  const script = trim(supposing(board, broken.supposed), broken.script, ({ isBroken }) => isBroken);
  const breaks = (start: Board, some: readonly number[]) => {
    const end = supposing(start, { unknown, values: some });
    replay(end, script);
    return end.isBroken;
  };
  for (const value of board.candidates[unknown]) {
    const more = board.candidates[unknown].filter((one) => one === value || values.includes(one));
    if (more.length > values.length && more.length < board.candidates[unknown].length && breaks(board, more))
      values = more;
  }
  return {
    technique,
    length: lengthOf(script),
    reads: [unknown],
    find(now) {
      const left = now.candidates[unknown].filter((value) => values.includes(value));
      if (left.length === 0 || !breaks(now, left)) return undefined;
      const narrowed = now.keep(unknown, (value) => !left.includes(value));
      const reason = () => tell(now, { unknown, values: left }, script, narrowed[0], technique);
      return { narrowed, reason, listsCases: true };
    },
  };
}

function tell(board: Board, supposed: Narrowing, script: Argument[], rest: Narrowing, technique: Technique): string {
  const inner = supposing(board, supposed);
  const sentences: string[] = [];
  for (const argument of script) {
    const finding = inner.isBroken ? undefined : put(argument, inner);
    if (!finding) continue;
    sentences.push(sentence(clauseOf(inner, finding)));
    inner.apply(finding);
  }
  const so = rest.values.length > 0 ? claim(board, rest) : `nothing is left for ${board.nameOf(rest.unknown)}`;
  const body = `${claim(board, supposed)}. ${sentences.join(' ')}`;
  return technique === SUBCASE
    ? `[Try ${body} That fails, which leaves: ${so}]`
    : `suppose that ${body} So the supposition is false, and ${so}`;
}

/** A case within a case. It is never a step of its own. */
export const SUBCASE: Technique = { name: 'subcase', rating: 0 };
