import { arrow } from './arrow.ts';
import { between, lockout } from './between.ts';
import { antiKing, antiKnight } from './chess.ts';
import { clone } from './clone.ts';
import { different } from './different.ts';
import { disjoint } from './disjoint.ts';
import { difference, nonconsecutive, noRatio, ratio } from './dots.ts';
import { doubleArrow } from './double-arrow.ts';
import { entropic, modular } from './entropic.ts';
import { maximum, minimum } from './extreme.ts';
import { greater } from './greater.ts';
import { columnIndex, rowIndex } from './indexing.ts';
import { littleKiller } from './little-killer.ts';
import { nabner } from './nabner.ts';
import { palindrome } from './palindrome.ts';
import { even, odd } from './parity.ts';
import { quadruple } from './quadruple.ts';
import { regionSum } from './region-sum.ts';
import { renban } from './renban.ts';
import { sandwich } from './sandwich.ts';
import { skyscraper } from './skyscraper.ts';
import { noXV, sum } from './sum.ts';
import { slowThermo, thermo } from './thermo.ts';
import { whisper } from './whisper.ts';
import { xSum } from './x-sum.ts';
import { zipper } from './zipper.ts';

/** The types that `constraints` takes. */
export const RULES = [
  thermo,
  slowThermo,
  arrow,
  doubleArrow,
  whisper,
  renban,
  nabner,
  palindrome,
  between,
  lockout,
  entropic,
  modular,
  zipper,
  regionSum,
  difference,
  ratio,
  nonconsecutive,
  noRatio,
  greater,
  sum,
  noXV,
  different,
  even,
  odd,
  maximum,
  minimum,
  quadruple,
  clone,
  rowIndex,
  columnIndex,
  littleKiller,
  sandwich,
  xSum,
  skyscraper,
  antiKnight,
  antiKing,
  disjoint,
];
