import { newId } from '../../../shared/id.ts';
import type { Snapshot } from '../../../shared/mural/mural.ts';
import { createReplica, type Gesture } from '../../../shared/mural/replica.ts';
import { call, LOST, onConnected, onNotice, useConnection } from '../../connection/connection.ts';
import { toast } from '../../ui/toasts.tsx';
import type { Easel } from '../easel/easel.ts';
import { show } from '../easel/edits.ts';
import { post, strike } from './outbox.ts';
import { trailSender, withTrail } from './trails.ts';

interface Following {
  /** What an earlier page left in the outbox. */
  waiting: Gesture[];
  /** Opens the table again. */
  fetch(): Promise<Snapshot | null>;
  /** Whether any other screen would see a stroke being drawn. */
  isWatched(): boolean;
}

/** Joins an easel to the host: saves its gestures, and shows everyone else's. Gives the function that parts them. */
export function followHost(easel: Easel, { waiting, fetch, isWatched }: Following): () => void {
  const { campaign, store } = easel;
  let isHolding = false;
  const unsaved = (): number => replica.pending.length + Number(isHolding);
  const replica = createReplica(
    {
      mural: easel.model.mural,
      show: (changes) => show(easel, changes).applied,
      fetch,
      async send(gesture) {
        const answer = await call('mural.draw', { campaign, ...gesture });
        return answer === LOST ? null : answer;
      },
      onAnswer(gesture, answer) {
        strike(campaign, gesture);
        store.setState(({ refused }) => ({ unsaved: unsaved(), refused: refused || !answer.ok }));
        if (!answer.ok) toast(answer.reason);
      },
    },
    waiting,
  );
  const sendTrail = trailSender((trail) => void call('mural.trail', { campaign, trail }));

  easel.host = {
    submit(changes) {
      const gesture = { id: newId(), changes };
      post(campaign, gesture);
      replica.submit(gesture);
      store.setState({ unsaved: unsaved(), refused: false });
    },
    hold(changes) {
      replica.hold(changes);
      if (!isHolding) store.setState({ unsaved: unsaved() + 1 });
      isHolding = true;
    },
    release() {
      isHolding = false;
      replica.release();
      store.setState({ unsaved: unsaved() });
    },
    trail: (inking) => sendTrail(isWatched() ? inking : null),
  };
  store.setState({ unsaved: waiting.length });
  if (waiting.length > 0) replica.resume();

  const stops = [
    onConnected(replica.resume),
    useConnection.subscribe(() => store.setState({ trails: {} })),
    onNotice((notice) => {
      if (notice.type === 'mural' && notice.campaign === campaign) replica.hear(notice.changes);
      if (notice.type === 'trail' && notice.campaign === campaign) {
        store.setState(({ trails }) => ({ trails: withTrail(trails, notice.pen, notice.trail) }));
      }
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
