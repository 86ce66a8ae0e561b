// What a cryptarithm's step argues from: the lit column, the carries, the names of the rows, and the digits that are left.
import { type Diagram, isBlank, keyOf } from '../game/diagram.ts';
import type { LessonStep, Scene } from '../game/lesson.ts';
import { rolesOf } from './looks.ts';

/** The list keeps room for so many blanks, so that the page does not move from one step to the next. */
const BLANKS_LISTED = 6;

/** "0/1", or "0–4" for a longer run. */
function spellCarry(values: number[]): string {
  const [first = 0] = values;
  return values.length > 2 && values.at(-1) === first + values.length - 1
    ? `${first}–${values.at(-1)}`
    : values.join('/');
}

/** It lies on the figure's own grid, with one more column for the names. */
export function Notes({ diagram: { columns }, scene: { step, labels = [] } }: { diagram: Diagram; scene: Scene }) {
  const { lit = [], carries = [] } = step?.board ?? {};
  return (
    <div class="notes">
      {lit.map((cell) => (
        <span key={keyOf(cell)} class="lit" style={{ gridArea: `${cell.row} / ${cell.column}` }} />
      ))}
      {carries.map(({ name, values, row, column }) => (
        <span
          key={name}
          class={`carry ${values.length === 1 ? 'known' : ''}`}
          style={{ gridArea: `${row} / ${column}` }}
        >
          {`${name}=${spellCarry(values)}`}
        </span>
      ))}
      {labels.map(({ row, text }) => (
        <span key={row} class="row-name" style={{ gridArea: `${row} / ${columns + 1}` }}>
          {text}
        </span>
      ))}
    </div>
  );
}

/** Every letter, and the blanks that the step reads, each with the digits that it has left. */
export function DigitsLeft({ diagram: { spots, values = [], spell }, step }: { diagram: Diagram; step: LessonStep }) {
  const { candidates = {}, lit = [] } = step.board ?? {};
  const isLit = new Set(lit.map(keyOf));
  const read = [...step.placed, ...step.removed, ...step.because, ...spots.filter((spot) => isLit.has(keyOf(spot)))];
  const names = Object.keys(candidates);
  const shown = Object.entries(candidates).filter(([name]) => !isBlank(name) || read.some(({ key }) => key === name));
  const count = names.filter((name) => !isBlank(name)).length + Math.min(BLANKS_LISTED, names.filter(isBlank).length);
  const roles = rolesOf(step).filter(({ role }) => role !== 'cited');
  return (
    <ul class="digits-left" aria-label="The digits that are left" style={{ '--base': values.length, '--count': count }}>
      {shown.map(([name, digits]) => (
        <li key={name} class={read.some(({ key }) => key === name) ? 'read' : ''}>
          <b>{name}</b>
          {digits.map((digit) => (
            <span
              key={digit}
              class={roles.find(({ key, value }) => key === name && value === digit)?.role}
              style={{ gridColumn: digit + 2 }}
            >
              {spell(digit)}
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}
