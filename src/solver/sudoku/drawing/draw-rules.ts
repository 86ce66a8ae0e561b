import { groupBy } from '../../core/words.ts';
import { cellName } from '../../model/cells.ts';
import { constraintsOf, type Model, type Rule, rulesOf } from '../../model/model.ts';
import { definitionOf, isStated } from '../rules/stated.ts';
import { Canvas } from './canvas.ts';
import { Pen } from './pen.ts';
import type { RuleDrawing } from './schema.ts';

const ABOUT_NOTES = 'A small letter in a cell points to a note, where r1c2 is row 1, column 2.';

/** The one drawing of a puzzle's rules, which the SVG, the PDF and the page all show. */
export function drawRules(model: Model, cornerSize?: number): RuleDrawing {
  const canvas = new Canvas(model.shape.rows, cornerSize);
  const rules = [...new Map(rulesOf(model).map((rule) => [JSON.stringify(rule), rule])).values()];
  const byType = groupBy(rules, ({ type }) => type);
  const isMixed = new Set([...byType.values()].filter(hasSeveralSentences).flat());
  const pens = new Map(rules.map((rule) => [rule, new Pen(canvas, rule, definitionOf(rule).noun, isMixed.has(rule))]));
  // The clue of a diagonal is harder to follow from afar, so it has the first choice of places.
  const turnOf = (rule: Rule) => (definitionOf(rule).form?.name === 'diagonal' ? 0 : 1);
  for (const [rule, pen] of [...pens].sort(([a], [b]) => turnOf(a) - turnOf(b))) {
    const { draw } = definitionOf(rule);
    if (draw) draw(rule, pen);
    else if (rule.cells.length > 0) pen.note();
  }

  const said = [...new Set([...pens.values()].flatMap(({ sentence, aside }) => [sentence || [], aside ?? []].flat()))];
  // A sentence need not stand alone if it is also said after the name of a look.
  const keyed = new Set(said.map((sentence) => sentence.split(': ')[1]));
  const sentences = said.filter((sentence) => !keyed.has(sentence));
  const notes = [...pens.values()].flatMap(({ footnote }) => footnote ?? []);
  const named = (cells: readonly number[]) => cells.map((cell) => cellName(cell, model.shape));
  return {
    ...canvas.finish(),
    sentences: [...sentences, ...(notes.length > 0 ? [ABOUT_NOTES, ...notes] : [])],
    names: rules
      .filter((rule) => isStated(rule) && rule.cells.length > 0)
      .map(({ name, cells, circle, copy, value, values }) => ({
        name: [name, ...values, ...(Number.isNaN(value) ? [] : [value])].join(', '),
        cells: named([...circle, ...cells, ...copy]),
      })),
    groups: constraintsOf(model, 'allDifferent').flatMap(({ role, cells }) => (role === 'other' ? [named(cells)] : [])),
  };
}

const hasSeveralSentences = (rules: Rule[]) => rules.some(({ sentence }) => sentence !== rules[0].sentence);
