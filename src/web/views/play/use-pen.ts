import { useState } from 'preact/hooks';
import { enter, play, toggleMark, valueAt } from '../../game/moves.ts';
import type { Sheet, Spot } from '../../game/sheet.ts';
import { type Typed, type } from '../../game/typing.ts';
import type { Entries, Game } from '../../saved/format.ts';

/** A number that is being typed. Each character redoes the move from `before`, so the whole number is one move. */
interface Unfinished extends Typed {
  before: Game;
  /** Any other entries mean a move since, perhaps in another tab, which going back to `before` would lose. */
  after: Entries;
  isMark: boolean;
}

/** The selected spot, and writing in it. */
export function usePen(sheet: Sheet, game: Game, onChange: (game: Game) => void) {
  const [selected, setSelected] = useState<Spot>();
  const [isPencil, setPencil] = useState(false);
  const [lastTyped, setUnfinished] = useState<Unfinished>();
  const unfinished = lastTyped?.after === game.entries ? lastTyped : undefined;
  const spot = selected?.given === undefined ? selected : undefined;

  /** A value with nowhere to go shows where the next one would. */
  const begin = () => selected ?? setSelected(sheet.spots.find((each) => valueAt(each, game.entries) === undefined));
  const finish = () => setUnfinished(undefined);
  const change = (next: Game) => {
    finish();
    onChange(next);
  };
  function written(base: Game, value: number | undefined, isMark: boolean): Game {
    if (!spot || value === undefined) return base;
    if (!isMark) return play(base, enter(sheet, base.entries, spot.key, value));
    // A mark must not rub out an answer.
    return valueAt(spot, base.entries) === undefined ? play(base, toggleMark(base.entries, spot, value)) : base;
  }

  /** Returns whether the character could be part of a value. */
  function typeIn(character: string, isMark = isPencil): boolean {
    const begun = unfinished?.isMark === isMark ? unfinished : undefined;
    const typed = type(sheet, begun?.text ?? '', character);
    if (!typed) return false;
    begin();
    if (!spot) return true;
    const before = begun && typed.text.length > 1 ? begun.before : game;
    const next = written(before, typed.value, isMark);
    onChange(next);
    setUnfinished(typed.mayGrow ? { ...typed, before, after: next.entries, isMark } : undefined);
    return true;
  }

  return {
    selected,
    isPencil,
    isTyping: unfinished !== undefined,
    typing: unfinished?.value === undefined ? unfinished?.text : undefined,
    finish,
    change,
    typeIn,
    write(value: number) {
      begin();
      change(written(game, value, isPencil));
    },
    erase: () => spot && change(play(game, { [spot.key]: {} })),
    select(next?: Spot) {
      finish();
      setSelected(next);
    },
    togglePencil() {
      finish();
      setPencil(!isPencil);
    },
  };
}
export type Pen = ReturnType<typeof usePen>;
