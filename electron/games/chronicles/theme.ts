import { ok, type Refusal, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import { AWARDS } from './amounts.ts';
import type { Event } from './events.ts';
import { nextSceneOrWar } from './next-scene.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { enemyOf, nameAt, playOf, principalsOf, recordOf, type State, scribeOf, seatsOf } from './state.ts';

function nomineesFor(state: State, seat: number): number[] {
  return principalsOf(state).filter((other) => other !== seat);
}

function checkNominee(state: State, seat: number, nominee: number): Refusal | null {
  if (nomineesFor(state, seat).includes(nominee)) return null;
  if (nominee === seat) return refuse(`${nameAt(state, seat)} must nominate someone else: nobody names themselves.`);
  return refuse('Only a player with a Glyph of Purpose can be nominated, and the Enemy has none.');
}

function backersOf(state: State, nominee: number): number[] {
  const nominees = ensure(playOf(state).results.nominees, 'shown ballots');
  return seatsOf(state).filter((seat) => nominees[seat] === nominee);
}

export function leadersOf(state: State): number[] {
  const most = Math.max(...principalsOf(state).map((seat) => backersOf(state, seat).length));
  return principalsOf(state).filter((seat) => backersOf(state, seat).length === most);
}

function chooseTheme(state: State, winner: number, tied: boolean): Event {
  const backers = backersOf(state, winner);
  const awards = [
    { seat: winner, votes: AWARDS.theme },
    ...backers.map((seat) => ({ seat, votes: AWARDS.backedTheme })),
  ];
  const chosen = playOf(state).purposes.find(({ seat }) => seat === winner);
  const { glyph } = ensure(chosen, 'winning purpose');
  return { type: 'theme-chosen', winner, nominations: backers.length, tied, glyph, awards };
}

export const themeStages: Stages<'ballot' | 'tie' | 'skin'> = {
  ballot: {
    followUp(state) {
      const { ballots } = playOf(state);
      if (ballots.length < state.players.length) return [];
      const nominees = ballots.toSorted((a, b) => a.seat - b.seat).map(({ nominee }) => nominee);
      return [{ type: 'ballots-shown', nominees }];
    },
  },
  tie: {
    waits: enemyOf,
    followUp(state) {
      const leaders = leadersOf(state);
      return leaders.length === 1 ? leaders.map((winner) => chooseTheme(state, winner, false)) : [];
    },
  },
  skin: { waits: scribeOf },
};

export const themeRules: Rules<'nominate' | 'point' | 'break-tie' | 'remember'> = {
  nominate: {
    says: 'Each player nominates a theme after the battle.',
    stages: ['ballot'],
    by: 'any seat',
    offer: (state, seat) =>
      playOf(state).ballots.some((ballot) => ballot.seat === seat)
        ? refuse(`${nameAt(state, seat)} has already nominated.`)
        : ok({ nominees: nomineesFor(state, seat) }),
    decide: (state, { seat, command: { nominee } }) =>
      checkNominee(state, seat, nominee) ?? ok([{ type: 'nominated', seat, nominee }]),
  },
  point: {
    says: 'The table enters whom everyone pointed at for the theme, after the battle.',
    stages: ['ballot'],
    by: 'table',
    offer: (state) =>
      ok({
        nominees: seatsOf(state).map((seat) => nomineesFor(state, seat)),
        winnerGain: AWARDS.theme,
        backerGain: AWARDS.backedTheme,
      }),
    decide(state, { command: { nominees } }) {
      if (nominees.length !== state.players.length) return refuse('Everyone nominates once, the Enemy too.');
      const refusal = nominees.map((nominee, seat) => checkNominee(state, seat, nominee)).find(Boolean);
      return refusal ?? ok([{ type: 'ballots-shown', nominees }]);
    },
  },
  'break-tie': {
    says: 'The Enemy chooses the theme only when the nominations tie.',
    stages: ['tie'],
    by: 'awaited',
    offer: (state) => ok({ tied: leadersOf(state) }),
    decide: (state, { limits, command: { winner } }) =>
      limits.tied.includes(winner)
        ? ok([chooseTheme(state, winner, true)])
        : refuse('The Enemy chooses among those who tied.'),
  },
  remember: {
    says: 'The Scribe ends the scene once its theme is chosen.',
    stages: ['skin'],
    by: 'awaited',
    offer: noLimits,
    decide: (state, { seat, command: { narration }, chance }) =>
      ok([{ type: 'remembered', seat, narration }, ...nextSceneOrWar(state, state.scenes.length, chance)]),
  },
};

export const themeAppliers: Appliers<'nominated' | 'ballots-shown' | 'theme-chosen'> = {
  nominated(state, { seat, nominee }) {
    playOf(state).ballots.push({ seat, nominee });
  },
  'ballots-shown'(state, { nominees }) {
    const play = playOf(state);
    play.ballots = [];
    play.results.nominees = nominees;
    state.stage = 'tie';
  },
  'theme-chosen'(state, { winner, glyph, awards }) {
    recordOf(state).theme = glyph;
    playOf(state).results.theme = { winner, awards };
    state.stage = 'skin';
  },
};
