import type { HostMessage } from '../../shared/protocol/calls.ts';
import type { RecoveryNotice, Trouble } from '../../shared/protocol/recovery.ts';
import { type Result, refuse } from '../../shared/result.ts';
import { restoreBackup } from '../backups/restore.ts';
import { scheduleBackups } from '../backups/schedule.ts';
import { GAMES } from '../games/registry.ts';
import type { Lan } from '../guests/lan.ts';
import { readRequest } from '../host/dispatch.ts';
import { createHost, type Host, LIVE } from '../host/host.ts';
import { openWithSample } from '../sample/first-run.ts';
import { log } from '../store/log.ts';
import type { Store } from '../store/store.ts';
import type { Connection } from '../table/client.ts';

/** Stands between the app's windows and the host, so that they outlast a store that will not open or is replaced. */
export interface HostSupervisor extends Pick<Host, 'connect'> {
  readonly folder: string;
  /** Null while it is closed. A restore replaces it, so do not keep it. */
  store(): Store | null;
  /** Tries to open the store, unless it is open. The windows hear how that went. */
  open(): Promise<void>;
  /** Null begins afresh. Whatever a page holds is out of date afterwards. */
  restore(name: string | null): Promise<Result<string>>;
  /** For the next page that loads. */
  leaveRemark(text: string): void;
  close(): void;
}

interface Page {
  send(text: string): void;
  /** Null while the store is closed. */
  connection: Connection | null;
}

const RESTORING = 'A backup is being restored.';

export function createSupervisor(folder: string, lan: Lan): HostSupervisor {
  const pages = new Set<Page>();
  let running: { store: Store; host: Host; stopBackups(): Promise<void> } | null = null;
  let trouble: Trouble | null = null;
  let remark: string | null = null;
  let isRestoring = false;

  const send = (page: Page, message: HostMessage): void => page.send(JSON.stringify(message));
  const standing = (): RecoveryNotice => ({ type: 'trouble', trouble, isOpen: running !== null });

  function report(found: Trouble | null): void {
    if (!found && !trouble) return;
    trouble = found && { kind: found.kind, reason: found.reason };
    for (const page of pages) send(page, { notice: standing() });
  }

  async function open(): Promise<void> {
    if (running || isRestoring) return;
    const store = openWithSample(folder);
    if (!store.ok) {
      console.error(store.reason);
      return report(store);
    }
    const host = createHost(store.value, GAMES, lan, LIVE);
    running = { store: store.value, host, stopBackups: scheduleBackups(folder, report) };
    for (const page of pages) page.connection = host.connect(page.send);
    report(null);
    await host.resume();
  }

  async function shut(): Promise<void> {
    if (!running) return;
    const { store, host, stopBackups } = running;
    await Promise.all([stopBackups(), host.close()]);
    for (const page of pages) {
      page.connection?.close();
      page.connection = null;
    }
    running = null;
    store.close();
  }

  return {
    folder,
    store: () => running?.store ?? null,
    open,
    connect(sendText) {
      const page: Page = { send: sendText, connection: running?.host.connect(sendText) ?? null };
      pages.add(page);
      if (trouble) send(page, { notice: standing() });
      if (remark) send(page, { notice: { type: 'remark', text: remark } });
      remark = null;
      return {
        receive(text) {
          if (page.connection) page.connection.receive(text);
          else send(page, { ref: readRequest(text).ref, result: refuse(trouble?.reason ?? RESTORING) });
        },
        close() {
          pages.delete(page);
          page.connection?.close();
        },
      };
    },
    async restore(name) {
      if (isRestoring) return refuse(RESTORING);
      isRestoring = true;
      const restored = await shut()
        .then(() => restoreBackup(folder, name))
        .finally(() => {
          isRestoring = false;
        });
      log(restored.ok ? restored.value : restored.reason);
      await open();
      return restored;
    },
    leaveRemark(text) {
      remark = text;
    },
    close() {
      void running?.stopBackups();
      void running?.host.close();
      running?.store.close();
    },
  };
}
