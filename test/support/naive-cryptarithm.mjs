// The obvious solver: every assignment, in exact fractions. It shares nothing with the product.
// A tree is a word, a number for a quoted constant, ['neg', tree], or [operator, tree, tree].

const PRECEDENCE = { '+': 1, '-': 1, '*': 2, '/': 2, '//': 2, '%': 2, neg: 3, '^': 4 };

/** With no more brackets than precedence needs, so that the parser's precedence is tested too. */
export function print(tree, least = 0) {
  if (typeof tree === 'string') return tree;
  if (typeof tree === 'number') return `'${tree}'`;
  const [operator, left, right] = tree;
  const own = PRECEDENCE[operator];
  let text;
  if (operator === 'neg') text = `-${print(left, own)}`;
  else if (operator === '^') text = `${print(left, own + 1)}^${print(right, PRECEDENCE.neg)}`;
  else text = `${print(left, own)} ${operator} ${print(right, own + 1)}`;
  return own < least ? `(${text})` : text;
}

/** Clauses are [left, relation, right]. */
export const printSystem = (clauses) =>
  clauses.map(([a, relation, b]) => `${print(a)} ${relation} ${print(b)}`).join('; ');

const fraction = (top, bottom) => (bottom === 0n ? undefined : bottom < 0n ? [-top, -bottom] : [top, bottom]);
const whole = ([top, bottom]) => (top % bottom === 0n ? top / bottom : undefined);

/** Returns a function from the digits of the letters to a fraction, or to undefined where there is no value. */
export function compile(tree, base) {
  if (typeof tree === 'number') return () => [BigInt(tree), 1n];
  if (typeof tree === 'string') {
    const weights = new Map();
    for (const [place, symbol] of [...tree].reverse().entries()) {
      weights.set(symbol, (weights.get(symbol) ?? 0n) + BigInt(base) ** BigInt(place));
    }
    const terms = [...weights];
    return (digits) => [
      terms.reduce((sum, [symbol, weight]) => sum + weight * BigInt(digits[symbol] ?? +symbol), 0n),
      1n,
    ];
  }
  const [operator, ...operands] = tree[0] === 'neg' ? ['-', 0, tree[1]] : tree;
  const [left, right] = operands.map((operand) => compile(operand, base));
  return (digits) => apply(operator, left(digits), right(digits));
}

function apply(operator, x, y) {
  if (!x || !y) return undefined;
  const [a, b, c, d] = [x[0], x[1], y[0], y[1]];
  if (operator === '+') return [a * d + c * b, b * d];
  if (operator === '-') return [a * d - c * b, b * d];
  if (operator === '*') return [a * c, b * d];
  if (operator === '/') return fraction(a * d, b * c);
  const [m, n] = [whole(x), whole(y)];
  if (n === undefined) return undefined;
  if (operator === '^') return n < 0n ? fraction(b ** -n, a ** -n) : [a ** n, b ** n];
  if (m === undefined || n === 0n) return undefined;
  const remainder = ((m % n) + n) % n;
  return [operator === '%' ? remainder : (m - remainder) / n, 1n];
}

const RELATIONS = {
  '=': (gap) => gap === 0n,
  '!=': (gap) => gap !== 0n,
  '<': (gap) => gap < 0n,
  '<=': (gap) => gap <= 0n,
  '>': (gap) => gap > 0n,
  '>=': (gap) => gap >= 0n,
};

function compileClause([left, relation, right], base) {
  const difference = compile(['-', left, right], base);
  return (digits) => {
    const gap = difference(digits);
    return gap !== undefined && RELATIONS[relation](gap[0]);
  };
}

/** Each `?` is given a letter of its own from here on. */
const FIRST_BLANK = 0x4e00;

/** In the order that the product lists them. */
export function naiveMappings(clauses, options = {}) {
  const { base = 10, distinct = true, leadingZeros, singleLetterZero, fixed = {} } = options;
  let blanks = 0;
  const named = JSON.parse(JSON.stringify(clauses).replace(/\?/g, () => String.fromCodePoint(FIRST_BLANK + blanks++)));
  const isBlank = (letter) => letter.codePointAt(0) >= FIRST_BLANK;
  const words = printSystem(named).match(/[\p{L}\d]+/gu);
  const letters = [...new Set(words.join('').replace(/\d/g, ''))];
  const names = letters.map((letter) => (isBlank(letter) ? `?${letter.codePointAt(0) - FIRST_BLANK + 1}` : letter));
  const firsts = words
    .filter((word) => !leadingZeros && (word.length > 1 || !singleLetterZero))
    .map(([first]) => first);
  const tests = named.map((clause) => compileClause(clause, base));
  const [found, digits, taken] = [[], {}, []];
  const assign = (depth) => {
    const letter = letters[depth];
    if (letter === undefined) {
      if (tests.every((holds) => holds(digits)))
        found.push(Object.fromEntries(letters.map((each, index) => [names[index], digits[each]])));
      return;
    }
    const mustDiffer = distinct && !isBlank(letter);
    for (let digit = firsts.includes(letter) ? 1 : 0; digit < base; digit++) {
      if ((fixed[letter] ?? digit) !== digit || (mustDiffer && taken[digit])) continue;
      digits[letter] = digit;
      if (mustDiffer) taken[digit] = true;
      assign(depth + 1);
      if (mustDiffer) taken[digit] = false;
    }
  };
  assign(0);
  return found;
}
