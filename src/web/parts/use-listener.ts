import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens on the window, always with the listener of the latest render. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  // Adding the listener anew at each render would miss an event whose earlier listener had caused that render.
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (event: WindowEventMap[Name]) => latest.current(event);
    addEventListener(name, relay);
    return () => removeEventListener(name, relay);
  }, [name]);
}

/** Keys that go to a field are not the page's to take. */
export const isForField = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches('input, textarea, select');

/** Space and Enter press a button that has the focus. */
export const isForButton = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches('button, a, summary');
