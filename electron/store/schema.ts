import type { Database } from 'better-sqlite3';

const VERSION_1 = `
  CREATE TABLE campaigns (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    summary TEXT NOT NULL DEFAULT '',
    folded_title TEXT NOT NULL DEFAULT '',
    finished INTEGER NOT NULL DEFAULT 0,
    victor TEXT,
    dead INTEGER NOT NULL DEFAULT 0,
    binned INTEGER NOT NULL DEFAULT 0,
    origin TEXT,
    format INTEGER NOT NULL,
    setup TEXT NOT NULL,
    seed TEXT NOT NULL,
    bounds TEXT NOT NULL DEFAULT '{"lines":[],"veils":[]}',
    practice INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE steps (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    step INTEGER NOT NULL,
    command_id TEXT NOT NULL,
    seat INTEGER,
    made_at TEXT NOT NULL,
    format INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (campaign, step),
    UNIQUE (campaign, command_id)
  ) STRICT;

  CREATE TABLE murals (
    campaign TEXT PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    sheet TEXT NOT NULL,
    layers TEXT NOT NULL,
    sites TEXT NOT NULL
  ) STRICT;

  CREATE TABLE marks (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, id)
  ) STRICT;

  CREATE TABLE art (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, id)
  ) STRICT;

  CREATE TABLE gestures (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    command_id TEXT,
    author TEXT NOT NULL,
    made_at TEXT NOT NULL,
    step INTEGER NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (campaign, sequence),
    UNIQUE (campaign, command_id)
  ) STRICT;

  CREATE TABLE thumbnails (
    campaign TEXT PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    image BLOB NOT NULL
  ) STRICT;

  CREATE TABLE passages (
    number INTEGER PRIMARY KEY,
    campaign TEXT NOT NULL UNIQUE REFERENCES campaigns ON DELETE CASCADE,
    texts TEXT NOT NULL
  ) STRICT;

  -- Its words are folded and parted already, and this tokenizer leaves them so.
  CREATE VIRTUAL TABLE search USING fts5 (words, tokenize = ascii, prefix = '1 2', content = '', contentless_delete = 1);

  CREATE TRIGGER unindex AFTER DELETE ON passages BEGIN
    DELETE FROM search WHERE rowid = old.number;
  END;

  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  CREATE TABLE invitation (body TEXT NOT NULL) STRICT;

  CREATE TABLE own_stamps (id TEXT PRIMARY KEY, name TEXT NOT NULL, art TEXT NOT NULL) STRICT;

  CREATE TABLE chart_names (symbol TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;

  CREATE TABLE stand_ins (symbol TEXT PRIMARY KEY, own TEXT NOT NULL REFERENCES own_stamps ON DELETE CASCADE) STRICT;
`;

const VERSION_2 = `
  ALTER TABLE campaigns ADD COLUMN played_on TEXT;
  ALTER TABLE campaigns ADD COLUMN dated_at TEXT;
  ALTER TABLE campaigns ADD COLUMN renamed_at TEXT;
  ALTER TABLE campaigns ADD COLUMN imported_at TEXT NOT NULL DEFAULT '';
`;

/**
 * Entry n takes a database from version n to n + 1. Once released, an entry never changes. One is needed for anything
 * new in what is stored, even if no table changes, so that an older Seriphin keeps its hands off.
 */
export const MIGRATIONS: readonly string[] = [VERSION_1, VERSION_2];

/** The version of all that this build writes: the database, its rows and campaign files. */
export const FORMAT = MIGRATIONS.length;

export function versionOf(db: Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** All of the missing migrations or none. */
export function migrate(db: Database, migrations: readonly string[] = MIGRATIONS): void {
  const missing = migrations.slice(versionOf(db));
  if (missing.length === 0) return;
  db.transaction(() => {
    for (const migration of missing) db.exec(migration);
    db.pragma(`user_version = ${migrations.length}`);
  })();
}
