// Clauses for the primitives that rules compile to. Every new variable is fixed by the cells, so none adds models.
import { PuzzleError } from '../../core/errors.ts';
import { type Formula, type Literal, not } from '../../core/sat/formula.ts';
import { type Automaton, type Constraint, constraintsOf, type Model, type Sum } from '../../model/model.ts';
import { unitsOf } from '../units.ts';
import { tightened, unroll } from './diagram.ts';
import { type Choice, encodeDistinctSum, encodeSets, SumEncoder } from './sum-encoding.ts';
import { valueSetsOf } from './value-sets.ts';

/** With these, a search stays within about 200 MB. */
const MAX_FORMULA_WORDS = 8_000_000;
const MAX_VARIABLES = 500_000;
const MAX_UNROLLING_STEPS = 2_000_000;
/** The clauses that the trees of all sums may have between them. */
const SUM_CLAUSES = 500_000;
const MAX_SUM_SPAN = 300;

/** All but the groups' own rule that values differ. `open` has the choices of each cell, and none for one that is settled. */
export function encodeRules(model: Model, settled: readonly number[], open: Choice[][], formula: Formula): void {
  const encoder = new RuleEncoder(model, settled, open, formula);
  for (const constraint of model.constraints) {
    encoder.encode(constraint);
    const words = formula.clauses.length + formula.groups.length;
    if (words > MAX_FORMULA_WORDS || formula.variables > MAX_VARIABLES) throw tooLarge();
  }
}

const tooLarge = () =>
  new PuzzleError(
    'too_large',
    'These constraints are too many or too long for a grid so large and so empty. Send fewer, or more givens.',
  );

class RuleEncoder {
  private readonly truth: Literal;
  /** By cell. The one choice of a settled cell is `truth`. */
  private readonly choices: Choice[][];
  private readonly sums: SumEncoder;

  constructor(
    private readonly model: Model,
    private readonly settled: readonly number[],
    open: Choice[][],
    private readonly formula: Formula,
  ) {
    this.truth = formula.newLiteral();
    formula.clause([this.truth]);
    this.choices = settled.map((index, cell) => (index === 0 ? open[cell] : [[model.values[index - 1], this.truth]]));
    const maxSpan = Math.sqrt(SUM_CLAUSES / constraintsOf(model, 'sum').length);
    this.sums = new SumEncoder(formula, this.truth, Math.min(MAX_SUM_SPAN, maxSpan));
  }

  encode(constraint: Constraint): void {
    if (!('cells' in constraint)) return;
    const cells = constraint.cells.map((cell) => this.choices[cell]);
    switch (constraint.type) {
      case 'domain':
        for (const [value, literal] of cells.flat()) if (!constraint.allows(value)) this.clause([not(literal)]);
        break;
      case 'binary':
        this.encodeSupports(cells[0], cells[1], constraint.allows);
        this.encodeSupports(cells[1], cells[0], (b, a) => constraint.allows(a, b));
        break;
      case 'allDifferent': {
        const sets = valueSetsOf(constraint, this.model.values.length);
        if (sets) this.encodeValueSets(constraint.cells, sets);
        break;
      }
      case 'sum':
        this.encodeSum(constraint);
        break;
      case 'count': {
        const { value: wanted, times } = constraint;
        const next = (seen: number, value: number) => Math.min(times, seen + +(value === wanted));
        if (times === 1) this.clause(literalsOf(cells.flat().filter(([value]) => value === wanted)));
        else this.encodeAutomaton(cells, { next, accepts: (seen) => seen === times });
        break;
      }
      case 'automaton':
        this.encodeAutomaton(cells, tightened(constraint, this.model));
    }
  }

  private clause(literals: Literal[]): void {
    if (!literals.includes(this.truth)) this.formula.clause(literals.filter((literal) => literal !== not(this.truth)));
  }

  /** The support encoding: each value of one cell needs a value of the other that goes with it. Few clashes are listed instead. */
  private encodeSupports(own: Choice[], other: Choice[], allows: (own: number, other: number) => boolean): void {
    this.formula.budget.spend(own.length * other.length);
    for (const [value, literal] of own) {
      const supports: Literal[] = [];
      const clashes: Literal[] = [];
      for (const [second, choice] of other) (allows(value, second) ? supports : clashes).push(choice);
      if (4 * clashes.length > supports.length) this.clause([not(literal), ...supports]);
      else for (const clash of clashes) this.clause([not(literal), not(clash)]);
    }
  }

  /** The choices of the cells that are open, and the values of the others. */
  private split(cells: readonly number[]): [open: Choice[][], placed: number[]] {
    const { settled, choices } = this;
    return [
      cells.filter((cell) => settled[cell] === 0).map((cell) => choices[cell]),
      cells.filter((cell) => settled[cell] !== 0).map((cell) => choices[cell][0][0]),
    ];
  }

  private encodeValueSets(cells: readonly number[], sets: number[][]): void {
    const [open, placed] = this.split(cells);
    const fitting = sets.filter((set) => placed.every((value) => set.includes(value)));
    const rests = fitting.map((set) => set.filter((value) => !placed.includes(value)));
    encodeSets(open, rests, this.formula);
  }

  private encodeSum(sum: Sum): void {
    const { cells, weights, total = 0 } = sum;
    const { groupsOf } = unitsOf(this.model);
    const [open, placed] = this.split(cells);
    if (!weights && groupsOf[cells[0]].some((group) => cells.every((cell) => groupsOf[cell].includes(group)))) {
      encodeDistinctSum(
        open,
        placed.reduce((left, value) => left - value, total),
        this.formula,
      );
    } else {
      this.sums.encode(
        cells.map((cell) => this.choices[cell]),
        sum,
      );
    }
  }

  /** A variable for each node of its diagram. A node and a value give the next node, which needs one of its sources. */
  private encodeAutomaton(cells: Choice[][], automaton: Pick<Automaton, 'next' | 'accepts'>): void {
    const { formula, truth } = this;
    let steps = 0;
    const values = cells.map((choices) => choices.map(([value]) => value));
    const diagram = unroll(automaton, values, (more) => {
      steps += more;
      if (steps > MAX_UNROLLING_STEPS) throw tooLarge();
      formula.budget.spend(10 * more);
    });
    const nodes = [...diagram, [[]]].map((layer) => layer.map(() => (layer.length > 1 ? formula.newLiteral() : truth)));
    for (const layer of nodes) if (layer.length !== 1) formula.exactlyOne(layer);
    for (const [place, layer] of diagram.entries()) {
      const [own, after, literals] = [nodes[place], nodes[place + 1], new Map(cells[place])];
      const literalOf = (value: number) => literals.get(value) as Literal;
      // By node of the next layer, and by value: the nodes of this one that have an edge for it.
      const sources = new Map(
        [...after, ...literals.values()].map((literal): [Literal, Set<Literal>] => [literal, new Set()]),
      );
      for (const [node, edges] of layer.entries()) {
        const elsewhere = not(own[node]);
        this.clause([elsewhere, ...edges.flatMap((edge) => edge.values.map(literalOf))]);
        this.clause([elsewhere, ...edges.map((edge) => after[edge.target])]);
        for (const edge of edges) {
          sources.get(after[edge.target])?.add(own[node]);
          for (const value of edge.values) {
            sources.get(literalOf(value))?.add(own[node]);
            this.clause([elsewhere, not(literalOf(value)), after[edge.target]]);
          }
        }
      }
      for (const [literal, from] of sources) if (from.size < own.length) this.clause([not(literal), ...from]);
    }
  }
}

const literalsOf = (choices: Choice[]) => choices.map(([, literal]) => literal);
