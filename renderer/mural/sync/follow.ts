import type { Change } from '../../../shared/mural/changes.ts';
import { type Box, transformBox, unionOf } from '../../../shared/mural/geometry.ts';
import { type Gesture, gesturesOf } from '../../../shared/mural/gestures.ts';
import { NO_LAYER } from '../../../shared/mural/layer-changes.ts';
import { isFreehand } from '../../../shared/mural/marks.ts';
import type { Mural, Snapshot } from '../../../shared/mural/mural.ts';
import { createReplica } from '../../../shared/mural/replica.ts';
import { call, LOST, onConnected, onNotice, useConnection } from '../../connection/connection.ts';
import { toast } from '../../ui/toasts.tsx';
import type { Easel } from '../easel/easel.ts';
import { show } from '../easel/edits.ts';
import { post, strike } from './outbox.ts';
import { trailSender, withTrail } from './trails.ts';

const RETRY_MS = 3_000;

interface Following {
  /** What an earlier page left in the outbox. */
  waiting: Gesture[];
  /** Opens the table again. */
  fetch(): Promise<Snapshot | null>;
  /** Whether any other screen would see a stroke being drawn. */
  isWatched(): boolean;
}

/** Where a gesture puts marks of the rules. Their art may come in the same gesture. */
function placedAreas(mural: Mural, changes: Change[]): Box[] {
  const brought = changes.flatMap((change) => (change.op === 'art' ? change.art : []));
  return changes.flatMap((change) => {
    if (change.op !== 'add' || !change.mark.tie || isFreehand(change.mark)) return [];
    const { art: id, at } = change.mark;
    const art = mural.art.get(id) ?? brought.find((one) => one.id === id);
    return art ? transformBox(at, art.box) : [];
  });
}

/** Joins an easel to the host: saves its gestures, and shows everyone else's. Gives the function that parts them. */
export function followHost(easel: Easel, { waiting, fetch, isWatched }: Following): () => void {
  const { campaign, store } = easel;
  let isHolding = false;
  const count = (): void => {
    const { unsaved, refused } = replica.backlog();
    store.setState({ unsaved: unsaved + Number(isHolding), refused });
  };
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
        count();
        if (!answer.ok) toast(answer.reason);
      },
      onRescued({ reason }) {
        toast(reason === NO_LAYER ? `${reason} What you drew on it is on Ink.` : `${reason} The rest is kept.`);
      },
      onKept({ reason }) {
        count();
        toast(`${reason} What you drew stays on this screen, and is saved as soon as it can be.`);
      },
    },
    waiting,
  );
  const sendTrail = trailSender((trail) => void call('mural.trail', { campaign, trail }));

  easel.host = {
    submit(changes) {
      for (const gesture of gesturesOf(changes)) {
        post(campaign, gesture);
        replica.submit(gesture);
      }
      count();
    },
    hold(changes) {
      replica.hold(changes);
      if (isHolding) return;
      isHolding = true;
      count();
    },
    release() {
      isHolding = false;
      replica.release();
      count();
    },
    trail: (inking) => sendTrail(isWatched() ? inking : null),
  };
  count();
  if (waiting.length > 0) replica.resume();

  const retrying = setInterval(replica.retry, RETRY_MS);
  const stops = [
    () => clearInterval(retrying),
    onConnected(replica.resume),
    useConnection.subscribe(() => store.setState({ trails: {} })),
    onNotice((notice) => {
      // What is done to a mural that is still on its way arrives with it.
      if (notice.type === 'mural' && notice.campaign === campaign && !easel.model.standIn) {
        const placed = placedAreas(easel.model.mural, notice.changes);
        if (placed.length > 0) easel.screen.paintIn(unionOf(placed));
        replica.hear(notice.changes);
      }
      if (notice.type === 'trail' && notice.campaign === campaign) {
        store.setState(({ trails }) => ({ trails: withTrail(trails, notice.pen, notice.trail) }));
      }
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
