import { clock, GIVE_UP, type Host } from './jobs.ts';

/** Polls of the budget, which come to about a millisecond. Counting work keeps a busy machine from giving up early. */
const MAX_POLLS = 6;
/** The backstop, for work that takes longer than it says. */
const MAX_MS = 10;

/** Gives a job a moment of the main thread. */
export class InlineHost implements Host {
  readonly isInline = true;
  private readonly end: number;
  private polls = 0;
  private gathered = '';

  constructor(start: number) {
    this.end = start + MAX_MS;
  }

  shouldStop(): boolean {
    if (++this.polls > MAX_POLLS || clock() > this.end) throw GIVE_UP;
    return false;
  }

  write(text: string): void {
    this.gathered += text;
  }

  unsent(): string {
    return this.gathered;
  }
}
