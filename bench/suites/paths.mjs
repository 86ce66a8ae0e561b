import { runCadical } from '../peers/cadical.mjs';
import { corpus } from '../support/corpora.mjs';
import { CAP_MS, compareTotals, ofKind } from '../support/first-solutions.mjs';
import { peer } from '../support/options.mjs';

const cadical = peer('cadical');
const model = (edges) => (kind, cells) => runCadical(cadical, kind, cells, { capMs: CAP_MS, edges });
const puzzles = ['numbrix', 'hidato'].flatMap((kind) => ofKind(kind, corpus(`${kind}.jsonl`)));
compareTotals('Numbrix and Hidato', puzzles, cadical && { CaDiCaL: model(false), 'CaDiCaL with edges': model(true) });
