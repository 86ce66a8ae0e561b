// What a cryptarithm's step argues from: the lit column, the carries, the names of the rows, and the digits that are left.
import { type Diagram, isBlank, keyOf } from '../game/diagram.ts';
import type { LessonStep, Scene } from '../game/lesson.ts';
import { rolesOf } from './looks.ts';

/** The list keeps room for so many blanks, so that the page does not move from one step to the next. */
const BLANKS_LISTED = 6;

/** "0 or 1", or "0 to 4" for a longer run. */
function spellCarry(values: number[]): string {
  const [first = 0] = values;
  const isRun = values.length > 2 && values.at(-1) === first + values.length - 1;
  return isRun ? `${first} to ${values.at(-1)}` : values.join(' or ');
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
          {values.length === 1 ? values[0] : name}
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

/** Every letter, and the blanks that the step reads, each with the digits that it has left. Then the carries that it names. */
export function DigitsLeft({ diagram: { spots, values = [], spell }, step }: { diagram: Diagram; step: LessonStep }) {
  const { candidates = {}, lit = [], carries = [] } = step.board ?? {};
  const named = carries.filter(({ name }) => step.text.split(/\W/).includes(name));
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
      <li class="carries">{named.map(({ name, values }) => `${name} is ${spellCarry(values)}`).join(', ')}</li>
    </ul>
  );
}
