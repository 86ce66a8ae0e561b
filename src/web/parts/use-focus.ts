import { useEffect, useRef } from 'preact/hooks';
import { useListener } from './use-listener.ts';

/** When what has the focus leaves the page, the focus goes back to where it was before, and not to the top. */
export function useKeptFocus(): void {
  /** The latest comes first. */
  const trail = useRef<HTMLElement[]>([]);
  useListener('focusin', ({ target }) => {
    if (target instanceof HTMLElement)
      trail.current = [target, ...trail.current.filter((each) => each !== target && each.isConnected)];
  });
  useEffect(() => {
    const observer = new MutationObserver(() => {
      if (trail.current[0]?.isConnected !== false) return;
      for (const each of [...trail.current, document.querySelector('main')]) {
        if (document.activeElement === document.body) each?.focus({ preventScroll: true });
      }
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}
