// The WebAssembly module, written in AssemblyScript: the network's arithmetic, on vectors of four floats.

/** Adds 64 KiB pages of memory, for ../network.ts to keep its matrices in, and returns where they start. */
export function reserve(pages: i32): i32 {
  return memory.grow(pages) << 16;
}

/** Copies `count` vectors from the places in `input` that `sources` lists. */
export function gather(input: usize, sources: usize, windows: usize, count: i32): void {
  for (let index = 0; index < count; index++) {
    v128.store(windows + (index << 4), v128.load(input + (load<i32>(sources + (index << 2)) << 4)));
  }
}

/** For training: the reverse of `gather`, which adds each vector back to its place. */
export function scatter(input: usize, sources: usize, windows: usize, count: i32): void {
  for (let index = 0; index < count; index++) {
    const place = input + (load<i32>(sources + (index << 2)) << 4);
    v128.store(place, f32x4.add(v128.load(place), v128.load(windows + (index << 4))));
  }
}

/** Adds the biases to each row, and raises whatever is then under `floor`. */
export function activate(output: usize, biases: usize, rows: i32, columns: i32, floor: f32): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column += 4) {
      const place = output + ((row * columns + column) << 2);
      v128.store(place, f32x4.pmax(f32x4.add(v128.load(place), v128.load(biases + (column << 2))), f32x4.splat(floor)));
    }
  }
}

function addTo(address: usize, left: v128, right: v128): void {
  v128.store(address, f32x4.add(v128.load(address), left));
  v128.store(address, f32x4.add(v128.load(address, 16), right), 16);
}

/**
 * Adds a·b to c, where c has `rows` (a multiple of 4) and `columns` (a multiple of 8), and b has `depth` rows.
 * The entries of a are `down` and `across` bytes apart, so that it can be read transposed.
 */
export function multiply(
  a: usize,
  down: usize,
  across: usize,
  b: usize,
  c: usize,
  rows: i32,
  columns: i32,
  depth: i32,
): void {
  const rowBytes: usize = columns << 2;
  for (let row = 0; row < rows; row += 4) {
    for (let column: usize = 0; column < rowBytes; column += 32) {
      // A tile of 4 by 8 sums stays in registers.
      let left0 = f32x4.splat(0);
      let left1 = left0;
      let left2 = left0;
      let left3 = left0;
      let right0 = left0;
      let right1 = left0;
      let right2 = left0;
      let right3 = left0;
      let inA = a + row * down;
      const end = b + column + depth * rowBytes;
      for (let inB = b + column; inB < end; inB += rowBytes) {
        const left = v128.load(inB);
        const right = v128.load(inB, 16);
        let factor = v128.load32_splat(inA);
        left0 = f32x4.add(left0, f32x4.mul(factor, left));
        right0 = f32x4.add(right0, f32x4.mul(factor, right));
        factor = v128.load32_splat(inA + down);
        left1 = f32x4.add(left1, f32x4.mul(factor, left));
        right1 = f32x4.add(right1, f32x4.mul(factor, right));
        factor = v128.load32_splat(inA + 2 * down);
        left2 = f32x4.add(left2, f32x4.mul(factor, left));
        right2 = f32x4.add(right2, f32x4.mul(factor, right));
        factor = v128.load32_splat(inA + 3 * down);
        left3 = f32x4.add(left3, f32x4.mul(factor, left));
        right3 = f32x4.add(right3, f32x4.mul(factor, right));
        inA += across;
      }
      const tile = c + row * rowBytes + column;
      addTo(tile, left0, right0);
      addTo(tile + rowBytes, left1, right1);
      addTo(tile + 2 * rowBytes, left2, right2);
      addTo(tile + 3 * rowBytes, left3, right3);
    }
  }
}
