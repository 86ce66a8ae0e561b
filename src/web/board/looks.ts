import type { Scene } from '../game/lesson.ts';
import { valueAt } from '../game/moves.ts';
import { peersOf, type Sheet, type Spot } from '../game/sheet.ts';

/** Each light, with what a screen reader says of it. */
export const LIGHTS = {
  wrong: 'at fault',
  target: 'settled by this step',
  reason: 'a reason for this step',
  narrowed: 'narrowed by this step',
  unsure: 'not settled',
  twin: undefined,
  peer: undefined,
};

export interface Look {
  light?: keyof typeof LIGHTS;
  isSelected: boolean;
  /** The value that the step puts here. */
  placed?: number;
  /** Marks that the step argues from, and that it rules out. */
  cited: number[];
  struck: number[];
}

export function looksOf(sheet: Sheet, { entries, step, wrong, unsure }: Scene, selected?: Spot): (spot: Spot) => Look {
  const focus = step ? undefined : selected;
  const peers = new Set(focus && sheet.kind === 'sudoku' ? peersOf(sheet, focus.key) : []);
  const twinValue = focus && sheet.kind === 'sudoku' ? valueAt(focus, entries) : undefined;
  return (spot) => {
    const here = <Fact extends { key: string }>(facts: Fact[] = []) => facts.filter(({ key }) => key === spot.key);
    const [[placed], reasons, removed] = [here(step?.placed), here(step?.because), here(step?.removed)];
    const isTwin = spot.key === focus?.key || (twinValue !== undefined && valueAt(spot, entries) === twinValue);
    const lightOf = (): Look['light'] => {
      if (wrong?.includes(spot.key)) return 'wrong';
      if (placed) return 'target';
      if (reasons.length > 0) return 'reason';
      if (removed.length > 0) return 'narrowed';
      if (unsure?.includes(spot.key)) return 'unsure';
      if (isTwin) return 'twin';
      return peers.has(spot.key) ? 'peer' : undefined;
    };
    return {
      light: lightOf(),
      isSelected: spot === focus,
      placed: placed?.value,
      cited: reasons.flatMap(({ value }) => value ?? []),
      struck: removed.map(({ value }) => value),
    };
  };
}
