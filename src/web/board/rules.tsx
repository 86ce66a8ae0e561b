import type { SavedDrawing } from '../saved/format.ts';

// The service's drawing of a variant's rules, whose cells are 40 across. board.css gives each ink its colour.

const TO_CELLS = 'translate(0.5 0.5) scale(0.025)';

const colourOf = (ink?: string) => (ink ? `var(--${ink}-ink, var(--muted))` : 'none');

const pathsOf = (strokes: SavedDrawing['lines']) =>
  strokes.map(({ path, fill, stroke, width, dash, ends }, index) => (
    <path
      key={index}
      d={path}
      style={{ fill: colourOf(fill), stroke: colourOf(stroke) }}
      stroke-width={width}
      stroke-dasharray={dash?.join(' ')}
      stroke-linecap={ends}
      stroke-linejoin={ends === 'round' ? 'round' : undefined}
    />
  ));

export const UnderRules = ({ shading, lines }: SavedDrawing) => (
  <g class="drawn" transform={TO_CELLS}>
    <g class="shading">{pathsOf(shading)}</g>
    {pathsOf(lines)}
  </g>
);

export const OverRules = ({ clues, labels }: SavedDrawing) => (
  <g class="drawn" transform={TO_CELLS}>
    {pathsOf(clues)}
    {labels.map(({ text, x, y, size, ink }, index) => (
      <text key={index} x={x} y={y} font-size={size} style={{ fill: colourOf(ink) }}>
        {text}
      </text>
    ))}
  </g>
);
