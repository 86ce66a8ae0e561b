import { useEffect, useRef, useState } from 'preact/hooks';
import { ServiceError } from '../service/client.ts';
import { Button, Note } from './controls.tsx';
import { useListener } from './use-listener.ts';

type State = { doing: string } | { error: Error; retry?: () => void };

/** One piece of work at a time, which can be cancelled or tried again. Starting another cancels it. */
export function useWork() {
  const [state, setState] = useState<State>();
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const cancel = () => {
    running.current?.abort();
    setState(undefined);
  };
  async function start<Result>(
    doing: string,
    job: (signal: AbortSignal) => Promise<Result>,
    use: (result: Result) => void,
  ) {
    cancel();
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ doing });
    try {
      const result = await job(signal);
      if (signal.aborted) return;
      setState(undefined);
      use(result);
    } catch (error) {
      if (signal.aborted) return;
      const canRetry = error instanceof ServiceError && !error.problem;
      setState({
        error: error instanceof Error ? error : new Error(String(error)),
        retry: canRetry ? () => start(doing, job, use) : undefined,
      });
    }
  }
  useListener('online', () => state && 'error' in state && state.retry?.());
  return { state, start, cancel };
}
export type Work = ReturnType<typeof useWork>;

export const WorkNote = ({ work: { state, cancel } }: { work: Work }) => (
  <div role="status" class="live">
    {state && 'doing' in state && (
      <div class="note busy">
        <p>{state.doing}…</p>
        <Button onClick={cancel}>Cancel</Button>
      </div>
    )}
    {state && 'error' in state && (
      <Note tone="bad">
        <p>{state.error.message}</p>
        {state.retry ? (
          <Button onClick={state.retry}>Try again</Button>
        ) : (
          <Button look="quiet" icon="close" label="Dismiss" onClick={cancel} />
        )}
      </Note>
    )}
  </div>
);
