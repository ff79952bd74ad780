CREATE TABLE decision_groups (
    id UUID NOT NULL PRIMARY KEY,
    mode TEXT NOT NULL CHECK (mode IN ('independent', 'all_required'))
);

CREATE TABLE decisions (
    id UUID NOT NULL PRIMARY KEY,
    hive_id UUID NOT NULL REFERENCES hives (id),
    -- Counts a hive's decisions from 1.
    number BIGINT NOT NULL,
    asked_by UUID NOT NULL REFERENCES users (id),
    role_id UUID NOT NULL REFERENCES agent_roles (id),
    group_id UUID REFERENCES decision_groups (id),
    parent_id UUID REFERENCES decisions (id),
    question TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('confirm', 'choice', 'multi_choice', 'text')),
    context TEXT,
    -- JSON, as is `answer`.
    options TEXT NOT NULL,
    blocking BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT,

    status TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'answered', 'acked', 'dismissed')),
    awaiting_turn TEXT CHECK (awaiting_turn IN ('operator', 'daemon')),
    -- Why it is in its role's list, if it is.
    due TEXT CHECK (due IN ('answered', 'discuss', 'dismissed')),
    message_count BIGINT NOT NULL DEFAULT 0,
    rounds BIGINT NOT NULL DEFAULT 0,
    -- Places in the thread, or 0: the operator's last message, and the last that the role was given.
    operator_wrote BIGINT NOT NULL DEFAULT 0,
    delivered BIGINT NOT NULL DEFAULT 0,

    resolution TEXT CHECK (resolution IN ('answered', 'dismissed', 'withdrawn', 'expired')),
    resolved_by UUID REFERENCES users (id),
    resolved_at BIGINT,
    answer TEXT,
    released_at BIGINT,

    UNIQUE (hive_id, number),
    CHECK ((status = 'open') = (resolution IS NULL)),
    CHECK (status = 'open' OR awaiting_turn IS NULL),
    CHECK ((answer IS NOT NULL) = (COALESCE(resolution, '') = 'answered'))
);
CREATE INDEX decisions_by_status ON decisions (hive_id, status, number);
CREATE INDEX decisions_due_by_role ON decisions (role_id, number) WHERE due IS NOT NULL;
CREATE INDEX decisions_due_by_hive ON decisions (hive_id, number) WHERE due IS NOT NULL;
CREATE INDEX decisions_by_group ON decisions (group_id) WHERE group_id IS NOT NULL;
CREATE INDEX decisions_by_parent ON decisions (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX decisions_by_resolver ON decisions (resolved_by) WHERE resolved_by IS NOT NULL;

CREATE TABLE decision_messages (
    id UUID NOT NULL PRIMARY KEY,
    decision_id UUID NOT NULL REFERENCES decisions (id),
    -- Counts a thread's messages from 1.
    place BIGINT NOT NULL,
    author_id UUID NOT NULL REFERENCES users (id),
    author_kind TEXT NOT NULL CHECK (author_kind IN ('operator', 'daemon')),
    body TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (decision_id, place)
);
CREATE INDEX decision_messages_by_author ON decision_messages (author_id);

-- A webhook's secret is derived from its id and the server's own, so no table holds it.
CREATE TABLE webhooks (
    id UUID NOT NULL PRIMARY KEY,
    hive_id UUID NOT NULL REFERENCES hives (id),
    url TEXT NOT NULL,
    format TEXT NOT NULL CHECK (format IN ('json', 'slack', 'ntfy')),
    -- A JSON list.
    events TEXT NOT NULL,
    agent_role TEXT,
    created_at BIGINT NOT NULL
);
CREATE INDEX webhooks_by_hive ON webhooks (hive_id, created_at);

CREATE TABLE webhook_deliveries (
    id UUID NOT NULL PRIMARY KEY,
    webhook_id UUID NOT NULL REFERENCES webhooks (id) ON DELETE CASCADE,
    event TEXT NOT NULL,
    -- JSON. It is written once, so that every attempt sends the same thing.
    notice TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'delivered', 'failed')),
    attempts BIGINT NOT NULL DEFAULT 0,
    response_status BIGINT,
    error TEXT,
    created_at BIGINT NOT NULL,
    attempted_at BIGINT
);
CREATE INDEX webhook_deliveries_by_webhook ON webhook_deliveries (webhook_id, created_at);
CREATE INDEX webhook_deliveries_by_age ON webhook_deliveries (created_at);
