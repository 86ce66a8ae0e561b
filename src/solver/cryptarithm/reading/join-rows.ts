import { PuzzleError } from '../../core/errors.ts';
import { positionOf } from './speller.ts';
import { endsOperand, isRelation, startsOperand, type Token, textOf } from './tokens.ts';

const lastOf = <Item>(items: Item[]) => items[items.length - 1];

/** Joins the rows of a puzzle into one run of tokens, writing out the signs that a column layout implies. */
export function joinRows(rows: Token[][]): Token[] {
  const rules = rows.filter((row) => row[0].kind === 'rule');
  if (rules.length > 1) throw secondRuleError(rules[1][0]);
  const inColumns = rules.length === 1;
  refuseSeveralPuzzles(rows);

  const tokens: Token[] = [];
  for (const row of rows) {
    for (let index = 0; index < row.length; index++) {
      const token = row[index];
      const followsOperand = tokens.length > 0 && endsOperand(lastOf(tokens));
      if (token.kind === 'rule') {
        tokens.push({ ...token, kind: '=' });
      } else if (followsOperand && isTimesSign(row, index)) {
        tokens.push({ ...token, kind: 'multiply' });
      } else if (inColumns && index === 0 && followsOperand && startsOperand(token)) {
        tokens.push({ ...token, kind: 'add' }, token);
      } else if (!(inColumns && index === 0 && token.kind === '=' && lastOf(tokens)?.kind === '=')) {
        tokens.push(token);
      }
    }
  }
  const { line, end } = lastOf(lastOf(rows));
  tokens.push({ kind: 'end', line, start: end, end });
  return tokens;
}

/** At the start of a row, `x` may be a word that is added: it is a sign there only if an operand follows it. */
function isTimesSign(row: Token[], index: number): boolean {
  const token = row[index];
  if (token.end - token.start !== 1 || textOf(token).toLowerCase() !== 'x') return false;
  return index > 0 || (row.length > 1 && startsOperand(row[1]));
}

function refuseSeveralPuzzles(rows: Token[][]): void {
  const ruled = rows.findIndex((row) => row[0].kind === 'rule');
  let comparisons = 0;
  for (let index = 1; index < rows.length; index++) {
    const above = rows[index - 1];
    for (const { kind } of above) comparisons = kind === ';' ? 0 : comparisons + +(kind === 'rule' || isRelation(kind));
    const isWhole = index === ruled + 1 ? comparisons > 1 : comparisons > 0 && endsOperand(lastOf(above));
    const startsColumn = index < ruled && startsOperand(rows[index][0]);
    if (isWhole && (startsColumn || startsPuzzle(rows[index]))) {
      throw new PuzzleError(
        'multiple_puzzles',
        'A second puzzle starts on this line. Send one a line to /cryptarithm/batch, ' +
          'or join them with ; if they share their letters.',
        positionOf(rows[index][0]),
      );
    }
  }
}

const startsPuzzle = (row: Token[]) =>
  (startsOperand(row[0]) || row[0].kind === 'subtract') && row.some(({ kind }) => isRelation(kind));

const secondRuleError = (rule: Token) =>
  new PuzzleError(
    'syntax_error',
    'Expected only one ruled line. A puzzle may have more only if each of its rows is one number, with or without a sign.',
    positionOf(rule),
  );
