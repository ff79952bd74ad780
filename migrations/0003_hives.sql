CREATE TABLE hives (
    id UUID NOT NULL PRIMARY KEY,
    slug TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE members (
    hive_id UUID NOT NULL REFERENCES hives (id),
    user_id UUID NOT NULL REFERENCES users (id),
    role TEXT NOT NULL CHECK (role IN ('admin', 'member')),
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (hive_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);
CREATE INDEX members_by_age ON members (hive_id, joined_at);

CREATE TABLE invites (
    id UUID NOT NULL PRIMARY KEY,
    hive_id UUID NOT NULL REFERENCES hives (id),
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX invites_by_hive ON invites (hive_id, created_at);
