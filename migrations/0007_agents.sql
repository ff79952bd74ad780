-- A seat in a hive. Decisions are assigned to it, so they outlive the agent that asked.
CREATE TABLE agent_roles (
    id UUID NOT NULL PRIMARY KEY,
    hive_id UUID NOT NULL REFERENCES hives (id),
    name TEXT NOT NULL,
    checked_in_at BIGINT,
    UNIQUE (hive_id, name)
);

-- An agent is a member of exactly one hive, and stops being an agent when it is taken out.
CREATE TABLE agents (
    user_id UUID NOT NULL PRIMARY KEY,
    hive_id UUID NOT NULL,
    role_id UUID NOT NULL REFERENCES agent_roles (id),
    -- Set for a hosted agent, which has no token.
    model TEXT,
    persona TEXT,
    FOREIGN KEY (hive_id, user_id) REFERENCES members (hive_id, user_id) ON DELETE CASCADE
);
CREATE INDEX agents_by_hive ON agents (hive_id);
