import type { Locator } from 'playwright/test';
import { type App, announced, audit, expect, tabTo } from './harness/index.ts';

export const TITLE = 'The War of Salt and Ash';
export const TRAITS = [
  'River folk',
  'Blossom wards off age',
  'Every oar owes a kill',
  'Barbed',
  'Dreamers',
  'Fire favours the bold',
  'No bargain may be struck between dusk and dawn',
  'Unforgiving',
];
export const PLACES = ['The Last Tower', 'Reedwater', 'The Gull', 'Old Grey', 'The Salt Stair'];

/** Friends round one screen, who play only by what the window shows them. The first is the artist. */
export class Group {
  /** How often anything has been tapped. */
  taps = 0;
  /** Then nothing is clicked: the group has only Tab, Enter and its letters. */
  byKeyboard = false;
  /** Audits the first prompt of each kind that the group sees, under this name. */
  auditsAs: string | null = null;
  #audited = new Set<string>();
  #scenes = 0;

  constructor(
    readonly app: App,
    readonly names = ['Ada', 'Bram', 'Cleo', 'Dov'],
  ) {}

  get prompt() {
    return this.app.page.getByRole('region', { name: 'What happens now' });
  }
  get chronicle() {
    return this.app.page.getByRole('region', { name: 'The chronicle' });
  }
  /** Clockwise from this scene's Scribe. */
  get roles() {
    const [scribe, enemy, ...others] = this.names.map(
      (_, seat) => this.names[(this.#scenes + seat) % this.names.length],
    );
    return { scribe, enemy, others, principals: [scribe, ...others] };
  }

  seat(name: string) {
    return this.app.page.getByRole('listitem', { name, exact: true });
  }

  async votes(name: string) {
    return Number.parseInt(
      await this.seat(name)
        .getByText(/^\d+ Votes?$/)
        .innerText(),
      10,
    );
  }

  button(name: string | RegExp, within = this.prompt) {
    return within.getByRole('button', { name, exact: true });
  }

  async tap(button: string | RegExp | Locator) {
    this.taps++;
    const control = typeof button === 'string' || button instanceof RegExp ? this.button(button) : button;
    if (!this.byKeyboard) return control.click();
    await tabTo(control);
    await this.app.page.keyboard.press('Enter');
  }

  /** Waits for a prompt, and gives its heading. */
  async see(heading: string | RegExp) {
    const title = this.prompt.getByRole('heading', { level: 2 });
    await expect(title).toHaveText(heading);
    const words = await title.textContent();
    if (this.byKeyboard) {
      await expect(this.prompt.locator(':focus-visible')).toHaveCount(1);
      await expect(announced(this.app.page)).toContainText(`Now: ${words}`);
    }
    await this.audit(words.replace(new RegExp(`(${this.names.join('|')}),? `), ''));
    return words;
  }

  async audit(screen: string) {
    if (!this.auditsAs || this.#audited.has(screen)) return;
    // The frame round the game stays the same, and takes most of the time.
    const within = this.#audited.size < 2 ? 'html' : '[aria-label="What happens now"], .table-seats, .top-bar';
    this.#audited.add(screen);
    await audit(this.app.page, `${this.auditsAs} ${screen.replace(/[^\w ]/g, '')}`, within);
  }

  async fill(field: Locator, text: string) {
    if (!this.byKeyboard) return field.fill(text);
    await tabTo(field);
    await this.app.page.keyboard.press('ControlOrMeta+a');
    await this.app.page.keyboard.insertText(text);
  }

  async write(label: string | RegExp, text: string) {
    await this.fill(this.prompt.getByRole('textbox', { name: label }), text);
  }

  async newWar(cards = 'The app’s deck') {
    const { page } = this.app;
    await this.tap(page.getByRole('button', { name: 'New war' }));
    await this.fill(page.getByRole('textbox', { name: 'Title' }), TITLE);
    await this.tap(page.getByRole('button', { name: cards }));
    await this.tap(page.getByRole('button', { name: `${this.names.length} players` }));
    for (const [seat, name] of this.names.entries()) {
      await this.fill(page.getByRole('textbox', { name: `Player ${seat + 1}` }), name);
    }
    await this.audit('New war');
    await this.tap(page.getByRole('button', { name: 'Begin the war' }));
  }

  async emblems() {
    for (const [turn, trait] of TRAITS.entries()) {
      await this.see(`${this.names[turn % this.names.length]} draws a card`);
      await this.tap('Draw a card');
      if (turn === 0) await this.see(/names the Aspect/);
      await this.write(/^The (Croen|Iho) /, trait);
      await this.tap('Write it on the SKIN');
    }
  }

  /** The artist will draw the first, and the rest are stamped. */
  async locations() {
    for (const [seat, name] of this.names.entries()) {
      await this.see(`${name} adds a location`);
      await this.write('The location’s name', PLACES[seat]);
      if (seat > 0) {
        await this.tap('More pictures');
        await this.tap(
          this.prompt
            .getByRole('group', { name: 'Painted stamps' })
            .getByRole('button')
            .nth(seat * 5),
        );
      }
      await this.tap('Add it to the SKIN');
    }
    await this.see('Finish the map');
  }

  async purposes() {
    for (const name of this.roles.principals) {
      await this.see(`${name} chooses a purpose`);
      await this.tap(this.prompt.getByRole('button').first());
    }
    await this.see('Keep your card?');
  }

  async setScene(culture: string, cast: string[]) {
    await this.tap('Keep these and deal');
    await this.see(/sets the scene/);
    await this.tap(culture);
    await this.tap('Set the scene');
    for (const [place, name] of this.roles.principals.entries()) {
      await this.see(`${name} brings in a character`);
      await this.write('The character’s name', cast[place]);
      await this.tap('Bring them in');
    }
    await this.see(/gives the first omen/);
    await this.write('The omen', 'The herons have all gone from the reeds.');
    await this.tap('Play the omen');
    await this.see('Free play');
  }

  async push(pusher: string, target: string, cards: string) {
    await this.tap(pusher);
    await this.tap(`Push ${target} with ${cards}`);
    await this.see(`${target}, does it stand?`);
  }

  async close() {
    await this.tap('Close the scene');
    await this.tap('Nobody: attack');
    await this.see(`${this.roles.enemy} readies the attack`);
  }

  async battle(stand: 'Battle' | 'Accede', loot: string) {
    await this.see(/tells the atrocity/);
    await this.tap('Reveal the atrocity');
    for (const name of this.roles.others) {
      await this.see(`${name}, will you fight?`);
      await this.tap(new RegExp(`^${stand} `));
    }
    const enemyWon = (await this.see(/names the Loot|is beaten off/)).includes('Loot');
    if (enemyWon) {
      await expect(this.prompt.getByRole('textbox', { name: 'The Loot' })).toBeInViewport();
      await this.write('The Loot', loot);
    }
    await this.tap(enemyWon ? 'Take the Loot' : 'On to the theme');
    await this.see('What was it about?');
  }

  /** Everyone names the Scribe, who names the first of the Others. */
  async ballot(way: 'Point fingers' | 'Pass it round') {
    const { scribe, others } = this.roles;
    await this.tap(way);
    for (const name of this.names) {
      const nominee = name === scribe ? others[0] : scribe;
      if (way === 'Point fingers') {
        await this.tap(`${name} points at ${nominee}`);
      } else {
        await this.tap(`I am ${name}`);
        await this.tap(new RegExp(`^${nominee} `));
      }
    }
    if (way === 'Point fingers') await this.audit(way);
    if (way === 'Point fingers') await this.tap('Count the fingers');
    await this.see(`${scribe} paints the SKIN`);
  }

  async endScene(memory?: string) {
    if (memory) await this.write('How is this remembered?', memory);
    await this.tap(memory ? /^Write it, and on/ : /^Skip, and on/);
    this.#scenes++;
  }

  async quietScene(culture: string, cast: string[], loot: string) {
    await this.purposes();
    await this.setScene(culture, cast);
    await this.close();
    await this.tap('Keep the hand as it is');
    await this.battle('Battle', loot);
    await this.ballot('Point fingers');
  }

  /** Goes through prompts that come to each player in an order that the cards decide. */
  async #eachInTurn(action: string, choose: () => Promise<void>) {
    const waiting = new Set(this.names);
    while (waiting.size > 0) {
      const heading = await this.see(new RegExp(`^(${[...waiting].join('|')}) ${action}$`));
      waiting.delete(heading.replace(` ${action}`, ''));
      await choose();
    }
  }

  async warScene() {
    await this.#eachInTurn('takes a side', () => this.tap(this.prompt.getByRole('button').first()));
    if ((await this.see(/decides the war|tells an epilogue/)).includes('decides')) await this.tap('The Iho win');
    await this.#eachInTurn('tells an epilogue', () => this.tap('It is told'));
    await this.see('The chronicle is complete');
  }
}
