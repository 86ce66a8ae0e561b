import { type Form, squareDraft } from '../form.ts';
import { manyPuzzlesError } from '../one-line.ts';
import { joinRows, type Row, syntaxError } from '../rows.ts';

const GAME = /<game\s|<!--/g;
const DATA = /\sdata ?= ?["']([^"']*)["']/;

export const isXml = (text: string): boolean => /^<(?:\?xml|opensudoku|game\s|!--)/.test(text.trimStart());

/** The `data` of each `<game>`, which is empty if it has none. */
export function* gamesIn({ text, line }: Row): Generator<Row> {
  const starts = new RegExp(GAME);
  let lineEnd = text.indexOf('\n');
  for (let start = starts.exec(text); start; start = starts.exec(text)) {
    const end = text.indexOf(start[0] === '<!--' ? '-->' : '>', start.index);
    starts.lastIndex = end < 0 ? text.length : end;
    if (start[0] === '<!--') continue;
    for (; lineEnd >= 0 && lineEnd < start.index; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
    yield { text: DATA.exec(text.slice(start.index, starts.lastIndex))?.[1] ?? '', line, indent: 0 };
  }
}

/** OpenSudoku's XML, with one `<game data="…"/>`. */
export const openSudoku: Form = ({ lines }) => {
  if (!isXml(lines[0].text)) return undefined;
  const [game, second] = gamesIn(joinRows(lines));
  if (second) throw manyPuzzlesError(second.line);
  if (!game || !/^[\d.]{81}$/.test(game.text)) {
    throw syntaxError(
      'The only XML that is read is that of OpenSudoku: <game data="…"/>, with 81 digits.',
      game ?? lines[0],
    );
  }
  return squareDraft(
    'chars',
    [{ row: game, entries: [...game.text] }],
    lines.filter(({ line }) => line !== game.line),
  );
};
