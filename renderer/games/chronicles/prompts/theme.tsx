import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { purposeSymbol } from '../../../../shared/games/chronicles/terms.ts';
import { listed } from '../../../../shared/words.ts';
import { SymbolIcon } from '../../../stamps/symbol-icon.tsx';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { Box, Form, Hint, Narration, Option, Title } from '../../common/parts.tsx';
import { PassRound } from '../../common/pass-round.tsx';
import { SymbolName, votes } from '../parts.tsx';
import { BallotResult } from '../results.tsx';
import { useWar } from '../war.ts';

export function Nominees({ seats, onChoose }: { seats: number[]; onChoose(seat: number): void }): ReactElement {
  const { view } = useWar();
  return (
    <div className="play-options">
      {view.seats.map(
        ({ name, purpose }, seat) =>
          purpose &&
          seats.includes(seat) && (
            <Option
              key={name}
              symbol={purposeSymbol(purpose)}
              title={name}
              detail={<SymbolName id={purposeSymbol(purpose)} />}
              onClick={() => onChoose(seat)}
            />
          ),
      )}
    </div>
  );
}

/** As many as fit across the heads of the ballot's columns. */
const HEAD_LETTERS = 24;

function Pointing({ choices }: { choices: number[][] }): ReactElement {
  const { view, act, shortNameAt } = useWar();
  // A player with only one choice needs no tap.
  const [picks, setPicks] = useDraft(
    'fingers',
    choices.map((open) => (open.length === 1 ? (open[0] ?? null) : null)),
    z.array(z.int().nullable()).length(choices.length),
  );
  const nominees = picks.filter((pick) => pick !== null);
  const holders = view.seats.flatMap(({ name, purpose }, seat) => (purpose ? [{ name, purpose, seat }] : []));
  return (
    <Form
      submit="Count the fingers"
      ready={nominees.length === choices.length}
      onSubmit={() => act({ type: 'point', nominees })}
    >
      <Hint>Shut your eyes and point. On the Scribe’s count of three, look, and enter it here.</Hint>
      <table className="war-ballot">
        <thead>
          <tr>
            <td />
            {holders.map(({ name, seat }) => (
              <th key={name} scope="col" aria-label={name} title={name}>
                {shortNameAt(seat, Math.floor(HEAD_LETTERS / holders.length))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.seats.map(({ name }, voter) => (
            <tr key={name}>
              <th scope="row">{name}&nbsp;→</th>
              {holders.map((holder) => (
                <td key={holder.name}>
                  {choices[voter]?.includes(holder.seat) && (
                    <Button
                      aria-label={`${name} points at ${holder.name}`}
                      aria-pressed={picks[voter] === holder.seat}
                      onClick={() => setPicks(picks.with(voter, holder.seat))}
                    >
                      <SymbolIcon id={purposeSymbol(holder.purpose)} />
                    </Button>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Form>
  );
}

/** A choice is sent as it is tapped and never shown, so the next player finds no trace of it. */
function SecretBallot(): ReactNode {
  const { view, play, nameAt, keepsSecretsOf } = useWar();
  const seat = view.seats.findIndex(({ may }, voter) => may.nominate && keepsSecretsOf(voter));
  const nominees = view.seats[seat]?.may.nominate?.nominees;
  const done = view.seats.filter(({ nominated }) => nominated).map(({ name }) => name);
  const awaited = view.seats.filter(({ may }) => may.nominate).map(({ name }) => name);
  if (!nominees) return <Hint>Waiting for the ballots on the devices: {listed(awaited)}.</Hint>;
  return (
    <PassRound
      key={seat}
      to={nameAt(seat)}
      hint={done.length > 0 ? `In so far: ${listed(done)}.` : 'Nothing is shown until every ballot is in.'}
    >
      <Box title={`${nameAt(seat)}, whose purpose was it?`}>
        <Nominees seats={nominees} onChoose={(nominee) => play(seat, { type: 'nominate', nominee })} />
      </Box>
    </PassRound>
  );
}

export function BallotPrompt(): ReactNode {
  const { view, devices, offer } = useWar();
  const [way, setWay] = useDraft(
    'way',
    devices.length > 0 || view.seats.some(({ nominated }) => nominated) ? 'secret' : 'fingers',
    z.enum(['fingers', 'secret']),
  );
  const limits = offer('point');
  if (!limits) return null;
  return (
    <>
      <Title>What was it about?</Title>
      <p>
        Each may argue for the purpose that marked this scene most, from the Scribe’s left. Then all name one, never
        their own. The winner gains {votes(limits.winnerGain)}, and each who named them {limits.backerGain}.
      </p>
      <Choice
        label="The ballot"
        value={way}
        onChange={setWay}
        options={[
          { value: 'fingers', label: 'Point fingers' },
          { value: 'secret', label: devices.length > 0 ? 'In secret' : 'Pass it round' },
        ]}
      />
      {way === 'fingers' ? <Pointing choices={limits.nominees} /> : <SecretBallot />}
    </>
  );
}

export function TiePrompt(): ReactElement {
  const { actor, act, offer } = useWar();
  return (
    <>
      <Title>{actor?.name} breaks the tie</Title>
      <BallotResult />
      <p>The Enemy chooses the theme from those that tied.</p>
      <Nominees seats={offer('break-tie')?.tied ?? []} onChoose={(winner) => act({ type: 'break-tie', winner })} />
    </>
  );
}

export function SkinPrompt(): ReactElement {
  const { view, actor, act } = useWar();
  const [narration, setNarration] = useDraft('narration');
  const next = view.scenes.length < view.seats.length ? 'the next scene' : 'the war scene';
  return (
    <>
      <Title>{actor?.name} paints the SKIN</Title>
      <BallotResult />
      <p>
        The scene’s glyphs and its dead lie by their location{view.drawnByHand && ', as guides to draw over'}. Move
        them, redraw them, and add whatever else the victors would have painted. Take your time.
      </p>
      <Form
        submit={narration.trim() ? `Write it, and on to ${next}` : `Skip, and on to ${next}`}
        onSubmit={() => act({ type: 'remember', narration })}
      >
        <Narration label="How is this remembered?" value={narration} onChange={setNarration} />
      </Form>
    </>
  );
}
