import { type Diagram, peersOf, type Spot } from '../game/diagram.ts';
import type { Scene } from '../game/lesson.ts';
import { valueAt } from '../game/moves.ts';

/** Each highlight, with what a screen reader says of it. */
export const HIGHLIGHTS = {
  wrong: 'at fault',
  target: 'settled by this step',
  reason: 'a reason for this step',
  narrowed: 'narrowed by this step',
  unsure: 'not settled',
  alike: undefined,
  peer: undefined,
};

export interface Look {
  highlight?: keyof typeof HIGHLIGHTS;
  isSelected: boolean;
  /** The value that the step puts here. */
  placed?: number;
  /** Marks that the step argues from, and that it rules out. */
  cited: number[];
  struck: number[];
}

export function looksOf(
  diagram: Diagram,
  { entries, step, wrong, unsure }: Scene,
  selected?: Spot,
): (spot: Spot) => Look {
  const focus = step ? undefined : selected;
  const peers = new Set(focus && diagram.kind === 'sudoku' ? peersOf(diagram, focus.key) : []);
  const selectedValue = focus && diagram.kind === 'sudoku' ? valueAt(focus, entries) : undefined;
  return (spot) => {
    const here = <KeyedValue extends { key: string }>(facts: KeyedValue[] = []) =>
      facts.filter(({ key }) => key === spot.key);
    const [[placed], reasons, removed] = [here(step?.placed), here(step?.because), here(step?.removed)];
    const isAlike =
      spot.key === focus?.key || (selectedValue !== undefined && valueAt(spot, entries) === selectedValue);
    const highlightOf = (): Look['highlight'] => {
      if (wrong?.includes(spot.key)) return 'wrong';
      if (placed) return 'target';
      if (reasons.length > 0) return 'reason';
      if (removed.length > 0) return 'narrowed';
      if (unsure?.includes(spot.key)) return 'unsure';
      if (isAlike) return 'alike';
      return peers.has(spot.key) ? 'peer' : undefined;
    };
    return {
      highlight: highlightOf(),
      isSelected: spot === selected,
      placed: placed?.value,
      cited: reasons.flatMap(({ value }) => value ?? []),
      struck: removed.map(({ value }) => value),
    };
  };
}
