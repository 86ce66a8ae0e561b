import { quote } from '../../core/errors.ts';
import type { CryptarithmRules, Pass } from './pass.ts';
import { misfit, type Token } from './tokens.ts';

const NUMBERS = 'two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen'.split(
  ' ',
);
const BASES: Record<string, number> = { binary: 2, ternary: 3, octal: 8, duodecimal: 12, hexadecimal: 16, hex: 16 };
const BASE = new RegExp(
  `\\b(?:(?:base|radix)[-\\s:=]{0,3}(\\d+|${NUMBERS.join('|')})|(${Object.keys(BASES).join('|')}))\\b`,
  'i',
);
const LEADING_ZEROS = /leading (zero|0)|(may|can) (start|begin) with (a )?(zero|0)/i;
const REPEATS =
  /(may|can) (repeat|be (repeated|equal|the same))|(need not|not necessarily) (differ|(be )?(distinct|unique))|repeats allowed/i;
const CONDITION =
  /^(?!\s*#).*\b([A-Z]+ (is|are|must be) (not )?(an? )?(odd|even|prime|square|divisible|multiple|zero|\d)|(mod|[Rr]emainder) [A-Z\d]+\b)/;
const OPERATIONS = Object.entries({ '-': /subtract|difference/i, '×': /multipl|product/i, '/': /divi[ds]/i });
const DENIAL = /\b(no|not|never|without|forbidden|disallowed|false)\b|n't/i;

/** Arithmetic, and a lone word in one case, are left out: a row of the puzzle may be HEX. */
export const statesRule = (text: string): boolean =>
  /\w\w[-\s:=]+\w|[A-Z][a-z]{3}/.test(text) &&
  !/[+×]/.test(text) &&
  [BASE, LEADING_ZEROS, REPEATS].some((pattern) => pattern.test(text));

/** Obeys the notes that name a base, a rule or an operation, unless the caller has set that option. */
export function obeyNotes(notes: string[], at: Token, pass: Pass): void {
  const asked = pass.rules;
  for (const note of notes) {
    if (CONDITION.test(note)) {
      throw misfit(
        at,
        `${quote(note.trim())} seems to be a condition. Write it as a comparison after a ; or remove it.`,
      );
    }
    pass.namedSign ??= OPERATIONS.find(([, pattern]) => pattern.test(note))?.[0];
    const [, number, name] = BASE.exec(note) ?? [];
    const base = name ? BASES[name.toLowerCase()] : Number(number) || NUMBERS.indexOf(number?.toLowerCase()) + 2;
    const words = note.match(/[\p{L}\d]+/gu)?.length ?? 0;
    // A longer note may only mention the rule.
    const obey = (options: CryptarithmRules, meaning: string, isPlain = words <= 5) => {
      if (isPlain || pass.takes(at, meaning, `${quote(note.trim())} sets no rule.`)) pass.settle(options);
    };
    if ((number || name) && asked.base === undefined && base !== (pass.rules.base ?? 10)) {
      if (base < 2 || base > 36) throw misfit(at, `${quote(note.trim())} names a base that is not from 2 to 36.`);
      obey({ base }, `The base is ${base}.`, words <= (name ? 1 : 5) && !DENIAL.test(note) && !pass.rules.base);
    }
    if (LEADING_ZEROS.test(note) && !DENIAL.test(note) && asked.leadingZeros === undefined) {
      obey({ leadingZeros: true }, 'A word may start with zero.');
    }
    if (REPEATS.test(note) && !/\bno\b/i.test(note) && asked.distinct === undefined)
      obey({ distinct: false }, 'Digits may repeat.');
  }
}
