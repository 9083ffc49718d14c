import { describe, expect, test } from 'vitest';
import { chronicles } from '../../../../electron/games/chronicles/chronicles.ts';
import { ADA, atWar, BRAM, CLEO, DOV, War } from '../../../fixtures/war.ts';

const nominate = (nominee: number) => ({ type: 'nominate', nominee }) as const;
const side = (culture, suit) => ({ type: 'take-side', culture, suit }) as const;
const NO_DEAD = { croen: 0, iho: 0 };

describe('the theme', () => {
  const atBallot = () => new War().until('ballot').setVotes(0, 0, 0, 0);

  test('everyone nominates once, never themselves and never the Enemy', () => {
    const war = atBallot();
    expect(war.refusal(ADA, nominate(ADA))).toContain('someone else');
    expect(war.refusal(ADA, nominate(BRAM))).toContain('the Enemy has none');
    expect(war.refusal(null, { type: 'point', nominees: [CLEO, ADA, ADA] })).toContain('the Enemy too');
    expect(war.refusal(null, { type: 'point', nominees: [CLEO, ADA, CLEO, ADA] })).toContain('Cleo must');
    expect(war.refusal(ADA, { type: 'point', nominees: [CLEO, ADA, ADA, ADA] })).toContain('whole table');
    expect(war.play(ADA, nominate(CLEO)).refusal(ADA, nominate(DOV))).toContain('already nominated');
  });

  test('a secret ballot shows nothing, even in its label, until the last is in', () => {
    const [one, other] = [CLEO, DOV].map((nominee) => atBallot().play(ADA, nominate(nominee)));
    expect([one.view, one.step, one.secrets(BRAM)]).toEqual([other.view, other.step, other.secrets(BRAM)]);
    expect(one.secrets(ADA).nominee).toBe(CLEO);
    one.play(DOV, nominate(CLEO)).play(CLEO, nominate(ADA)).play(BRAM, nominate(CLEO));
    expect(one.view.scene.results.nominees).toEqual([CLEO, CLEO, ADA, CLEO]);
    expect([one.votes, one.step.revealed]).toEqual([[1, 1, 4, 1], true]);
  });

  test('the Enemy breaks a tie among those tied, and the final winner’s backers gain', () => {
    const war = atBallot().play(null, { type: 'point', nominees: [CLEO, ADA, ADA, CLEO] });
    expect(war.refusal(BRAM, { type: 'break-tie', winner: DOV })).toContain('those who tied');
    expect(war.play(BRAM, { type: 'break-tie', winner: CLEO }).votes).toEqual([1, 0, 4, 1]);
  });
});

describe('the war scene', () => {
  test('goes from the most Votes down, with ties at random', () => {
    const orders = [...'abcdefgh'].map((seed) => atWar([4, 9, 4], NO_DEAD, seed).view.war.order.join(''));
    expect(new Set(orders)).toEqual(new Set(['102', '120']));
  });

  test('no Trait is taken twice, and the last player fills an empty side', () => {
    const war = atWar([9, 8, 7], NO_DEAD).play(ADA, side('iho', 'clubs'));
    expect(war.refusal(BRAM, side('iho', 'clubs'))).toContain('twice');
    expect(war.play(BRAM, side('iho', 'hearts')).refusal(CLEO, side('iho', 'spades'))).toContain('Each side needs');
  });

  test('the Scribe breaks a tie, the losers speak first, and the victor’s Aspect enters the city', () => {
    const war = atWar([9, 4, 3], { croen: 2, iho: 0 });
    war.act(side('croen', 'hearts')).act(side('iho', 'hearts')).act(side('iho', 'spades'));
    war.play(ADA, { type: 'name-victor', culture: 'croen' });
    for (const seat of [BRAM, CLEO, ADA]) war.play(seat, { type: 'epilogue' });
    expect(war.scenery.proposals.at(-1)).toMatchObject({
      key: 'victor',
      figure: { symbol: war.view.traits[0].glyph.symbol },
    });
    expect(chronicles.summary(war.state)).toMatchObject({ finished: true, victor: 'Croen', progress: 'The Croen won' });
    expect(war.refusal(null, { type: 'set-votes', seat: ADA, votes: 1 })).toContain('until the war is tallied');
  });
});
