import { runCadical } from '../peers/cadical.mjs';
import { corpus } from '../support/corpora.mjs';
import { CAP_MS, compareTotals, ofKind } from '../support/first-solutions.mjs';
import { peer } from '../support/options.mjs';

const cadical = peer('cadical');
const peers = cadical && { CaDiCaL: (kind, cells) => runCadical(cadical, kind, cells, { capMs: CAP_MS }) };
for (const set of ['sudoku-16', 'sudoku-25', 'sudoku-36', 'sudoku-minimal-25']) {
  compareTotals(set, ofKind('sudoku', corpus(`${set}.jsonl`)), peers);
}
