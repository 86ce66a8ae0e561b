// A busy worker reads no messages, so the main thread talks to it through these places in shared memory.

/** One of the orders below. */
export const ORDER = 0;
/** Chunks of a stream that the reader has not taken yet. */
export const UNREAD = 1;
/** Rises while the worker is alive and polling. */
export const HEARTBEAT = 2;

export const CARRY_ON = 0;
/** Answer now, as at a time-out. */
export const WIND_UP = 1;
/** Nobody is waiting for the answer. */
export const ABANDON = 2;

export const newSignals = (): Int32Array => new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
