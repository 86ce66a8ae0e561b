import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Diagram } from '../game/diagram.ts';
import { type Lesson, withWorking } from '../game/lesson.ts';
import { symbolKey } from '../game/words.ts';
import { Button } from './controls.tsx';
import { isForButton, isForField, useListener } from './use-listener.ts';

interface Props {
  diagram: Diagram;
  lesson: Lesson;
  /** Undefined closes it. */
  onChange: (lesson?: Lesson) => void;
  /** Makes the placement that a hint ends with. */
  onAccept?: () => void;
  /** Rubs out the marks that it has ruled out so far. */
  onRubOut?: () => void;
}

/** By class. stepper.css shows an entry only while the board has something of that class. */
const LEGEND = {
  reason: 'Reasons',
  houses: 'Where to look',
  parts: 'Known sums',
  cited: 'Marks it uses',
  strong: 'Strong link',
  weak: 'Weak link',
  on: 'Then in',
  off: 'Then out',
  supposed: 'In this case',
  struck: 'Ruled out',
  target: 'Settled',
};

/** Wraps each match of a pattern, which is one group. */
const marked = (
  text: string,
  pattern: RegExp,
  wrap: (match: string) => ComponentChildren,
  rest = (piece: string): ComponentChildren => piece,
) => text.split(pattern).map((piece, index) => (index % 2 === 0 ? rest(piece) : wrap(piece)));

const withNamesInBold = (text: string) => marked(text, /(\br\d+c\d+|\?[1-9]\d*)/, (name) => <b>{name}</b>);

/** Such as "c1 = 1", "(5, 7, 2)" and "column 3", which are misread if a line ends inside them. */
const UNBROKEN = /([\w?]{1,9} [=≠≤≥] \d{1,9}\b|\((?:[\w?]{1,3}, ){1,4}[\w?]{1,3}\)|\b[Cc]olumn \d+)/;

/** Each case starts a line. */
const typeset = (text: string) =>
  text.split(/(?<=\. )(?=If |Case \d)/).map((line, index) => (
    <span key={index} class="line">
      {marked(
        line,
        UNBROKEN,
        (phrase) => (
          <span class="unbroken">{withNamesInBold(phrase)}</span>
        ),
        withNamesInBold,
      )}
    </span>
  ));

export function Stepper({ diagram, lesson, onChange, onAccept, onRubOut }: Props) {
  const { steps, index, ending } = lesson;
  const last = ending ? steps.length : steps.length - 1;
  const step = steps[index];
  const go = (to: number) => onChange({ ...lesson, index: Math.max(0, Math.min(last, to)) });
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    card.current?.focus({ preventScroll: true });
    // At the foot of the screen, it leaves the most room for the board above it.
    card.current?.scrollIntoView({ block: 'end' });
  }, [steps]);
  useLayoutEffect(() => {
    card.current?.querySelector('.telling')?.scrollTo(0, 0);
    card.current?.scrollIntoView({ block: 'nearest' });
  }, [index]);
  useListener('keydown', (event) => {
    const { key, shiftKey, target } = event;
    if (key === 'Escape') onChange();
    if (key === 'Enter' && (event.ctrlKey || event.metaKey)) return onRubOut?.();
    const isOnSlider = target instanceof Element && target.matches('.stepper input');
    if ((isForField(event) && !isOnSlider) || event.altKey || event.metaKey) return;
    const moves: Record<string, number | undefined> = {
      Enter: isForButton(event) ? undefined : index + (shiftKey ? -1 : 1),
      // During a hint, the arrows still move about the board.
      ...(ending && { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }),
    };
    const to = moves[key];
    if (to === undefined) return;
    event.preventDefault();
    if (to > last && onAccept) onAccept();
    else go(to);
  });
  const key = symbolKey(diagram);

  return (
    <section class="card stepper" aria-label={ending ? 'Explanation' : 'Hint'} tabIndex={-1} ref={card}>
      <header>
        <h2>{step?.title ?? 'The end'}</h2>
        {step && last > 0 && <span class="muted">{`Step ${index + 1} of ${steps.length}`}</span>}
        <Button look="quiet" icon="close" label="Close" onClick={() => onChange()} />
      </header>
      {last > 0 && (
        <div class="steps">
          <Button icon="first" label="First step" disabled={index === 0} onClick={() => go(0)} />
          <Button icon="back" label="Previous step" disabled={index === 0} onClick={() => go(index - 1)} />
          <input
            type="range"
            aria-label="Step"
            min={1}
            max={last + 1}
            value={index + 1}
            onInput={({ currentTarget }) => go(currentTarget.valueAsNumber - 1)}
          />
          <Button
            look="primary"
            icon="next"
            label="Next step"
            disabled={index === last}
            onClick={() => go(index + 1)}
          />
          <Button icon="last" label="Last step" disabled={index === last} onClick={() => go(last)} />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long step scrolls, by keyboard too. */}
      <div class="telling" tabIndex={0}>
        <p class="argument" aria-live="polite">
          {step ? typeset(step.text) : ending}
        </p>
        {step && !step.board && key && <p class="muted">Among the values on the board, {key}.</p>}
      </div>
      <footer>
        <ul class="legend" aria-hidden="true">
          {Object.entries(LEGEND).map(([look, name]) => (
            <li key={look}>
              <span class={look} />
              {name}
            </li>
          ))}
        </ul>
        {step?.working && <Button onClick={() => onChange(withWorking(lesson))}>Show how</Button>}
        {onRubOut && <Button onClick={onRubOut}>Rub out</Button>}
        {onAccept && (
          <Button look="primary" onClick={onAccept}>
            Fill it in
          </Button>
        )}
      </footer>
    </section>
  );
}
