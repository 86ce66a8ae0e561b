import { PuzzleError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { type Comparison, type Node, type Operator, operatorNode, type Relation, wordNode, ZERO } from '../puzzle.ts';
import type { Speller } from './speller.ts';
import { expected, positionOf, SUPERSCRIPTS, type Token } from './tokens.ts';

const RELATIONS = new Map<string, Relation>(
  Object.entries({ '=': '=', '≠': '!=', '<': '<', '≤': '<=', '>': '>', '≥': '>=' } as const),
);

const sumOf = (kind: string): Operator | undefined => (kind === '+' ? 'add' : kind === '-' ? 'subtract' : undefined);

function productOf(kind: string): Operator | undefined {
  if (kind === '×' || kind === '*') return 'multiply';
  return kind === '/' ? 'divide' : kind === '⌊' ? 'floorDivide' : kind === '%' ? 'remainder' : undefined;
}

interface Storey {
  isNegated: boolean;
  operand: number;
  below?: Storey;
}

/** Recursive descent in which only brackets recurse. Methods below `side` return the index of the node they made. */
export class Parser {
  private readonly end: Token;
  private nodes: Node[] = [];
  /** The token to be read, and the index of the one after it. */
  private token: Token;
  private next = 1;
  private depth = 0;

  constructor(
    private readonly tokens: Token[],
    private readonly speller: Speller,
  ) {
    const last = tokens[tokens.length - 1];
    this.token = tokens[0];
    this.end = { kind: '$', text: '', line: last.line, start: last.end, end: last.end };
  }

  system(): Comparison[] {
    const comparisons: Comparison[] = [];
    do {
      let left = this.side();
      let relation = RELATIONS.get(this.token.kind);
      if (!relation) throw expected('an operator such as +, or a comparison such as =', this.token);
      for (; relation; relation = RELATIONS.get(this.token.kind)) {
        this.advance();
        const right = this.side();
        comparisons.push({ left, relation, right });
        left = right;
      }
    } while (this.accept(';') && this.token !== this.end);
    if (this.token !== this.end) throw expected('an operator such as +, or the end of the puzzle', this.token);
    return comparisons;
  }

  private side(): Node[] {
    this.nodes = [];
    this.sum();
    return this.nodes;
  }

  private sum(): number {
    this.accept('+');
    let left = this.product();
    for (let kind = sumOf(this.token.kind); kind; kind = sumOf(this.token.kind)) {
      this.advance();
      left = this.emit(operatorNode(kind, left, this.product()));
    }
    return left;
  }

  private product(): number {
    let left = this.signedPower();
    for (let kind = productOf(this.token.kind); kind; kind = productOf(this.token.kind)) {
      this.advance();
      left = this.emit(operatorNode(kind, left, this.signedPower()));
    }
    return left;
  }

  /** Reads a tower such as `-A^-B^C` from the left, and folds it from the right. */
  private signedPower(): number {
    let top: Storey | undefined;
    do {
      let isNegated = false;
      while (this.accept('-')) isNegated = !isNegated;
      const operand = this.operand();
      if (!top && !isNegated && this.token.kind !== '^') return operand;
      top = { isNegated, operand, below: top };
    } while (this.accept('^'));
    let power = -1;
    for (; top; top = top.below) {
      power = power < 0 ? top.operand : this.emit(operatorNode('power', top.operand, power));
      if (top.isNegated) power = this.emit(operatorNode('subtract', this.emit(wordNode(ZERO)), power));
    }
    return power;
  }

  private operand(): number {
    const operand = this.atom();
    const { text } = this.token;
    if (!this.accept('²')) return operand;
    const exponent = [...text].map((digit) => SUPERSCRIPTS.indexOf(digit)).join('');
    return this.emit(operatorNode('power', operand, this.constant(exponent)));
  }

  private atom(): number {
    const token = this.token;
    if (this.accept('w')) return this.emit(wordNode(this.speller.spell(token)));
    if (this.accept('c')) return this.constant(token.text.slice(1, -1));
    if (!this.accept('(')) throw expected('a word, a number or an opening bracket', token);
    if (++this.depth > LIMITS.bracketDepth) {
      const message = `Brackets nest at most ${LIMITS.bracketDepth} deep. Remove some of them.`;
      throw new PuzzleError('too_large', message, positionOf(token));
    }
    const inner = this.sum();
    const closer = token.text === '(' ? ')' : ']';
    if (this.token.text !== closer) throw expected(`an operator or the closing bracket ${closer}`, this.token);
    this.advance();
    this.depth--;
    return inner;
  }

  private constant(decimal: string): number {
    const digits = BigInt(decimal).toString(this.speller.base);
    return this.emit(wordNode([...digits].map((digit) => ~Number.parseInt(digit, 36))));
  }

  private emit(node: Node): number {
    return this.nodes.push(node) - 1;
  }

  private advance(): void {
    this.token = this.next < this.tokens.length ? this.tokens[this.next++] : this.end;
  }

  private accept(kind: string): boolean {
    if (this.token.kind !== kind) return false;
    this.advance();
    return true;
  }
}
