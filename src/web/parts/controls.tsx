import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  /** Without it, the button is disabled. */
  onClick: (() => void) | undefined;
  children?: ComponentChildren;
  icon?: IconName;
  look?: 'primary' | 'quiet' | 'tool' | 'chip';
  /** Its name, where it has no words or they are not enough. */
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
}

/** A disabled button keeps the focus, so that someone at a keyboard does not lose their place. */
export const Button = ({ onClick, children, icon, look, label, pressed, disabled = !onClick }: ButtonProps) => (
  <button
    type="button"
    class={look}
    title={label}
    aria-label={label}
    aria-pressed={pressed}
    aria-disabled={disabled}
    onClick={() => disabled || onClick?.()}
  >
    {icon && <Icon name={icon} />}
    {children}
  </button>
);

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface TextProps extends Field<string | undefined> {
  onChange: (value: string | undefined) => void;
  example?: string;
  isNumber?: boolean;
}

export const TextField = ({ label, value = '', onChange, example, isNumber }: TextProps) => (
  <label class="field">
    <span>{label}</span>
    <input
      type="text"
      inputMode={isNumber ? 'numeric' : undefined}
      value={value}
      placeholder={example}
      autocapitalize="off"
      spellcheck={false}
      onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    />
  </label>
);

export const Tick = ({ label, value, onChange }: Omit<Field<boolean>, 'value'> & { value?: boolean }) => (
  <label class="tick">
    <input type="checkbox" checked={value ?? false} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
    {label}
  </label>
);

export function Select<const Value>({
  label,
  value,
  onChange,
  choices,
}: Field<Value> & { choices: readonly (readonly [Value, string])[] }) {
  const choose = (index: number) => choices[index] && onChange(choices[index][0]);
  return (
    <label class="field">
      <span>{label}</span>
      <select value={String(value)} onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}>
        {choices.map(([choice, name]) => (
          <option key={name} value={String(choice)}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Rare options. Those in use are never hidden without a word. */
export function Folded({ name, inUse, children }: { name: string; inUse: unknown[]; children: ComponentChildren }) {
  const count = inUse.filter(Boolean).length;
  const [startsOpen] = useState(count > 0);
  return (
    <details class="folded" open={startsOpen}>
      <summary>{count > 0 ? `${name} (${count} in use)` : name}</summary>
      {children}
    </details>
  );
}

export type Tone = 'good' | 'warning' | 'bad';

export const Note = ({ tone, children }: { tone?: Tone; children: ComponentChildren }) => (
  <div class={`note ${tone ?? ''}`}>{children}</div>
);

/** A folded list of things that can be had back. Emptying it is the only way to lose them. */
export const Bin = ({ name, items, onEmpty }: { name: string; items: ComponentChildren[]; onEmpty: () => void }) =>
  items.length === 0 ? null : (
    <details class="bin">
      <summary>{`${name} (${items.length})`}</summary>
      <ul>{items}</ul>
      <Button onClick={() => confirm(`Delete the ${name.toLowerCase()}? This cannot be undone.`) && onEmpty()}>
        Delete these for good
      </Button>
    </details>
  );
