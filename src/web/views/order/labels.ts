import { patternName } from '../../game/words.ts';

/** The label of the control for each option of the API. */
export const LABELS = {
  size: 'Size',
  difficulty: 'Difficulty',
  symmetry: 'Symmetry',
  needs: 'Pattern to practise',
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

const OPTION = new RegExp(
  `(?<=^|[Ll]ower |[Rr]aise |[Ss]et |[Ll]eave out )(${[...CONTROLS.keys()].join('|')})\\b`,
  'g',
);

/** Rewrites a refusal of the service to name the form's controls. The form has none for the time allowed. */
export const inFormTerms = (message: string): string =>
  message
    .replace(/,? or raise timeoutMs/, '')
    .replace(/Raise timeoutMs, or (send )?/, (_, send) => (send ? 'Ask for ' : 'Please '))
    .replace(/\b(\w+)=([\w-]+)/g, (whole, name, value) =>
      CONTROLS.has(name) ? `“${CONTROLS.get(name)}: ${patternName(value.replace('-', '_'))}”` : whole,
    )
    .replace(OPTION, (name) => `“${CONTROLS.get(name)}”`);
