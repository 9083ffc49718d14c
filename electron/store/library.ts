import type { Database } from 'better-sqlite3';
import { type Art, artSchema } from '../../shared/mural/art.ts';

export const LIBRARY_TABLES = `
  CREATE TABLE own_stamps (id TEXT PRIMARY KEY, name TEXT NOT NULL, art TEXT NOT NULL) STRICT;
  CREATE TABLE chart_names (symbol TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;
  CREATE TABLE stand_ins (
    symbol TEXT PRIMARY KEY,
    own TEXT NOT NULL REFERENCES own_stamps (id) ON DELETE CASCADE
  ) STRICT;
`;

export interface OwnStamp {
  id: string;
  name: string;
  art: Art;
}

/** What the user has made of the library. It belongs to no campaign. */
export interface LibraryStore {
  /** Oldest first. */
  stamps(): OwnStamp[];
  stamp(id: string): OwnStamp | undefined;
  addStamp(stamp: OwnStamp): void;
  renameStamp(id: string, name: string): void;
  /** Also releases the symbols that it stood in for. */
  deleteStamp(id: string): void;
  chartName(symbol: string): string | undefined;
  setChartName(symbol: string, name: string | null): void;
  standIn(symbol: string): OwnStamp | undefined;
  setStandIn(symbol: string, own: string | null): void;
}

type StampRow = Record<keyof OwnStamp, string>;

function stampOf({ id, name, art }: StampRow): OwnStamp {
  return { id, name, art: artSchema.parse(JSON.parse(art)) };
}

export function libraryStore(db: Database): LibraryStore {
  const findStamp = (sql: string, key: string): OwnStamp | undefined => {
    const row = db.prepare<[string], StampRow>(sql).get(key);
    return row && stampOf(row);
  };
  const run = (sql: string, ...values: string[]): void => {
    db.prepare(sql).run(...values);
  };
  return {
    stamps: () => db.prepare<[], StampRow>('SELECT * FROM own_stamps ORDER BY rowid').all().map(stampOf),
    stamp: (id) => findStamp('SELECT * FROM own_stamps WHERE id = ?', id),
    addStamp: ({ id, name, art }) => run('INSERT INTO own_stamps VALUES (?, ?, ?)', id, name, JSON.stringify(art)),
    renameStamp: (id, name) => run('UPDATE own_stamps SET name = ? WHERE id = ?', name, id),
    deleteStamp: (id) => run('DELETE FROM own_stamps WHERE id = ?', id),
    chartName: (symbol) =>
      db.prepare<[string], { name: string }>('SELECT name FROM chart_names WHERE symbol = ?').get(symbol)?.name,
    setChartName: (symbol, name) =>
      name === null
        ? run('DELETE FROM chart_names WHERE symbol = ?', symbol)
        : run('INSERT OR REPLACE INTO chart_names VALUES (?, ?)', symbol, name),
    standIn: (symbol) => findStamp('SELECT * FROM stand_ins JOIN own_stamps ON id = own WHERE symbol = ?', symbol),
    setStandIn: (symbol, own) =>
      own === null
        ? run('DELETE FROM stand_ins WHERE symbol = ?', symbol)
        : run('INSERT OR REPLACE INTO stand_ins VALUES (?, ?)', symbol, own),
  };
}
