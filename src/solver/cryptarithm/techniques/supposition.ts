import type { Board, Narrowing } from './board.ts';
import { after, focus, follow, trim } from './script.ts';
import { type Argument, put, type Repertoire, type Technique } from './technique.ts';
import { claim, clauseOf, outcome, outcomesOf } from './words.ts';

/** A supposition is given up if so many deductions have not ended it. Most of them are left out in the telling. */
const MAX_FOLLOWED = 60;
const UNKNOWNS_TRIED = 24;

/** A case within a case. It is never a step of its own. */
export const SUBCASE: Technique = { name: 'a further case', rating: 0 };

/** A board on which something is supposed, and the arguments that have followed from it. */
export interface Case {
  supposed: Narrowing;
  board: Board;
  script: Argument[];
}

export const lengthOf = (script: Argument[]): number => script.reduce((sum, { length = 1 }) => sum + length, 0);

const isBroken = (board: Board) => board.isBroken;

function supposing(board: Board, supposed: Narrowing): Board {
  const copy = board.copy();
  copy.apply({ narrowed: [supposed] });
  return copy;
}

export function openCase(board: Board, repertoire: Repertoire, supposed: Narrowing): Case {
  const [copy, script] = [board.copy(), []];
  const changed = copy.apply({ narrowed: [supposed] });
  follow(copy, repertoire, script, { changed, most: MAX_FOLLOWED, ceiling: Infinity });
  return { supposed, board: copy, script };
}

export const casesOf = (board: Board, repertoire: Repertoire, unknown: number): Case[] =>
  board.candidates[unknown].map((value) => openCase(board, repertoire, { unknown, values: [value] }));

/** The open unknowns to try cases of, fewest cases first: half have the fewest, and half are read the most. */
export function pivotsOf(board: Board, { readers }: Repertoire, count = UNKNOWNS_TRIED): number[] {
  const open = [...board.candidates.keys()].filter((unknown) => board.isOpen(unknown));
  board.budget.spend(20 * open.length);
  const byCases = (a: number, b: number) => board.candidates[a].length - board.candidates[b].length;
  const fewest = open.sort(byCases).splice(0, count / 2);
  const busiest = open.sort((a, b) => readers[b].length - readers[a].length).slice(0, count / 2);
  return [...fewest, ...busiest.sort(byCases)];
}

/** Makes a case that has broken into an argument: as short as it can be, and against as many values as it holds for. */
export function refute(technique: Technique, board: Board, broken: Case): Argument {
  const { unknown } = broken.supposed;
  let { values } = broken.supposed;
  const script = trim(supposing(board, broken.supposed), broken.script, isBroken);
  const breaks = (start: Board, some: readonly number[]) =>
    after(supposing(start, { unknown, values: some }), script).isBroken;
  const all = board.candidates[unknown];
  for (const value of all) {
    const more = all.filter((one) => one === value || values.includes(one));
    if (more.length > values.length && more.length < all.length && breaks(board, more)) values = more;
  }
  return {
    technique,
    length: lengthOf(script),
    supposed: { unknown, values },
    reads: [unknown],
    find(now) {
      const left = now.candidates[unknown].filter((value) => values.includes(value));
      if (left.length === 0 || !breaks(now, left)) return undefined;
      const narrowed = now.keep(unknown, (value) => !left.includes(value));
      let told: ReturnType<typeof tell> | undefined;
      const words = () => (told ??= tell(now, { unknown, values: left }, script, narrowed[0], technique === SUBCASE));
      const because = () => [...new Set([unknown, ...script.flatMap(({ reads }) => reads)])];
      return { narrowed, reason: () => words().reason, working: () => words().working, because, concludes: true };
    },
  };
}

/** The reason lists the links, as that of a chain does. The working argues each of them. */
function tell(board: Board, supposed: Narrowing, script: Argument[], rest: Narrowing, isSubcase: boolean) {
  const inner = supposing(board, supposed);
  const working: string[] = [];
  const links: string[] = [];
  for (const argument of focus(inner, script, isBroken)) {
    const finding = put(argument, inner);
    if (!finding) continue;
    const clause = clauseOf(inner, finding);
    const outcomes = outcomesOf(inner, finding.narrowed);
    working.push(...(finding.working?.() ?? []), clause);
    inner.apply(finding);
    const source = argument.place ?? argument.technique.name.replace('_', ' ');
    links.push(inner.isBroken ? clause : `${outcomes} (${source})`);
  }
  const so = rest.values.length > 0 ? outcome(board, rest) : `nothing is left for ${board.nameOf(rest.unknown)}`;
  const supposition = claim(board, supposed);
  if (!isSubcase) return { reason: `if ${supposition}, then ${links.join('; then ')}. So ${so}`, working };
  return {
    reason: `it cannot be that ${supposition}, so ${so}`,
    working: working.map((clause) => `if also ${supposition}: ${clause}`),
  };
}
