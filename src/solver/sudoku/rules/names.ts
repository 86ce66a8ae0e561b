// Rules as people name them: in any letter case, with or without spaces, hyphens and plurals.
import type { RuleDefinition } from './define.ts';
import { RULES } from './table.ts';

export const DEFINED: readonly RuleDefinition[] = RULES;

export const WHOLE_GRID_RULES = DEFINED.filter(({ form }) => !form);

export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]+/g, '');

export const keyOf = (name: string): string =>
  lettersOf(name).replace(/(?<=..)(?:(?:line|rule|clue|constraint|sudoku)?s?|sudokurules?)$/, '');

export const namesOf = ({ type, aliases = [] }: RuleDefinition): string[] => [type, ...aliases].map(keyOf);

const NAMED = new Map<string, RuleDefinition[]>();
for (const definition of DEFINED) {
  for (const name of new Set(namesOf(definition))) NAMED.set(name, [...(NAMED.get(name) ?? []), definition]);
}

/** Kropki names two. */
export const rulesNamed = (name: string): RuleDefinition[] => NAMED.get(keyOf(name)) ?? [];
