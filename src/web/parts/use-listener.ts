import { useLayoutEffect } from 'preact/hooks';

/** Listens on the window, always with the listener of the latest render. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

/** Keys that go to a field are not the page's to take. */
export const isForField = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches('input, textarea, select');
