// A busy worker reads no messages, so the main thread talks to it through these places in shared memory.

/** One of the orders below. */
export const ORDER = 0;
/** Chunks of a stream that the reader has not taken yet. */
export const UNREAD = 1;
/** Rises while the worker is alive and polling. */
export const HEARTBEAT = 2;

/** Send nothing yet, since the job may have to start again. */
export const ON_TRYOUT = 0;
export const CARRY_ON = 1;
/** Answer now, as at a time-out. */
export const WIND_UP = 2;
/** End without an answer. */
export const STOP = 3;

/** While a job runs, its order only ever rises. */
export type Order = typeof ON_TRYOUT | typeof CARRY_ON | typeof WIND_UP | typeof STOP;

export const newSignals = (): Int32Array => new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
