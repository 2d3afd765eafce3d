-- Times are milliseconds since 1970. docs/telemetry.md describes the blobs.

-- One source of one device. The device is empty for a collector itself.
CREATE TABLE streams (
    id          INTEGER PRIMARY KEY,
    device      TEXT NOT NULL,
    source      TEXT NOT NULL,
    heard_at    INTEGER NOT NULL DEFAULT 0,
    measured_at INTEGER NOT NULL DEFAULT 0,
    tried_at    INTEGER NOT NULL DEFAULT 0,
    failure     TEXT NOT NULL DEFAULT '',
    UNIQUE (device, source)
);

-- The id is the first eight bytes of the SHA-256 of the bytes.
CREATE TABLE layouts (
    id    INTEGER PRIMARY KEY,
    bytes BLOB NOT NULL
);

-- Blocks that are not sealed are small, and wait to be merged.
CREATE TABLE blocks (
    id       INTEGER PRIMARY KEY,
    sealed   INTEGER NOT NULL,
    stream   INTEGER NOT NULL,
    first_at INTEGER NOT NULL,
    last_at  INTEGER NOT NULL,
    layout   INTEGER NOT NULL,
    interval INTEGER NOT NULL,
    size     INTEGER NOT NULL,
    bytes    BLOB NOT NULL
);
-- `sealed` leads, so that a flush touches few of its pages. Pruning reads nothing but this.
CREATE INDEX blocks_by_time ON blocks (sealed, stream, last_at, first_at, layout, size);

CREATE TABLE parts (
    device  TEXT NOT NULL,
    source  TEXT NOT NULL,
    id      TEXT NOT NULL COLLATE NOCASE,
    serial  TEXT NOT NULL COLLATE NOCASE,
    seen_at INTEGER NOT NULL,
    record  TEXT NOT NULL,
    UNIQUE (device, source, id, serial)
);
CREATE INDEX parts_by_id ON parts (id);
CREATE INDEX parts_by_serial ON parts (serial);

-- A job that is requeued has a row for each run.
CREATE TABLE jobs (
    scheduler    TEXT NOT NULL,
    id           TEXT NOT NULL,
    started_at   INTEGER NOT NULL,
    last_seen_at INTEGER NOT NULL,
    record       TEXT NOT NULL
);
CREATE INDEX jobs_by_id ON jobs (scheduler, id);
CREATE INDEX jobs_by_time ON jobs (last_seen_at);
