import type { ComponentChildren } from 'preact';
import { Button } from './controls.tsx';

interface Props {
  name: string;
  items: ComponentChildren[];
  onEmpty: () => void;
}

/** A folded list of things that can be had back. Emptying it is the only way to lose them. */
export const Bin = ({ name, items, onEmpty }: Props) =>
  items.length === 0 ? null : (
    <details class="bin">
      <summary>{`${name} (${items.length})`}</summary>
      <ul>{items}</ul>
      <Button onClick={() => confirm(`Delete the ${name.toLowerCase()}? This cannot be undone.`) && onEmpty()}>
        Delete these for good
      </Button>
    </details>
  );
