import { expect, test } from 'vitest';
import { z } from 'zod';
import { chronicles } from '../../../electron/games/chronicles/chronicles.ts';
import { chroniclesPlaytest } from '../../../electron/games/chronicles/playtest.ts';
import { randomTurn } from '../../../electron/games/chronicles/random-player.ts';
import { chanceFrom } from '../../../electron/table/chance.ts';
import { create } from '../../../electron/table/play.ts';
import { ok } from '../../../shared/result.ts';
import { unwrap } from '../../fixtures/client.ts';
import { hostOnLan, invite, WAR } from '../../fixtures/lan.ts';

const SEED = 'fixed';
const SEATS = [0, 1, 2, 3];
const campaign = 'salt';
// The layout's seed is public, and is a keyed hash that tells nothing of the cards.
const layout = { name: 'frieze', version: 1, seed: 7 };
const setup = { ...WAR.setup, players: ['Ada', 'Bram', 'Cleo', 'Dov'], layout };

/**
 * The same war, in which the host holds nothing true that is hidden. After every step the deck, the hands, the Enemy's
 * card and the ballots in its state are changed, and its events are only numbers. The truth is kept here.
 */
function disguised() {
  const [truths, steps] = [new WeakMap(), []];
  const [{ chance }, { chance: mixing }] = [chanceFrom(SEED, 0), chanceFrom('mixing', 0)];
  function disguise(truth) {
    let state = { ...truth, piles: { ...truth.piles, deck: truth.piles.deck?.toReversed() ?? [] } };
    for (let twin = 1; twin < chroniclesPlaytest.twins(truth, mixing).length; twin++) {
      state = chroniclesPlaytest.twins(state, mixing)[twin].state;
    }
    truths.set(state, truth);
    return state;
  }
  return {
    ...chronicles,
    eventSchema: z.int(),
    start: (setup) => disguise(chronicles.start(setup)),
    decide: (state, command, circumstances) =>
      ok([steps.push(unwrap(chronicles.decide(truths.get(state), command, { ...circumstances, chance }))) - 1]),
    apply: (state, step) => disguise(steps[step].reduce(chronicles.apply, truths.get(state))),
    describe: (state, [step]) => chronicles.describe(state, steps[step]),
  };
}

/** Every frame that each device receives in a whole war, with the answers to its looks at its own secrets set apart. */
async function record(game, seed) {
  const games = new Map([['chronicles', game]]);
  const hosting = await hostOnLan({ games });
  hosting.store.db.pragma('synchronous = OFF');
  unwrap(create({ store: hosting.store, games }, { ...WAR, setup }, campaign, seed));
  const { admit, knock, arrive, window, ask } = await invite(hosting, campaign);
  const players = [await admit(0), await admit(1), await admit(2), await admit(3)];
  const admitted = [...players, await admit(null)];
  const devices = [...admitted, await knock(0), await arrive()];
  await ask('invite.drawers', { drawers: 'scribe' });

  const looks = [];
  const { chance } = chanceFrom('players', 0);
  let { table } = await ask('table.open', { campaign });
  for (; table.view.stage !== 'over'; table = window.last('table')) {
    const { step, view } = table;
    const { seat, command } = randomTurn(view, [null, ...SEATS], chance);
    unwrap(await (players[seat] ?? window).call('table.play', { campaign, id: `p${step}`, step, seat, command }));
    const now = window.last('table').view;
    for (const [own, device] of admitted.entries()) {
      for (const asked of SEATS) {
        const answer = await device.call('table.peek', { campaign, seat: asked });
        if (asked !== own) continue;
        device.frames.pop();
        looks.push({ isEnemy: now.scene?.enemy === own, voted: now.seats[own].nominated, ...unwrap(answer) });
      }
      if (step % 20 === 0) unwrap(await device.call('table.open', { campaign }));
    }
  }
  await Promise.all(devices.map((device) => device.call('ping')));
  return { looks, frames: devices.map(({ frames, token }) => frames.map((frame) => frame.replace(token, 'TOKEN'))) };
}

test('no frame of a whole war depends on the deck, the seed or another seat’s secret', async () => {
  const real = await record(chronicles, SEED);
  const other = await record(disguised(), 'another');
  expect(real.frames[0].length).toBeGreaterThan(300);
  expect(other.frames).toEqual(real.frames);

  // The disguise did change each kind of secret, and only its holder could tell.
  for (const [secret, holds] of [
    ['glyphOfWar', 'isEnemy'],
    ['attackHand', 'isEnemy'],
    ['nominee', 'voted'],
  ]) {
    const differing = real.looks.filter(
      (look, at) => JSON.stringify(look[secret]) !== JSON.stringify(other.looks[at][secret]),
    );
    expect([secret, ...new Set(differing.map((look) => look[holds]))]).toEqual([secret, true]);
  }
}, 120_000);
