import { quote } from '../../core/errors.ts';
import type { Line } from '../../core/text.ts';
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
/** The usual rules, which speak of digits and zero but add nothing. */
const USUAL =
  /\b(0|zero) ?(-|–|to|through|and|\.\.+) ?(9|nine)\b|\b(leading|initial|(start|begin)\w* with|first (digit|letter))\b[a-z' -]{0,40}?(zero\w*|0)|\b(zero\w*|0)\b[a-z' ]{0,30} (leading|first|start|begin)|\b(one|1|single)[- ]digit|square root|at (least|most) one/gi;
const PROPERTY =
  'odd|even|primes?|composite|squares?|cubes?|palindrom\\w+|consecutive|(?:great|larg|bigg|high|small|low)e(?:r|st)|least|less|(?:max|min)im\\w+';
const SUBJECT = 'digits?|numbers?|letters?|words?|values?|sum|total|result|product|answer|solutions?|all|both|only|no';
/** A property alone may be a title, such as "Prime time". It takes something that has the property. */
const CONDITIONS = [
  new RegExp(`\\b(${SUBJECT}|is|are|be)( (not|an?|perfect|as))* (${PROPERTY})\\b`, 'i'),
  new RegExp(`\\b(${PROPERTY})( possible)? (${SUBJECT}|than)\\b|^\\W*(${PROPERTY})\\W*$`, 'i'),
  new RegExp(
    `\\b[A-Z]+:?( (is|the|an?))* (${PROPERTY})\\b|\\b(${PROPERTY}|(Max|Min)im\\w+|Largest|Smallest) [A-Z]+\\b`,
  ),
  /\b(divisible|divides|(multiple|factor|divisor) of|parity|non-?zero|zero-?(less|free)|pandigital|no carr(y|ies))/i,
  /\b(no|not|never|without|except|excluding|is|are|be)( (use|an?|the|any))* (zero|0)|\bzero(e?s)? (is|are|not|never|may|must|can|does|excluded)/i,
  /\b(digits?|numbers|letters?|use|using)( (from|between|are|is|of|only|the|in|to|up|sum|add))* \d|\b\d (is|are) (not|never|used)|\bas \w+ as possible|\b(all|every) (the |ten |nine |10 )*digits? (is |are |must |be )*(used|appear|occur)|\bus(e|ing) (all|every) (the |ten |nine |10 )*digit/i,
  /\b([A-Z]+|[a-z]) (is|are|equals|stands for) (not )?(an? )?(\d|one|two|twice|three|four|five|six|seven|eight|nine|[A-Z]+\b)|\b[A-Z]+ (must|cannot|exceeds|contains|ends)\b/,
  /\b(mod|[Rr]emainder) [A-Z\d]+\b|\b([Nn]o|[Ww]ithout) \d('?s\b|\W*$)(?<=s|\))/,
];
const OPERATIONS = Object.entries({ '-': /subtract|difference/i, '×': /multipl|product/i, '/': /divi[ds]/i });
const DENIAL = /\b(no|not|never|without|forbidden|disallowed|false)\b|n't/i;

/** Arithmetic, and a lone word in one case, are left out: a row of the puzzle may be HEX. */
export const statesRule = (text: string): boolean =>
  /\w\w[-\s:=]+\w|[A-Z][a-z]{3}/.test(text) &&
  !/[+×]/.test(text) &&
  [BASE, LEADING_ZEROS, REPEATS].some((pattern) => pattern.test(text));

/** Whether a note limits the digits in a way that no option does. A comment never does. */
export function statesCondition(text: string): boolean {
  const rest = text.replace(USUAL, '~');
  return !/^\s*#/.test(text) && CONDITIONS.some((pattern) => pattern.test(rest));
}

/** Obeys the notes that name a base, a rule or an operation, unless the caller has set that option. */
export function obeyNotes(notes: Line[], at: Token, pass: Pass): void {
  const asked = pass.rules;
  for (const line of notes) {
    const note = line.text;
    if (statesCondition(note)) {
      throw misfit(
        { ...at, line, start: note.search(/\S/) },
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
