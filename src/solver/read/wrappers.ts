import { areLabels } from './labels.ts';
import { countCellMarks, hasWord, MAX_TITLE_MARKS } from './prose.ts';
import { type Row, spaces } from './rows.ts';

/** Takes off one thing that is no part of any grid. The lines that it leaves out are listed as ignored. */
interface Wrapper {
  /** A text without this has nothing to take off. */
  sign: RegExp;
  peel(lines: Row[]): Row[];
}

export const isFence = (text: string): boolean => /^(?:`{3,9}|~{3,9}|"""|''') ?[a-z+#-]{0,20};?$/i.test(text.trim());

const rewrite = (lines: Row[], change: (text: string) => string): Row[] =>
  lines.flatMap((row) => {
    const text = change(row.text);
    if (text === row.text) return [row];
    return text.trim() === '' ? [] : [{ ...row, text }];
  });

/** `grid =`, `int g[9][9] =` or `board <-`, before a bracket, a quote, a call or the end of the line. */
const ASSIGNMENT =
  /^ {0,40}[a-z_$][\w$ \t[\]<>:.,*&;]{0,100}(?::?=|<-)(?=[ \t]{0,9}(?:$|[[{("'`]|(?:new )?[\w.!<>]{1,40}[[{(]))/i;

const CONCATENATION = /(?<=["']) ?\+$/;

const assignment: Wrapper = {
  sign: /=|<-/,
  peel: (lines) => rewrite(lines, (text) => text.replace(ASSIGNMENT, spaces).replace(CONCATENATION, '')),
};

/** Outside one fenced block is the message that it was pasted into, unless that holds a grid too. */
const fences: Wrapper = {
  sign: /`|~~~|"""|'''/,
  peel(lines) {
    const [open, close, third] = lines.filter(({ text }) => isFence(text));
    const isMessage = ({ text, line }: Row) =>
      close &&
      !third &&
      (line < open.line || line > close.line) &&
      /\p{L}/u.test(text) &&
      countCellMarks(text) <= MAX_TITLE_MARKS;
    const inside = lines.filter((row) => !isFence(row.text) && !isMessage(row));
    return rewrite(inside, (text) => (/[,;]/.test(text) ? text : text.replace(/"""|'''|`/g, spaces)));
  },
};

export const SECTION = /^ {0,9}\[([a-z ]{3,20})\]\s{0,9}$/i;

/** A saved game has the player's progress in sections after `[Puzzle]`. */
const sections: Wrapper = {
  sign: /\[(?:puzzle|state)\]/i,
  peel(lines) {
    let isProgress = false;
    return lines.filter(({ text }, index) => {
      const name = SECTION.exec(text)?.[1];
      if (name) isProgress = isProgressSection(name, isProgress) && index > 0;
      return !isProgress;
    });
  },
};

export const isProgressSection = (name: string, followsProgress: boolean): boolean =>
  /^(?:state|pencil ?marks|colou?rs)$/i.test(name) || (followsProgress && !/^puzzle$/i.test(name));

/** `// …` anywhere but in a link, and `# …` or `#1` after a row. A `#` with no words after it may be a hole. */
function withoutRemark(text: string): string {
  const start = text.search(
    /(?<![^\s,;\]})])(?:\/\/|\/\*[ *](?=.{0,200}\*\/\s{0,9}$))|(?<=[\s\]})]|[\]})][,;])#(?![A-Z]{1,5}[/!?])(?:\d|[^#]{0,40}\p{L}{2}(?<![xX]))/u,
  );
  if (start < 0) return text;
  const [head, remark] = [text.slice(0, start), text.slice(start)];
  if (remark[0] === '#' && (head.trim() === '' || !(hasWord(remark) || /^#\d/.test(remark)))) return text;
  return hasWord(head) && !/["'[{]/.test(head) ? text : head;
}

const remarks: Wrapper = { sign: /\/[/*]|#/, peel: (lines) => rewrite(lines, withoutRemark) };

/** `Row 1:` before any row, or `1:` before a row with no spaces in it. Other labels are cells of the table. */
const ROW_LABEL = /^ {0,9}(?:row ?\d{1,2}[:)](?= *\S)|\d{1,2}:(?= {0,9}[\w.*?-]{4,36} {0,9}$))/im;

const rowLabels: Wrapper = {
  sign: ROW_LABEL,
  peel(lines) {
    const labels = lines.flatMap(({ text }) => ROW_LABEL.exec(text)?.[0].replace(/\D/g, '') ?? []);
    return areLabels(labels) ? rewrite(lines, (text) => text.replace(ROW_LABEL, spaces)) : lines;
  },
};

/** Outermost first. */
export const WRAPPERS = [remarks, assignment, fences, sections, rowLabels];
