import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { Reward } from '../../../../shared/games/scarlet-wake/commands.ts';
import { TRAIT_NAMES } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { Secrets } from '../../../../shared/games/scarlet-wake/view.ts';
import { listed } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { CurtainFrame } from '../../common/curtain-frame.tsx';
import { Box, Hint, Option } from '../../common/parts.tsx';
import { PassRound } from '../../common/pass-round.tsx';
import { usePeek } from '../../common/seated.tsx';
import { BlindBallot, VoiceCallFrame } from '../../common/voice-call.tsx';
import { type SeatAct, useSeatActs } from '../play/acts.ts';
import { awaitedOf, pcName, playerName } from '../play/lookup.ts';
import { oneOf } from '../play/picks.ts';
import { useWake } from '../wake.ts';

function OwnChoice({ seat }: { seat: number }): ReactNode {
  const { view } = useWake();
  const secrets = usePeek<Secrets>(seat);
  if (!secrets) return null;
  const { nominee, reward } = secrets;
  if (reward)
    return `${reward.seat === seat ? '+1' : '−1'} ${TRAIT_NAMES[reward.trait]} for ${pcName(view, reward.seat)}.`;
  return view.stage === 'ballots' ? `You named ${playerName(view, nominee)}.` : 'You have taken no reward.';
}

interface InSecretProps<Type extends 'ballot' | 'choose-reward'> {
  type: Type;
  children(act: SeatAct<Type>): ReactNode;
}

/** A choice is sent as it is tapped and never shown, so the next player finds no trace of it. */
function InSecret<Type extends 'ballot' | 'choose-reward'>({ type, children }: InSecretProps<Type>): ReactNode {
  const { view, viewer, keepsSecretsOf } = useWake();
  const act = useSeatActs(type).find(({ seat }) => keepsSecretsOf(seat));
  if (viewer === 'watcher') return null;
  if (viewer !== 'host') {
    if (act) return children(act);
    return (
      <CurtainFrame what="your choice" whose={playerName(view, viewer)}>
        <OwnChoice seat={viewer} />
      </CurtainFrame>
    );
  }
  if (!act) return <Hint>Waiting for {listed(awaitedOf(view))}, on the devices.</Hint>;
  return (
    <PassRound key={act.seat} to={playerName(view, act.seat)} hint="Nothing is shown until every choice is in.">
      {children(act)}
    </PassRound>
  );
}

interface VoiceCallProps<Type extends 'ballot' | 'choose-reward'> {
  type: Type;
  choicesOf(act: SeatAct<Type>): ComponentProps<typeof BlindBallot>['choices'];
}

function VoiceCall<Type extends 'ballot' | 'choose-reward'>({ type, choicesOf }: VoiceCallProps<Type>): ReactElement {
  const { view, keepsSecretsOf } = useWake();
  const errands = useSeatActs(type)
    .filter(({ seat }) => keepsSecretsOf(seat))
    .map((act) => (
      <BlindBallot
        key={act.seat}
        ballot={`${type} ${view.evening}`}
        seat={act.seat}
        name={playerName(view, act.seat)}
        choices={choicesOf(act)}
      />
    ));
  return <VoiceCallFrame errands={errands} />;
}

export function BallotsPrompt(): ReactElement {
  const { view } = useWake();
  return (
    <>
      <p>Each player names the evening’s best narrator, in secret. Whoever is named most has a reward.</p>
      <InSecret type="ballot">
        {({ seat, limits, send }) => (
          <Box title={`${playerName(view, seat)}, whom do you name?`}>
            {limits.nominees.map((nominee) => (
              <Option
                key={nominee}
                title={playerName(view, nominee)}
                detail={pcName(view, nominee)}
                onClick={() => send({ nominee })}
              />
            ))}
          </Box>
        )}
      </InSecret>
      <VoiceCall
        type="ballot"
        choicesOf={({ limits, send }) =>
          limits.nominees.map((nominee) => ({
            words: `name ${playerName(view, nominee)}`,
            cast: () => send({ nominee }),
          }))
        }
      />
    </>
  );
}

function RewardForm({ choose }: { choose: SeatAct<'choose-reward'> }): ReactElement {
  const { view } = useWake();
  const { rewards } = choose.limits;
  const seats = [...new Set(rewards.map(({ seat }) => seat))];
  const [whose, setWhose] = useDraft(
    'whose trait',
    seats.includes(choose.seat) ? choose.seat : (seats[0] ?? 0),
    oneOf(seats),
  );
  function change({ seat, trait }: Reward): string {
    const score = view.seats[seat]?.scores[trait] ?? 0;
    return `${TRAIT_NAMES[trait]} ${score} → ${score + (seat === choose.seat ? 1 : -1)}`;
  }
  return (
    <Box title={`${playerName(view, choose.seat)}, choose your reward`}>
      <Choice
        label="Whose trait?"
        value={whose}
        onChange={setWhose}
        options={seats.map((value) => ({ value, label: pcName(view, value) }))}
      />
      {rewards.map(
        (reward) =>
          reward.seat === whose && (
            <Option key={reward.trait} title={change(reward)} onClick={() => choose.send({ reward })} />
          ),
      )}
      <Button look="quiet" onClick={() => choose.send({ reward: null })}>
        Take no reward
      </Button>
    </Box>
  );
}

export function RewardsPrompt(): ReactElement {
  const { view } = useWake();
  function wordsFor(chooser: number, reward: Reward | null): string {
    if (!reward) return 'take no reward';
    return `${reward.seat === chooser ? 'raise' : 'lower'} ${pcName(view, reward.seat)}’s ${TRAIT_NAMES[reward.trait]}`;
  }
  return (
    <>
      <p>Add 1 to a trait of your own PC, or take 1 from another’s. All rewards are shown together.</p>
      <InSecret type="choose-reward">{(choose) => <RewardForm choose={choose} />}</InSecret>
      <VoiceCall
        type="choose-reward"
        choicesOf={({ seat, limits, send }) =>
          [...limits.rewards, null].map((reward) => ({ words: wordsFor(seat, reward), cast: () => send({ reward }) }))
        }
      />
    </>
  );
}
