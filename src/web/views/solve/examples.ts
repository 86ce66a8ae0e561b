import type { Draft } from '../../saved/format.ts';

/** Any text may state constraints, which a reader of version 1 would skip as prose. */
export const DRAFT_VERSION = 2;

export const draftOf = (text: string, rules: Draft['rules'] = {}): Draft => ({
  version: DRAFT_VERSION,
  text,
  kind: 'auto',
  rules,
});

/** Its text states all its rules, so none is left behind for the next text. */
const example = (name: string, text: string) => ({ name, draft: draftOf(text.replace(/^\n/, '')) });

export const EXAMPLES = [
  example(
    'Sudoku',
    `
2 . . 9 . . . . .
. 6 . . 1 . 4 . .
. 9 1 2 . 3 . . .
. . . 4 . . 5 9 .
. 4 2 . . . 1 6 .
. 1 5 . . 2 . . .
. . . 7 . 4 2 8 .
. . 8 . 2 . . 7 .
. . . . . 9 . . 3`,
  ),
  example(
    'Killer',
    '3x3::k:1792:3329:2306:4355:4355:3844:2821:2822:2822:1792:3329:2306:2311:2056:3844:2821:2822:1545:4362:2315:2315:' +
      '2311:2056:3844:3596:4365:1545:4362:5902:5902:3599:2056:2320:3596:4365:4365:4362:5902:5902:3599:3599:2320:2321:' +
      '1298:4371:4116:4373:4373:4373:3094:3094:2321:1298:4371:4116:4116:2327:2327:2328:2328:2328:5401:3354:1051:1051:' +
      '1820:1309:3870:2847:2847:5401:3354:3872:3872:1820:1309:3870:2849:2849:5401:3354:',
  ),
  example(
    'Jigsaw',
    `
..5..2.8.8..96....9...78..6.5....7...7...........41.3.39..54.2...6.2...9....1...3
AAAABBCCCAABBBBCCCAAABBBCCCDDDEEEFGGDDDEEEFFGDDHEEEFGGHDHIIIFGGHHHIIIFGGHHHIIIFFF`,
  ),
  example('Sudoku X', '8..2.......2...6..1.....3.......6.71..67.12..37.8.......9.....4..5...7.......4..9\ndiagonals'),
  example(
    'Thermometers',
    `
. . 2 . . . . . .
. . . . . . . . .
. 7 3 . . . . . .
. . . . . . . . .
5 3 8 . . . . . .
. . . . 4 . . . .
. . . . . 9 . . .
. . . . . . . . 4
. . . . . 3 . . .
thermo: r9c8 r8c8 r7c9 r6c9
thermo: r2c1 r3c1 r3c2 r2c3
thermo: r7c2 r7c3 r8c3 r8c4 r8c5
thermo: r5c9 r5c8 r4c7 r3c7 r3c8
thermo: r4c2 r5c2 r5c3 r4c4
thermo: r6c4 r5c5 r4c5 r3c4 r2c4
thermo: r9c3 r8c2 r7c1 r6c1 r6c2
thermo: r7c7 r6c7 r6c8 r7c8`,
  ),
  example(
    'Arrows',
    `
. . . . . . . . 6
2 . . . . . . . .
7 . . . . . . . .
. . . . . . 6 2 .
. . 7 . . . . . .
6 . . 1 . . . . .
. . . . . . . . .
4 . 1 . . . . 9 .
. . . . . . 7 . .
arrow r7c7: r7c6 r8c5 r7c4 r7c3
arrow r4c7: r4c8 r3c8 r3c7
arrow r5c3: r5c4 r6c4 r6c5
arrow r3c1: r2c1 r1c1 r1c2
arrow r2c4: r2c5 r2c6 r3c6
arrow r4c6: r5c7 r5c8 r5c9
arrow r5c2: r4c2 r4c3 r3c4
arrow r2c8: r1c8 r1c7
arrow r9c5: r9c4 r9c3
arrow r9c1: r8c1 r7c1
arrow r6c7: r6c6 r5c6`,
  ),
  example(
    '16×16',
    `
.D9E.BA..4..5F..
7..59..1A.C..83.
.C.6.4E8235.A70.
.1.A..5...6B...E
6FE....A.....4B3
.A.81.32....FC.7
..34...C.......5
..7.EF49.03.1D6.
.0...E.B457.6...
...2..94160C7B5.
...BF60..E.28..D
.56.7.1DF8.34.E.
.E.7..63..4.CA..
5.41BA.E3.F0.6.8
.6BF4.2..1..3.D0
...0.9C....62.1.`,
  ),
  example(
    'Numbrix',
    `
# Numbrix
 1  .  3  .  5  .  7  .  9
 .  .  .  .  .  .  .  .  .
49  .  .  .  .  .  .  . 19
 .  .  .  .  .  .  .  .  .
53  .  .  .  .  .  .  . 25
 .  .  .  .  .  .  .  .  .
55  .  .  .  .  .  .  . 27
 .  .  .  .  .  .  .  .  .
67  . 69  . 71  . 81  . 79`,
  ),
  example(
    'Hidato',
    `
# Hidato
 X  .  .  X  .  .  X
 . 25  .  . 30  1  .
26  .  .  . 39 34  .
 . 19  .  X  . 35  .
15  .  8  7  . 37  .
 X  . 13  9  6  .  X
 X  X  .  .  .  X  X`,
  ),
  example('Magic square', '.  .  .  8\n.  .  . 10\n.  6  .  .\n.  .  5  1'),
  example('Word sum', 'SEND + MORE = MONEY'),
  example('Long multiplication', '  ?7\n× 3?\n----\n ?0?\n??1\n----\n???3'),
  example('Long division', '     ?3\n    ---\n17 )???\n    ?4\n    --\n     5?\n     ??\n     --\n      0'),
];
