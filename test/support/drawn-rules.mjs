/** "11 12" is r1c1 and r1c2. */
export const at = (text) => text.split(' ').map(([row, column]) => ({ row: Number(row), column: Number(column) }));
export const rule = (type, cells, more) => ({ type, ...(cells && { cells: at(cells) }), ...more });
export const row = (number, side = 9) => Array.from({ length: side }, (_, index) => `${number}${index + 1}`).join(' ');
export const column = (number, side = 9) => row(number, side).replace(/(\d)(\d)/g, '$2$1');
export const reversed = (cells) => cells.split(' ').reverse().join(' ');
