import type { CommandInput } from '../../shared/games/scarlet-wake/commands.ts';
import { defaultSplit } from '../../shared/games/scarlet-wake/split.ts';
import type { View } from '../../shared/games/scarlet-wake/view.ts';
import { sum } from '../../shared/sum.ts';
import { Group } from './group.ts';
import { expect } from './harness/index.ts';

export const PCS = ['Pale Heron', 'Iron Moth', 'Salt Widow', 'Tin Stag'];
export const [ADA, BRAM, CLEO, DOV] = PCS.keys();

/** Enough Name to fell a Boss and all its Peons in one Wave. */
const MIGHT = 100;

/** The quickest way through a stage, for a PC of `MIGHT`. The first to roll has the most, and the rest the least. */
function shortcut({ stage, turn, seats, scene, roll, may: table }: View): [number | null, CommandInput] {
  const { may, scores } = seats[turn.seat];
  if (stage === 'turn' && scores.name < MIGHT) {
    return [null, { type: 'override', seat: turn.seat, figure: 'name', value: MIGHT }];
  }
  if (roll) {
    const totals = roll.map(({ pool }, place) => sum(pool.map(({ sides }) => (place === 0 ? sides : 1))));
    return [null, { type: 'roll', totals }];
  }
  if (table['set-bind']) return [null, { type: 'set-bind', captors: [0], traits: ['style'] }];
  if (table['agree-terms']) return [null, { type: 'agree-terms', rolls: 1, traits: ['style'] }];
  if (table['let-stand']) return [null, { type: 'let-stand' }];
  if (table.send) return [null, { type: 'send', foes: table.send.sure }];
  if (may['choose-telling']) return [turn.seat, { type: 'choose-telling', telling: 'present' }];
  if (may.escape) return [turn.seat, { type: 'escape', traits: may.escape.traits }];
  if (may.split) return [turn.seat, { type: 'split', ...defaultSplit(may.split) }];
  if (may.signal) return [turn.seat, { type: 'signal', signal: 'all-at-once' }];
  if (may.seek && !scene.event) return [turn.seat, { type: 'seek', boss: may.seek.bosses[0] }];
  return [turn.seat, { type: scene ? 'end-scene' : 'begin-scene' }];
}

/** The players of Scarlet Wake at one screen. Only the host's can set a scene. */
export class Avengers extends Group {
  campaign = '';

  get latest() {
    return this.prompt.getByRole('list', { name: 'What just happened' });
  }
  get outcome() {
    return this.prompt.getByRole('region', { name: 'The outcome' });
  }
  get clock() {
    return this.app.page.getByRole('button', { name: /^Scene clock/ });
  }

  /** Taps the entry of a menu whose title starts so. */
  choose(title: string) {
    return this.tap(this.prompt.getByRole('button', { name: new RegExp(`^${title}`) }).first());
  }

  /** Types in the totals of real dice. */
  async roll(...totals: number[]) {
    const fields = this.prompt.getByRole('textbox', { name: /: total, / });
    await expect(fields).toHaveCount(totals.length);
    for (const [place, total] of totals.entries()) await this.fill(fields.nth(place), `${total}`);
    await this.tap('Enter the totals');
  }

  table(): Promise<{ step: number; view: View }> {
    return this.app.call('campaigns.view', { campaign: this.campaign });
  }

  async play(seat: number | null, command: CommandInput, step?: number) {
    step ??= (await this.table()).step;
    await this.app.call('table.play', { campaign: this.campaign, id: crypto.randomUUID(), step, seat, command });
  }

  /** Gives Ada a Boss 1 with 3 in each trait behind 4 R1, 3 R2, 2 R3 and 1 R4, and has these seats share it. */
  async raiseAbbot(...sharers: number[]) {
    const scores = { style: 3, weapon: 3, luck: 3, crime: 3 };
    await this.play(ADA, { type: 'make-boss', place: 1, name: 'Brass Abbot', scores, ranks: [4, 3, 2, 1, 0] });
    const [boss] = (await this.table()).view.seats[ADA].list;
    for (const seat of sharers) await this.play(seat, { type: 'share-boss', boss });
  }

  /** Away from the table, which would else be drawn again at each of some 200 steps. */
  async hurryToTheFinale() {
    const { page } = this.app;
    await page.evaluate(() => location.assign('#/'));
    await expect(this.prompt).toBeHidden();
    for (let { step, view } = await this.table(); view.stage !== 'finale'; { step, view } = await this.table()) {
      await this.play(...shortcut(view), step);
    }
    await page.goBack();
  }
}
