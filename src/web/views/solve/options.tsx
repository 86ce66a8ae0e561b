import type { RefObject } from 'preact';
import { isPath, type Shape, STATED_OPTIONS, shapeOf } from '../../editor/sketch.ts';
import type { Setting } from '../../editor/use-setting.ts';
import { range } from '../../game/diagram.ts';
import { KIND_NAMES } from '../../game/words.ts';
import { Select, TextField, Tick } from '../../parts/controls.tsx';
import { type Draft, GRID_KINDS } from '../../saved/format.ts';
import { FORMAT_NAMES, LABELS } from './cures.ts';

const KINDS = [
  ['auto', 'Detect it'],
  ...GRID_KINDS.map((kind) => [kind, KIND_NAMES[kind]] as const),
  ['cryptarithm', KIND_NAMES.cryptarithm],
  ['square', 'Just read the square'],
] as const;
type Kind = (typeof KINDS)[number][0];

interface Props {
  draft: Draft;
  setting: Setting;
  onChange: (draft: Draft) => void;
}

/** A text is read again as the kind that is chosen, but what the board has written is rewritten. */
export function ShapeFields({ draft, setting: { sketch, isBoardText, reshape }, onChange }: Props) {
  const shape = sketch && shapeOf(sketch);
  function setKind(kind: Kind) {
    if (kind === 'square') onChange({ ...draft, squareOnly: true });
    else if (shape && isBoardText && kind !== 'auto' && kind !== 'cryptarithm')
      reshape({ kind, columns: isPath(kind) ? shape.columns : shape.rows });
    else onChange({ ...draft, kind, squareOnly: undefined });
  }
  const length = (label: string, value: number, least: number, changes: (length: number) => Partial<Shape>) => (
    <Select
      label={label}
      value={value}
      choices={range(1, Math.max(36, value))
        .filter((each) => each >= least || each === value)
        .map((each) => [each, label === 'Size' ? `${each}×${each}` : `${each}`])}
      onChange={(each) => reshape(changes(each))}
    />
  );
  const stated = draft.kind === 'auto' && isBoardText && shape ? shape.kind : draft.kind;
  return (
    <div class="toolbar">
      <Select<Kind>
        label={LABELS.kind}
        choices={KINDS}
        value={draft.squareOnly ? 'square' : stated}
        onChange={setKind}
      />
      {shape &&
        (isPath(shape.kind) ? (
          <>
            {length('Rows', shape.rows, 2, (rows) => ({ rows }))}
            {length('Columns', shape.columns, 2, (columns) => ({ columns }))}
          </>
        ) : (
          length('Size', shape.rows, shape.kind === 'magic' ? 3 : 4, (side) => ({ rows: side, columns: side }))
        ))}
    </div>
  );
}

type Rules = Draft['rules'];
const NAMES = { ...LABELS, sharedDigits: LABELS.distinct, oneLineWorking: LABELS.layout };
const FORMATS = [
  [undefined, 'Detect it'],
  ['chars', FORMAT_NAMES.chars],
  ['numbers', FORMAT_NAMES.numbers],
] as const;

/** Each option, the kinds that it bears on, and its control: a tick, a number, or an example of its text. */
const OPTIONS: [keyof Rules, readonly Kind[], string][] = [
  ['diagonals', ['sudoku'], 'tick'],
  ['boxRows', ['sudoku'], 'number'],
  ['symbols', ['sudoku'], '0123456789ABCDEF'],
  ['regions', ['sudoku'], 'aaabbbccc…'],
  ['hole', ['numbrix', 'hidato'], '-1'],
  ['values', ['magic'], '0..8 or 2,4,6 or any'],
  ['sum', ['magic'], '34'],
  ['leadingZeros', ['cryptarithm'], 'tick'],
  ['singleLetterZero', ['cryptarithm'], 'tick'],
  ['sharedDigits', ['cryptarithm'], 'tick'],
  ['caseSensitive', ['cryptarithm'], 'tick'],
  ['oneLineWorking', ['cryptarithm'], 'tick'],
  ['base', ['cryptarithm'], 'number'],
  ['blank', [...GRID_KINDS, 'cryptarithm', 'square'], 'x'],
  ['format', [...GRID_KINDS, 'square'], 'format'],
];

interface OptionsProps extends Props {
  /** What the text was taken for, if it could be read. */
  detected?: Kind;
  /** What the service said, in the page's terms. An option that it names as a cure is offered, whatever the kind. */
  said: string;
  details: RefObject<HTMLDetailsElement | null>;
}

/** How to read a text. The fields fold away, but what is in force is always named. */
export function Options({ draft, setting, detected, said, details, onChange }: OptionsProps) {
  const sketch = setting.isBoardText ? setting.sketch : undefined;
  const rules: Rules = { ...sketch?.options, ...draft.rules };
  const kind = draft.squareOnly ? 'square' : draft.kind === 'auto' ? detected : draft.kind;
  // The board has tools for these two.
  const hasTool = (name: keyof Rules) => setting.sketch && (name === 'diagonals' || name === 'regions') && !rules[name];
  const offered = OPTIONS.filter(
    ([name, kinds]) => said.includes(`“${NAMES[name]}”`) || ((!kind || kinds.includes(kind)) && !hasTool(name)),
  );
  function set(name: keyof Rules, value?: string | boolean) {
    if (sketch && !draft.rules[name] && STATED_OPTIONS[sketch.kind].some((each) => each === name))
      setting.write({ ...sketch, options: { ...sketch.options, [name]: value } }, OPTIONS);
    else onChange({ ...draft, rules: { ...draft.rules, [name]: value } });
  }
  function field([name, , control]: (typeof OPTIONS)[number]) {
    const [value, shared] = [
      rules[name],
      { label: NAMES[name], onChange: (next?: string | boolean) => set(name, next) },
    ];
    if (control === 'tick') return <Tick key={name} {...shared} value={value === true} />;
    if (control === 'format') return <Select key={name} {...shared} choices={FORMATS} value={rules.format} />;
    const look = control === 'number' ? { isNumber: true } : { example: control };
    return <TextField key={name} {...shared} {...look} value={value?.toString()} />;
  }
  const inForce = offered.flatMap(([name]) => {
    const value = name === 'format' && rules.format ? FORMAT_NAMES[rules.format] : rules[name];
    return value ? [value === true ? NAMES[name] : `${NAMES[name]}: ${value}`] : [];
  });
  return (
    <details class="options" ref={details}>
      <summary>
        Options
        {inForce.map((words) => (
          <span key={words} class="badge">
            {words}
          </span>
        ))}
      </summary>
      <div class="fields">{offered.map(field)}</div>
    </details>
  );
}
