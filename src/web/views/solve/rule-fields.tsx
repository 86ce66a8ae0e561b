import type { ComponentChildren, RefObject } from 'preact';
import { KIND_NAMES } from '../../game/words.ts';
import { Select, TextField, Tick } from '../../parts/controls.tsx';
import type { Draft } from '../../saved/format.ts';
import { FORMAT_NAMES, LABELS } from './cures.ts';

type Rules = Required<Draft['rules']>;
type NamesOf<Value> = { [Name in keyof Rules]: Rules[Name] extends Value ? Name : never }[keyof Rules];

const KINDS = [
  ['auto', 'Detect it'],
  ['sudoku', KIND_NAMES.sudoku],
  ['numbrix', KIND_NAMES.numbrix],
  ['hidato', KIND_NAMES.hidato],
  ['magic', KIND_NAMES.magic],
  ['cryptarithm', KIND_NAMES.cryptarithm],
  ['square', 'Just read the square'],
] as const;

const FORMATS = [
  [undefined, 'Detect it'],
  ['chars', FORMAT_NAMES.chars],
  ['numbers', FORMAT_NAMES.numbers],
] as const;

const RULE_LABELS = { ...LABELS, sharedDigits: LABELS.distinct, oneLineWorking: LABELS.layout };
const NUMBERS: NamesOf<string>[] = ['boxRows', 'sum', 'base'];

interface Props {
  draft: Draft;
  onChange: (draft: Draft) => void;
}

export const KindField = ({ draft, onChange }: Props) => (
  <Select<(typeof KINDS)[number][0]>
    label={LABELS.kind}
    choices={KINDS}
    value={draft.squareOnly ? 'square' : draft.kind}
    onChange={(kind) =>
      onChange(kind === 'square' ? { ...draft, squareOnly: true } : { ...draft, kind, squareOnly: undefined })
    }
  />
);

/** The rules that a text does not state. Those of every kind are shown while the kind is left open. */
export function RuleFields({ draft, onChange, details }: Props & { details: RefObject<HTMLDetailsElement | null> }) {
  const { rules } = draft;
  const set = (name: keyof Rules) => (value?: string | boolean) =>
    onChange({ ...draft, rules: { ...rules, [name]: value } });
  const tick = (name: NamesOf<boolean>) => <Tick label={RULE_LABELS[name]} value={rules[name]} onChange={set(name)} />;
  const text = (name: NamesOf<string>, example?: string) => (
    <TextField
      isNumber={NUMBERS.includes(name)}
      label={RULE_LABELS[name]}
      example={example}
      value={rules[name]}
      onChange={set(name)}
    />
  );
  const group = (legend: string, kinds: Draft['kind'][], fields: ComponentChildren) =>
    !draft.squareOnly &&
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
        {text('blank', 'x')}
        {(draft.squareOnly || draft.kind !== 'cryptarithm') && (
          <Select label={LABELS.format} choices={FORMATS} value={rules.format} onChange={set('format')} />
        )}
      </div>
      {group(
        'Sudoku',
        ['sudoku'],
        [tick('diagonals'), text('boxRows'), text('symbols', '0123456789ABCDEF'), text('regions', 'aaabbbccc…')],
      )}
      {group('Numbrix and Hidato', ['numbrix', 'hidato'], [text('hole', '-1')])}
      {group('Magic square', ['magic'], [text('values', '0..8 or 2,4,6 or any'), text('sum')])}
      {group(
        'Cryptarithm',
        ['cryptarithm'],
        [
          tick('leadingZeros'),
          tick('singleLetterZero'),
          tick('sharedDigits'),
          tick('caseSensitive'),
          tick('oneLineWorking'),
          text('base', '10'),
        ],
      )}
    </details>
  );
}
