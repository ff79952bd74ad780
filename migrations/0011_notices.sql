CREATE TABLE password_resets (
    id UUID NOT NULL PRIMARY KEY,
    user_id UUID NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX password_resets_by_user ON password_resets (user_id);

-- Where the invitation was sent, if it was.
ALTER TABLE invites ADD COLUMN email TEXT;

-- It holds no name: `actor_id` is looked up when it is read, so a deleted account is gone from here too.
CREATE TABLE notices (
    id UUID NOT NULL PRIMARY KEY,
    user_id UUID NOT NULL REFERENCES users (id),
    hive_id UUID NOT NULL REFERENCES hives (id),
    kind TEXT NOT NULL,
    -- The decision, room, poll or conversation. When that no longer needs the person, the notice counts as read.
    subject_id UUID NOT NULL,
    actor_id UUID REFERENCES users (id),
    text TEXT NOT NULL,
    path TEXT NOT NULL,
    -- False when the person wants it by email alone.
    in_app BOOLEAN NOT NULL,
    unread BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX notices_by_user ON notices (user_id, created_at);
CREATE INDEX notices_unread ON notices (subject_id) WHERE unread;
CREATE INDEX notices_by_age ON notices (created_at);

-- JSON. Without a row, every notice comes both ways.
CREATE TABLE notice_settings (
    user_id UUID NOT NULL PRIMARY KEY REFERENCES users (id),
    settings TEXT NOT NULL
);
