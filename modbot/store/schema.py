"""Defines the database's format. Add a migration at the end; never change a released one."""

from sqlite_utils import Database, Migrations

APPLICATION_ID = 0x4D4F4442  # "MODB"
VERSION = 2

migrations = Migrations("modbot")


@migrations()
def format_1(db: Database) -> None:
    db.executescript(f"""
        CREATE TABLE games (
            id TEXT PRIMARY KEY, settings TEXT NOT NULL, polled REAL,
            trouble TEXT, trouble_since REAL, trouble_until REAL,
            outage INTEGER NOT NULL DEFAULT 0, reported INTEGER NOT NULL DEFAULT 0, copied REAL
        );
        CREATE TABLE files (path TEXT PRIMARY KEY, game TEXT, problem TEXT);
        CREATE TABLE lockouts (login TEXT PRIMARY KEY, why TEXT NOT NULL);
        CREATE TABLE journal (
            game TEXT NOT NULL, seq INTEGER NOT NULL, at REAL NOT NULL, post TEXT,
            kind TEXT NOT NULL, event TEXT NOT NULL, seal TEXT NOT NULL,
            PRIMARY KEY (game, seq)
        ) WITHOUT ROWID;
        CREATE TABLE posts (
            position INTEGER PRIMARY KEY, game TEXT NOT NULL, id TEXT NOT NULL,
            thread TEXT NOT NULL, url TEXT NOT NULL, author TEXT NOT NULL, author_id TEXT,
            time REAL NOT NULL, html TEXT NOT NULL, latest TEXT,
            noticed INTEGER NOT NULL, watched INTEGER NOT NULL, vote TEXT NOT NULL DEFAULT '',
            UNIQUE (game, id)
        );
        CREATE INDEX posts_watched ON posts (game, position) WHERE watched;
        CREATE TABLE cursors (
            game TEXT NOT NULL, thread TEXT NOT NULL, cursor TEXT NOT NULL,
            PRIMARY KEY (game, thread)
        ) WITHOUT ROWID;
        CREATE TABLE inboxes (login TEXT PRIMARY KEY, since REAL NOT NULL);
        CREATE TABLE letters (
            number INTEGER PRIMARY KEY, login TEXT NOT NULL, id TEXT NOT NULL, game TEXT,
            sender_id TEXT NOT NULL, sender TEXT NOT NULL, time REAL NOT NULL, text TEXT NOT NULL,
            waiting INTEGER NOT NULL, UNIQUE (login, id)
        );
        CREATE INDEX letters_waiting ON letters (game) WHERE waiting;
        CREATE INDEX letters_recent ON letters (login, time);
        CREATE TABLE outbox (
            number INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, rank INTEGER NOT NULL,
            slot TEXT, reference TEXT NOT NULL UNIQUE, item TEXT NOT NULL, state TEXT NOT NULL,
            queued REAL NOT NULL, tries INTEGER NOT NULL DEFAULT 0, tried REAL, error TEXT
        );
        CREATE INDEX outbox_owed ON outbox (game, rank, number)
            WHERE state NOT IN ('sent', 'dropped');
        CREATE TABLE orders (
            number INTEGER PRIMARY KEY, game TEXT NOT NULL, text TEXT NOT NULL,
            reply TEXT, obeyed INTEGER
        );
        CREATE INDEX orders_waiting ON orders (game) WHERE reply IS NULL;
        PRAGMA application_id = {APPLICATION_ID};
        PRAGMA user_version = 1;
    """)


@migrations()
def format_2(db: Database) -> None:
    db.executescript("""
        ALTER TABLE letters ADD COLUMN subject TEXT NOT NULL DEFAULT '';
        CREATE INDEX posts_times ON posts (game, thread, time);
        ALTER TABLE lockouts ADD COLUMN credentials TEXT;
        CREATE TABLE alarms (text TEXT NOT NULL);
        PRAGMA user_version = 2;
    """)
