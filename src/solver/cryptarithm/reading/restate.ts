import { isBlankName } from '../alphabet.ts';
import { type Columns, strideOf, type Word, type Working } from '../layout.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Pass } from './pass.ts';
import type { Speller } from './speller.ts';
import type { Token } from './tokens.ts';

type Spell = (word: Word) => string;

const SIGNS = { add: '+', subtract: '-', multiply: '×', divide: '/' };

/** The fields of a request that means this puzzle and no other. `tokens` are those of a puzzle along a line. */
export function restate(
  { letters, layout, placements }: Puzzle,
  { words }: Speller,
  pass: Pass,
  tokens?: Token[],
): Record<string, unknown> {
  // Among capitals, a small x would raise its doubt again.
  const hasLoneX = !pass.rules.caseSensitive && pass.rules.blank !== '?' && !/(?!x)\p{Ll}/u.test(letters.join(''));
  const names = letters.map((letter) => (isBlankName(letter) ? '□' : hasLoneX ? letter.toUpperCase() : letter));
  const spell: Spell = (word) => word.map((symbol) => (symbol < 0 ? ~symbol : names[symbol])).join('');
  if (tokens || !layout) {
    const spelt = words.map(spell).values();
    const texts = tokens?.map(({ kind, text }, index) => {
      if (kind !== 'w') return kind === '×' || kind === '-' ? kind : text;
      return tokens[index - 1]?.kind === '⌊' ? `(${spelt.next().value})` : spelt.next().value;
    });
    return { puzzle: texts?.join(''), ...pass.settled };
  }
  if (layout.operation === 'columns') return { puzzle: columnsText(layout, spell), ...pass.settled };
  if (placements) return { puzzle: workingLine(layout, spell), ...pass.settled, layout: 'long' };
  return { puzzle: workingRows(layout, spell), ...pass.settled };
}

function columnsText({ rows }: Columns, spell: Spell): string {
  const isOneSum = rows.filter(({ isResult }) => isResult).length === 1;
  const texts = rows.map(({ sign, word, isResult }, index) => {
    const text = (sign === 'add' && (isResult || (index === 0 && isOneSum)) ? '' : SIGNS[sign]) + spell(word);
    return isResult ? `${isOneSum ? '' : '---\n'}=${text}` : text;
  });
  return texts.join(isOneSum ? '' : '\n');
}

function workingLine(working: Working, spell: Spell): string {
  const [factor, digits, total] = [working.factor, working.digits, working.total].map(spell);
  if (working.operation === 'multiplication') {
    const rows = working.rows.map(({ word, padding }) => spell(word) + spell(padding));
    return `${factor}×${digits}=${rows.join('+')}=${total}`;
  }
  const { rows, remainder } = working;
  const steps = rows.map(({ word }, step) => `; -${spell(word)}=${spell(rows[step + 1]?.minuend ?? remainder)}`);
  return `${working.operation === 'root' ? `√${total}` : `${total}/${factor}`}=${digits}${steps.join('')}`;
}

function workingRows(working: Working, spell: Spell): string {
  const [factor, digits, total] = [working.factor, working.digits, working.total].map(spell);
  const rows: [text: string, shift: number][] = [];
  if (working.operation === 'multiplication') {
    // Padded rows are added as they stand, which a + before each of them says.
    const isPadded = working.rows.some(({ padding }) => padding.length > 0);
    rows.push([factor, 0], [`× ${digits}`, 0], ['---', 0]);
    for (const { word, padding, shift } of working.rows)
      rows.push(isPadded ? [`+${spell(word)}${spell(padding)}`, 0] : [spell(word), shift]);
    rows.push(['---', 0], [total, 0]);
  } else {
    const stride = strideOf(working);
    rows.push([digits, 0], [(working.operation === 'root' ? '√' : `${factor})`) + total, 0]);
    working.rows.forEach(({ word, shift }, step) => {
      const next = working.rows[step + 1] ?? { minuend: working.remainder, shift: 0 };
      rows.push([spell(word), stride * shift], ['---', stride * shift], [spell(next.minuend), stride * next.shift]);
    });
  }
  const widths = rows.map(([text, shift]) => [...text].length + shift);
  const width = widths.reduce((most, next) => Math.max(most, next));
  return rows.map(([text], row) => ' '.repeat(width - widths[row]) + text).join('\n');
}
