-- Each time that a decision was put to the group. `id` is the poll's or the conversation's.
CREATE TABLE escalations (
    id UUID NOT NULL PRIMARY KEY,
    decision_id UUID NOT NULL REFERENCES decisions (id),
    -- Counts one decision's escalations from 1.
    round BIGINT NOT NULL,
    -- JSON: the escalation as the API shows it.
    body TEXT NOT NULL,
    -- JSON: the ids of the poll's options or of the proposals, in the order of the decision's own.
    choices TEXT NOT NULL,
    created_by UUID NOT NULL REFERENCES users (id),
    UNIQUE (decision_id, round)
);

-- Set when the proposals stand for a decision's options, and so must stay as they are.
ALTER TABLE conversations ADD COLUMN fixed_proposals BOOLEAN NOT NULL DEFAULT FALSE;

-- The text in folded case.
ALTER TABLE messages ADD COLUMN search_text TEXT NOT NULL DEFAULT '';

-- A research report that was added to the context of a decision or a conversation.
CREATE TABLE citations (
    subject_id UUID NOT NULL,
    document_id UUID NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (subject_id, document_id)
);

CREATE TABLE log_entries (
    id UUID NOT NULL PRIMARY KEY,
    hive_id UUID NOT NULL REFERENCES hives (id),
    kind TEXT NOT NULL CHECK (kind IN ('decision', 'poll', 'thread', 'vote')),
    -- The decision, poll, thread or conversation. One outcome has one entry.
    origin_id UUID NOT NULL UNIQUE,
    question TEXT NOT NULL,
    outcome TEXT NOT NULL,
    -- More words to find it by, such as the options that lost.
    keywords TEXT NOT NULL,
    -- JSON.
    sources TEXT NOT NULL,
    decided_at BIGINT NOT NULL,
    superseded_by UUID REFERENCES log_entries (id),
    -- True while its thread is reopened. The row stays, so that every server's index hears of it.
    retracted BOOLEAN NOT NULL DEFAULT FALSE,
    -- It rises through a hive's log with each change, so an index reads only what is new to it.
    revision BIGINT NOT NULL,
    -- The sentence model that made `vector`; empty until one has.
    model TEXT NOT NULL DEFAULT '',
    vector BYTEA
);
CREATE INDEX log_entries_by_age ON log_entries (hive_id, decided_at, id);
CREATE INDEX log_entries_by_revision ON log_entries (hive_id, revision);
CREATE INDEX log_entries_by_model ON log_entries (hive_id, model);
CREATE INDEX log_entries_by_successor ON log_entries (superseded_by) WHERE superseded_by IS NOT NULL;
