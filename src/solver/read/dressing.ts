import { hasCapitalisedWord } from './prose.ts';
import type { Row } from './rows.ts';

const UPRIGHT = /[│┃║┆┇┊┋╎╏¦]/g;
const FRAME_MARK = /[+=\u2500-\u257f]/;
const NOT_FRAME = /[^-+=*|:\s\u2500-\u257f]/;
const QUOTED_CELL = /"( {0,40}(?:[\w.*?#+-]+ {0,40})?)"|'( {0,40}(?:[\w.*?#+-]+ {0,40})?)'/g;
const DRESSING = /[^\w.*\s,;|-]/;

const unquote = (text: string): string => text.replace(QUOTED_CELL, (cell) => ` ${cell.slice(1, -1)} `);

/** The lines that may be rows, without what only dresses a grid. */
export function undress(lines: Row[]): Row[] {
  const rows: Row[] = [];
  for (const row of lines) {
    if (!DRESSING.test(row.text)) {
      if (row.text.includes('\t') || row.text.trim() !== '') rows.push(row);
      continue;
    }
    const barred = row.text.replace(UPRIGHT, '|');
    if (FRAME_MARK.test(barred) && !NOT_FRAME.test(barred)) continue;
    rows.push({
      ...row,
      text: unquote(/![^!]{2,40}!/.test(barred) && !hasCapitalisedWord(barred) ? barred.replaceAll('!', '|') : barred),
    });
  }
  return rows;
}
