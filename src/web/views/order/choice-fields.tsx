import { patternName, variantName } from '../../game/words.ts';
import { Folded, Select, TextField } from '../../parts/controls.tsx';
import type { Choices } from '../../saved/format.ts';
import { PATTERNS, VARIANTS } from '../../service/ordering.ts';
import { LABELS } from './labels.ts';
import { difficultiesFor, SUM_STYLES, sizesFor, withinReach } from './styles.ts';
import type { Orders } from './use-orders.ts';

const SYMMETRIES = [
  [undefined, 'None'],
  ['half-turn', 'Half turn'],
  ['quarter-turn', 'Quarter turn'],
  ['mirror', 'Mirror'],
  ['diagonal', 'Diagonal'],
] as const;
const WORKINGS = [
  ['sum', 'Addition'],
  ['difference', 'Subtraction'],
  ['multiplication', 'Long multiplication'],
  ['division', 'Long division'],
] as const;
const NEEDS = [[undefined, 'None'] as const, ...PATTERNS.map((each) => [each, patternName(each)] as const)];
const CLUES = VARIANTS.map((each) => [each, variantName(each)] as const);
const LANGUAGES = ['en', 'nl', 'fr', 'de', 'it', 'pl', 'pt', 'es', 'sv', 'tr'].map(
  (tag) => [tag, new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag] as const,
);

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
        {select('sumStyle', 'Style', SUM_STYLES)}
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
