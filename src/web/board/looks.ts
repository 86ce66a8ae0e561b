import { type Diagram, distinct, keyOf, peersOf, type Spot } from '../game/diagram.ts';
import type { KeyedValue, LessonStep, Link, Scene } from '../game/lesson.ts';
import { marksAt, valueAt } from '../game/moves.ts';

/** Each highlight, with what a screen reader says of it. */
export const HIGHLIGHTS = {
  wrong: 'at fault',
  target: 'settled by this step',
  supposed: 'only in this case',
  reason: 'a reason for this step',
  narrowed: 'narrowed by this step',
  unsure: 'not settled',
  alike: undefined,
  peer: undefined,
};

/** What a step makes of a mark. Along a chain, each is `on` or `off` if the chain's start is as supposed. */
type Role = 'chosen' | 'struck' | 'on' | 'off' | 'cited';

export interface Look {
  highlight?: keyof typeof HIGHLIGHTS;
  isSelected: boolean;
  value?: number;
  marks: number[];
  /** The most telling come first. */
  roles: { value: number; role: Role }[];
}

/** A link joins a true end to a false one, and a strong link starts from the false. */
function chainRoles(links: Link[]): (KeyedValue & { role: Role })[] {
  const truths = new Map<string, boolean>();
  const truthOf = (end: KeyedValue[], unlessKnown: boolean) => {
    const id = JSON.stringify(end);
    if (!truths.has(id)) truths.set(id, unlessKnown);
    return truths.get(id);
  };
  return links.flatMap(({ from, to, strong }) => {
    truthOf(to, !truthOf(from, !strong));
    return [from, to].flatMap((end) =>
      end.map((mark) => ({ ...mark, role: truthOf(end, false) ? 'on' : 'off' }) as const),
    );
  });
}

export function rolesOf({ placed, removed, because, links = [] }: LessonStep): (KeyedValue & { role: Role })[] {
  return [
    ...placed.map((mark) => ({ ...mark, role: 'chosen' as const })),
    ...removed.map((mark) => ({ ...mark, role: 'struck' as const })),
    ...chainRoles(links),
    ...because.flatMap(({ key, value }) => (value === undefined ? [] : { key, value, role: 'cited' as const })),
  ];
}

export function looksOf(diagram: Diagram, scene: Scene, selected?: Spot): (spot: Spot) => Look {
  const { entries, step, wrong, unsure } = scene;
  const focus = step ? undefined : selected;
  const peers = new Set(focus && diagram.kind === 'sudoku' ? peersOf(diagram, focus.key) : []);
  const selectedValue = focus && diagram.kind === 'sudoku' ? valueAt(focus, entries) : undefined;
  const allRoles = step ? rolesOf(step) : [];
  // A letter stands in many places, and only those in the lit column are a reason.
  const lit = step?.board?.lit.map(keyOf) ?? [];
  const reasons = new Set(lit.length > 0 ? lit : step?.because.map(({ key }) => key));
  return (spot) => {
    const isHere = ({ key }: KeyedValue) => key === spot.key;
    const [placed, supposed] = [step?.placed.find(isHere), step?.supposed?.find(isHere)];
    // A cryptarithm's digits are listed under the figure.
    const roles = step?.board ? [] : allRoles.filter(isHere);
    const isAlike =
      spot.key === focus?.key || (selectedValue !== undefined && valueAt(spot, entries) === selectedValue);
    const highlightOf = (): Look['highlight'] => {
      if (wrong?.includes(spot.key)) return 'wrong';
      if (placed) return 'target';
      if (supposed) return 'supposed';
      if (reasons.has(spot.key) || reasons.has(keyOf(spot))) return 'reason';
      if (roles.some(({ role }) => role === 'struck')) return 'narrowed';
      if (unsure?.includes(spot.key)) return 'unsure';
      if (isAlike) return 'alike';
      return peers.has(spot.key) ? 'peer' : undefined;
    };
    // The value that is settled must not hide the marks that the argument needs.
    const isArgued = roles.some(({ value, role }) => value !== placed?.value || role === 'on' || role === 'off');
    const value = valueAt(spot, entries) ?? (isArgued ? undefined : (placed ?? supposed)?.value);
    const own = step ? (entries[spot.key]?.marks ?? []) : marksAt(spot, entries);
    const marks = value === undefined ? distinct([...own, ...roles.map((each) => each.value)]) : [];
    return {
      highlight: highlightOf(),
      isSelected: spot === selected,
      value,
      marks: marks.sort((a, b) => a - b),
      roles,
    };
  };
}
