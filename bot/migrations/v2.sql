-- Version 2. `v2.py` converts the rows.

CREATE INDEX images_revision ON images (record_id, revision);
DROP INDEX images_record;

-- What is known of a scene outside its snapshots, so that undo leaves it alone.
CREATE TABLE scenes (
    channel_id INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    gm         INTEGER,                      -- after a handover
    clock      TEXT NOT NULL DEFAULT '{}',
    rewinds    INTEGER NOT NULL DEFAULT 0,   -- undos and redos, each of which makes earlier buttons stale
    next_id    INTEGER NOT NULL DEFAULT 0,   -- lower ids have been used, if only in what was undone
    recalled   TEXT NOT NULL DEFAULT '[]',   -- garage vehicles that their owners took back
    PRIMARY KEY (channel_id, number)
) WITHOUT ROWID;
INSERT INTO scenes (channel_id, number, gm) SELECT channel_id, key, value FROM channels, json_each(gms);
INSERT INTO scenes (channel_id, number, clock)
    SELECT channel_id, json_extract(clock, '$.scene'), json_remove(clock, '$.scene') FROM channels
    WHERE json_extract(clock, '$.scene')
    ON CONFLICT DO UPDATE SET clock = excluded.clock;

ALTER TABLE channels ADD COLUMN deadline REAL;
UPDATE channels SET deadline = json_extract(clock, '$.deadline');
ALTER TABLE channels DROP COLUMN gms;
ALTER TABLE channels DROP COLUMN clock;
ALTER TABLE channels RENAME COLUMN live TO old_live;
-- For the chase and the journey, the step that holds its state. Undo moves these back.
ALTER TABLE channels ADD COLUMN live TEXT NOT NULL DEFAULT '{}';

ALTER TABLE history RENAME TO old_history;
CREATE TABLE history (
    channel_id INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    step       INTEGER NOT NULL,             -- rises, with gaps, and is never used twice
    at         REAL NOT NULL,
    version    INTEGER NOT NULL,             -- of the JSON in told and state
    back       TEXT NOT NULL,                -- for each scene that it changed, the step that undo returns to
    images     TEXT NOT NULL,                -- the records that it changed, as they were
    about      TEXT NOT NULL,                -- the number of each scene that it tells of
    told       BLOB NOT NULL,                -- events and pings, by scene, packed
    state      BLOB,                         -- the scenes that it changed, packed; only erasure rewrites this
    PRIMARY KEY (channel_id, step)
);
DROP TRIGGER history_is_append_only;
CREATE TRIGGER history_is_append_only BEFORE UPDATE OF step, at, back, images, about, told ON history
BEGIN
    SELECT RAISE(ABORT, 'history is append-only');
END;

-- An import, or a change to a character, that waits for its yes.
ALTER TABLE uploads RENAME TO proposals;
ALTER TABLE proposals RENAME COLUMN upload_id TO proposal_id;

-- Data that is being deleted, a little at a time so that play elsewhere goes on.
CREATE TABLE erasures (
    erasure_id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    names      TEXT,                         -- a forgotten member's characters; NULL for the whole server
    channel_id INTEGER NOT NULL DEFAULT 0,   -- how far through the histories it has got
    step       INTEGER NOT NULL DEFAULT 0
);

-- Times when players could not act, which their deadlines give back.
CREATE TABLE outages (began REAL PRIMARY KEY, ended REAL NOT NULL);
CREATE TABLE uptime (alive_at REAL);
INSERT INTO uptime SELECT max(at) FROM old_history;

-- Plainer names.
ALTER TABLE images RENAME TO old_versions;
ALTER TABLE old_versions RENAME COLUMN image_id TO version_id;
ALTER TABLE history RENAME COLUMN images TO old_versions;
ALTER TABLE history RENAME COLUMN told TO news;
