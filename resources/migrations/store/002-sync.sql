-- The site whose journal last carried the record, so that a snapshot can be cut to a console's sites.
ALTER TABLE records ADD COLUMN site TEXT NOT NULL DEFAULT '';
UPDATE records SET site = carried.site
FROM (SELECT json_extract(entry.value, '$.kind') AS kind, json_extract(entry.value, '$.id') AS id, journal.site AS site,
             max(journal.position)
      FROM journal, json_each(journal.body, '$.records') AS entry
      WHERE json_valid(journal.body) GROUP BY 1, 2) AS carried
WHERE records.kind = carried.kind AND records.id = carried.id;

-- The rest is used by replicas alone.

-- Where each chain stood in the snapshot that the replica began with.
CREATE TABLE base_heads (
    site     TEXT PRIMARY KEY,
    sequence INTEGER NOT NULL,
    hash     BLOB    NOT NULL
);

-- `stamp` is what the clocks said when it was queued. `progress` is 0 until it may have left, 1 until the hub has
-- confirmed it, and then 2. `doubt` is why the hub must not simply carry it out.
ALTER TABLE outbox ADD COLUMN stamp TEXT NOT NULL DEFAULT '';
ALTER TABLE outbox ADD COLUMN progress INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN doubt TEXT NOT NULL DEFAULT '';

-- Intents from here that have reached the journal, in case a restored hub forgets them.
CREATE TABLE delivered (id TEXT PRIMARY KEY);

-- Events that the hub once gave us and no longer has.
CREATE TABLE orphans (
    found_at INTEGER NOT NULL,
    site     TEXT    NOT NULL,
    sequence INTEGER NOT NULL,
    body     TEXT    NOT NULL,
    hash     BLOB    NOT NULL
);
