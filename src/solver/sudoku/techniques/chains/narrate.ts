import { groupBy } from '../../../core/words.ts';
import type { Deduction, Link, Mark } from '../../../model/deduction.ts';
import { placing, removing } from '../../../model/deduction.ts';
import type { Clue } from '../clues/clue.ts';
import { setOf } from '../sets.ts';
import { wordsFor } from '../words.ts';
import { type Choice, candidateOf, type Graph, isOn } from './graph.ts';

/** Why a node holds. An on-node is the last of a `choice`, and an off-node follows from an on-node, a `pattern` or a `clue`. */
export interface Reason {
  parents: number[];
  choice?: Choice;
  clue?: Clue;
  pattern?: (because: Set<Mark>) => string;
}

/** An argument from an assumption, which has no reason, to one or two ends. */
export interface Derivation {
  assumption: number;
  ends: number[];
  reasonFor(node: number): Reason;
}

/** "r1c2 is not 5" */
export function claim({ board, marks }: Graph, node: number): string {
  const say = wordsFor(board);
  const { cell, index } = marks[candidateOf(node)];
  return `${say.cell(cell)} is ${isOn(node) ? '' : 'not '}${say.value(index)}`;
}

/** What the telling of an argument gathers for the board to show. */
export interface Shown {
  because: Set<Mark>;
  links: Link[];
}

/** "if r1c2 is 5, then r1c7 is not 5, so column 7 has its 5 in r3c7; then …" */
export function narrate(graph: Graph, { assumption, ends, reasonFor }: Derivation, shown: Shown): string {
  const { because } = shown;
  const say = wordsFor(graph.board);
  const markOf = (node: number) => graph.marks[candidateOf(node)];
  const told = new Set([assumption]);
  const links: string[] = [];
  let latest = assumption;
  let lastReason: Reason | undefined;

  /** "r1c1 and r1c2 are not 5" */
  function denialOf(nodes: number[]): string {
    const byCell = groupBy(nodes.map(markOf), ({ cell }) => cell);
    const byValues = groupBy(byCell, ([, marks]) => setOf(marks.map(({ index }) => index)));
    const clauses = [...byValues].map(([values, same]) => {
      const cells = same.map(([cell]) => cell);
      return `${say.cells(cells)} ${cells.length > 1 ? 'are' : 'is'} not ${say.values(values, 'or')}`;
    });
    return clauses.join(' and ');
  }
  function cite(clue: Clue): string {
    for (const cell of clue.cells) because.add({ cell, index: 0 });
    return `by ${clue.rule.name}`;
  }
  /** Off-nodes name the cell that turns them off, unless the reader has just heard of it, and any clue that it takes. */
  function deny(nodes: number[]): string {
    for (const node of nodes) told.add(node);
    const denials = [...groupBy(nodes, (node) => reasonFor(node).parents[0])].flatMap(([parent, children]) => {
      const clueOf = (node: number) => graph.weakLinks[candidateOf(parent)]?.get(candidateOf(node));
      return [...groupBy(children, clueOf)].map(([clue, same]) => {
        const notes = [parent !== latest && `as ${claim(graph, parent)}`, clue && cite(clue)].filter(Boolean);
        return notes.length > 0 ? `${denialOf(same)} (${notes.join(', ')})` : denialOf(same);
      });
    });
    return denials.join(' and ');
  }
  /** The off-nodes that the last link has told. */
  let denied: number[] = [];
  let lead = '';
  /** Tells all that a node rests on, and the node too unless it is a plain off-node. */
  function prepare(node: number): void {
    if (told.has(node)) return;
    const reason = reasonFor(node);
    const { parents, choice, pattern, clue } = reason;
    for (const parent of parents) prepare(parent);
    if (!choice && !pattern && !clue) return;
    const source = clue && cite(clue);
    if (reason !== lastReason) {
      const denial = deny(parents.filter((parent) => !told.has(parent)));
      lead = `${denial && `${denial}, so `}${pattern ? `${pattern(because)}, and ` : source ? `${source}, ` : ''}`;
      denied = [];
    } else links.pop();
    const { cell, index } = markOf(node);
    if (!choice) denied.push(node);
    let result = choice ? `only ${say.value(index)} is left for ${say.cell(cell)}` : denialOf(denied);
    if (choice?.house) result = `${choice.house.name} has its ${say.value(index)} in ${say.cell(cell)}`;
    links.push(lead + result);
    told.add(node);
    lastReason = reason;
    if (choice) latest = node;
  }
  for (const end of ends) {
    prepare(end);
    if (told.has(end)) continue;
    links.push(deny([end]));
    lastReason = undefined;
  }
  for (const node of told) {
    because.add(markOf(node));
    // What a pattern turns off follows from no one candidate, so it has no link.
    for (const parent of node === assumption ? [] : reasonFor(node).parents) {
      if (isOn(parent) !== isOn(node))
        shown.links.push({ from: [markOf(parent)], to: [markOf(node)], strong: isOn(node) });
    }
  }
  if (links.length === 0) return `if ${claim(graph, assumption)}, that is so already`;
  return `if ${claim(graph, assumption)}, then ${links.join('; then ')}`;
}

/** The deduction that a node is true. `argue` gets the words for that. */
export function concluding(
  graph: Graph,
  rating: number,
  node: number,
  argue: (result: string, shown: Shown) => string,
): Deduction | undefined {
  const mark = graph.marks[candidateOf(node)];
  const explain = () => {
    const shown: Shown = { because: new Set(), links: [] };
    const text = argue(isOn(node) ? claim(graph, node) : wordsFor(graph.board).removal([mark]), shown);
    return { text, because: [...shown.because], links: shown.links };
  };
  return isOn(node) ? placing(rating, mark, explain) : removing(rating, [mark], explain);
}
