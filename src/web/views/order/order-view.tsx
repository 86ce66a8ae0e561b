import { Button } from '../../parts/controls.tsx';
import { WorkNote } from '../../parts/work.tsx';
import { today } from '../../service/ordering.ts';
import { BookForm } from './book-form.tsx';
import { ChoiceFields } from './choice-fields.tsx';
import { STYLES } from './styles.ts';
import type { Orders } from './use-orders.ts';

export function OrderView({ orders }: { orders: Orders }) {
  const { order, change, makePuzzle } = orders;
  return (
    <div class="order">
      <header class="heading">
        <h1>A puzzle made to order</h1>
        <p class="muted">Each has exactly one solution, and its difficulty is that of its hardest step.</p>
      </header>
      <fieldset class="styles" aria-label="Kind">
        {STYLES.map(({ style, name, rule, sample, strokes }) => (
          <label key={style} class="card">
            <input type="radio" name="style" checked={style === order.style} onChange={() => change({ style })} />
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
      <ChoiceFields orders={orders} />
      <section class="card" aria-labelledby="one">
        <h2 id="one">Play it now</h2>
        <p class="muted">Today’s is the same for everyone who makes the same choices.</p>
        <div class="actions">
          <Button look="primary" icon="play" onClick={() => makePuzzle()}>
            New puzzle
          </Button>
          <Button icon="calendar" onClick={() => makePuzzle(today())}>
            Today’s puzzle
          </Button>
        </div>
        <WorkNote work={orders.puzzleWork} />
      </section>
      <BookForm orders={orders} />
    </div>
  );
}
