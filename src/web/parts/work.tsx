import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../game/words.ts';
import { ServiceError } from '../service/client.ts';
import { Button, Note } from './controls.tsx';
import { useListener } from './use-listener.ts';

interface Progress {
  done: number;
  total: number;
}
export type Report = (doing: string, progress?: Progress) => void;

interface Offer {
  name: string;
  act: () => void;
}
type State =
  { doing: string; progress?: Progress } | { error: Error; retry?: () => void } | { news: string; offer?: Offer };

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
    job: (signal: AbortSignal, report: Report) => Promise<Result>,
    use: (result: Result) => void,
  ) {
    cancel();
    const controller = new AbortController();
    running.current = controller;
    const { signal } = controller;
    setState({ doing });
    try {
      const result = await job(signal, (doing, progress) => signal.aborted || setState({ doing, progress }));
      if (signal.aborted) return;
      setState(undefined);
      use(result);
    } catch (error) {
      if (signal.aborted) return;
      // The service may still be at work on other parts of the job.
      controller.abort();
      const canRetry = error instanceof ServiceError && !error.problem;
      setState({
        error: error instanceof Error ? error : new Error(String(error)),
        retry: canRetry ? () => start(doing, job, use) : undefined,
      });
    }
  }
  useListener('online', () => state && 'error' in state && state.retry?.());
  const announce = (news: string, offer?: Offer) => setState({ news, offer });
  const fail = (message: string) => setState({ error: new Error(message) });
  const [isBusy, hasFailed] = [state && 'doing' in state, state && 'error' in state];
  return { state, isBusy, hasFailed, start, cancel, announce, fail };
}
export type Work = ReturnType<typeof useWork>;

export const WorkNote = ({ work: { state, cancel } }: { work: Work }) => (
  <div role="status" class="live">
    {state && 'doing' in state && (
      <div class="note busy">
        <p>{state.doing}…</p>
        <Button onClick={cancel}>Cancel</Button>
        {state.progress && (
          // A screen reader would read out every change of the count.
          <div class="progress">
            <progress aria-label="Puzzles made" value={state.progress.done} max={state.progress.total} />
            <span aria-hidden="true">{`${state.progress.done} of ${counted(state.progress.total, 'puzzle')}`}</span>
          </div>
        )}
      </div>
    )}
    {state && 'news' in state && (
      <Note tone="good">
        <p>{state.news}</p>
        {state.offer && (
          <Button
            onClick={() => {
              cancel();
              state.offer?.act();
            }}
          >
            {state.offer.name}
          </Button>
        )}
        <Button look="quiet" icon="close" label="Dismiss" onClick={cancel} />
      </Note>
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
