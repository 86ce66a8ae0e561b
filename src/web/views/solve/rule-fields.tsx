import type { ComponentChildren, RefObject } from 'preact';
import { KIND_NAMES } from '../../game/words.ts';
import { Select, TextField, Tick } from '../../parts/controls.tsx';
import type { Draft } from '../../saved/format.ts';

type Rules = Required<Draft['rules']>;
type NamesOf<Value> = { [Name in keyof Rules]: Rules[Name] extends Value ? Name : never }[keyof Rules];

const KINDS = [
  ['auto', 'Detect it'],
  ['sudoku', KIND_NAMES.sudoku],
  ['numbrix', KIND_NAMES.numbrix],
  ['hidato', KIND_NAMES.hidato],
  ['magic', KIND_NAMES.magic],
  ['cryptarithm', KIND_NAMES.cryptarithm],
] as const;

const FORMATS = [
  [undefined, 'Detect it'],
  ['chars', 'One character for a cell'],
  ['numbers', 'Separated numbers'],
] as const;

const NUMBERS: NamesOf<string>[] = ['boxRows', 'sum', 'base'];

interface Props {
  draft: Draft;
  onChange: (draft: Draft) => void;
}

export const KindField = ({ draft, onChange }: Props) => (
  <Select label="Kind" choices={KINDS} value={draft.kind} onChange={(kind) => onChange({ ...draft, kind })} />
);

/** The rules that a text does not state. Those of every kind are shown while the kind is left open. */
export function RuleFields({ draft, onChange, details }: Props & { details: RefObject<HTMLDetailsElement | null> }) {
  const { rules } = draft;
  const set = (name: keyof Rules) => (value?: string | boolean) =>
    onChange({ ...draft, rules: { ...rules, [name]: value } });
  const tick = (name: NamesOf<boolean>, label: string) => (
    <Tick label={label} value={rules[name]} onChange={set(name)} />
  );
  const text = (name: NamesOf<string>, label: string, example?: string) => (
    <TextField
      isNumber={NUMBERS.includes(name)}
      label={label}
      example={example}
      value={rules[name]}
      onChange={set(name)}
    />
  );
  const group = (legend: string, kinds: Draft['kind'][], fields: ComponentChildren) =>
    (draft.kind === 'auto' || kinds.includes(draft.kind)) && (
      <fieldset class="fields">
        <legend>{legend}</legend>
        {fields}
      </fieldset>
    );
  const inUse = Object.values(rules).filter(Boolean).length;
  return (
    <details class="rules" ref={details}>
      <summary>More rules {inUse > 0 && <span class="badge">{inUse} set</span>}</summary>
      <div class="fields">
        {text('blank', 'Other marks for a blank', 'x')}
        {draft.kind !== 'cryptarithm' && (
          <Select label="Format of a grid" choices={FORMATS} value={rules.format} onChange={set('format')} />
        )}
      </div>
      {group(
        'Sudoku',
        ['sudoku'],
        [
          tick('diagonals', 'Both diagonals too (X)'),
          text('boxRows', 'Rows in a box'),
          text('symbols', 'Symbols', '0123456789ABCDEF'),
          text('regions', 'Jigsaw region of each cell', 'aaabbbccc…'),
        ],
      )}
      {group('Numbrix and Hidato', ['numbrix', 'hidato'], [text('hole', 'Other marks for a hole', '-1')])}
      {group(
        'Magic square',
        ['magic'],
        [text('values', 'Values', '0..8 or 2,4,6 or any'), text('sum', 'Sum of a line')],
      )}
      {group(
        'Cryptarithm',
        ['cryptarithm'],
        [
          tick('leadingZeros', 'A number may start with 0'),
          tick('singleLetterZero', 'A lone letter may be 0'),
          tick('sharedDigits', 'Letters may share a digit'),
          tick('caseSensitive', 'Upper and lower case differ'),
          tick('oneLineWorking', 'Long working on one line'),
          text('base', 'Base', '10'),
        ],
      )}
    </details>
  );
}
