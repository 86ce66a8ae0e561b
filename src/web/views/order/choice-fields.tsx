import { Folded, Select, TextField } from '../../parts/controls.tsx';
import type { Choices } from '../../saved/format.ts';
import { CLUES, LABELS, LANGUAGES, NEEDS, SYMMETRIES, WORKINGS } from './labels.ts';
import { difficultiesFor, SUM_STYLES, sizesFor, withinReach } from './styles.ts';
import type { Orders } from './use-orders.ts';

/** A control for each choice that the kind of puzzle has. */
export function ChoiceFields({ orders: { order, change } }: { orders: Orders }) {
  const choices = withinReach(order);
  const select = <Name extends keyof Choices>(
    name: Name,
    label: string,
    list: readonly (readonly [Choices[Name], string])[],
  ) =>
    name in choices && (
      <Select label={label} choices={list} value={choices[name]} onChange={(value) => change({ [name]: value })} />
    );
  const text = (name: 'digits' | 'key' | 'phrase', example: string) =>
    name in choices && (
      <TextField
        label={LABELS[name]}
        example={example}
        value={choices[name]}
        onChange={(value) => change({ [name]: value })}
      />
    );
  const { symmetry, needs, digits, key, phrase } = choices;
  return (
    <div class="wishes">
      <div class="choices">
        {select('variant', 'Clues', CLUES)}
        {select('size', LABELS.size, sizesFor(choices))}
        {select('sumStyle', LABELS.style, SUM_STYLES)}
        {select('working', LABELS.working, WORKINGS)}
        {select('language', LABELS.numberWords, LANGUAGES)}
        {select('difficulty', LABELS.difficulty, difficultiesFor(choices))}
      </div>
      <Folded name="More choices" inUse={[symmetry, needs, digits, key, phrase]}>
        <div class="choices">
          {select('symmetry', LABELS.symmetry, SYMMETRIES)}
          {select('needs', LABELS.needs, NEEDS)}
          {text('digits', '2 to 12')}
          {text('key', 'Ten different letters')}
          {text('phrase', 'Up to ten different letters')}
        </div>
      </Folded>
    </div>
  );
}
