import { distinct } from '../../model/primitives.ts';
import { defineRule, pairsAt } from './define.ts';

export const antiKnight = defineRule({
  type: 'antiKnight',
  noun: 'anti-knight rule',
  inWords: 'knight.{0,3}moves?',
  aliases: ["knight's move", 'knight'],
  fpuzzles: { key: 'antiknight' },
  sentence: () => "Cells a knight's move apart hold different values.",
  compile: (_, { side }) =>
    pairsAt(side, [
      [1, 2],
      [2, 1],
      [1, -2],
      [2, -1],
    ]).map(distinct),
});

export const antiKing = defineRule({
  type: 'antiKing',
  noun: 'anti-king rule',
  inWords: 'king.{0,3}moves?',
  aliases: ["king's move"],
  fpuzzles: { key: 'antiking' },
  sentence: () => 'Cells that touch at a corner hold different values.',
  compile: (_, { side }) =>
    pairsAt(side, [
      [1, 1],
      [1, -1],
    ]).map(distinct),
});
