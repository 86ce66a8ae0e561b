import type { Ladder, Technique } from '../../model/deduction.ts';
import { PATTERN_NAMES } from '../../model/patterns.ts';
import { alignedPair, alignedTriple } from './aligned-exclusion.ts';
import { alsXz, sueDeCoq } from './almost-locked.ts';
import { SudokuBoard, type SudokuTechnique } from './board.ts';
import * as killer from './cages/killer.ts';
import { dynamicChains, multipleChains, nishio, patternChains } from './chains/forcing.ts';
import { simpleChain } from './chains/simple.ts';
import { clueClash } from './clues/clash.ts';
import * as clues from './clues/one-clue.ts';
import { clueTotal } from './clues/totals.ts';
import { finnedFish, jellyfish, swordfish, xWing } from './fish.ts';
import { claiming, commonPeer, directClaiming, directPointing, pointing } from './intersections.ts';
import * as sets from './locked-sets.ts';
import { colouring, remotePair, wWing, xChain, xyChain } from './named-chains.ts';
import { hiddenSingle, hiddenSingleInLine, nakedSingle } from './singles.ts';
import { threeStrongLinks, twoStrongLinks } from './strong-links.ts';
import { bug, uniqueLoop, uniqueRectangle } from './uniqueness.ts';
import { vwxyzWing, wxyzWing, xyWing, xyzWing } from './wings.ts';

/** In the order of Sudoku Explainer's scale, with those for diagonals, regions, cages and clues among them. */
export const TECHNIQUES: readonly SudokuTechnique[] = [
  hiddenSingle,
  killer.cageLastCell,
  clues.clueSingle,
  clues.clueLimits,
  clues.clueRemainder,
  hiddenSingleInLine,
  directPointing,
  directClaiming,
  sets.directHiddenPair,
  killer.ruleOf45,
  nakedSingle,
  killer.cageCombination,
  clues.clueCandidates,
  sets.directHiddenTriple,
  pointing,
  killer.cagePointing,
  clues.cluePointing,
  claiming,
  commonPeer,
  sets.nakedPair,
  clues.clueCombination,
  xWing,
  killer.inniesOrOuties,
  clueTotal,
  sets.hiddenPair,
  killer.cageClash,
  clueClash,
  sets.nakedTriple,
  swordfish,
  killer.inniesLessOuties,
  sets.hiddenTriple,
  twoStrongLinks,
  xyWing,
  xyzWing,
  uniqueLoop,
  sets.nakedQuad,
  killer.areaClash,
  jellyfish,
  sets.hiddenQuad,
  threeStrongLinks,
  wxyzWing,
  bug,
  vwxyzWing,
  alignedPair,
  simpleChain,
  alignedTriple,
  nishio,
  multipleChains,
  dynamicChains,
  patternChains,
];

/** Patterns that the scale has no place for. They would lower ratings, so only a hint tries them, before any other chain. */
const HINT_TECHNIQUES: readonly SudokuTechnique[] = [
  uniqueRectangle,
  ...finnedFish,
  remotePair,
  colouring,
  xChain,
  wWing,
  sueDeCoq,
  xyChain,
  alsXz,
];

/** Tells a technique when it last found nothing, so that it looks only at what has changed. */
function resuming({ find, ...facts }: SudokuTechnique, rank: number): Technique<SudokuBoard> {
  const suits = ({ geometry }: SudokuBoard) => !facts.assumesUniqueness || geometry.hasDeadlyPatterns;
  return {
    // The defaults give all of them one shape, which keeps the loops over them fast.
    leastSide: 0,
    assumesUniqueness: false,
    needsClues: false,
    isSingle: false,
    patterns: PATTERN_NAMES.filter((pattern) => pattern === facts.name),
    ...facts,
    find(board, budget) {
      if (!suits(board)) return undefined;
      const deduction = find(board, budget, board.lastMiss[rank] ?? 0);
      if (!deduction) board.lastMiss[rank] = board.changes;
      return deduction;
    },
    forEach(board, budget, visit) {
      if (suits(board)) find(board, budget, 0, visit);
    },
  };
}

/** A deduction's `explain` reads the board as it was found, so it must be called before the deduction is applied. */
const ladderOf = (techniques: readonly SudokuTechnique[]): Ladder<SudokuBoard> => ({
  open: (model, budget) => new SudokuBoard(model, budget),
  techniques: techniques.map(resuming),
  // On Sudoku Explainer's scale a long simple chain goes before a short Nishio.
  takesFirst: true,
});

export const sudokuLadder = ladderOf(TECHNIQUES);
export const hintLadder = ladderOf(TECHNIQUES.toSpliced(TECHNIQUES.indexOf(simpleChain), 0, ...HINT_TECHNIQUES));
