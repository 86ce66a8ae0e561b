import { variantName } from '../../game/words.ts';
import { Button, Select } from '../../parts/controls.tsx';
import { useWork, WorkNote } from '../../parts/work.tsx';
import type { SavedOrder, SavedPuzzle } from '../../saved/format.ts';
import { orderPuzzle, today, VARIANTS, variantOf } from '../../service/ordering.ts';
import { BookForm } from './book-form.tsx';
import { choicesFor, STYLES, withinReach } from './styles.ts';

const SYMMETRIES = [
  [undefined, 'None'],
  ['half-turn', 'Half turn'],
  ['quarter-turn', 'Quarter turn'],
  ['mirror', 'Mirror'],
  ['diagonal', 'Diagonal'],
] as const;

interface Props {
  order: SavedOrder;
  onChange: (order: SavedOrder) => void;
  onPlay: (puzzle: SavedPuzzle, label?: string) => void;
}

export function OrderView({ order, onChange, onPlay }: Props) {
  const work = useWork();
  const { sizes, difficulties } = choicesFor(order);
  const make = (date?: string) =>
    work.start(
      'Setting a puzzle',
      (signal) => orderPuzzle(order, date, signal),
      ({ puzzle, label }) => onPlay(puzzle, label),
    );
  return (
    <div class="order">
      <header class="heading">
        <h1>A puzzle made to order</h1>
        <p class="muted">Each has exactly one solution, and its difficulty is that of its hardest step.</p>
      </header>
      <fieldset class="styles" aria-label="Kind">
        {STYLES.map(({ style, name, rule, sizes: [size = order.size], sample, strokes }) => (
          <label key={style} class="card">
            <input
              type="radio"
              name="style"
              checked={style === order.style}
              onChange={() => onChange({ ...order, version: style === 'variant' ? 2 : 1, style, size })}
            />
            <svg class={style} viewBox="0 0 36 36" aria-hidden="true">
              <path class="ruled" d="M0 0h36v36H0zM12 0v36M24 0v36M0 12h36M0 24h36" />
              <path class="strokes" d={strokes} />
              {[...sample].map((character, cell) => (
                <text key={cell} x={6 + 12 * (cell % 3)} y={9 + 12 * Math.floor(cell / 3)}>
                  {character}
                </text>
              ))}
            </svg>
            <strong>{name}</strong>
            <span class="muted">{rule}</span>
          </label>
        ))}
      </fieldset>
      {sizes.length > 0 && (
        <div class="choices">
          {order.style === 'variant' && (
            <Select
              label="Clues"
              choices={VARIANTS.map((variant) => [variant, variantName(variant)] as const)}
              value={variantOf(order)}
              onChange={(variant) => onChange({ ...order, variant })}
            />
          )}
          <Select
            label="Size"
            choices={sizes}
            value={order.size}
            onChange={(size) => onChange(withinReach({ ...order, size }))}
          />
          <Select
            label="Difficulty"
            choices={difficulties}
            value={order.difficulty}
            onChange={(difficulty) => onChange({ ...order, difficulty })}
          />
          <Select
            label="Symmetry"
            choices={SYMMETRIES}
            value={order.symmetry}
            onChange={(symmetry) => onChange({ ...order, symmetry })}
          />
        </div>
      )}
      <section class="card" aria-labelledby="one">
        <h2 id="one">Play it now</h2>
        <p class="muted">Today’s is the same for everyone who makes the same choices.</p>
        <div class="actions">
          <Button look="primary" icon="play" onClick={() => make()}>
            New puzzle
          </Button>
          <Button icon="calendar" onClick={() => make(today())}>
            Today’s puzzle
          </Button>
        </div>
        <WorkNote work={work} />
      </section>
      <BookForm order={order} onChange={onChange} />
    </div>
  );
}
