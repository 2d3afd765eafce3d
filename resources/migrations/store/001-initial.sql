-- `body` is the event; `hash` is SHA-256 over the site's previous hash and those very bytes.
-- The other columns repeat parts of the body so that they can be searched.
CREATE TABLE journal (
    position INTEGER PRIMARY KEY,
    site     TEXT    NOT NULL,
    epoch    INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    device   TEXT,
    body     TEXT    NOT NULL,
    hash     BLOB    NOT NULL
);
CREATE INDEX journal_by_device ON journal (device) WHERE device IS NOT NULL;

-- The last event of each site's chain.
CREATE TABLE heads (
    site     TEXT PRIMARY KEY,
    sequence INTEGER NOT NULL,
    hash     BLOB    NOT NULL
);

-- The latest form of each record, written in the transaction of the event that carries it.
CREATE TABLE records (
    kind TEXT NOT NULL,
    id   TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (kind, id)
);

-- Intents that the authority has not yet taken.
CREATE TABLE outbox (
    position   INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    body       TEXT NOT NULL,
    attachment BLOB
);

-- What is no part of the journal: readings, reports, preferences, and where this store lives.
CREATE TABLE local_values (
    key   TEXT PRIMARY KEY,
    value BLOB NOT NULL
);
