import { filled, range } from '../../../core/numbers.ts';
import type { Search } from '../../../core/search.ts';
import { MAX_WORKING_SIZE, type Multiplication } from '../../layout.ts';
import type { Comparison, Domains } from '../../puzzle.ts';
import { searchWorking } from './search.ts';

/** Residues and intervals, in doubles, see only the ends of a longer product. */
const MAX_DIGITS_FOR_DOUBLES = 15;
const FEW_BLANKS = 10;

/**
 * Solves `word * word = word`, where it is long and has many blanks, as a long multiplication whose partial products are
 * all blank. Returns false, having done nothing, for any other comparison.
 */
export function searchBareProduct({ left, relation, right }: Comparison, domains: Domains, search: Search): boolean {
  const [factors, [{ word: product }]] = left.length === 1 ? [right, left] : [left, right];
  if (relation !== '=' || left.length + right.length !== 4 || factors[2]?.kind !== 'multiply') return false;
  const { base, isDistinct, least, most } = domains;
  if (product.length <= MAX_DIGITS_FOR_DOUBLES || isDistinct.filter((is) => !is).length <= FEW_BLANKS) return false;
  const [multiplicand, multiplier] = [factors[0].word, factors[1].word].sort((a, b) => b.length - a.length);
  if (multiplier.length * Math.max(multiplicand.length, product.length) > MAX_WORKING_SIZE) return false;

  const width = multiplicand.length + 1;
  const rows = range(multiplier.length).map((shift) => {
    const word = range(width).map((place) => least.length + shift * width + place);
    return { word, shift, mayBeZero: true, padding: [] };
  });
  const working: Multiplication = { operation: 'multiplication', multiplicand, multiplier, rows, product };
  const added = filled(rows.length * width, 0);
  const widened = {
    base,
    isDistinct: isDistinct.concat(added.map(() => false)),
    least: least.concat(added),
    most: most.concat(added.map(() => base - 1)),
  };
  searchWorking(() => [working], widened, search, least.length);
  return true;
}
