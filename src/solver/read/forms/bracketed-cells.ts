import { type Cut, SPACED } from '../cuts.ts';
import { fitRows } from '../fit.ts';
import type { Form } from '../form.ts';

const CELL = /\[([^[\],]{0,20})\]/g;

const isRow = (text: string) => /\] ?\[/.test(text) && text.replace(CELL, '').trim() === '';

const cut: Cut = (text) => (isRow(text) ? Array.from(text.matchAll(CELL), ([, cell]) => cell.trim()) : SPACED(text));

/** Brackets round each cell, as in `[05][??][XX]`. */
export const bracketedCells: Form = (page) =>
  page.rows.filter(({ text }) => isRow(text)).length < 2 ? undefined : fitRows(page.rows, [cut], page);
