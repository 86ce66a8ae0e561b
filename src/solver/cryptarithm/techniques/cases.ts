// The techniques that suppose a value, and follow it to something impossible.
import type { LetterBoard, Narrowing } from './board.ts';
import {
  type Argument,
  after,
  type CaseTechnique,
  findingOf,
  focus,
  follow,
  type Repertoire,
  replay,
  type Technique,
  trim,
} from './script.ts';
import { claim, clauseOf, outcome, outcomesOf } from './words.ts';

/** A supposition is given up if so many deductions have not ended it. Most of them are left out in the telling. */
const MAX_FOLLOWED = 60;
const UNKNOWNS_TRIED = 24;

/** A case within a case. It is never a step of its own. */
const SUBCASE: Technique = { name: 'a further case', rating: 0 };

/** A board on which something is supposed, and the arguments that have followed from it. */
interface Case {
  supposed: Narrowing;
  board: LetterBoard;
  script: Argument[];
}

const lengthOf = (script: Argument[]): number => script.reduce((sum, { length = 1 }) => sum + length, 0);

const isBroken = (board: LetterBoard) => board.isBroken;

function supposing(board: LetterBoard, supposed: Narrowing): LetterBoard {
  const copy = board.copy();
  copy.apply({ narrowed: [supposed] });
  return copy;
}

function openCase(board: LetterBoard, repertoire: Repertoire, supposed: Narrowing): Case {
  const [copy, script] = [board.copy(), []];
  const changed = copy.apply({ narrowed: [supposed] });
  follow(copy, repertoire, script, { changed, maxLength: MAX_FOLLOWED, ceiling: Infinity });
  return { supposed, board: copy, script };
}

const casesOf = (board: LetterBoard, repertoire: Repertoire, unknown: number): Case[] =>
  board.candidates[unknown].map((value) => openCase(board, repertoire, { unknown, values: [value] }));

/** The open unknowns to branch on: half with the fewest candidates, and then half that the most arguments read. */
function pivotsOf(board: LetterBoard, { readers }: Repertoire, count = UNKNOWNS_TRIED): number[] {
  const open = [...board.candidates.keys()].filter((unknown) => board.isOpen(unknown));
  board.budget.spend(20 * open.length);
  const byCases = (a: number, b: number) => board.candidates[a].length - board.candidates[b].length;
  const fewest = open.sort(byCases).splice(0, count / 2);
  const busiest = open.sort((a, b) => readers[b].length - readers[a].length).slice(0, count / 2);
  return [...fewest, ...busiest.sort(byCases)];
}

/** Makes a case that has broken into an argument: as short as it can be, and against as many values as it holds for. */
function refute(technique: Technique, board: LetterBoard, broken: Case): Argument {
  const { unknown } = broken.supposed;
  let { values } = broken.supposed;
  const script = trim(supposing(board, broken.supposed), broken.script, isBroken);
  /** Whether the script also ends in a contradiction when the unknown has any of some values. */
  const breaks = (start: LetterBoard, some: readonly number[]) =>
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
function tell(board: LetterBoard, supposed: Narrowing, script: Argument[], rest: Narrowing, isSubcase: boolean) {
  const inner = supposing(board, supposed);
  const working: string[] = [];
  const links: string[] = [];
  for (const argument of focus(inner, script, isBroken)) {
    const finding = findingOf(argument, inner);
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

/** The most deductions that a reader is asked to follow. */
const MAX_IN_CONTRADICTION = 8;
const UNKNOWNS_COMPARED = 3;

/**
 * Supposes a value, and follows it by direct arguments to something impossible. Each of those is sound on the board
 * where the value is supposed, so no solution has it.
 */
export const contradiction: CaseTechnique = {
  name: 'contradiction',
  rating: 4.5,
  next(board, repertoire) {
    const failures: { broken: Case[]; gain: number }[] = [];
    for (const unknown of pivotsOf(board, repertoire)) {
      const broken = casesOf(board, repertoire, unknown).filter((one) => one.board.isBroken);
      if (broken.length > 0) failures.push({ broken, gain: gainOf(board, repertoire, broken) / broken.length });
    }
    const offers: { found: Argument[]; worth: number }[] = [];
    for (const { broken } of failures.sort((a, b) => b.gain - a.gain)) {
      const found = refuteAll(contradiction, board, broken, MAX_IN_CONTRADICTION);
      if (found.length === 0) continue;
      offers.push({ found, worth: gainOf(board, repertoire, found) / (lengthOf(found) + found.length) });
      if (offers.length === UNKNOWNS_COMPARED) break;
    }
    return offers.sort((a, b) => b.worth - a.worth)[0]?.found ?? [];
  },
  against(board, repertoire, supposed) {
    const supposition = openCase(board, repertoire, supposed);
    return supposition.board.isBroken
      ? refuteAll(contradiction, board, [supposition], MAX_IN_CONTRADICTION)[0]
      : undefined;
  },
};

/** The bits of uncertainty that go when some values of one unknown do, with all that follows directly. */
function gainOf(board: LetterBoard, repertoire: Repertoire, gone: Pick<Argument, 'supposed'>[]): number {
  const suppositions = gone.flatMap(({ supposed }) => supposed ?? []);
  const [rest] = board.keep(
    suppositions[0].unknown,
    (value) => !suppositions.some(({ values }) => values.includes(value)),
  );
  return board.uncertainty() - openCase(board, repertoire, rest).board.uncertainty();
}

/** The refutations that are short enough, shortest first, less those that an earlier one covers. */
function refuteAll(technique: Technique, board: LetterBoard, broken: Case[], most: number): Argument[] {
  const refutations = broken.map((one) => refute(technique, board, one)).filter((one) => lengthOf([one]) <= most);
  return replay(
    board.copy(),
    refutations.sort((a, b) => lengthOf([a]) - lengthOf([b])),
  );
}

const MAX_SUBCASES = 7;
const MAX_IN_CASES = 40;
/** Only the suppositions that leave the least open have a chance to fail within those limits. */
const SUPPOSITIONS_TRIED = 24;
const SPLITS_TRIED = 12;

/**
 * As `contradiction`, where the supposition does not fail by itself, but leaves a few cases that each do. Cases go no
 * deeper than that, and are few and short enough to read: anything more is a search, and is called a trial.
 */
export const cases: CaseTechnique = {
  name: 'cases',
  rating: 6.5,
  next(board, repertoire) {
    const byUnknown = pivotsOf(board, repertoire).map((unknown) => casesOf(board, repertoire, unknown));
    const promising = byUnknown
      .flat()
      .map((one) => ({ one, bits: one.board.uncertainty() }))
      .sort((a, b) => a.bits - b.bits)
      .slice(0, SUPPOSITIONS_TRIED)
      .map(({ one }) => one);
    for (const all of byUnknown) {
      const found = all.flatMap((one) => (promising.includes(one) && refuteBySubcases(board, repertoire, one)) || []);
      if (found.length > 0) return found;
    }
    return [];
  },
  against: (board, repertoire, supposed) => refuteBySubcases(board, repertoire, openCase(board, repertoire, supposed)),
};

function refuteBySubcases(board: LetterBoard, repertoire: Repertoire, supposition: Case): Argument | undefined {
  const splits = splitUntilBroken(supposition.board, repertoire);
  if (!splits) return undefined;
  for (const { before, broken, followed } of splits) {
    supposition.script.push(...refuteAll(SUBCASE, before, broken, Infinity), ...followed);
  }
  const refutation = refute(cases, board, supposition);
  return lengthOf([refutation]) <= MAX_IN_CASES && findingOf(refutation, board) ? refutation : undefined;
}

/** The cases of one unknown that fail on a board, and what follows once they are ruled out. */
interface Split {
  before: LetterBoard;
  broken: Case[];
  followed: Argument[];
}

/** Rules out cases within a case until that breaks it, if it does. */
function splitUntilBroken(board: LetterBoard, repertoire: Repertoire): Split[] | undefined {
  const splits: Split[] = [];
  for (let left = MAX_SUBCASES; !board.isBroken; ) {
    const broken = bestSplit(board, repertoire, left);
    if (broken.length === 0) return undefined;
    left -= broken.length;
    const split = { before: board.copy(), broken, followed: [] };
    const narrowed = board.keep(broken[0].supposed.unknown, (value) =>
      broken.every(({ supposed }) => supposed.values[0] !== value),
    );
    follow(board, repertoire, split.followed, { changed: board.apply({ narrowed }), ceiling: Infinity });
    splits.push(split);
  }
  return splits;
}

/** The cases that fail, of the unknown that loses the greatest share of its values. */
function bestSplit(board: LetterBoard, repertoire: Repertoire, most: number): Case[] {
  let [best, bestShare] = [[] as Case[], 0];
  for (const unknown of pivotsOf(board, repertoire, SPLITS_TRIED)) {
    const all = board.candidates[unknown];
    if (all.length > most + 1) break;
    const broken: Case[] = [];
    for (const [tried, value] of all.entries()) {
      if ((broken.length + all.length - tried) / all.length <= bestShare) break;
      const one = openCase(board, repertoire, { unknown, values: [value] });
      if (one.board.isBroken) broken.push(one);
    }
    // If every case fails, the longest is not told as a subcase: it is what is left once the others are ruled out.
    if (broken.length === all.length) return broken.sort((a, b) => a.script.length - b.script.length).slice(0, -1);
    if (broken.length / all.length > bestShare) [best, bestShare] = [broken, broken.length / all.length];
  }
  return best;
}
