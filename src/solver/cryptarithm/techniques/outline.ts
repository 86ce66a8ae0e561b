// Telling a case: an outline of what it leads to, and the working that argues each link.
import { listed } from '../../core/words.ts';
import type { LetterBoard } from './board.ts';
import { supposing } from './cases.ts';
import { type Argument, findingOf, type Refutation } from './script.ts';
import { claim, clauseOf, outcomesOf } from './words.ts';

/** A sentence of the working, with the board that it argues from. */
export interface Line {
  text: string;
  board: LetterBoard;
  argument: Argument;
}

/** What is supposed, the links that follow, and then a fault or further cases. */
interface Case {
  /** Such as "2.1" for the first case within the second. The outermost has none. */
  number: string;
  supposed: string;
  /** Each with its source. */
  links: string[];
  /** The digits among them. */
  digits: string[];
  fault?: string;
}

/** An outline of more links than this is too long to read. It names only the digits, and leaves the rest to the working. */
const MAX_LINKS = 16;

export function tellCase(board: LetterBoard, { supposed, script }: Refutation): { outline: string; working: Line[] } {
  const cases: Case[] = [];
  const working: Line[] = [];
  const visit = (now: LetterBoard, unknown: number, script: Argument[], number: string) => {
    const told: Case = {
      number,
      supposed: claim(now, { unknown, values: now.candidates[unknown] }),
      links: [],
      digits: [],
    };
    cases.push(told);
    const split = script.findIndex(({ refutes }) => refutes);
    for (const argument of split < 0 ? script : script.slice(0, split)) addLink(told, now, argument, working);
    if (split < 0 || now.isBroken) return;
    if (split === 0) working.push({ text: `${labelOf(told, 'Suppose')}.`, board: now.copy(), argument: script[0] });
    const [pivot] = script[split].reads;
    let count = 0;
    const next = () => `${number}${number && '.'}${++count}`;
    let index = split;
    for (; script[index]?.refutes?.supposed.unknown === pivot; index++) {
      const finding = findingOf(script[index], now);
      const further = script[index].refutes as Refutation;
      if (!finding) continue;
      visit(supposing(now, further.supposed), pivot, further.script, next());
      now.apply(finding);
    }
    // What the others leave is the last case.
    if (!now.isBroken) visit(now, pivot, script.slice(index), next());
  };
  visit(supposing(board, supposed), supposed.unknown, script, '');
  const isBrief = cases.length > 1 && working.length > MAX_LINKS;
  return { outline: cases.map((one) => outlineOf(one, isBrief)).join(' '), working };
}

const labelOf = ({ number, supposed }: Case, lead: string) => `${number ? `Case ${number},` : lead} ${supposed}`;

function addLink(told: Case, board: LetterBoard, argument: Argument, working: Line[]): void {
  const finding = board.isBroken ? undefined : findingOf(argument, board);
  if (!finding) return;
  const { place, sources } = argument;
  const clause = clauseOf(board, finding);
  working.push({ text: `${labelOf(told, 'If')}: ${clause}.`, board: board.copy(), argument });
  const letters = finding.narrowed.filter(({ unknown }) => board.isLetter(unknown));
  // A carry goes without saying beside the digit that completes its column.
  const shown = finding.technique === 'column' && letters.length > 0 ? { ...finding, narrowed: letters } : finding;
  const link = place ? `${outcomesOf(board, shown)} (${place})` : clause;
  const need = finding.impossible && finding.need?.();
  const fault =
    finding.impossible && sources ? (need ? `${place} needs ${need}` : `no digits left fit ${place}`) : clause;
  board.apply(finding);
  if (board.isBroken) {
    told.fault = fault;
    return;
  }
  told.links.push(link);
  told.digits.push(...letters.filter(({ values }) => values.length === 1).map((one) => claim(board, one)));
}

function outlineOf(told: Case, isBrief: boolean): string {
  const { number, links, digits, fault } = told;
  const found = isBrief ? listed(digits) : links.join('; ');
  const end = found && fault ? `${found}; but ${fault}` : found || fault;
  return end ? `${labelOf(told, 'If')}${number ? ':' : ', then'} ${end}.` : `${labelOf(told, 'Suppose')}.`;
}
