-- Times are seconds since 1970, UTC. Deleting a server's row deletes all that it stored.

CREATE TABLE guilds (
    guild_id   INTEGER PRIMARY KEY,
    rules      TEXT NOT NULL DEFAULT '{}',
    removed_at REAL
);
CREATE INDEX guilds_removed ON guilds (removed_at) WHERE removed_at IS NOT NULL;

-- A channel, thread or forum post.
CREATE TABLE channels (
    channel_id INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    system     TEXT,                         -- where it differs from the server's
    step       INTEGER NOT NULL DEFAULT 0,   -- the newest step of its history
    live       INTEGER NOT NULL DEFAULT 0,   -- the step that holds its state; undo moves this back
    posted     INTEGER NOT NULL DEFAULT 0,   -- later steps are owed a card
    post_at    REAL,                         -- when to try posting them
    cards      TEXT NOT NULL DEFAULT '{}',   -- the newest card of each scene
    awaited    TEXT NOT NULL DEFAULT '{}',   -- seats
    gms        TEXT NOT NULL DEFAULT '{}',   -- by scene, after a handover, which undo leaves alone
    clock      TEXT NOT NULL DEFAULT '{}',
    due_at     REAL                          -- the clock's next reminder or deadline
);
CREATE INDEX channels_guild ON channels (guild_id);
CREATE INDEX channels_post ON channels (post_at) WHERE post_at IS NOT NULL;
CREATE INDEX channels_due ON channels (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE history (
    channel_id INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    step       INTEGER NOT NULL,
    at         REAL NOT NULL,
    version    INTEGER NOT NULL,             -- of the JSON in told and state
    back       INTEGER,                      -- the step that undoing this one restores
    images     TEXT NOT NULL,                -- the records that it changed, as they were
    told       TEXT NOT NULL,                -- events and pings, by scene
    state      TEXT,                         -- NULL when the step changed nothing
    PRIMARY KEY (channel_id, step)
);
CREATE TRIGGER history_is_append_only BEFORE UPDATE ON history
BEGIN
    SELECT RAISE(ABORT, 'history is append-only');
END;

-- The only link from a history to people. Forgetting a member blanks their rows.
CREATE TABLE seats (
    channel_id INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    member_id  INTEGER,
    name       TEXT NOT NULL,
    away_until REAL,
    PRIMARY KEY (channel_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_member ON seats (member_id);

-- Secret, so outside state, history and exports.
CREATE TABLE orders (
    channel_id INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    scene      INTEGER NOT NULL,
    person     INTEGER NOT NULL,
    author     INTEGER NOT NULL,             -- a seat
    body       TEXT NOT NULL,
    PRIMARY KEY (channel_id, scene, person)
) WITHOUT ROWID;

-- Garage vehicles and characters.
CREATE TABLE records (
    record_id  INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    system     TEXT NOT NULL,
    kind       TEXT NOT NULL,
    key        TEXT NOT NULL,                -- the name, folded
    loose_key  TEXT NOT NULL,                -- and without spaces or punctuation
    name       TEXT NOT NULL,
    owner_id   INTEGER NOT NULL,
    in_use     INTEGER NOT NULL DEFAULT 0,   -- the owner's current character
    channel_id INTEGER,                      -- where the vehicle is in play
    revision   INTEGER NOT NULL DEFAULT 0,   -- the image made by its last change
    version    INTEGER NOT NULL,
    body       TEXT NOT NULL,
    UNIQUE (guild_id, system, kind, key)
);
CREATE INDEX records_loose ON records (guild_id, system, kind, loose_key, key, name);
CREATE INDEX records_in_use ON records (guild_id, system, owner_id) WHERE in_use;

-- A record as it was before a change, for undo.
CREATE TABLE images (
    image_id  INTEGER PRIMARY KEY AUTOINCREMENT,
    record_id INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    follows   INTEGER,                       -- the image made just before it by the same action
    revision  INTEGER NOT NULL,
    version   INTEGER NOT NULL,
    body      TEXT NOT NULL
);
CREATE INDEX images_record ON images (record_id);

-- An import that waits for its yes.
CREATE TABLE uploads (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    member_id INTEGER NOT NULL,
    upload_id INTEGER NOT NULL,
    content   BLOB NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);

-- Recent interactions that changed something, so that one delivered twice acts once.
CREATE TABLE handled (interaction_id INTEGER PRIMARY KEY);

CREATE TABLE synced (application_id INTEGER PRIMARY KEY, digest TEXT NOT NULL);
