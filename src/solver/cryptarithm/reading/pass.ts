import type { Input } from '../../core/schema.ts';
import { tidy } from '../../core/text.ts';
import type { cryptarithmRules } from '../schema.ts';
import type { Token } from './tokens.ts';

export type CryptarithmRules = Input<typeof cryptarithmRules>;

/** A point at which the text may mean several things. */
export interface Doubt {
  at: Token;
  /** A sentence for each. */
  meanings: string[];
  chosen: number;
}

export const blanksOf = ({ blank }: CryptarithmRules): string => (blank ? tidy(blank) : '');

/**
 * One way through a text. A grammar that meets a doubt calls `choose` and reads on as if sure. The text is then read
 * again with the next plan, until every choice has been tried.
 */
export class Pass {
  /** The caller's options, and those in `settled`. */
  rules: CryptarithmRules;
  /** The options that the text or a choice has given. */
  settled?: CryptarithmRules;
  /** Characters that are read as other letters, by their codes. */
  aliases?: Map<number, number>;
  /** The sign of the operation that a heading names. */
  namedSign?: string;
  readonly doubts: Doubt[] = [];
  private readonly plan: number[];

  constructor(rules: CryptarithmRules, plan: number[]) {
    this.rules = rules;
    this.plan = plan;
  }

  /** The index of one of the meanings. A doubt that is met again gets the same answer. */
  choose(at: Token, ...meanings: string[]): number {
    if (meanings.length === 1) return 0;
    const met = this.doubts.find((doubt) => doubt.meanings.join() === meanings.join());
    const chosen = met?.chosen ?? this.plan[this.doubts.length] ?? 0;
    if (!met) this.doubts.push({ at, meanings, chosen });
    return chosen;
  }

  /** Whether the first of two meanings holds. */
  takes(at: Token, meaning: string, otherwise: string): boolean {
    return this.choose(at, meaning, otherwise) === 0;
  }

  settle(options: CryptarithmRules): void {
    this.rules = { ...this.rules, ...options };
    this.settled = { ...this.settled, ...options };
  }

  /** Counts on, as an odometer does. Undefined after the last pass. */
  nextPlan(): number[] | undefined {
    const last = this.doubts.findLastIndex(({ meanings, chosen }) => chosen + 1 < meanings.length);
    return last < 0 ? undefined : this.doubts.slice(0, last + 1).map(({ chosen }, index) => chosen + +(index === last));
  }
}
