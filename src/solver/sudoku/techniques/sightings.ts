import { lowestBit } from '../../core/numbers.ts';
import type { SudokuBoard } from './board.ts';

/** Which of the cells with few candidates each cell sees. They are the bits of 32-bit words, since there may be hundreds. */
export class Sightings {
  private readonly small: number[];
  private readonly words: number;
  private readonly bits: Int32Array;

  constructor(board: SudokuBoard, most: number) {
    this.small = board.cellsWith(2, most);
    this.words = (this.small.length + 31) >> 5;
    this.bits = new Int32Array(board.marks.length * this.words);
    for (const [place, cell] of this.small.entries()) {
      for (const peer of board.layout.peers[cell]) this.bits[peer * this.words + (place >> 5)] |= 1 << place;
    }
  }

  /** Writes the small cells that all three see at the start of a list, and counts them. */
  commonPeers(a: number, b: number, c: number, list: number[]): number {
    const { bits, words, small } = this;
    let count = 0;
    for (let word = 0; word < words; word++) {
      let left = bits[a * words + word] & bits[b * words + word] & bits[c * words + word];
      for (; left !== 0; left &= left - 1) list[count++] = small[32 * word + lowestBit(left)];
    }
    return count;
  }

  /** Likewise for the small cells that see one of a pair, and two or more of its `count` common peers. */
  thirdCells(a: number, b: number, peers: number[], count: number, list: number[]): number {
    const { bits, words, small } = this;
    let found = 0;
    for (let word = 0; word < words; word++) {
      let once = 0;
      let twice = 0;
      for (let place = 0; place < count; place++) {
        twice |= once & bits[peers[place] * words + word];
        once |= bits[peers[place] * words + word];
      }
      let left = twice & (bits[a * words + word] | bits[b * words + word]);
      for (; left !== 0; left &= left - 1) list[found++] = small[32 * word + lowestBit(left)];
    }
    return found;
  }
}
