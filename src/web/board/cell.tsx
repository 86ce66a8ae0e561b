import { type Diagram, isBlank, type Spot } from '../game/diagram.ts';
import { HIGHLIGHTS, type Look } from './looks.ts';
import { type MarkLayout, Marks } from './marks.tsx';

interface Props {
  diagram: Diagram;
  spot: Spot;
  look: Look;
  layout: MarkLayout;
  typing?: string;
  /** Its role, and how it takes the focus. */
  control: object;
}

export function Cell({ diagram, spot, look, layout, typing, control }: Props) {
  const { puzzle, spell, drawing } = diagram;
  const { row, column, key, given } = spot;
  const { value, marks } = look;
  const grid = 'grid' in puzzle ? puzzle.grid : undefined;
  const cage = grid?.cages?.find(({ cells }) => cells.some((cell) => cell.row === row && cell.column === column));
  const isCageCorner = cage?.cells.every((cell) => cell.row > row || (cell.row === row && cell.column >= column));
  const region = grid?.regions?.[row - 1]?.[column - 1];
  const letter = diagram.kind === 'cryptarithm' ? key : undefined;
  const text = typing ?? (value === undefined ? undefined : spell(value));
  const isBareLetter = letter && !isBlank(letter) && text === undefined && marks.length === 0;

  const label = [
    letter ? `${isBlank(letter) ? 'Blank' : 'Letter'} ${letter}` : `Row ${row}, column ${column}`,
    value === undefined ? 'empty' : `${given === undefined ? '' : 'given '}${spell(value)}`,
    marks.length > 0 && `marks ${marks.map((mark) => spell(mark)).join(' ')}`,
    region !== undefined && `region ${region}`,
    cage && `in a cage of ${cage.cells.length} cells${cage.sum === undefined ? '' : ` that add up to ${cage.sum}`}`,
    ...(drawing?.names ?? []).map(
      ({ name, cells }) => cells.includes(key) && `${name}, cell ${cells.indexOf(key) + 1} of ${cells.length}`,
    ),
    look.highlight && HIGHLIGHTS[look.highlight],
  ];
  const classes = ['cell', given !== undefined && 'given', look.highlight, look.isSelected && 'selected'];
  return (
    <div
      {...control}
      class={classes.filter(Boolean).join(' ')}
      style={{ gridArea: `${row} / ${column}` }}
      data-key={key}
    >
      <span class="unseen">{label.filter(Boolean).join(', ')}</span>
      <span class="face" aria-hidden="true">
        {isCageCorner && !drawing && <span class="corner">{cage?.sum}</span>}
        {letter && <span class={isBareLetter ? 'letter' : 'corner'}>{letter}</span>}
        {text !== undefined && <span class="value">{text}</span>}
        {text === undefined && marks.length > 0 && <Marks diagram={diagram} look={look} layout={layout} />}
      </span>
    </div>
  );
}
