import assert from 'node:assert/strict';
import { mkdirSync, openAsBlob, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { exportCampaign } from '../../electron/archive/files/export.ts';
import { checkFile } from '../../electron/archive/files/import.ts';
import { rollBackups } from '../../electron/backups/rolling.ts';
import { GAMES } from '../../electron/games/registry.ts';
import { backupFiles, backupsIn } from '../../electron/store/backups.ts';
import { listCampaigns } from '../../electron/store/campaigns.ts';
import { selectHistory } from '../../electron/store/history.ts';
import type { App } from '../e2e/harness/app.ts';
import { visit } from '../e2e/harness/page.ts';
import { unwrap } from '../fixtures/client.ts';
import { ledgerOf } from './ledger.ts';
import { DOODLE } from './marks.ts';
import { randomCampaign, rehearse } from './rehearsal.ts';
import { counter, type Expectation, type Round, stirring } from './round.ts';

async function sitDown({ page }: App, campaign: string) {
  await visit(page, 'table', campaign);
  await page.getByText('Saved', { exact: true }).waitFor();
}

function unfinishedGame({ read }: Round) {
  return read(listCampaigns).find(({ game, finished }) => game !== 'blank' && !finished)?.id;
}

/** The page sends each move as soon as the last is answered, so that the host is nearly always in the midst of one. */
async function play(round: Round): Promise<Expectation> {
  const { app, name, chance, read } = round;
  const campaign =
    (chance(4) > 0 && unfinishedGame(round)) || (await app.call('campaigns.create', randomCampaign(name, chance))).id;
  const wanted = 1 + chance(40);
  const history = read((store) => selectHistory(store, campaign));
  const { moves, digests } = rehearse(history, name, wanted + 20, chance);
  await sitDown(app, campaign);
  const answered = counter();
  app.page.on('console', (message) => message.text() === 'acknowledged' && answered.add());
  const sendAll = (moves) =>
    new Promise((resolve, reject) => {
      let ref = 2e9;
      const next = () =>
        moves.length ? seriphin.send(JSON.stringify({ ref: ++ref, ...moves.shift() })) : resolve(null);
      seriphin.listen((text) => {
        if (!text.startsWith(`{"ref":${ref},`)) return;
        if (!JSON.parse(text).result.ok) return reject(new Error(text));
        console.log('acknowledged');
        next();
      });
      next();
    });
  const before = await round.killDuring(
    () => app.page.evaluate(sendAll, moves),
    () => answered.reaches(wanted).then(() => sleep(chance(20))),
  );
  return {
    before,
    touched: campaign,
    acknowledged: answered.value,
    check(after) {
      const kept = digests.lastIndexOf(after[campaign]);
      assert(kept >= 0, 'The campaign is not as any number of whole moves would leave it');
      assert(kept >= answered.value, `${answered.value} moves were acknowledged, and ${kept} are there`);
      return kept > answered.value ? 'with a move stored and its answer unheard' : 'with no move stored unanswered';
    },
  };
}

/** With the pen, and what acknowledges a gesture is the word Saved. */
async function drawing(round: Round): Promise<Expectation> {
  const { app, name, chance, read } = round;
  const { id: campaign } = await app.call('campaigns.create', { title: name, game: 'blank', setup: null });
  await sitDown(app, campaign);
  for (const name of ['Pattern', 'Trees']) await app.page.getByRole('button', { name, exact: true }).click();
  const [lifted, wanted, delay] = [counter(), 2 + chance(DOODLE.length * 2), chance(40)];
  let saved = 0;
  async function drawOn() {
    for (let count = 0; ; count++) {
      const at = { x: 350 + 150 * Math.floor(count / DOODLE.length), y: 300 };
      const end = await DOODLE[count % DOODLE.length].begin(app, at);
      lifted.add();
      await end();
      await app.page.getByText('Saved', { exact: true }).waitFor();
      saved++;
    }
  }
  const before = await round.killDuring(drawOn, () => lifted.reaches(wanted).then(() => sleep(delay)));
  return {
    before,
    touched: campaign,
    acknowledged: saved,
    check() {
      const gestures = read((store) => [...selectHistory(store, campaign).gestures]);
      const kept = gestures.length;
      for (const [count, { changes }] of gestures.entries())
        assert.match(JSON.stringify(changes), DOODLE[count % DOODLE.length].leaves);
      assert(kept >= saved && kept <= lifted.value, `${saved} gestures were shown as Saved, and ${kept} are there`);
      return kept > saved ? 'with a gesture stored and Saved unseen' : 'with no gesture stored unanswered';
    },
  };
}

/** A new campaign, or one that is here and has gone further in the file, and so is replaced. */
async function importing(round: Round): Promise<Expectation> {
  const { app, name, chance, read } = round;
  const known = chance(2) === 0 && unfinishedGame(round);
  const history = known ? read((store) => selectHistory(store, known)) : null;
  const { services, campaign, digests } = rehearse(history, name, 60, chance);
  const buffer = unwrap(exportCampaign(services, campaign)).bytes;
  const checked = counter();
  app.page.on('console', (message) => message.text() === 'checked' && checked.add());
  await app.page.evaluate(() => seriphin.listen((text) => text.includes('"Checking"') && console.log('checked')));
  let isAnnounced = false;
  async function bringIn() {
    await app.page.locator('input[type=file]').setInputFiles({ name: 'a.seriphin', mimeType: '', buffer });
    await app.page
      .getByRole('dialog')
      .getByText(/was added|was brought up to date/)
      .waitFor();
    isAnnounced = true;
  }
  const delay = chance(2) === 0 ? 1_000 : chance(150);
  // As the campaign is written to the disk, unless the delay is over first.
  const moment = () => checked.reaches(1).then(() => Promise.race([stirring(app.home, /-wal$/), sleep(delay)]));
  const before = await round.killDuring(bringIn, moment);
  return {
    before,
    touched: campaign,
    check(after) {
      if (after[campaign] === digests.at(-1)) return 'whole';
      assert(!isAnnounced, 'An import that was announced is not there');
      assert.equal(after[campaign], before[campaign], 'A part of an import is there');
      return 'absent';
    },
  };
}

/** Over and over to two names, so that some exports make a file and the rest replace one. */
async function exporting(round: Round): Promise<Expectation> {
  const { app, name, chance, read } = round;
  const cards = read(listCampaigns);
  const campaign = cards[chance(cards.length)].id;
  const folder = join(app.folder, name);
  mkdirSync(folder);
  const wanted = chance(4);
  const saved = counter();
  async function exportOn() {
    for (;;) {
      await app.answerSaveDialog(join(folder, `${saved.value % 2}.seriphin`));
      await app.call('files.export', { campaign });
      const { bytes } = await app.call('files.download');
      unwrap(await app.page.evaluate((bytes) => seriphin.saveFile('a.seriphin', Uint8Array.fromBase64(bytes)), bytes));
      saved.add();
    }
  }
  const atWrite = chance(3) > 0;
  const moment = () => saved.reaches(wanted).then(() => (atWrite ? stirring(folder, /./) : sleep(chance(200))));
  const before = await round.killDuring(exportOn, moment);
  return {
    before,
    async check() {
      const names = readdirSync(folder);
      const finished = names.filter((name) => !name.startsWith('.'));
      assert(finished.length >= Math.min(2, saved.value), 'An export that was announced is not there');
      for (const name of finished) {
        unwrap(await checkFile(GAMES, { name, file: await openAsBlob(join(folder, name)), asCopy: false }));
      }
      return names.length > finished.length ? 'while the file was written' : 'between files';
    },
  };
}

async function restoring(round: Round): Promise<Expectation> {
  const { app, name, chance, read } = round;
  rmSync(backupsIn(app.home), { recursive: true, force: true });
  assert.equal(await rollBackups(app.home), null);
  const [backup] = backupFiles(app.home);
  const then = read(ledgerOf, backup.name);
  await app.call('campaigns.create', { title: name, game: 'blank', setup: null });
  const [folder, events] = [
    [app.home, /\.part$/],
    [backupsIn(app.home), /\.part$/],
    [backupsIn(app.home), /restore/],
    [app.home, /^rename .*\.sqlite-wal$/],
    [app.home, /^rename .*\.sqlite$/],
  ][chance(5)];
  const before = await round.killDuring(
    () => app.page.evaluate((name) => void seriphin.keeping.restore(name), backup.name),
    () => stirring(folder, events).then(() => sleep(chance(40))),
  );
  return {
    before,
    check(after) {
      if (Object.keys(after).length === Object.keys(before).length) return 'not begun or not finished';
      assert.deepEqual(after, then, 'The database is neither the present nor the backup');
      const present = backupFiles(app.home).find(({ occasion }) => occasion === 'restore');
      assert(present, 'The present was not saved');
      assert.deepEqual(read(ledgerOf, present.name), before, 'The present was not saved whole');
      for (const id of Object.keys(before)) if (!(id in then)) delete before[id];
      return 'done';
    },
  };
}

/** They take turns in this order. */
export const ACTIVITIES = [
  ['play', play],
  ['drawing', drawing],
  ['import', importing],
  ['export', exporting],
  ['restore', restoring],
  ['play', play],
  ['drawing', drawing],
  ['import', importing],
  ['export', exporting],
  ['play', play],
] as const;
