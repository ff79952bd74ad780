-- `role` is a role's name, or `*` for the hive's default. `body` is JSON.
CREATE TABLE approval_policies (
    hive_id UUID NOT NULL REFERENCES hives (id),
    role TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (hive_id, role)
);

-- The roles whose policies guard a decision: its asker's, and each that it has been assigned to.
CREATE TABLE decision_roles (
    decision_id UUID NOT NULL REFERENCES decisions (id) ON DELETE CASCADE,
    role_id UUID NOT NULL REFERENCES agent_roles (id),
    PRIMARY KEY (decision_id, role_id)
);
INSERT INTO decision_roles (decision_id, role_id)
SELECT id, role_id FROM decisions
UNION SELECT d.id, a.role_id FROM decisions d JOIN agents a ON a.user_id = d.asked_by;

-- All JSON.
ALTER TABLE decisions ADD COLUMN terms TEXT;
ALTER TABLE decisions ADD COLUMN action TEXT;
ALTER TABLE decisions ADD COLUMN execution TEXT;

-- One answer for each approver. `name` is theirs at the time, and outlasts their account.
CREATE TABLE approvals (
    decision_id UUID NOT NULL REFERENCES decisions (id) ON DELETE CASCADE,
    user_id UUID NOT NULL REFERENCES users (id),
    name TEXT NOT NULL,
    answer TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (decision_id, user_id)
);

-- It holds no text of a question, title or message: those are looked up, so that removing one reaches here too.
CREATE TABLE audit_entries (
    hive_id UUID NOT NULL REFERENCES hives (id),
    created_at BIGINT NOT NULL,
    id UUID NOT NULL,
    action TEXT NOT NULL,
    actor_id UUID REFERENCES users (id),
    -- Set for an approver or an admin, and then it outlasts their account.
    actor_name TEXT,
    target_id UUID REFERENCES users (id),
    subject_id UUID,
    -- JSON.
    details TEXT NOT NULL,
    PRIMARY KEY (hive_id, created_at, id, action)
);
CREATE INDEX audit_by_actor ON audit_entries (actor_id, hive_id, created_at);
CREATE INDEX audit_by_target ON audit_entries (target_id, hive_id, created_at);

INSERT INTO audit_entries (hive_id, created_at, id, action, actor_id, target_id, subject_id, details)
SELECT hive_id, created_at, id, 'question_asked', asked_by, asked_by, id, '{}' FROM decisions;
INSERT INTO audit_entries (hive_id, created_at, id, action, actor_id, actor_name, target_id, subject_id, details)
SELECT d.hive_id, d.resolved_at, d.id, 'question_' || d.resolution, d.resolved_by,
       CASE WHEN u.active AND d.resolution <> 'withdrawn' THEN u.name END, d.asked_by, d.id, '{}'
FROM decisions d LEFT JOIN users u ON u.id = d.resolved_by WHERE d.resolved_at IS NOT NULL;

ALTER TABLE agents ADD COLUMN made_by UUID REFERENCES users (id);
ALTER TABLE agents ADD COLUMN made_by_name TEXT;

-- An MCP client that has registered itself. `body` is JSON. One that nobody has consented to is soon forgotten.
CREATE TABLE oauth_clients (
    id UUID NOT NULL PRIMARY KEY,
    body TEXT NOT NULL,
    consented BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX oauth_clients_by_age ON oauth_clients (consented, created_at);

-- Its code and its tokens are its id under a signature, so no table holds them.
CREATE TABLE grants (
    id UUID NOT NULL PRIMARY KEY,
    hive_id UUID NOT NULL,
    agent_id UUID NOT NULL REFERENCES agents (user_id) ON DELETE CASCADE,
    granted_by UUID NOT NULL,
    token_id UUID REFERENCES api_tokens (id) ON DELETE CASCADE,
    client_id TEXT NOT NULL,
    client_name TEXT NOT NULL,
    has_secret BOOLEAN NOT NULL,
    redirect_uri TEXT NOT NULL,
    returns_to TEXT NOT NULL,
    challenge TEXT NOT NULL,
    audience TEXT NOT NULL,
    -- 0 until the code is spent. Each refresh adds one.
    generation BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    refreshed_at BIGINT NOT NULL,
    FOREIGN KEY (hive_id, granted_by) REFERENCES members (hive_id, user_id) ON DELETE CASCADE
);
CREATE INDEX grants_by_hive ON grants (hive_id, granted_by);
CREATE INDEX grants_by_agent ON grants (agent_id);
CREATE INDEX grants_by_token ON grants (token_id);

-- A device gets pushes for as long as the sign-in or the token that asked for them lasts.
CREATE TABLE push_subscriptions (
    id UUID NOT NULL PRIMARY KEY,
    user_id UUID NOT NULL REFERENCES users (id),
    session_id UUID REFERENCES sessions (id) ON DELETE CASCADE,
    token_id UUID REFERENCES api_tokens (id) ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    public_key TEXT NOT NULL,
    auth_secret TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_by_user ON push_subscriptions (user_id, created_at);
CREATE INDEX push_subscriptions_by_session ON push_subscriptions (session_id);
CREATE INDEX push_subscriptions_by_token ON push_subscriptions (token_id);
