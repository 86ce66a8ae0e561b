import { type Diagram, neighbourOf } from '../../game/diagram.ts';
import { redo, undo } from '../../game/moves.ts';
import { isForButton } from '../../parts/use-listener.ts';
import type { Game } from '../../saved/format.ts';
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

/** Which way a key goes in the history, with Ctrl or ⌘. */
export function historyKey({ key, code, shiftKey }: KeyboardEvent) {
  // A Cyrillic or Greek keyboard has no Z, so there it is the key's place that counts.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();
  if (letter !== 'z' && letter !== 'y') return undefined;
  return letter === 'y' || shiftKey ? 'redo' : 'undo';
}

/** What a key does in a game. Returns whether it did anything. */
export function press(event: KeyboardEvent, diagram: Diagram, game: Game, pen: Pen, askHint: () => void): boolean {
  const { key, code, shiftKey } = event;
  const arrow = ARROWS[key];
  const isOnControl = isForButton(event);
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    const step = historyKey(event);
    if (!step) return false;
    pen.change({ undo, redo }[step](game));
  } else if (arrow) pen.select(pen.selected ? neighbourOf(diagram, pen.selected, ...arrow) : diagram.spots[0]);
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
