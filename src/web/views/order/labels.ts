import { capitalised, patternName, variantName } from '../../game/words.ts';
import { PATTERNS, VARIANTS } from '../../service/ordering.ts';
import { SUM_STYLES } from './styles.ts';

export const SYMMETRIES = [
  [undefined, 'None'],
  ['half-turn', 'Half turn'],
  ['quarter-turn', 'Quarter turn'],
  ['mirror', 'Mirror'],
  ['diagonal', 'Diagonal'],
] as const;
export const WORKINGS = [
  ['sum', 'Addition'],
  ['difference', 'Subtraction'],
  ['multiplication', 'Long multiplication'],
  ['division', 'Long division'],
] as const;
export const NEEDS = [[undefined, 'None'] as const, ...PATTERNS.map((each) => [each, patternName(each)] as const)];
export const CLUES = VARIANTS.map((each) => [each, variantName(each)] as const);
export const LANGUAGES = ['en', 'nl', 'fr', 'de', 'it', 'pl', 'pt', 'es', 'sv', 'tr'].map(
  (tag) => [tag, new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag] as const,
);

/** The label of the control for each option of the API. */
export const LABELS = {
  size: 'Size',
  difficulty: 'Difficulty',
  symmetry: 'Symmetry',
  needs: 'Pattern to practise',
  style: 'Style',
  operator: 'Style',
  working: 'Working',
  digits: 'Digits in the first number',
  key: 'Key',
  phrase: 'Phrase to decode',
  numberWords: 'Language',
  count: 'Puzzles',
  limit: 'Puzzles',
  title: 'Title',
  paper: 'Paper',
  perPage: 'On a page',
  gutter: 'Gutter',
  firstNumber: 'First puzzle',
  firstPage: 'First page',
};
const CONTROLS = new Map(Object.entries(LABELS));
const VALUES = new Map<unknown, string>([...SYMMETRIES, ...WORKINGS, ...NEEDS, ...LANGUAGES, ...SUM_STYLES]);

const OPTION = new RegExp(
  `(?<=^|[Ll]ower |[Rr]aise |[Ss]et |[Ll]eave out )(${[...CONTROLS.keys()].join('|')})\\b`,
  'g',
);

/** Rewrites a refusal of the service to name the form's controls. The form has none for the time allowed. */
export const inFormTerms = (message: string): string =>
  message
    .replace(/,? or raise timeoutMs/, '')
    .replace(/Raise timeoutMs, or (send )?/, (_, send) => (send ? 'Ask for ' : 'Please '))
    .replace(/\b(\w+)=([\p{L}\w*+-]+)/gu, (whole, name, value) =>
      CONTROLS.has(name) ? `“${CONTROLS.get(name)}: ${VALUES.get(value) ?? capitalised(value)}”` : whole,
    )
    .replace(OPTION, (name) => `“${CONTROLS.get(name)}”`);
