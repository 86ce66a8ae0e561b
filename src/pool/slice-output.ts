import { openingOf, type Place, restOf } from '../tasks/batch.ts';
import type { BatchFormat, Shortcut } from '../tasks/task.ts';

const FIRST_BYTES = 16_384;
const MAX_BYTES_PER_UNIT = 3;

/** The answers to a slice, written straight into bytes that a thread can hand over. */
export class SliceOutput {
  buffer: Buffer;
  length = 0;

  constructor(spare = new ArrayBuffer(FIRST_BYTES)) {
    this.buffer = Buffer.from(spare);
  }

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  write(text: string): void {
    if (text === '') return;
    this.reserve(MAX_BYTES_PER_UNIT * text.length);
    this.length += this.buffer.write(text, this.length);
  }

  reserve(more: number): void {
    if (this.length + more <= this.buffer.length) return;
    const larger = Buffer.allocUnsafeSlow(2 * this.length + more);
    larger.set(this.bytes);
    this.buffer = larger;
  }
}

/**
 * Answers entries by a task's shortcut. The answer is rendered once, in the usual way, and each puzzle's digits are put
 * in the places where two samples differ. Any places before those of the solution are for the puzzle itself.
 */
export class Stencil {
  /** The digits that each answer lists. */
  readonly size: number;
  private readonly bytes: Uint8Array;
  private readonly places: Int32Array;

  constructor(
    private readonly shortcut: Shortcut,
    private readonly format: BatchFormat,
  ) {
    const samples = [1, 2].map((digit) => shortcut.sample(digit));
    const [one, other] = samples.map((sample) => Buffer.from(restOf(sample, format)));
    this.size = samples[0].size;
    this.bytes = one;
    this.places = Int32Array.from([...one.keys()].filter((at) => one[at] !== other[at]));
  }

  /** False if the puzzle needs the general way. */
  answer(puzzle: Uint8Array, place: Place, output: SliceOutput): boolean {
    const { bytes, places } = this;
    const solution = this.shortcut.solve(puzzle);
    if (!solution) return false;
    output.write(openingOf(place, this.format));
    output.reserve(bytes.length);
    output.buffer.set(bytes, output.length);
    if (places.length > solution.length) this.fill(puzzle, 0, output);
    this.fill(solution, places.length - solution.length, output);
    output.length += bytes.length;
    return true;
  }

  private fill(digits: Uint8Array, first: number, { buffer, length: start }: SliceOutput): void {
    const { places } = this;
    const areTogether = places[first + digits.length - 1] - places[first] < digits.length;
    if (areTogether) buffer.set(digits, start + places[first]);
    else for (let at = 0; at < digits.length; at++) buffer[start + places[first + at]] = digits[at];
  }
}
