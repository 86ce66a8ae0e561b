// Long working as a person does it, and the ways in which it is printed. It shares nothing with the product.
// A working is a list of rows { role, digits, shift }, where `shift` is how many columns from the right the row ends.

const row = (role, value, base, shift = 0) => ({ role, digits: value.toString(base), shift });

export function multiply(a, b, base) {
  const partials = [...b.toString(base)]
    .reverse()
    .flatMap((digit, shift) =>
      digit === '0' ? [] : [row('partial', a * BigInt(Number.parseInt(digit, 36)), base, shift)],
    );
  return [row('multiplicand', a, base), row('multiplier', b, base), ...partials, row('product', a * b, base)];
}

/** Brings down `stride` digits at a time, and takes away the most that `cost` allows. */
function steps(total, base, stride, cost) {
  const scale = BigInt(base) ** BigInt(stride);
  const rows = [];
  let [left, answer] = [0n, 0n];
  for (let place = Math.ceil(total.toString(base).length / stride) - 1; place >= 0; place--) {
    left = left * scale + ((total / scale ** BigInt(place)) % scale);
    let digit = 0n;
    while (cost(answer, digit + 1n) <= left) digit++;
    if (digit > 0n) {
      if (rows.length > 0) rows.push(row('minuend', left, base, stride * place));
      rows.push(row('subtrahend', cost(answer, digit), base, stride * place));
    }
    left -= cost(answer, digit);
    answer = answer * BigInt(base) + digit;
  }
  return [row('answer', answer, base), row('total', total, base), ...rows, row('remainder', left, base)];
}

export const divide = (total, divisor, base) => [
  row('divisor', divisor, base),
  ...steps(total, base, 1, (_, digit) => divisor * digit),
];

export const extractRoot = (total, base) =>
  steps(total, base, 2, (above, digit) => (2n * above * BigInt(base) + digit) * digit);

const workings = new Map();

/** Every working of the same operation whose operands have the same lengths. */
export function allLike(rows, base) {
  const operands = rows.filter(({ role }) => /^(multipli|divisor|total)/.test(role));
  const key = `${base} ${operands.map(({ role, digits }) => role + digits.length)}`;
  if (!workings.has(key)) workings.set(key, [...workAll(rows, base)]);
  return workings.get(key);
}

function* workAll(rows, base) {
  function* like(role) {
    const { length } = rows.find((other) => other.role === role).digits;
    for (let value = base ** (length - 1); value < base ** length; value++) yield BigInt(value);
  }
  if (rows[0].role === 'multiplicand') {
    for (const a of like('multiplicand')) for (const b of like('multiplier')) yield multiply(a, b, base);
  } else if (rows[0].role === 'divisor') {
    for (const divisor of like('divisor')) for (const total of like('total')) yield divide(total, divisor, base);
  } else {
    for (const total of like('total')) yield extractRoot(total, base);
  }
}

/** Whether a working is the one that `hidden` shows with letters and `?`. Without `isAligned`, its rows may stand anywhere. */
export function matches(rows, hidden, isAligned) {
  const [digitOf, letterOf] = [{}, {}];
  const fits = (symbol, digit) => {
    if (!/[A-Z]/.test(symbol)) return symbol === '?' || symbol === digit;
    digitOf[symbol] ??= digit;
    letterOf[digit] ??= symbol;
    return digitOf[symbol] === digit && letterOf[digit] === symbol;
  };
  const rowFits = ({ digits, shift }, index) =>
    digits.length === hidden[index].digits.length &&
    (!isAligned || shift === hidden[index].shift) &&
    [...digits].every((digit, place) => fits(hidden[index].digits[place], digit));
  return rows.length === hidden.length && rows.every(rowFits);
}

/** `style` has `gap` between digits, `rule`, `times`, `minus`, `bracket`, `radical`, `quotient` and `hidesZero`. */
export function print(rows, style) {
  const { gap, rule, times, minus, bracket, radical, quotient, hidesZero } = style;
  const spell = ({ digits }) => [...digits].join(gap);
  const named = (role) => rows.find((other) => other.role === role);
  const width = 12 + 4 * Math.max(...rows.map(({ digits }) => digits.length));
  const set = (text, shift = 0) => text.padStart(width - shift * (1 + gap.length));
  const ruled = rule ? [set(rule.repeat(5))] : [];
  if (named('multiplicand')) {
    const lines = rows.map((each) => set(spell(each), each.shift));
    lines[1] = set(`${times}${times && '  '}${spell(rows[1])}`);
    return [...lines.slice(0, 2), ...ruled, ...lines.slice(2, -1), ...ruled, lines.at(-1)].join('\n');
  }

  const working = rows.slice(rows.indexOf(named('total')) + 1).flatMap((each) => {
    if (each.role === 'subtrahend') return [set(minus + spell(each), each.shift), ...ruled];
    return hidesZero && each.role === 'remainder' ? [] : [set(spell(each), each.shift)];
  });
  const [answer, total] = [spell(named('answer')), spell(named('total'))];
  if (!named('divisor')) return [set(answer), ...ruled, set(`${radical} ${total}`), ...working].join('\n');
  const divisor = spell(named('divisor'));
  if (quotient === 'above')
    return [set(answer), ...ruled, set(`${divisor} ${bracket} ${total}`), ...working].join('\n');
  if (quotient === 'after') return [`${set(`${divisor} ) ${total}`)} ( ${answer}`, ...working].join('\n');
  const [first, second = '', ...rest] = working;
  return [
    `${set(total)} | ${divisor}`,
    `${first.padEnd(width)} |-----`,
    `${second.padEnd(width)} | ${answer}`,
    ...rest,
  ].join('\n');
}
