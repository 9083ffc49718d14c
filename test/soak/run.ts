import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { readWhole } from '../../electron/archive/rebuild.ts';
import { GAMES } from '../../electron/games/registry.ts';
import { backupsIn } from '../../electron/store/backups.ts';
import { DATABASE_FILE, storeOn } from '../../electron/store/store.ts';
import { chanceFrom } from '../../electron/table/chance.ts';
import { App } from '../e2e/harness/app.ts';
import { unwrap } from '../fixtures/client.ts';
import { ACTIVITIES } from './activities.ts';
import { ledgerOf } from './ledger.ts';
import type { Expectation, Round } from './round.ts';

const PATIENCE_MS = 60_000;

const { kills, seed } = JSON.parse(process.argv[2]);
// This may be Electron's Node, and the app must not be.
delete process.env.ELECTRON_RUN_AS_NODE;
const app = new App(realpathSync(mkdtempSync(join(tmpdir(), 'seriphin-soak-'))), [], { width: 1280, height: 720 });
// The soak makes the backups that it restores, so the app's own are put off.
app.env.SERIPHIN_BACKUP_AFTER_MS = '3600000';

const read: Round['read'] = (work, backup) => {
  const file = backup ? join(backupsIn(app.home), backup) : join(app.home, DATABASE_FILE);
  const store = storeOn(new Sqlite(file, { readonly: true }));
  try {
    return store.db.transaction(work)(store);
  } finally {
    store.close();
  }
};

const killDuring: Round['killDuring'] = async (work, moment) => {
  const before = read(ledgerOf);
  // Asked for now: `app.kill` would wait until the main process had nothing to do.
  const pid = await app.inMain(() => process.pid);
  const exited = once(app.electron.process(), 'exit');
  const due = moment();
  const working = work();
  const late = sleep(PATIENCE_MS, null, { ref: false }).then(() => assert.fail('The moment to kill never came'));
  await Promise.race([due, working.then(() => due), late]);
  assert.deepEqual(app.errors, [], 'The page had errors');
  process.kill(pid, 'SIGKILL');
  await Promise.allSettled([exited, working]);
  return before;
};

async function verify({ before, touched, check }: Expectation): Promise<string> {
  await app.call('campaigns.list');
  const after = read((store) => {
    assert.equal(store.db.pragma('integrity_check', { simple: true }), 'ok');
    assert.deepEqual(store.db.pragma('foreign_key_check'), []);
    const ledger = ledgerOf(store);
    if (touched && ledger[touched]) unwrap(readWhole({ store, games: GAMES }, touched));
    return ledger;
  });
  const outcome = await check(after);
  const others = (ledger) => Object.entries(ledger).filter(([id]) => id !== touched);
  assert.deepEqual(others(after), others(before), 'Another campaign has changed');
  return outcome;
}

async function soak() {
  const outcomes: string[] = [];
  let acknowledged = 0;
  await app.launch();
  await app.call('campaigns.list');
  for (let kill = 1; kill <= kills; kill++) {
    const [doing, activity] = ACTIVITIES[(kill - 1) % ACTIVITIES.length];
    process.stderr.write(`Kill ${kill} of ${kills}, in ${doing}: `);
    const { chance } = chanceFrom(`${seed}:${kill}`, 0);
    const expectation = await activity({ app, name: `kill-${kill}`, chance, read, killDuring });
    app.errors.length = 0;
    await app.launch();
    const outcome = await verify(expectation);
    console.error(outcome);
    outcomes.push(`${doing}: ${outcome}`);
    acknowledged += expectation.acknowledged ?? 0;
  }
  for (const [outcome, all] of Map.groupBy(outcomes.sort(), String)) {
    console.log(`${String(all.length).padStart(6)}  ${outcome}`);
  }
  console.log(`Kills: ${kills}, with seed ${seed}. All ${acknowledged} acknowledged steps and gestures were kept.`);
}

try {
  await soak();
  await app.quit();
  rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
} catch (error) {
  console.error(`\n${error.stack}\nThe soak failed, with seed ${seed}. Its data is left in ${app.folder}.`);
  // Playwright ends the app with this process.
  process.exit(1);
}
