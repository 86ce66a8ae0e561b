import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explainGrid } from '../../src/index.ts';
import { KINDS } from '../../src/solver/kinds.ts';

const firstUse = (technique, kind, rows, rules) =>
  explainGrid(rows.replaceAll('/', '\n'), { kind, ...rules }).steps.find((step) => step.technique === technique);

// biome-ignore format: a table
test.each([
  ['only_exit', 'numbrix', '1 - -/6 - -/- - -', '2 must be next to 1 (r1c1), whose only blank neighbour is r1c2.'],
  ['only_place', 'numbrix', '- 8 -/6 1 -/- - -', '7 must be next to 6 (r2c1) and next to 8 (r1c2). The only such cell is r1c1.'],
  ['distance', 'numbrix', '- - 3/- 9 -/- 6 -', '4 must be next to 3 (r1c3) and 2 steps from 6 (r3c2), going through blank cells.'],
  ['dead_end', 'numbrix', '- - - -/- - - 16/- 13 - -/- - - -', 'reach r1c4 only from r1c3 (as 15 cannot be in r1c4), so it ends there. As 16 is in r2c4, that end is 1.'],
  ['corridor', 'numbrix', '- - - -/8 - - 1/- - - -/16 - - -', 'r1c4, and its only ways in and out are r1c3 and 1 (r2c4). So it is next to 1 on the path, and holds 2.'],
  ['only_number', 'hidato', '2 - -/- - -/- 4 7', 'only 9 can stand in r1c3, 2 steps from 7 (r3c3).'],
  ['forced_route', 'numbrix', '- - - 10/16 - - -/- - 7 -/- - - -', 'Only the path from 1 to 7 (r3c3) can reach r4c1 and r4c4. Every route that takes them in has 3 in r4c2.'],
  ['bottleneck', 'hidato', '- 5 2/- - -/- - -', 'from 2 (r1c3) to 5 (r1c2) that uses no cell twice passes through r2c2, so 1, 6, 7, 8 and 9 cannot be there.'],
  ['only_place', 'hidato', '- 5 2/- - -/- - -', 'The only such cell is r2c3 (already ruled out: 1 from r2c2).'],
  ['what_if', 'hidato', '- - - -/- - - 1/5 - - -/- 9 11 -', '10 can be only in r3c2 or r3c3. With 10 in r3c2, no number can get to r4c1: that leaves 10 in r3c3.'],
  ['last_cell', 'magic', '- - -/- - -/4 3 -', 'each line makes 45 / 3 = 15. Row 3 has 4 + 3 = 7 and must make 15, so r3c3 is 8.'],
  ['centre', 'magic', '- - -/9 - -/- - 8', 'make 60, which is all nine cells (45) and r2c2 three times more, so r2c2 is 5.'],
  ['pairs', 'magic', '- - - 13/11 - - 16/- - 15 2/- - - 3', 'r2c2 and r2c3 add up to 7. Their candidates make that only as 1 + 6, in some order, so r2c2 and r2c3 must be 1 or 6.'],
  ['only_value', 'magic', '- 2 13 -/- - - 3/- - - -/1 8 - 14', '9 is the only unplaced value that is still a candidate in r2c2.'],
  ['only_place', 'magic', '1 - - 7/- - - -/8 - - 2/- - 3 14', '6 is still to be placed, and is no longer a candidate in any blank but r2c3.'],
  ['bounds', 'magic', '- - - 1/11 2 - 8/- - - -/- 3 - -', 'add up to 23. The 2 smallest unplaced values make 4 + 5 = 9, so none of these cells is over 14.'],
  ['reserved_value', 'magic', '10 - - -/- - - -/6 11 - -/- - 12 14', 'only as 3 + 5, in some order, so no cell outside this line can hold 3 or 5.'],
  ['combinations', 'magic', '6 8 - 11/- - - -/15 - 2 -/- - - -', 'r2c2, r3c2 and r4c2 add up to 26. Their candidates make that only as 10 + 3 + 13, '],
  ['combinations', 'magic', '- - - -/- 2 - 8/- - - -/- 3 - -', 'Then 12 in r1c4 would leave 22 for r2c3, r3c2 and r4c1, which the candidates there cannot make'],
  ['what_if', 'magic', '10 - - -/- - - -/6 11 - -/- - 12 14', 'r2c1 can be only 13 or 15. With 13 in r2c1, r1c4 has no candidate left (row 1 allows 1, 2, 7, 8, 9, 15 or 16; of those, column 4 allows 1 or 7;'],
])('%s fires in the %s %s', (technique, kind, rows, words) => {
  expect(firstUse(technique, kind, rows).text).toContain(words);
});

test('a step on a path cites the places that its routes use, and none that was ruled out', () => {
  const cited = (technique) =>
    firstUse(technique, 'hidato', '- 5 2/- - -/- - -').because.filter(({ row, value }) => row > 1 && value);
  expect(cited('bottleneck')).toContainEqual({ row: 2, column: 3, value: 3 });
  expect(cited('only_place')).not.toContainEqual({ row: 2, column: 2, value: 1 });
});

test.each([
  [
    '7 - 3/- - -/- 2 -',
    1.8,
    'equals that of row 1. What is on both sides cancels and leaves r2c2 + 2 = 7 + 3, so r2c2 is 8.',
  ],
  ['- 9 2/3 - 7/8 1 -', 4, 'leaves 2 × r1c1 + 9 + 2 = 3 + 7 + 8 + 1, so r1c1 is 4.'],
])('compare_lines settles %s with no sum to go on', (rows, rating, words) => {
  expect(firstUse('compare_lines', 'magic', rows, { values: 'any' })).toMatchObject({
    rating,
    text: expect.stringContaining(words),
  });
});

test.each(['numbrix', 'magic'])('the manual gives the least rating of each technique for %s', (kind) => {
  const page = readFileSync(new URL('../../docs/explaining.md', import.meta.url), 'utf8');
  for (const { name, leastRating } of KINDS[kind].ladder.techniques) {
    expect(page).toContain(`| \`${name}\` | ${leastRating.toFixed(1)}`);
  }
});
