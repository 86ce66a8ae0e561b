import { PuzzleError, quote } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Line } from '../../core/text.ts';
import { type Comparison, type Expression, type Node, type Operator, operatorNode, wordNode, ZERO } from '../puzzle.ts';
import { joinRows } from './join-rows.ts';
import { positionOf, type Speller } from './speller.ts';
import { isRelation, SUPERSCRIPT_DIGITS, type Token, type TokenKind, textOf, tokenize } from './tokens.ts';

/** Reads lines, none of them blank, as expressions and the comparisons between them. */
export function parseComparisons(lines: Line[], speller: Speller): Comparison[] {
  return new Parser(joinRows(lines.map((line) => tokenize(line, speller.blanks))), speller).system();
}

const isProductSign = (kind: TokenKind): kind is Operator =>
  kind === 'multiply' || kind === 'divide' || kind === 'floorDivide' || kind === 'remainder';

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
    const storeys: { negated: boolean; operand: number }[] = [];
    do {
      let negated = false;
      while (this.accept('subtract')) negated = !negated;
      storeys.push({ negated, operand: this.operand() });
    } while (this.accept('power'));

    let result = -1;
    for (let index = storeys.length - 1; index >= 0; index--) {
      const { negated, operand } = storeys[index];
      result = result < 0 ? operand : this.emit(operatorNode('power', operand, result));
      if (negated) result = this.emit(operatorNode('subtract', this.emit(wordNode(ZERO)), result));
    }
    return result;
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
    const digits = [...BigInt(decimal).toString(this.speller.base)];
    return this.emit(wordNode(digits.map((digit) => ~Number.parseInt(digit, 36))));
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
