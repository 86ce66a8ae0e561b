import type { LetterBoard } from './board.ts';
import { repertoireOf } from './ladder.ts';
import {
  type Argument,
  type CaseTechnique,
  findingOf,
  focus,
  follow,
  type Goal,
  type Repertoire,
  trim,
} from './script.ts';

/** The work allowed for each of the passes. A script is sound however few of them end. */
const PASS_WORK = 4e7;
/** A pass keeps a board for each step. This bounds the steps times the unknowns, and so the memory. */
const MAX_KEPT = 3e6;

/** Tells the same solution with fewer steps, and none harder. */
export function shorten(start: LetterBoard, script: Argument[], isGoal: Goal): Argument[] {
  if (script.length * start.candidates.length > MAX_KEPT) return script;
  const ceiling = script.reduce((most, { technique }) => Math.max(most, technique.rating), 0);
  const easyEnough = repertoireOf(start.problem, ceiling);
  const replanned = replan(start, easyEnough, script, isGoal);
  const [shortest] = (replanned ? [replanned, script] : [script])
    .map((one) => trim(start, one, isGoal, PASS_WORK))
    .sort((a, b) => a.length - b.length);
  return focus(start, shortest, isGoal, PASS_WORK);
}

const isTurningPoint = ({ technique }: Argument) => !('argumentsFor' in technique);

/**
 * Keeps only the turning points of a script, which are its cases and trials, and argues the rest afresh. It leaves out
 * each turning point without which the later ones can still be argued, perhaps in other words.
 */
function replan(start: LetterBoard, repertoire: Repertoire, script: Argument[], isGoal: Goal): Argument[] | undefined {
  const play = (board: LetterBoard, plan: Argument[], boards?: LetterBoard[]) => {
    const played: Argument[] = [];
    for (const point of plan) {
      boards?.push(board.copy());
      if (board.isBroken) continue;
      const argument = findingOf(point, board) ? point : reargue(point, board, repertoire);
      const finding = argument && findingOf(argument, board);
      if (!finding) continue;
      played.push(argument);
      follow(board, repertoire, played, { changed: board.apply(finding), ceiling: Infinity });
    }
    return isGoal(board) ? played : undefined;
  };
  const opened = start.copy();
  const opening: Argument[] = [];
  follow(opened, repertoire, opening, { ceiling: Infinity });
  let plan = script.filter(isTurningPoint);
  const boards: LetterBoard[] = [];
  if (!play(opened.copy(), plan, boards)) return undefined;
  start.budget.attempt(PASS_WORK, () => {
    for (let index = plan.length - 1; index >= 0; index--) {
      const rest = play(boards[index], plan.slice(index + 1));
      if (rest) plan = [...plan.slice(0, index), ...rest.filter(isTurningPoint)];
    }
  });
  const played = play(opened, plan);
  return played && [...opening, ...played];
}

function reargue({ technique, supposed }: Argument, board: LetterBoard, repertoire: Repertoire): Argument | undefined {
  const values = supposed?.values.filter((value) => board.candidates[supposed.unknown].includes(value)) ?? [];
  if (!supposed || values.length === 0) return undefined;
  return (technique as CaseTechnique).against(board, repertoire, { ...supposed, values });
}
