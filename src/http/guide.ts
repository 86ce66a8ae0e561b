/** The top of Swagger UI, in Markdown. A test solves each cryptarithm in its table. */
export const GUIDE = `
Solves, explains, rates and sets cryptarithms, Sudoku, Numbrix, Hidato and magic squares, exactly.
**To solve and play on a board, open [the puzzle page](/play).**

Open a route below, paste a puzzle over its example, set any options, and press Execute. For text, a picture or a stream,
choose the media type under Responses. Options may also go in a JSON body, and then win.

### Cryptarithms

Each letter stands for a digit. Different letters take different digits, and no word starts with zero.

| Write | As in |
| --- | --- |
| A sum, in any script | \`SEND+MORE=MONEY\` |
| \`- * / // % ^\` and brackets | \`(A+B+C)^3=ABC\` |
| Unary minus, or unary plus at the start of a side or a bracket | \`SEND+MORE==+MONEY\` |
| \`= == != < <= > >=\`, with \`;\` between several | \`A+B=9; A*B=20; A<B\` |
| Digits as themselves, and \`?\` for any digit | \`?7+2?=85\` |

A column sum, a long multiplication, a long division or a square root may be pasted as it is printed.

### Grids

| \`kind\` | Rules |
| --- | --- |
| \`sudoku\` | Each value once in each row, column and box. It may have diagonals, jigsaw regions, killer cages, and \`constraints\` such as \`thermo: r1c1 r1c2\` on a line under the grid. An f-puzzles link is read too. |
| \`numbrix\` | The numbers from 1 up make a path, in which each touches the next along an edge. |
| \`hidato\` | The same, along an edge or at a corner. |
| \`magic\` | 1 to n², with the same sum in every row, column and diagonal. |

Write one row a line, or a whole Sudoku on one line. An entry is one character, with \`A\` to \`Z\` for 10 to 35, or a number
between spaces or commas. \`.\` or \`-\` is a blank, and \`#\` is a hole in a path's board. Frames, CSV, Markdown tables and
nested lists are read too.

### Answers

\`status: complete\` proves that there are no other solutions, so with \`count: 1\` the solution is unique. After \`limit\` or
\`timeout\` there may be more. A text that fits two puzzles is refused as \`ambiguous_puzzle\`, with a request for each.
`
  .trim()
  // Swagger UI would keep these breaks.
  .replace(/(?<=[^\n|])\n(?=[^\n|])/g, ' ');
