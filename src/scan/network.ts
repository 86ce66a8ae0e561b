// A small convolutional network, which looks at one cell. scripts/train-scan/ makes its weights.
import { PuzzleError } from '../solver/core/errors.ts';
import { type Exports, InstancePool } from '../solver/core/wasm.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';
import { PATCH } from './patch.ts';

/** The first outputs are classes, of which one is true: a blank, the digits 1 to 9, pencil marks, or anything else. */
export const [BLANK, MARKS, OTHER, CLASSES] = [0, 10, 11, 12];
/** Each of the rest is a yes or no: the digit is not upright; a variant's rule is drawn here; it is handwritten. */
export const [TURNED, DRAWN, HANDWRITTEN] = [12, 13, 14];
export const OUTPUTS = 16;
/** The patches that go through together. */
export const BATCH = 4;
/** Weights are stored as 16-bit multiples of this. */
export const WEIGHT_UNIT = 2 ** -12;

/** Each is a convolution, and all but the last are followed by a ReLU. The first sees 2x2 pixels as four channels. */
const LAYERS = [
  { window: 3, stride: 1, channels: 16 },
  { window: 3, stride: 2, channels: 32 },
  { window: 3, stride: 1, channels: 32 },
  { window: 3, stride: 2, channels: 64 },
  { window: 4, stride: 4, channels: 96 },
  { window: 1, stride: 1, channels: OUTPUTS },
];
/** Training needs 5 MiB, and reading half of that. */
const PAGES = 96;

type Kernel = Exports<
  Record<'reserve' | 'gather' | 'scatter' | 'activate' | 'multiply', (...addressesAndSizes: number[]) => number>,
  never
>;

interface Layer {
  channels: number;
  /** The inputs under one window. */
  depth: number;
  /** For each vector of four in `windows`, its place in the input, or -1 beyond the edge. */
  sources: Int32Array;
  /** A row for each place of the window, which makes the convolution a matrix product (im2col). */
  windows: Float32Array;
  /** A row for each input under the window, and then a row of biases. */
  weights: Float32Array;
  output: Float32Array;
}

function listSources(sources: Int32Array, side: number, vectors: number, window: number, stride: number): void {
  const padding = (window - stride + 1) >> 1;
  let next = 0;
  for (let patch = 0; patch < BATCH; patch++) {
    for (let top = -padding; top < side - padding; top += stride) {
      for (let left = -padding; left < side - padding; left += stride) {
        for (let place = 0; place < window * window; place++) {
          const y = top + Math.floor(place / window);
          const x = left + (place % window);
          const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < side;
          const first = ((patch * side + y) * side + x) * vectors;
          for (let vector = 0; vector < vectors; vector++) sources[next++] = isInside ? first + vector : -1;
        }
      }
    }
  }
}

export class Network {
  readonly layers: Layer[];
  readonly kernel: Kernel;
  private readonly input: Float32Array;
  private free: number;

  constructor() {
    const instance = new InstancePool<Kernel, object>(KERNEL_BASE64, () => ({})).create();
    if (!instance) {
      const message = 'Reading a picture needs WebAssembly with SIMD, which cannot run here. Type the puzzle out.';
      throw new PuzzleError('unsupported_media_type', message);
    }
    this.kernel = instance.exports;
    this.free = this.kernel.reserve(PAGES);
    this.input = this.matrix(BATCH * PATCH * PATCH);
    let [side, inputs] = [PATCH / 2, 4];
    this.layers = LAYERS.map(({ window, stride, channels }) => {
      const [rows, depth] = [BATCH * (side / stride) ** 2, window * window * inputs];
      const { buffer, byteOffset, length } = this.matrix((rows * depth) / 4);
      const sources = new Int32Array(buffer, byteOffset, length);
      listSources(sources, side, inputs / 4, window, stride);
      [side, inputs] = [side / stride, channels];
      const [windows, weights] = [this.matrix(rows * depth), this.matrix((depth + 1) * channels)];
      return { channels, depth, sources, windows, weights, output: this.matrix(rows * channels) };
    });
  }

  load(base64: string): this {
    const bytes = Buffer.from(base64, 'base64');
    let next = 0;
    for (const { weights } of this.layers) {
      for (let index = 0; index < weights.length; index++) weights[index] = bytes.readInt16LE(2 * next++) * WEIGHT_UNIT;
    }
    return this;
  }

  /** An array that the kernel can reach. Its vector -1 is zeros, for what lies beyond the edge. */
  matrix(length: number): Float32Array {
    this.free += 4 * (length + 4);
    return new Float32Array(this.kernel.memory.buffer, this.free - 4 * length, length);
  }

  /** Adds a·b to c, which is `rows` by `columns`. With `isTransposed`, a is stored by columns. */
  multiply(a: Float32Array, b: Float32Array, c: Float32Array, rows: number, columns: number, isTransposed = false) {
    const depth = a.length / rows;
    const [down, across] = isTransposed ? [4, 4 * rows] : [4 * depth, 4];
    this.kernel.multiply(a.byteOffset, down, across, b.byteOffset, c.byteOffset, rows, columns, depth);
  }

  /** Gives the logits of up to BATCH patches. The next run overwrites them. */
  run(patches: Float32Array[]): Float32Array[] {
    let { input } = this;
    for (const [number, patch] of patches.entries()) {
      for (let y = 0; y < PATCH; y++) {
        const row = (number * PATCH + (y & ~1)) * PATCH + 2 * (y & 1);
        for (let x = 0; x < PATCH; x++) input[row + 2 * x - (x & 1)] = patch[y * PATCH + x];
      }
    }
    for (const layer of this.layers) {
      const { channels, depth, sources, windows, weights, output } = layer;
      const [rows, floor] = [output.length / channels, layer === this.layers.at(-1) ? -Infinity : 0];
      this.kernel.gather(input.byteOffset, sources.byteOffset, windows.byteOffset, sources.length);
      this.multiply(windows, weights, output.fill(0), rows, channels);
      this.kernel.activate(output.byteOffset, weights.byteOffset + 4 * depth * channels, rows, channels, floor);
      input = output;
    }
    return patches.map((_, number) => input.subarray(number * OUTPUTS, (number + 1) * OUTPUTS));
  }
}

/** One patch's logits as probabilities: a softmax over the classes, and a sigmoid for each of the rest. */
export function probabilities(logits: Float32Array): number[] {
  const most = Math.max(...logits.subarray(0, CLASSES));
  const odds = Array.from(logits, (logit) => Math.exp(logit - most));
  const total = odds.slice(0, CLASSES).reduce((sum, value) => sum + value);
  return odds.map((value, index) => (index < CLASSES ? value / total : 1 / (1 + Math.exp(-logits[index]))));
}
