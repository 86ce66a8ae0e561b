import { type Diagram, neighbourOf } from '../../game/diagram.ts';
import { Button } from '../../parts/controls.tsx';
import { isForButton } from '../../parts/use-listener.ts';
import type { Pen } from './use-pen.ts';

export const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const SHORTCUTS = [
  ['Arrows', 'Move'],
  ['Enter', 'End a number'],
  ['Space', 'Pencil on or off'],
  ['Shift + digit', 'Pencil mark'],
  ['Backspace', 'Erase'],
  ['Ctrl + Z, Ctrl + Y', 'Undo, redo'],
  ['?', 'Hint'],
  ['Enter, in a hint', 'Next step, then fill it in'],
  ['Shift + Enter', 'Previous step'],
  ['Ctrl + Enter', 'Rub out what it rules out'],
  ['Escape', 'Close the hint'],
];

export const Shortcuts = ({ list = SHORTCUTS }) => (
  <details class="shortcuts">
    <summary>Keyboard</summary>
    <dl>
      {list.map(([keys, effect]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  </details>
);

/** Each is undefined if there is no step that way. */
export type History = Partial<Record<'undo' | 'redo', () => void>>;

/** Undoes or redoes for Z or Y, with Ctrl or ⌘. Returns whether it was either key. */
export function retrace({ key, code, shiftKey }: KeyboardEvent, history: History): boolean {
  // A Cyrillic or Greek keyboard has no Z, so there it is the key's place that counts.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
  if (letter !== 'z' && letter !== 'y') return false;
  history[letter === 'y' || shiftKey ? 'redo' : 'undo']?.();
  return true;
}

/** The buttons for the keys that a game and the editor share. */
export const CommonTools = ({ history: { undo, redo }, onErase }: { history: History; onErase: () => void }) => (
  <>
    <Button look="tool" icon="undo" onClick={undo}>
      Undo
    </Button>
    <Button look="tool" icon="redo" onClick={redo}>
      Redo
    </Button>
    <Button look="tool" icon="erase" onClick={onErase}>
      Erase
    </Button>
  </>
);

/** What a key does in a game. Returns whether it did anything. */
export function press(event: KeyboardEvent, diagram: Diagram, pen: Pen, askHint: () => void): boolean {
  const { key, code, shiftKey } = event;
  const arrow = ARROWS[key];
  const isOnControl = isForButton(event);
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return retrace(event, pen.history);
  if (arrow) pen.select(pen.selected ? neighbourOf(diagram, pen.selected, ...arrow) : diagram.spots[0]);
  else if (key === 'Backspace' || key === 'Delete') pen.erase();
  else if (key === '?') askHint();
  else if (key === ' ' && !isOnControl) pen.togglePencil();
  else if (key === 'Enter' && !isOnControl) pen.finish();
  // On some keyboards it takes Shift to type a digit at all.
  else if (shiftKey && /^Digit\d$/.test(code) && !/\d/.test(key)) return pen.typeIn(code.slice(-1), true);
  else return [...key].length === 1 && (pen.typeIn(key) || goToLetter(key, diagram, pen));
  return true;
}

function goToLetter(letter: string, { spots }: Diagram, pen: Pen): boolean {
  const spot =
    spots.find(({ key }) => key === letter) ?? spots.find(({ key }) => key.toLowerCase() === letter.toLowerCase());
  if (spot) pen.select(spot);
  return spot !== undefined;
}
