import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { MOST_CONTEST_ROLLS } from '../../../../shared/games/scarlet-wake/commands.ts';
import { TRAITS } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { View } from '../../../../shared/games/scarlet-wake/view.ts';
import { sum } from '../../../../shared/sum.ts';
import { counted, listed } from '../../../../shared/words.ts';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice, Slider } from '../../../ui/fields.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import { Form, Hint, NarratedForm, Narration, Option } from '../../common/parts.tsx';
import { RollForm } from '../dice/roll-form.tsx';
import { Throws } from '../dice/throws.tsx';
import { type SeatAct, useAct, useSeatActs } from '../play/acts.ts';
import { TraitChecks } from '../play/fields.tsx';
import { Folds } from '../play/folds.tsx';
import { FuelGauge } from '../play/gauges.tsx';
import { pcName } from '../play/lookup.ts';
import { oneOf, someOf } from '../play/picks.ts';
import { useWake } from '../wake.ts';

/** Counts the Fuel that is dealt but has not landed, and the `gain` that the dealer is about to add. */
function RivalGauge({ view, seat, gain = 0 }: { view: View; seat: number; gain?: number }): ReactNode {
  const [{ contest }, pc] = [view, view.seats[seat]];
  if (!contest || !pc) return null;
  const { parties, rolls, winners, dealt } = contest;
  const owed = pc.fuel + sum(dealt.filter(({ to }) => to === seat).map(({ fuel }) => fuel));
  const fuel = Math.min(owed, pc.maxFuel);
  const score = rolls === null ? '' : `Won ${winners.filter((winner) => winner === seat).length}`;
  const fate = owed + gain > pc.maxFuel ? 'Bind' : parties.flat().includes(seat) ? score : 'Out';
  return <FuelGauge pc={{ ...pc, fuel }} gain={Math.min(gain, pc.maxFuel - fuel)} fate={fate} />;
}

function Rivals({ view }: { view: View }): ReactNode {
  const { contest } = view;
  if (!contest) return null;
  const { entrants, parties } = contest;
  return (
    <div className="wake-field">
      {entrants.map((seat) => (
        <RivalGauge key={seat} view={view} seat={seat} />
      ))}
      {parties.map(
        (party) =>
          party.length > 1 && (
            <Hint key={party.join()}>{listed(party.map((seat) => pcName(view, seat)))} are allies.</Hint>
          ),
      )}
    </div>
  );
}

export function TermsPrompt(): ReactElement {
  const { view } = useWake();
  const agree = useAct('agree-terms');
  const [rolls, setRolls] = useDraft('rolls', 3, z.int().nullable());
  const [traits, setTraits] = useDraft('traits', [...TRAITS], someOf(TRAITS));
  return (
    <>
      <Rivals view={view} />
      <Hint>
        A brawl, a race, anything that can hurt. The lower roll takes the difference as Fuel, and nobody burns any.
      </Hint>
      {agree && (
        <NarratedForm
          label="What kind of contest"
          submit="Agree the terms"
          onSubmit={(narration) => agree.send({ rolls, traits, narration })}
        >
          <Choice
            label="It runs"
            value={rolls === null ? 'out' : 'rolls'}
            onChange={(to) => setRolls(to === 'out' ? null : 3)}
            options={[
              { value: 'rolls', label: 'For set rolls' },
              { value: 'out', label: 'Until one stands' },
            ]}
          />
          {rolls === null ? (
            <Hint>Every loser ends in a Bind.</Hint>
          ) : (
            <Slider
              label="Most wins in"
              reading={counted(rolls, 'roll')}
              min={1}
              max={MOST_CONTEST_ROLLS}
              step={2}
              value={rolls}
              onChange={setRolls}
            />
          )}
          <TraitChecks label="The traits that count" traits={TRAITS} value={traits} onChange={setTraits} />
        </NarratedForm>
      )}
    </>
  );
}

function Stakes({ from, to }: { from: string; to: string }): ReactElement {
  return (
    <dl className="wake-stakes">
      <dt>Accepted</dt>
      <dd>
        They share the kill and split its Name. {from} has the Honour back, and {to} gains 1.
      </dd>
      <dt>Refused, and {from} wins</dt>
      <dd>
        {from} has the kill and the Honour back. {to} loses 1 Honour and is left in a Bind.
      </dd>
      <dt>Refused, and {to} wins</dt>
      <dd>
        {to} has the kill. {from} loses the Honour, gains 1 Grudge and is left in a Bind.
      </dd>
    </dl>
  );
}

function OfferForm({ offer }: { offer: SeatAct<'offer-cooperation'> }): ReactElement {
  const { view } = useWake();
  const { rivals } = offer.limits;
  const [to, setTo] = useDraft('to', rivals[0] ?? 0, oneOf(rivals));
  return (
    <NarratedForm label="The offer" submit="Stake 1 Honour" onSubmit={(narration) => offer.send({ to, narration })}>
      {rivals.length > 1 && (
        <Choice
          label="To"
          value={to}
          onChange={setTo}
          options={rivals.map((value) => ({ value, label: pcName(view, value) }))}
        />
      )}
      <Stakes from={pcName(view, offer.seat)} to={pcName(view, to)} />
    </NarratedForm>
  );
}

export function ContestPrompt(): ReactElement {
  const { view, viewer } = useWake();
  const offers = useSeatActs('offer-cooperation');
  const { rolls = null, winners = [], entrants = [] } = view.contest ?? {};
  const count = winners.length < (rolls ?? 0) ? `Roll ${winners.length + 1} of ${rolls} is next.` : 'Sudden death.';
  return (
    <>
      <Rivals view={view} />
      <Hint>{rolls === null ? 'It runs until one stands.' : count}</Hint>
      <RollForm again={winners.length > 0} />
      <Folds
        folds={entrants
          .filter((seat) => viewer === 'host' || viewer === seat)
          .map((seat) => {
            const offer = offers.find((one) => one.seat === seat);
            return {
              title: offer ? `${pcName(view, seat)} offers to share` : 'Offer to share',
              form: offer && <OfferForm offer={offer} />,
              barred: view.seats[seat]?.mayNot['offer-cooperation'],
            };
          })}
      />
    </>
  );
}

function DealForm({ deal }: { deal: SeatAct<'deal'> }): ReactElement {
  const { view } = useWake();
  const { fuel, rivals } = deal.limits;
  /** Sets one share, and moves the others so that all is still dealt. */
  function balanced(shares: number[], kept: number): number[] {
    let left = fuel - sum(shares);
    const places = [...shares.keys()].sort((a, b) => Number(a === kept) - Number(b === kept));
    return places.reduce((moved, place) => {
      const was = moved[place] ?? 0;
      const to = Math.max(0, Math.min(rivals[place]?.most ?? 0, was + left));
      left -= to - was;
      return moved.with(place, to);
    }, shares);
  }
  const [shares, setShares] = useDraft(
    `shares of ${deal.seat}`,
    balanced(
      rivals.map(() => 0),
      -1,
    ),
    z.array(z.int()).length(rivals.length),
  );
  const dealt = rivals.map(({ seat }, place) => ({ seat, fuel: shares[place] ?? 0 }));
  return (
    <Form submit={`Deal ${fuel} Fuel`} onSubmit={() => deal.send({ shares: dealt })}>
      <Hint>
        {pcName(view, deal.seat)} leads the lowest roll by {fuel}, and deals it all. Nobody takes more than they were
        beaten by.
      </Hint>
      <div className="wake-amounts">
        {rivals.map(({ seat, most }, place) => (
          <div key={seat} className="wake-amount">
            <RivalGauge view={view} seat={seat} gain={shares[place] ?? 0} />
            <Stepper
              typed
              label={`To ${pcName(view, seat)}`}
              value={shares[place] ?? 0}
              min={0}
              max={most}
              onChange={(to) => setShares(balanced(shares.with(place, to), place))}
            />
          </div>
        ))}
      </div>
    </Form>
  );
}

export function DealingPrompt(): ReactElement {
  const { view } = useWake();
  const [deal] = useSeatActs('deal');
  return (
    <>
      {deal ? <DealForm deal={deal} /> : <Rivals view={view} />}
      <Throws view={view} />
    </>
  );
}

export function OfferPrompt(): ReactElement {
  const { view } = useWake();
  const answer = useAct('answer-offer');
  const [narration, setNarration] = useDraft('The answer');
  const { from = null, to = null } = view.contest?.offers.find((offer) => offer.answer === null) ?? {};
  return (
    <>
      <Stakes from={pcName(view, from)} to={pcName(view, to)} />
      {answer && (
        <>
          <Narration label="The answer" value={narration} onChange={setNarration} />
          <Option title="Accept" detail="Share the kill." onClick={() => answer.send({ accept: true, narration })} />
          <Option
            title="Refuse"
            detail="Fight on for all of it."
            onClick={() => answer.send({ accept: false, narration })}
          />
        </>
      )}
      <Rivals view={view} />
    </>
  );
}
