// In a batch, each link is a puzzle, and typed rules stay with their grid. Both are taken out before the rest is cut.
import { type BatchEntry, batchLines, type Placed, requireBatchSize } from '../../core/batch.ts';
import { AmbiguousPuzzleError, formatCount, PuzzleError } from '../../core/errors.ts';
import { joinLines, type Line, linesOf, plainForms } from '../../core/text.ts';
import { endOfLine, linksIn, refuseShortLink } from '../../link/packing.ts';
import { LINE_WORK, type Spend } from '../bounds.ts';
import { headingsIn } from '../headings.ts';
import { TextLine } from '../page.ts';
import { hasCells, type Statement } from '../typed/statement.ts';
import { MAY_STATE_RULES, statementsIn, without } from '../typed/typed.ts';

/** Room for the regions of the largest jigsaw. */
const MAX_SHARED_LENGTH = 2000;

/** Rules on lines that follow one another. */
interface Group {
  lines: Line[];
  statements: Statement[];
}

/** Rules that stand over their grids: for the rest of the text and, if rules opened this paragraph, for the rest of it. */
export interface Over {
  text: string;
  paragraph?: string;
}

/** Told, for the line of each grid, what stands over it. */
type OnGrid = (line: number, over: Over | undefined) => void;

/** `start` is what stands over the first line. */
export function splitVariants(
  written: string,
  spend: Spend,
  split: (text: string) => BatchEntry[],
  start: Over | undefined,
  onGrid: OnGrid,
): BatchEntry[] {
  if (!start && !MAY_STATE_RULES.test(written)) return split(written);
  const [links, text] = takeLinks(plainForms(written), spend);
  const statements = statementsIn(text, spend).filter(({ mentions, isOnGrid }) => !mentions && !isOnGrid);
  const typed = new Set(statements.flatMap(({ lines }) => lines.map(({ number }) => number)));
  for (const line of closingHeadings(text, spend)) if (!typed.has(line.number)) statements.push({ lines: [line] });
  statements.sort((a, b) => a.lines[0].number - b.lines[0].number);
  if (!start && links.length === 0 && statements.length === 0) {
    const entries = split(written);
    if (entries.length === 0) refuseShortLink(text);
    return entries;
  }
  /** By line number: its paragraph, or 0 if it is blank. */
  const paragraphs = [0];
  for (const { number, text: line } of batchLines(written)) {
    spend(LINE_WORK);
    paragraphs.push(/[^\s,;]/.test(line) ? paragraphs[number - 1] || number : 0);
  }
  const last = paragraphs.findLastIndex(Boolean);
  const groups = groupsOf(statements).filter((group) => !isTitle(group, paragraphs, last));
  const rest = without(
    text,
    groups.flatMap(({ lines }) => lines),
  );
  const grids = [...links, ...(split(rest) as Placed[])].sort((a, b) => a.line - b.line);

  const [joined, doubt] = attach(grids, groups, paragraphs, false, start, onGrid);
  if (!doubt) return joined;
  const readings = [joined, attach(grids, groups, paragraphs, true, start)[0]].map((entries, index) => ({
    message: `These rules ${index ? 'are a puzzle of their own' : 'belong to the grid above them'}.`,
    body: { puzzles: entries.map((entry) => entry.text) },
  }));
  const message = 'These rules may belong to the grid above, or stand alone. Put them right under their own grid.';
  throw new AmbiguousPuzzleError(message, readings, { line: doubt });
}

/** A heading that closes the paragraph of a grid is a rule of that grid, and no title of the next. */
function* closingHeadings(text: string, spend: Spend): Generator<Line> {
  const namesRule = ({ number, text: line }: Line) =>
    headingsIn(line, spend).some(({ names }) => names !== 'sudoku') && new TextLine(number, line).isProse;
  /** The words since the last row, if this paragraph has one. */
  let words: Line[] | undefined;
  for (const line of linesOf(`${text}\n\n`)) {
    if (!/[^\s,;]/.test(line.text)) {
      yield* words?.filter(namesRule) ?? [];
      words = undefined;
    } else if (/^\W{0,9}\p{L}[\p{L} -]/u.test(line.text) && line.text.length < MAX_SHARED_LENGTH) words?.push(line);
    else if (!/^\s*(?:#|`|[-=]+$|\d+x\d)/.test(line.text)) words = [];
  }
}

/** Each link with the whole of its lines, and the text without those. */
function takeLinks(text: string, spend: Spend): [Placed[], rest: string] {
  const links: Placed[] = [];
  let [rest, last, line] = ['', 0, 1];
  for (const link of linksIn(text, spend)) {
    if (link.end <= last) continue;
    const start = Math.max(last, text.lastIndexOf('\n', link.start) + 1);
    const end = endOfLine(text, link.end);
    const [before, own] = [text.slice(last, start), text.slice(start, end)];
    const breaks = own.replace(/[^\n]+/g, '');
    line += before.split('\n').length - 1;
    requireBatchSize(links.push({ line, text: own }));
    [rest, last, line] = [rest + before + breaks, end, line + breaks.length];
  }
  return [links, rest + text.slice(last)];
}

function groupsOf(statements: Statement[]): Group[] {
  const groups: Group[] = [];
  for (const statement of statements) {
    const { lines } = statement;
    const follows = lines.length === 1 && groups.at(-1)?.lines.at(-1)?.number === lines[0].number - 1;
    if (!follows) groups.push({ lines: [], statements: [] });
    groups[groups.length - 1].lines.push(...lines);
    groups[groups.length - 1].statements.push(statement);
  }
  return groups;
}

/** "Anti-knight" over some grids is a heading, which holds for them all. */
function isTitle({ lines, statements }: Group, paragraphs: number[], last: number): boolean {
  const [first, end] = [lines[0].number, lines[lines.length - 1].number];
  return (
    (paragraphs[end + 1] > 0 || (paragraphs[first] === first && end < last)) &&
    !statements.some((each) => hasCells(each) || each.fault) &&
    lines.every(({ text }) => /^\W*[A-Z]/.test(text) && headingsIn(text).length > 0)
  );
}

/**
 * Rules follow their grid, unless they open a paragraph that has one, or the whole text. A paragraph of rules alone is
 * a doubt where the grid above has some already. Gives the line of the first such doubt.
 */
function attach(
  grids: Placed[],
  groups: Group[],
  paragraphs: number[],
  standsAlone: boolean,
  start?: Over,
  onGrid?: OnGrid,
): [Placed[], number] {
  const entries: Placed[] = [];
  let [next, doubt] = [0, 0];
  /** The line at which the last entry ends. */
  let end = 0;
  /** Rules that stand over their grids: for the rest of the text, the rest of a paragraph, and the next grid. */
  const over = {
    text: start?.text ?? '',
    paragraph: start?.paragraph ?? '',
    grid: '',
    at: start?.paragraph === undefined ? 0 : 1,
  };
  /** Whether the last entry has a grid, and whether it has rules with cells in the grid's own paragraph. */
  let [hasGrid, hasRules] = [false, false];
  const takeGrids = (before: number) => {
    for (; grids[next]?.line < before; next++) {
      const { line, text } = grids[next];
      const paragraph = paragraphs[line] === over.at ? over.paragraph : undefined;
      entries.push({ line, text: text + over.text + (paragraph ?? '') + over.grid });
      onGrid?.(line, over.text || paragraph !== undefined ? { text: over.text, paragraph } : undefined);
      [hasGrid, hasRules, over.grid] = [true, false, ''];
      end = line + text.replace(/\n#.*$/, '').split('\n').length - 1;
    }
  };
  for (const { lines, statements } of groups) {
    const { number: line } = lines[0];
    takeGrids(line);
    const [text, paragraph, isPlaced] = [joinLines(lines), paragraphs[line], statements.some(hasCells)];
    const [above, below] = [entries.at(-1), grids[next]];
    const isUnder = above !== undefined && paragraphs[Math.min(line, end)] === paragraph;
    const isKiller = statements[0].lines.length > 1;
    if (!isKiller && below && paragraphs[below.line] === paragraph && (!isUnder || over.at === paragraph)) {
      // Like a heading, a rule for the whole grid holds for each grid under it.
      if (isPlaced) over.grid += `\n${text}`;
      [over.paragraph, over.at] = [isPlaced ? '' : shared(text, line), paragraph];
    } else if (below && !isPlaced && !isUnder && (!above || over.text)) {
      over.text = shared(above ? text : `${over.text}\n${text}`, line);
    } else {
      const isDoubt = !isUnder && isPlaced && hasGrid && (hasRules || isKiller);
      if (isDoubt) doubt ||= line;
      if (!above || (hasGrid ? isDoubt && standsAlone : isKiller || !isUnder)) {
        entries.push({ line, text });
        hasGrid = false;
      } else {
        above.text += '\n'.repeat(Math.max(1, line - end)) + text;
        hasRules ||= isPlaced && isUnder;
      }
      end = lines[lines.length - 1].number;
    }
  }
  takeGrids(Infinity);
  return [entries, doubt];
}

/** Each grid gets a copy. */
function shared(text: string, line: number): string {
  if (text.length <= MAX_SHARED_LENGTH) return `\n${text}`;
  const message = `Rules that stand over several grids have at most ${formatCount(MAX_SHARED_LENGTH)} characters.`;
  throw new PuzzleError('too_large', message, { line });
}
