import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../game/words.ts';
import { ServiceError } from '../service/client.ts';
import { Button, Note, type Tone } from './controls.tsx';
import { useListener } from './use-listener.ts';

interface Progress {
  done: number;
  total: number;
}
export type Report = (doing: string, progress?: Progress) => void;

/** With no `tone`, it is of work that is going on. */
interface Notice {
  text: string;
  tone?: Tone;
  progress?: Progress;
  offer?: { name: string; act: () => void };
}

/** One piece of work at a time, which can be cancelled or tried again. Starting another cancels it. */
export function useWork() {
  const [notice, tell] = useState<Notice>();
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const cancel = () => {
    running.current?.abort();
    tell(undefined);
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
    tell({ text: doing });
    try {
      const result = await job(signal, (text, progress) => signal.aborted || tell({ text, progress }));
      if (signal.aborted) return;
      tell(undefined);
      use(result);
    } catch (error) {
      if (signal.aborted) return;
      // The service may still be at work on other parts of the job.
      controller.abort();
      const canRetry = error instanceof ServiceError && !error.problem;
      const offer = canRetry ? { name: 'Try again', act: () => start(doing, job, use) } : undefined;
      tell({ tone: 'bad', text: error instanceof Error ? error.message : String(error), offer });
    }
  }
  useListener('online', () => notice?.tone === 'bad' && notice.offer?.act());
  return { notice, isBusy: notice && !notice.tone, start, cancel, tell };
}
export type Work = ReturnType<typeof useWork>;

/** `onCancel` is for where there is more to do than to cancel the work. */
export function WorkNote({ work: { notice, cancel }, onCancel = cancel }: { work: Work; onCancel?: () => void }) {
  const { text, tone, progress, offer } = notice ?? {};
  function accept() {
    cancel();
    offer?.act();
  }
  return (
    <div role="status" class="live">
      {notice && !tone && (
        <div class="note busy">
          <p>{text}…</p>
          <Button onClick={onCancel}>Cancel</Button>
          {progress && (
            // A screen reader would read out every change of the count.
            <div class="progress">
              <progress aria-label="Puzzles made" value={progress.done} max={progress.total} />
              <span aria-hidden="true">{`${progress.done} of ${counted(progress.total, 'puzzle')}`}</span>
            </div>
          )}
        </div>
      )}
      {tone && (
        <Note tone={tone}>
          <p>{text}</p>
          {offer && <Button onClick={accept}>{offer.name}</Button>}
          {(tone === 'good' || !offer) && <Button look="quiet" icon="close" label="Dismiss" onClick={onCancel} />}
        </Note>
      )}
    </div>
  );
}
