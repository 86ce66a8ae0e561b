import { formatCount } from '../solver/core/errors.ts';
import { overloaded, Refusal } from '../tasks/problem.ts';

/** A request may always hold this much, which is about what its connection costs anyway. */
const FREE_BYTES = 64 * 1024;

/** Stands for one request. Once it is closed it holds nothing. */
export interface Holder {
  readonly closed: boolean;
}

const counted = (bytes: number) => (bytes > FREE_BYTES ? bytes : 0);

/** The bytes of bodies and answers that requests hold. The total never passes the limit. */
export class HeldBytes {
  total = 0;
  private readonly shares = new Map<Holder, number>();

  constructor(private readonly limit: number) {}

  /** Refuses unless the holder could hold so many bytes, in place of what it holds now. */
  requireRoom(holder: Holder, bytes: number): void {
    if (bytes > this.limit) {
      const detail = `This answer needs over the ${formatCount(this.limit)} bytes that the service holds at once.`;
      throw new Refusal('too_large', `${detail} Ask for less at a time, or stream it.`);
    }
    const others = this.total - (this.shares.get(holder) ?? 0);
    if (others + counted(bytes) > this.limit) throw overloaded('The service holds too much data just now.');
  }

  /** Sets what the holder holds, or refuses and changes nothing. */
  hold(holder: Holder, bytes: number): void {
    if (holder.closed) return;
    this.requireRoom(holder, bytes);
    this.release(holder);
    if (counted(bytes) === 0) return;
    this.shares.set(holder, bytes);
    this.total += bytes;
  }

  release(holder: Holder): void {
    this.total -= this.shares.get(holder) ?? 0;
    this.shares.delete(holder);
  }
}
