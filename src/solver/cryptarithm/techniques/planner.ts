// Finds an argument: direct steps while there are any, and then the split into cases that looks least work.
import { Random } from '../../core/random.ts';
import { TRIAL } from '../../explain/runner.ts';
import type { Finding, LetterBoard, Narrowing } from './board.ts';
import { polish, refutation } from './cases.ts';
import { extraDigit, oneColumn, twoColumns } from './columns.ts';
import { differentDigits, fromFacts, onlyDigit } from './digits.ts';
import type { Problem } from './problem.ts';
import { type Argument, costOf, follow, type Goal, isBroken, type Repertoire, shorten } from './script.ts';
import { size } from './size.ts';

/** Cases nest no deeper than this, and none costs more. Anything more is a search, and is called a trial. */
const MAX_DEPTH = 6;
const MAX_CASE_COST = 600;
/** The work that looking for cases may take, for one split and for all. Past that, the steps are trials. */
const CASE_WORK = { split: 3e7, all: 1.2e8 };
/** How many unknowns are weighed for a first split, and how many splits are argued in each round of improvement. */
const FIRST_PIVOTS = 6;
const WIDTHS = [4, 10];
/** A long argument has most to gain from improvement, and so gets most work. */
const WORK_PER_COST = 1.5e5;
/** A step of its own takes more words than a link of a case. So before a split, one that is worth less is left out. */
const LEAST_WORTH = 1.5;

/** All the direct arguments of a puzzle, and those that are enough for a quick look at a case. */
export function repertoiresOf(problem: Problem): [all: Repertoire, quick: Repertoire] {
  const easy = [extraDigit, fromFacts, onlyDigit, oneColumn].flatMap((technique) => technique(problem));
  const quick = [...easy, ...differentDigits(problem), ...size(problem)];
  const indexed = (all: Argument[]) => {
    const readers = problem.unknowns.map((): number[] => []);
    all.forEach(({ reads }, index) => {
      for (const unknown of reads) readers[unknown].push(index);
    });
    return { all, harder: easy.length, readers };
  };
  return [indexed([...quick, ...twoColumns(problem)]), indexed(quick)];
}

/** What an argument is for. No technique sees it: it decides only which cases are worth trying to refute. */
export interface Aim {
  isMet: Goal;
  /** The letters that have one digit in every solution. */
  wanted: number[];
  /** One solution, if there is any. */
  solution?: readonly number[];
  hasSeveral?: boolean;
}

/** A value has just been chosen at `entry`, and the direct steps of `script` lead from there to `board`. */
interface Node {
  entry: LetterBoard;
  script: Argument[];
  board: LetterBoard;
  isGoal: Goal;
  first?: Split;
  /** Most promising first. */
  splits?: Split[];
  /** The cheapest plan that is known, or null if none was found. */
  best?: Plan | null;
}

/** The values of one unknown: those to be refuted, and last the one that the argument goes on with. */
interface Split {
  cases: Narrowing[];
  nodes?: Node[];
}

/** A script from a node's entry to its goal. */
interface Plan {
  script: Argument[];
  cost: number;
  split?: Split;
}

export class Planner {
  /** As far as it has been found, which outlives a time-out. */
  script: Argument[];
  /** The cases that have been tried, each counted by its depth. */
  tried = 0;
  /** Once this holds, no more cases are tried. */
  givesUp = () => false;
  private readonly repertoire: Repertoire;
  private readonly quick: Repertoire;
  private readonly root: Node;
  private readonly lastWork: number;
  private readonly random = new Random(1);
  private node: Node;
  private truth?: LetterBoard;
  private hasTrial = false;

  constructor(
    readonly start: LetterBoard,
    readonly aim: Aim,
  ) {
    [this.repertoire, this.quick] = repertoiresOf(start.problem);
    this.root = this.nodeOf(start, [], (board) => board.isBroken || aim.isMet(board));
    this.node = this.root;
    this.script = [...this.root.script];
    this.lastWork = start.budget.work + CASE_WORK.all;
  }

  /** Where the first argument has got to. */
  get board(): LetterBoard {
    return this.node.board;
  }

  get isDone(): boolean {
    return this.root.isGoal(this.board);
  }

  /** Adds the cases of one unknown to the script, and what follows. False if none are found in the work allowed. */
  split(): boolean {
    const { budget, problem } = this.start;
    const work = problem.statements.length === 0 ? 0 : Math.min(CASE_WORK.split, this.lastWork - budget.work);
    const next = () => {
      const split = this.firstSplit(this.node);
      const cases = split && this.refute(this.node, split);
      if (cases) this.goOn(cases, split.nodes?.at(-1) as Node);
      return cases;
    };
    return work > 0 && budget.attempt(work, next) !== undefined;
  }

  /** The last resort, and no argument at all: a search has shown what the letter with the fewest digits left is. */
  trial(): void {
    const { board, isGoal } = this.node;
    const { wanted, solution } = this.aim;
    const [unknown] = wanted
      .filter((letter) => board.isOpen(letter))
      .sort((a, b) => board.candidates[a].length - board.candidates[b].length);
    const narrowed = solution ? [{ unknown, values: [solution[unknown]] }] : [];
    const finds = solution ? `no digit for ${board.nameOf(unknown)} but ${solution[unknown]}` : 'no solution';
    const reason = () => `a search finds ${finds}`;
    const finding: Finding = {
      technique: TRIAL,
      effort: MAX_CASE_COST,
      narrowed,
      impossible: !solution,
      concludes: true,
      reason,
    };
    const argument = {
      reads: [],
      find: (now: LetterBoard) => (solution && !now.isOpen(unknown) ? undefined : finding),
    };
    const next = this.nodeOf(board, narrowed, isGoal);
    next.board.isBroken ||= !solution;
    this.goOn([argument], next);
    this.hasTrial = true;
  }

  private goOn(steps: Argument[], node: Node): void {
    this.script.push(...steps, ...node.script);
    this.node = node;
  }

  /** Makes the finished argument ready to be told, and looks for a shorter one with at most `work`. */
  improve(work: number): void {
    const { start, root } = this;
    const told = (script: Argument[]) => polish(start, polish(start, script, root.isGoal), root.isGoal);
    this.script = told(shorten(start, this.script, root.isGoal));
    if (this.hasTrial) return;
    const cost = costOf(start, this.script);
    start.budget.attempt(Math.min(work, Math.round(WORK_PER_COST * cost)), () => {
      for (const width of WIDTHS) this.widen(root, width);
    });
    if (!root.best) return;
    this.gather(root);
    const other = told(root.best.script);
    if (costOf(start, other) < cost) this.script = other;
  }

  private nodeOf(parent: LetterBoard, narrowed: Narrowing[], isGoal: Goal, isCase = false): Node {
    const entry = parent.copy();
    entry.apply({ narrowed });
    if (isCase) entry.depth++;
    const whole = this.followed(entry, isGoal, 0);
    return entry.depth > 0 || isGoal(whole.board) ? whole : this.followed(entry, isGoal, LEAST_WORTH);
  }

  private followed(entry: LetterBoard, isGoal: Goal, leastWorth: number, random?: Random): Node {
    const board = entry.copy();
    return { entry, board, isGoal, script: follow(board, this.repertoire, { isGoal, leastWorth, random }) };
  }

  /** The solution's value for a letter or a carry. */
  private trueValue(unknown: number): number | undefined {
    const narrowed = this.aim.solution?.map((digit, letter) => ({ unknown: letter, values: [digit] }));
    this.truth ??= narrowed && this.nodeOf(this.start, narrowed, isBroken, true).board;
    return this.truth?.settled[unknown];
  }

  private firstSplit(node: Node): Split | undefined {
    node.first ??= this.weigh(node, FIRST_PIVOTS, true)[0];
    return node.first;
  }

  /** Splits on some of the busiest unknowns with the fewest values, ranked by what a quick look at each case leaves open. */
  private weigh(node: Node, count: number, onlyBest = false): Split[] {
    const { wanted, hasSeveral } = this.aim;
    const { candidates, depth } = node.board;
    const board = node.board.copy();
    if (depth === 0) follow(board, this.quick, { inHaste: true });
    // With several solutions, only a wanted letter is sure to have just one value that cannot be refuted.
    const pivots = hasSeveral && depth === 0 ? wanted : [...candidates.keys()];
    const promise = (unknown: number) => candidates[unknown].length / this.quick.readers[unknown].length;
    const open = pivots.filter((unknown) => node.board.isOpen(unknown)).sort((a, b) => promise(a) - promise(b));
    board.budget.spend(30 * pivots.length);
    const splits: (Split & { estimate: number })[] = [];
    let least = Infinity;
    for (const unknown of open.slice(0, count)) {
      const truth = depth === 0 ? this.trueValue(unknown) : undefined;
      const values = candidates[unknown];
      // Where every case fails, the longest needs no supposing: it is what is left once the others are ruled out.
      let [estimate, last, longest] = [values.length, values[0], 0];
      for (const value of values) {
        if (estimate > least || !board.candidates[unknown].includes(value)) continue;
        const left = this.workLeft(board, { unknown, values: [value] }, value === truth ? node.isGoal : isBroken);
        estimate += left;
        if (left >= longest) [last, longest] = [value, left];
      }
      if (onlyBest) least = Math.min(least, estimate);
      const order = [...values.filter((value) => value !== (truth ?? last)), truth ?? last];
      splits.push({ cases: order.map((value) => ({ unknown, values: [value] })), estimate });
    }
    return splits.sort((a, b) => a.estimate - b.estimate);
  }

  /** A guess, counted in cases, which doubles with every 12 bits that a supposition leaves open. */
  private workLeft(parent: LetterBoard, supposed: Narrowing, isGoal: Goal): number {
    const board = parent.copy();
    const changed = board.apply({ narrowed: [supposed] });
    const { length } = follow(board, this.quick, { changed, isGoal, inHaste: true });
    return length / 10 + (isGoal(board) ? 0 : 2 * 2 ** (board.uncertainty() / 12));
  }

  /** An argument against each case of a split but its last. */
  private refute({ board, isGoal }: Node, split: Split): Argument[] | undefined {
    const last = split.cases.length - 1;
    this.tried += last * (board.depth + 1);
    if (board.depth === MAX_DEPTH || this.givesUp()) return undefined;
    split.nodes ??= split.cases.map((supposed, at) =>
      this.nodeOf(board, [supposed], at < last ? isBroken : isGoal, at < last),
    );
    const found: Argument[] = [];
    for (let at = 0; at < last; at++) {
      const plan = this.planOf(split.nodes[at]);
      if (!plan || plan.cost > MAX_CASE_COST) return undefined;
      found.push(refutation(split.cases[at], plan.script));
    }
    return found;
  }

  /** The best plan so far, or else the one that takes the most promising split at each turn. */
  private planOf(node: Node): Plan | null {
    if (node.best === undefined)
      node.best = this.planWith(node, node.isGoal(node.board) ? undefined : this.firstSplit(node));
    return node.best;
  }

  private planWith(node: Node, split?: Split): Plan | null {
    const { entry, isGoal } = node;
    const cases = split ? this.refute(node, split) : [];
    const rest = cases && split ? this.planOf(split.nodes?.at(-1) as Node)?.script : [];
    if (!cases || !rest) return null;
    const script = shorten(entry, [...node.script, ...cases, ...rest], isGoal);
    const cost = costOf(entry, script, isGoal);
    return cost < Infinity ? { script, cost, split } : null;
  }

  private offer(node: Node, plan: Plan | null): boolean {
    const isBetter = plan !== null && plan.cost < (node.best?.cost ?? Infinity);
    if (isBetter) node.best = plan;
    return isBetter;
  }

  /** Tries a node's direct steps in other orders, and its first few splits. Then does the same within the best. */
  private widen(node: Node, width: number): void {
    const split = this.planOf(node)?.split;
    for (let round = 0; round < 2; round++) {
      const other = this.followed(
        node.entry,
        node.isGoal,
        split && node.entry.depth === 0 ? LEAST_WORTH : 0,
        this.random,
      );
      if (this.offer(node, this.planWith({ ...node, script: other.script }, split))) node.script = other.script;
    }
    if (!node.first) return;
    const isNew = ({ cases }: Split) => cases[0].unknown !== node.first?.cases[0].unknown;
    node.splits ??= this.weigh(node, Math.max(...WIDTHS)).filter(isNew);
    for (const other of node.splits.slice(0, width)) if (other !== split) this.offer(node, this.planWith(node, other));
    for (const child of node.best?.split?.nodes ?? []) this.widen(child, width);
    this.offer(node, this.planWith(node, node.best?.split));
  }

  /** Takes in what has been found below a node, where a widening was cut short. */
  private gather(node: Node): void {
    const split = node.best?.split;
    for (const child of split?.nodes ?? []) this.gather(child);
    if (split) this.offer(node, this.planWith(node, split));
  }
}
