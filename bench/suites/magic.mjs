import { solveMagic } from '../peers/minizinc.mjs';
import { corpus } from '../support/corpora.mjs';
import { CAP_MS, compareTotals, ofKind } from '../support/first-solutions.mjs';
import { peer } from '../support/options.mjs';

const minizinc = peer('minizinc');
const peers = minizinc && { Gecode: (_kind, cells) => solveMagic(minizinc, cells, CAP_MS) };
compareTotals('Magic squares', ofKind('magic', corpus('magic.jsonl')), peers);
