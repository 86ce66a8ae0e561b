import { useState } from 'preact/hooks';
import type { Diagram, Spot } from '../../game/diagram.ts';
import type { KeyedValue } from '../../game/lesson.ts';
import { enter, play, redo, toggleMark, undo, valueAt } from '../../game/moves.ts';
import { type Typed, type } from '../../game/typing.ts';
import type { Game, PlayerEntries } from '../../saved/format.ts';

/** A number that is being typed. Each character redoes the move from `before`, so the whole number is one move. */
interface PartNumber extends Typed {
  before: Game;
  /** If the game has other entries than these, another move has come since, and the number is over. */
  after: PlayerEntries;
  isMark: boolean;
}

/** The selected spot, and writing in it. `hinted` is what the step in view settles. */
export function usePen(diagram: Diagram, game: Game, onChange: (game: Game) => void, hinted: KeyedValue[] = []) {
  const [selected, setSelected] = useState<Spot>();
  const [isPencil, setPencil] = useState(false);
  const [lastTyped, setUnfinished] = useState<PartNumber>();
  const unfinished = lastTyped?.after === game.entries ? lastTyped : undefined;
  const open = selected?.given === undefined ? selected : undefined;

  /** Where a value that starts so goes. With no cell selected, a key only selects the first empty one. */
  function aim(text: string): Spot | undefined {
    if (!selected) setSelected(diagram.spots.find((each) => valueAt(each, game.entries) === undefined));
    // A step may settle several cells, and each of its values belongs where the board shows it.
    const isHere = ({ key }: KeyedValue) => key === selected?.key;
    const exact = hinted.filter(({ value }) => diagram.spell(value) === text);
    const meant = exact.length > 0 ? exact : hinted.filter(({ value }) => diagram.spell(value).startsWith(text));
    if (!hinted.some(isHere) || meant.some(isHere)) return open;
    const spot = diagram.spots.find(({ key }) => key === meant[0]?.key) ?? open;
    setSelected(spot);
    return spot;
  }
  const finish = () => setUnfinished(undefined);
  const change = (next: Game) => {
    finish();
    onChange(next);
  };
  function written(base: Game, spot: Spot | undefined, value: number | undefined, isMark: boolean): Game {
    if (!spot || value === undefined) return base;
    if (!isMark) return play(base, enter(diagram, base.entries, spot.key, value));
    // A mark must not rub out an answer.
    return valueAt(spot, base.entries) === undefined ? play(base, toggleMark(base.entries, spot, value)) : base;
  }

  /** Returns whether the character could be part of a value. */
  function typeIn(character: string, isMark = isPencil): boolean {
    const begun = unfinished?.isMark === isMark ? unfinished : undefined;
    const typed = type(diagram, begun?.text ?? '', character);
    if (!typed) return false;
    const spot = aim(typed.text);
    if (!spot) return true;
    const before = begun && typed.text.length > 1 ? begun.before : game;
    const next = written(before, spot, typed.value, isMark);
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
    history: {
      undo: game.undo[0] && (() => change(undo(game))),
      redo: game.redo[0] && (() => change(redo(game))),
    },
    write: (value: number) => change(written(game, aim(diagram.spell(value)), value, isPencil)),
    erase: () => open && change(play(game, { [open.key]: {} })),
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
