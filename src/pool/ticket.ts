import { clock } from './jobs.ts';

/** Enough for 0.2 s of work on a thread that shares a core. */
const TRYOUT_MS = 700;
/** A request this old has lost its chance of a quick answer, and its tryout is only a glance. */
const STALE_MS = 2000;
export const GLANCE_MS = 25;

/** A request's standing in the pool, which all the jobs of a batch share. */
export interface Ticket {
  /** The groups that it belongs to, such as its sender's requests. */
  readonly groups: readonly string[];
  readonly arrivedAt: number;
  deadline: number;
  /** What is left of its time on the spare thread. */
  tryoutMs: number;
  /** It is one of the requests that may have a seat, or wait for one. */
  hasPlace: boolean;
  /** The seats that it holds. Only a batch may have several. */
  seats: number;
}

export const isStale = ({ arrivedAt }: Ticket): boolean => clock() >= arrivedAt + STALE_MS;

export const tryoutLength = ({ tryoutMs, arrivedAt }: Ticket): number =>
  Math.max(GLANCE_MS, Math.min(tryoutMs, arrivedAt + STALE_MS - clock()));

/** The requests that are in the pool. */
export class Tickets {
  private freePlaces: number;
  private readonly groupSizes = new Map<string, number>();

  constructor(places: number) {
    this.freePlaces = places;
  }

  open(groups: readonly string[], deadline: number): Ticket {
    for (const group of groups) this.resize(group, 1);
    return { groups, arrivedAt: clock(), deadline, tryoutMs: TRYOUT_MS, hasPlace: false, seats: 0 };
  }

  close(ticket: Ticket): void {
    for (const group of ticket.groups) this.resize(group, -1);
    if (ticket.hasPlace) this.freePlaces++;
  }

  /** True if it has a place, or has just been given one. */
  place(ticket: Ticket): boolean {
    if (!ticket.hasPlace && this.freePlaces > 0) {
      this.freePlaces--;
      ticket.hasPlace = true;
    }
    return ticket.hasPlace;
  }

  /** How many requests are like this one. */
  crowd({ groups }: Ticket): number {
    return groups.reduce((sum, group) => sum + (this.groupSizes.get(group) ?? 0), 0);
  }

  /** Another request is like this one in every way. */
  hasTwin({ groups }: Ticket): boolean {
    return groups.every((group) => this.groupSizes.get(group) !== 1);
  }

  private resize(group: string, change: number): void {
    const size = (this.groupSizes.get(group) ?? 0) + change;
    if (size > 0) this.groupSizes.set(group, size);
    else this.groupSizes.delete(group);
  }
}
