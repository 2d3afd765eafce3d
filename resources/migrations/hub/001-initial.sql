-- `digest` is the SHA-256 of the token, which is random and long enough to need no salt.
CREATE TABLE tokens (
    digest BLOB PRIMARY KEY,
    body   TEXT NOT NULL
);

-- What tenants and webhooks are told. A sequence is never below its time in milliseconds, so none is used again
-- after a restore.
CREATE TABLE notices (
    sequence INTEGER PRIMARY KEY,
    tenant   TEXT NOT NULL,
    body     TEXT NOT NULL
);
CREATE INDEX notices_by_tenant ON notices (tenant);

-- Webhooks, dead letters, tickets, remembered replies, and what has been told of each device.
CREATE TABLE documents (
    kind TEXT NOT NULL,
    id   TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (kind, id)
);
