// The patterns that a stalled branch may use. Each has one or two choices, the bases, whose open members all lie in as many
// other choices, the covers. The bases then supply the true member of each cover, and the covers' other members are off.
// One base is pointing or claiming. Two are a hidden pair, a naked pair or an X-wing.
import type { Mark } from '../../../model/deduction.ts';
import { wordsFor } from '../words.ts';
import { type Choice, type Graph, off } from './graph.ts';
import type { Reason } from './narrate.ts';

const [LOCKED, HIDDEN_PAIR, NAKED_PAIR, X_WING] = [0, 1, 2, 3];

const isLine = ({ house }: Choice) => house?.role === 'row' || house?.role === 'column';

function kindOf([a, b]: Choice[], [p, q]: Choice[]): number | undefined {
  if (a.house && a.house === b.house && !p.house && !q.house) return HIDDEN_PAIR;
  if (p.house && p.house === q.house && !a.house && !b.house) return NAKED_PAIR;
  const isWing = isLine(a) && isLine(p) && a.house?.role === b.house?.role && p.house?.role === q.house?.role;
  return isWing && a.house !== b.house && p.house !== q.house ? X_WING : undefined;
}

function describe(
  { board, marks }: Graph,
  bases: Choice[],
  inCover: (member: number) => boolean,
  because: Set<Mark>,
): string {
  const say = wordsFor(board);
  const clauses = bases.map(({ house, members }) => {
    const open = members.filter(inCover).map((member) => marks[member]);
    for (const mark of open) because.add(mark);
    if (!house) return `${say.cell(open[0].cell)} is ${open.map(({ index }) => say.value(index)).join(' or ')}`;
    return `${house.name} has its ${say.value(open[0].index)} in ${say.cells(
      open.map(({ cell }) => cell),
      'or',
    )}`;
  });
  return clauses.join(' while ');
}

/** The candidates that the first kind of pattern to do anything turns off, each with its reason. */
export function findPatterns(
  graph: Graph,
  openIn: (choice: Choice) => number,
  isOpen: (candidate: number) => boolean,
): [number, Reason][] {
  const { choices, choicesOf } = graph;
  const found: [number, Reason][][] = [[], [], [], []];
  const liesIn = (member: number, some: Choice[]) => some.some((choice) => choicesOf[member].includes(choice));
  const note = (kind: number | undefined, bases: Choice[], covers: Choice[]) => {
    if (kind === undefined) return;
    let reason: Reason | undefined;
    for (const cover of covers) {
      for (const member of cover.members) {
        if (!isOpen(member) || liesIn(member, bases)) continue;
        const inCover = (one: number) => liesIn(one, covers);
        reason ??= {
          parents: bases.flatMap(({ members }) => members.filter((one) => !inCover(one)).map(off)),
          pattern: (because) => describe(graph, bases, inCover, because),
        };
        // With no parents, the pattern does not need the assumption.
        if (reason.parents.length > 0) found[kind].push([member, reason]);
      }
    }
  };

  for (const base of choices) {
    if (!base.house || openIn(base) < 2 || openIn(base) === base.members.length) continue;
    const open = base.members.filter(isOpen);
    for (const cover of choicesOf[open[0]]) {
      if (openIn(cover) > open.length && open.every((member) => choicesOf[member].includes(cover)))
        note(LOCKED, [base], [cover]);
    }
  }
  if (found[LOCKED].length > 0) return found[LOCKED];

  for (const base of choices) {
    if (openIn(base) !== 2 || base.members.length === 2) continue;
    const [first, second] = base.members.filter(isOpen);
    for (const cover of choicesOf[first]) {
      if (cover === base) continue;
      for (const next of cover.members) {
        if (next === first || next === second || !isOpen(next)) continue;
        for (const other of choicesOf[next]) {
          if (other === cover || openIn(other) !== 2) continue;
          const last = other.members.find((member) => member !== next && isOpen(member)) as number;
          if (last === first || last === second) continue;
          for (const closing of choicesOf[second]) {
            if (closing !== cover && choicesOf[last].includes(closing))
              note(kindOf([base, other], [cover, closing]), [base, other], [cover, closing]);
          }
        }
      }
    }
  }
  return found.find((some) => some.length > 0) ?? [];
}
