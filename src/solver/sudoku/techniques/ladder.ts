import type { Ladder, Technique } from '../../model/deduction.ts';
import { alignedPair, alignedTriple } from './aligned-exclusion.ts';
import { SudokuBoard, type SudokuTechnique } from './board.ts';
import * as killer from './cages/killer.ts';
import { dynamicChains, multipleChains, nishio, patternChains } from './chains/forcing.ts';
import { simpleChain } from './chains/simple.ts';
import { clueClash } from './clues/clash.ts';
import * as clues from './clues/one-clue.ts';
import { clueTotal } from './clues/totals.ts';
import { jellyfish, swordfish, xWing } from './fish.ts';
import { claiming, commonPeer, directClaiming, directPointing, pointing } from './intersections.ts';
import * as sets from './locked-sets.ts';
import { hiddenSingle, hiddenSingleInLine, nakedSingle } from './singles.ts';
import { threeStrongLinks, twoStrongLinks } from './strong-links.ts';
import { bug, uniqueLoop } from './uniqueness.ts';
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

/** Tells a technique when it last found nothing, so that it looks only at what has changed. */
const resuming = ({ find, ...facts }: SudokuTechnique, rank: number): Technique<SudokuBoard> => ({
  // The defaults give all of them one shape, which keeps the loops over them fast.
  assumesUniqueness: false,
  needsClues: false,
  isSingle: false,
  ...facts,
  find(board, budget) {
    if (facts.assumesUniqueness && !board.geometry.hasDeadlyPatterns) return undefined;
    const deduction = find(board, budget, board.lastMiss[rank] ?? 0);
    if (!deduction) board.lastMiss[rank] = board.changes;
    return deduction;
  },
});

/** A deduction's `explain` reads the board as it was found, so it must be called before the deduction is applied. */
export const sudokuLadder: Ladder<SudokuBoard> = {
  open: (model, budget) => new SudokuBoard(model, budget),
  techniques: TECHNIQUES.map(resuming),
  // On Sudoku Explainer's scale a long simple chain goes before a short Nishio.
  takesFirst: true,
};
