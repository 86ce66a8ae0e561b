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

export function evaluate(tree, digits, base) {
  if (typeof tree === 'number') return [BigInt(tree), 1n];
  if (typeof tree === 'string') {
    return [[...tree].reduce((sum, symbol) => sum * BigInt(base) + BigInt(digits[symbol] ?? symbol), 0n), 1n];
  }
  const [operator, ...operands] = tree[0] === 'neg' ? ['-', 0, tree[1]] : tree;
  const [x, y] = operands.map((operand) => evaluate(operand, digits, base));
  if (!x || !y) return undefined;
  const [[a, b], [c, d]] = [x, y];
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

function holds([left, relation, right], digits, base) {
  const [x, y] = [evaluate(left, digits, base), evaluate(right, digits, base)];
  if (!x || !y) return false;
  const gap = x[0] * y[1] - y[0] * x[1];
  return { '=': gap === 0n, '!=': gap !== 0n, '<': gap < 0n, '<=': gap <= 0n, '>': gap > 0n, '>=': gap >= 0n }[
    relation
  ];
}

/** In the order that the product lists them. */
export function naiveMappings(clauses, options = {}) {
  const { base = 10, distinct = true, leadingZeros, singleLetterZero, fixed = {} } = options;
  const words = printSystem(clauses).match(/[\p{L}\d]+/gu);
  const letters = [...new Set(words.join('').replace(/\d/g, ''))];
  const firsts = words
    .filter((word) => !leadingZeros && (word.length > 1 || !singleLetterZero))
    .map(([first]) => first);
  const found = [];
  const assign = (digits, [letter, ...rest]) => {
    if (!letter) return clauses.every((clause) => holds(clause, digits, base)) && found.push(digits);
    for (let digit = firsts.includes(letter) ? 1 : 0; digit < base; digit++) {
      if ((fixed[letter] ?? digit) !== digit || (distinct && Object.values(digits).includes(digit))) continue;
      assign({ ...digits, [letter]: digit }, rest);
    }
  };
  assign({}, letters);
  return found;
}
