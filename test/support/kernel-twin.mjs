// The 9x9 kernel in plain JavaScript: the same deductions and the same guesses, so the same solutions in the same
// order. A board is 81 lists of digits.
import { range } from './grid-rules.mjs';

const THREE = range(3);
const DIGITS = range(9).map((index) => index + 1);
const cellAt = (band, row, stack, column) => 27 * band + 9 * row + 3 * stack + column;
const others = (index) => THREE.filter((other) => other !== index);

/** Each band and each stack, as its three boxes, each as its three lines of three cells. */
const CHUTES = THREE.flatMap((chute) => [
  THREE.map((box) => THREE.map((line) => THREE.map((step) => cellAt(chute, line, box, step)))),
  THREE.map((box) => THREE.map((line) => THREE.map((step) => cellAt(box, step, chute, line)))),
]);
const BOXES = CHUTES.filter((_, index) => index % 2 === 0).flatMap((band) => band.map((box) => box.flat()));
const BOX_OF = range(81).map((cell) => BOXES.find((box) => box.includes(cell)));
const PEERS = range(81).map((cell) =>
  range(81).filter(
    (peer) =>
      peer !== cell &&
      (BOX_OF[cell].includes(peer) || peer % 9 === cell % 9 || Math.floor(peer / 9) === Math.floor(cell / 9)),
  ),
);

/** Changes the board until nothing more follows. False if a cell is left with no digit. */
function deduce(board) {
  const placesOf = (digit, cells) => cells.filter((cell) => board[cell].includes(digit));
  const remove = (digit, cells) => {
    for (const cell of cells) board[cell] = board[cell].filter((other) => other !== digit);
  };
  for (let before; before !== String(board); ) {
    before = String(board);
    for (const cell of range(81)) if (board[cell].length === 1) remove(board[cell][0], PEERS[cell]);
    for (const digit of DIGITS) {
      for (const boxes of CHUTES) {
        const fits = boxes.map((lines) => lines.map((cells) => placesOf(digit, cells).length > 0));
        for (const box of THREE) {
          for (const line of THREE) {
            const [[a, b], [p, q]] = [others(box), others(line)];
            if (!((fits[a][p] && fits[b][q]) || (fits[a][q] && fits[b][p]))) remove(digit, boxes[box][line]);
          }
        }
      }
      for (const places of BOXES.map((box) => placesOf(digit, box)))
        if (places.length === 1) board[places[0]] = [digit];
    }
  }
  return board.every((digits) => digits.length > 0);
}

/** Undefined if every cell is solved. Ties go to the last cell. */
function chooseCell(board) {
  const isOpen = (cell) => board[cell].length > 1;
  const score = (cell) => PEERS[cell].filter(isOpen).length - 100 * Math.min(board[cell].length, 4);
  return range(81)
    .filter(isOpen)
    .sort((a, b) => score(a) - score(b))
    .at(-1);
}

export function* twinSolutions(start) {
  const board = start.slice();
  if (!deduce(board)) return;
  const cell = chooseCell(board);
  if (cell === undefined) return yield board.join('');
  yield* twinSolutions(board.with(cell, board[cell].slice(0, 1)));
  yield* twinSolutions(board.with(cell, board[cell].slice(1)));
}
