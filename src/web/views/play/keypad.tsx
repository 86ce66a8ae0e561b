import { type Diagram, distinct, type Spot } from '../../game/diagram.ts';
import { marksAt, usedUp, valueAt } from '../../game/moves.ts';
import { Button } from '../../parts/controls.tsx';
import type { PlayerEntries } from '../../saved/format.ts';
import type { Pen } from './use-pen.ts';

/** With more values than this, numbers are typed digit by digit. */
const MAX_KEYS = 36;

interface Props {
  diagram: Diagram;
  entries: PlayerEntries;
  pen: Pen;
}

/** The unused numbers that would carry on a path from a cell next to this one. */
function continuations({ kind, spots, values = [] }: Diagram, entries: PlayerEntries, { row, column }: Spot): number[] {
  const reach = kind === 'hidato' ? 1.5 : 1;
  const used = new Set(spots.map((spot) => valueAt(spot, entries)));
  const near = spots
    .filter((spot) => Math.hypot(spot.row - row, spot.column - column) <= reach)
    .flatMap((spot) => valueAt(spot, entries) ?? []);
  return values.filter((value) => !used.has(value) && near.some((each) => Math.abs(each - value) === 1));
}

export function Keypad({ diagram, entries, pen }: Props) {
  const { kind, spell } = diagram;
  const values = diagram.values && distinct(diagram.values);
  const isUsedUp = usedUp(diagram, entries);
  // A small cell cannot show all its marks, so the keys do.
  const marks = pen.isPencil && pen.selected ? marksAt(pen.selected, entries) : undefined;
  const keyFor = (value: number) => (
    <button
      key={value}
      type="button"
      class={isUsedUp(value) ? 'used' : ''}
      aria-pressed={marks?.includes(value)}
      onClick={() => pen.write(value)}
    >
      {spell(value)}
    </button>
  );
  const look = `keypad ${pen.isPencil ? 'pencil' : ''}`;
  if (values && values.length <= MAX_KEYS) {
    const widest = Math.max(...values.map((value) => spell(value).length));
    const across = widest > 3 ? 3 : Math.ceil(values.length / Math.ceil(values.length / (widest > 1 ? 9 : 10)));
    return (
      <fieldset class={`${look} keys-${values.length}`} aria-label="Values" style={{ '--across': across }}>
        {values.map(keyFor)}
      </fieldset>
    );
  }
  const isPath = kind !== 'magic';
  const next =
    isPath && pen.selected && pen.selected.given === undefined ? continuations(diagram, entries, pen.selected) : [];
  return (
    <>
      {isPath && (
        <fieldset class="continuations" aria-label="Numbers that carry on from a neighbour">
          {next.map(keyFor)}
          {next.length === 0 && <span class="muted">Numbers that carry on from a neighbour appear here.</span>}
        </fieldset>
      )}
      <fieldset class={look} aria-label="Digits" style={{ '--across': 6 }}>
        {[...'12345-67890'].map((character) => (
          <Button key={character} disabled={isPath && character === '-'} onClick={() => pen.typeIn(character)}>
            {character === '-' ? '−' : character}
          </Button>
        ))}
        <Button icon="check" label="End the number" disabled={!pen.isTyping} onClick={pen.finish} />
      </fieldset>
    </>
  );
}
