import { cryptarithmHintSvg } from '../render/cryptarithm-svg.ts';
import { cryptarithmExplanationText, cryptarithmHintText } from '../render/cryptarithm-text.ts';
import { Budget } from '../solver/core/budget.ts';
import { explainRead } from '../solver/cryptarithm/explain.ts';
import { hintRead, progressOf } from '../solver/cryptarithm/hint.ts';
import { readCryptarithm } from '../solver/cryptarithm/read.ts';
import { explainCryptarithmOptions, hintCryptarithmOptions } from '../solver/cryptarithm/techniques/schema.ts';
import { cryptarithmFields, puzzleOf } from './cryptarithm.ts';
import { caption } from './fields.ts';
import { answer, singleTask } from './task.ts';

export const explainCryptarithmTask = singleTask({
  puzzle: cryptarithmFields,
  textField: 'puzzle',
  options: explainCryptarithmOptions,
  formats: ['json', 'text'],
  run(request, context) {
    const [text, budget] = [puzzleOf(request), new Budget(context.budget)];
    const read = readCryptarithm(text, request);
    const result = explainRead(text, read, budget);
    return answer(result, context, { text: () => cryptarithmExplanationText(result, text, read) });
  },
});

export const hintCryptarithmTask = singleTask({
  puzzle: cryptarithmFields,
  textField: 'puzzle',
  options: { ...hintCryptarithmOptions, caption },
  formats: ['json', 'text', 'svg'],
  run(request, context) {
    const [text, budget] = [puzzleOf(request), new Budget(context.budget)];
    const read = readCryptarithm(text, request);
    const progress = progressOf(read, request);
    const { hint, figure } = hintRead(text, read, progress, budget);
    return answer(hint, context, {
      text: () => cryptarithmHintText(hint),
      svg: () => cryptarithmHintSvg(figure, progress, hint, request.caption),
    });
  },
});
