// What a cryptarithm's step argues from: the lit column, the carries, the names of the rows, and the digits that are left.
import { type Diagram, isBlank, keyOf, range } from '../game/diagram.ts';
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

/** It lies on the figure's own grid, with one more column for the names, and one more row to number the columns. */
export function Notes({ diagram, scene: { step, labels = [] } }: { diagram: Diagram; scene: Scene }) {
  const { puzzle, rows, columns } = diagram;
  const { lit = [], carries = [] } = step?.board ?? {};
  // In long working, each row counts its columns from its own end.
  const isLoneSum = 'figure' in puzzle && puzzle.figure.rules.length === 1 && !puzzle.figure.bracket && !labels[0];
  const litCarries = carries.filter(({ column }) => isLoneSum && lit.some((cell) => cell.column === column));
  return (
    <div class="notes">
      {isLoneSum &&
        range(1, columns).map((column) => (
          <span key={column} class="column-name" style={{ gridArea: `${rows + 1} / ${column}` }}>
            {column === 1 ? 'column' : columns + 1 - column}
          </span>
        ))}
      {[...new Map([...lit, ...litCarries].map((cell) => [keyOf(cell), cell])).values()].map((cell) => (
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
export function DigitsLeft({ diagram: { spots, values = [] }, step }: { diagram: Diagram; step: LessonStep }) {
  const { candidates = {}, lit = [], carries = [] } = step.board ?? {};
  // A note on the notation names a carry only as an example, and an extra digit is a carry that goes unnamed.
  const words = step.text.replace(/\(Here .*/, '').split(/\W/);
  const named = carries.filter(
    ({ name, column }) => words.includes(name) || (step.technique === 'extra_digit' && column === lit[0]?.column),
  );
  const isLit = new Set(lit.map(keyOf));
  const read = [...step.placed, ...step.removed, ...step.because, ...spots.filter((spot) => isLit.has(keyOf(spot)))];
  const names = Object.keys(candidates);
  const shown = Object.entries(candidates).filter(([name]) => !isBlank(name) || read.some(({ key }) => key === name));
  const count = names.filter((name) => !isBlank(name)).length + Math.min(BLANKS_LISTED, names.filter(isBlank).length);
  const roles = rolesOf(step).filter(({ role }) => role !== 'cited');
  return (
    <ul
      class={`digits-left ${values.length > 10 ? 'wide' : ''}`}
      aria-label="The digits that are left"
      style={{ '--base': values.length, '--count': count }}
    >
      {shown.map(([name, digits]) => (
        <li key={name} class={read.some(({ key }) => key === name) ? 'read' : ''}>
          <b>{name}</b>
          {digits.map((digit) => (
            <span
              key={digit}
              class={roles.find(({ key, value }) => key === name && value === digit)?.role}
              style={{ gridColumn: digit + 2 }}
            >
              {digit}
            </span>
          ))}
        </li>
      ))}
      <li class="carries">{named.map(({ name, values }) => `${name} is ${spellCarry(values)}`).join(', ')}</li>
    </ul>
  );
}
