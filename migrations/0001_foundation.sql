-- What every feature stands on. Each migration runs on SQLite and PostgreSQL alike; times are epoch milliseconds.

CREATE TABLE secrets (
    name TEXT NOT NULL PRIMARY KEY,
    value BYTEA NOT NULL
);

CREATE TABLE scopes (
    scope TEXT NOT NULL PRIMARY KEY,
    head BIGINT NOT NULL
);

-- A payload holds ids only, and is filled in when it is read.
CREATE TABLE events (
    scope TEXT NOT NULL,
    seq BIGINT NOT NULL,
    feature TEXT NOT NULL,
    payload TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (scope, seq)
);
CREATE INDEX events_by_age ON events (created_at);

CREATE TABLE jobs (
    id UUID NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    payload TEXT NOT NULL,
    run_at BIGINT NOT NULL,
    attempt BIGINT NOT NULL DEFAULT 0,
    leased_until BIGINT,
    -- Cleared when the job starts.
    dedupe_key TEXT UNIQUE,
    order_key TEXT,
    place BIGINT NOT NULL
);
CREATE INDEX jobs_by_time ON jobs (run_at);
CREATE INDEX jobs_by_order ON jobs (order_key, place);
CREATE INDEX jobs_running ON jobs (order_key, leased_until) WHERE leased_until IS NOT NULL;

-- `digest` covers the caller, the path and the key; `fingerprint` covers the body.
CREATE TABLE idempotency_keys (
    digest BYTEA NOT NULL PRIMARY KEY,
    fingerprint BYTEA NOT NULL,
    object_id UUID NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);
