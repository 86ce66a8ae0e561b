import { spend } from './host';

/** Arrays have no length and no bounds checks: they are addresses. */
export type Ints = StaticArray<i32>;
export type Floats = StaticArray<f32>;

const PAGE_BITS = 16;
const EFFORT_PER_WORK = 8;
const MAX_UNSPENT = 1 << 14;

/** The end of the memory in use. Nothing is freed, except by moving this back. */
export let top = 0;
let effort = 0;

/** Effort left over from the last formula is dropped, so that work does not depend on what ran before. */
export function resetMemory(start: i32): void {
  top = start;
  effort = 0;
}

export function freeFrom(address: i32): void {
  top = address;
}

/** Returns the address of so many bytes, which may hold anything. */
export function reserve(bytes: i32): i32 {
  const address = top;
  top += bytes;
  const missing = (top >>> PAGE_BITS) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing + (memory.size() >> 2)) < 0) unreachable();
  return address;
}

export function zeros<Item>(length: i32): StaticArray<Item> {
  const bytes = (length * <i32>sizeof<Item>() + 15) & ~15;
  const address = reserve(bytes);
  memory.fill(address, 0, bytes);
  return changetype<StaticArray<Item>>(address);
}

/** Counts effort, in units of about a nanosecond. */
export function charge(amount: i32): void {
  effort += amount;
}

/** Counts effort in a long loop, where the budget must get its say. */
export function chargeAndPoll(amount: i32): void {
  effort += amount;
  if (effort > MAX_UNSPENT) spend(takeWork());
}

export function takeWork(): i32 {
  const work = effort / EFFORT_PER_WORK;
  effort = 0;
  return work;
}
