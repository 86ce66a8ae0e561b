import { PuzzleError, quote } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Line } from '../../core/text.ts';
import { type Comparison, type Expression, type Node, type Operator, operatorNode, wordNode, ZERO } from '../puzzle.ts';
import { positionOf, type Speller } from './speller.ts';
import {
  endsOperand,
  isRelation,
  SUPERSCRIPT_DIGITS,
  startsOperand,
  type Token,
  type TokenKind,
  textOf,
  tokenize,
} from './tokens.ts';

/** Reads lines, none of them blank, as expressions and the comparisons between them. */
export function parseComparisons(lines: Line[], speller: Speller): Comparison[] {
  const tokens: Token[] = [];
  let compares = false;
  for (const line of lines) {
    const row = tokenize(line, speller);
    const isWhole = compares && endsOperand(tokens[tokens.length - 1]);
    if (isWhole && (startsOperand(row[0]) || row[0].kind === 'subtract') && row.some(({ kind }) => isRelation(kind))) {
      const message =
        'A second puzzle starts on this line. Send one a line to /cryptarithm/batch, ' +
        'or join them with ; if they share their letters.';
      throw new PuzzleError('multiple_puzzles', message, positionOf(row[0]));
    }
    for (const token of row) {
      const isTimes = token.end - token.start === 1 && /x/i.test(textOf(token)) && tokens.length > 0;
      if (isTimes && endsOperand(tokens[tokens.length - 1])) token.kind = 'multiply';
      compares = token.kind !== ';' && (compares || isRelation(token.kind));
      tokens.push(token);
    }
  }
  const { line, end } = tokens[tokens.length - 1];
  tokens.push({ kind: 'end', line, start: end, end });
  return new Parser(tokens, speller).system();
}

const isProductSign = (kind: TokenKind): kind is Operator =>
  kind === 'multiply' || kind === 'divide' || kind === 'floorDivide' || kind === 'remainder';

interface Storey {
  isNegated: boolean;
  operand: number;
  below?: Storey;
}

/** Recursive descent in which only brackets recurse. Methods below `side` return the index of the node they made. */
class Parser {
  private readonly tokens: Token[];
  private readonly speller: Speller;
  private nodes: Node[] = [];
  private next = 0;
  private depth = 0;

  constructor(tokens: Token[], speller: Speller) {
    this.tokens = tokens;
    this.speller = speller;
  }

  system(): Comparison[] {
    const comparisons: Comparison[] = [];
    do {
      let left = this.side();
      if (!isRelation(this.peek())) throw this.expected('an operator such as +, or a comparison such as =');
      for (let relation = this.peek(); isRelation(relation); relation = this.peek()) {
        this.next++;
        const right = this.side();
        comparisons.push({ left, relation, right });
        left = right;
      }
    } while (this.accept(';') && this.peek() !== 'end');
    if (this.peek() !== 'end') throw this.expected('an operator such as +, or the end of the puzzle');
    return comparisons;
  }

  private side(): Expression {
    this.nodes = [];
    this.sum();
    return this.nodes;
  }

  private sum(): number {
    this.accept('add');
    let left = this.product();
    for (let kind = this.peek(); kind === 'add' || kind === 'subtract'; kind = this.peek()) {
      this.next++;
      left = this.emit(operatorNode(kind, left, this.product()));
    }
    return left;
  }

  private product(): number {
    let left = this.signedPower();
    for (let kind = this.peek(); isProductSign(kind); kind = this.peek()) {
      this.next++;
      left = this.emit(operatorNode(kind, left, this.signedPower()));
    }
    return left;
  }

  /** Reads a tower such as `-A^-B^C` from the left, and folds it from the right. */
  private signedPower(): number {
    let below: Storey | undefined;
    let isNegated = this.negations();
    let result = this.operand();
    while (this.accept('power')) {
      below = { isNegated, operand: result, below };
      isNegated = this.negations();
      result = this.operand();
    }
    if (isNegated) result = this.negate(result);
    for (; below; below = below.below) {
      result = this.emit(operatorNode('power', below.operand, result));
      if (below.isNegated) result = this.negate(result);
    }
    return result;
  }

  /** Reads any minus signs, and says whether there is an odd number. */
  private negations(): boolean {
    let isOdd = false;
    while (this.accept('subtract')) isOdd = !isOdd;
    return isOdd;
  }

  private negate(operand: number): number {
    return this.emit(operatorNode('subtract', this.emit(wordNode(ZERO)), operand));
  }

  private operand(): number {
    const operand = this.atom();
    const token = this.tokens[this.next];
    if (!this.accept('superscript')) return operand;
    const exponent = [...textOf(token)].map((digit) => SUPERSCRIPT_DIGITS.indexOf(digit)).join('');
    return this.emit(operatorNode('power', operand, this.constant(exponent)));
  }

  private atom(): number {
    const token = this.tokens[this.next];
    if (this.accept('word')) return this.emit(wordNode(this.speller.spell(token)));
    if (this.accept('constant')) return this.constant(textOf(token).slice(1, -1));
    if (!this.accept('(')) throw this.expected('a word, a number or an opening bracket');

    if (++this.depth > LIMITS.bracketDepth) {
      const message = `Brackets nest at most ${LIMITS.bracketDepth} deep. Remove some of them.`;
      throw new PuzzleError('too_large', message, positionOf(token));
    }
    const inner = this.sum();
    const closer = textOf(token) === '(' ? ')' : ']';
    if (textOf(this.tokens[this.next]) !== closer) throw this.expected(`an operator or the closing bracket ${closer}`);
    this.next++;
    this.depth--;
    return inner;
  }

  private constant(decimal: string): number {
    const word: number[] = [];
    for (const digit of BigInt(decimal).toString(this.speller.base)) word.push(~Number.parseInt(digit, 36));
    return this.emit(wordNode(word));
  }

  private emit(node: Node): number {
    return this.nodes.push(node) - 1;
  }

  private peek(): TokenKind {
    return this.tokens[this.next].kind;
  }

  private accept(kind: TokenKind): boolean {
    if (this.peek() !== kind) return false;
    this.next++;
    return true;
  }

  private expected(what: string): PuzzleError {
    const token = this.tokens[this.next];
    const found = token.kind === 'end' ? 'the puzzle ends here' : `found ${quote(textOf(token))}`;
    return new PuzzleError('syntax_error', `Expected ${what}, but ${found}.`, positionOf(token));
  }
}
