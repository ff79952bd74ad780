CREATE TABLE conversations (
    id UUID NOT NULL PRIMARY KEY,
    hive_id UUID NOT NULL REFERENCES hives (id),
    slug TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('understand', 'decide')),
    title TEXT NOT NULL,
    description TEXT,
    phase TEXT NOT NULL CHECK (phase IN ('listen_open', 'vote_open', 'closed')),
    source_conversation_id UUID REFERENCES conversations (id),
    source_report_version BIGINT,
    results_visibility TEXT NOT NULL,
    voting_opens TEXT NOT NULL,
    electorate TEXT NOT NULL,
    winners BIGINT NOT NULL CHECK (winners > 0),
    quorum BIGINT CHECK (quorum > 0),
    requires_approval BOOLEAN NOT NULL,
    closes_at BIGINT,
    closed_at BIGINT,
    -- The last `number` given to a response.
    last_number BIGINT NOT NULL DEFAULT 0,
    created_by UUID NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL,
    UNIQUE (hive_id, slug),
    CHECK ((source_conversation_id IS NULL) = (source_report_version IS NULL)),
    CHECK ((phase = 'closed') = (closed_at IS NOT NULL))
);
CREATE INDEX conversations_by_age ON conversations (hive_id, created_at);

-- An import is stored in chunks, and appears all at once when `published` is set.
CREATE TABLE imports (
    id UUID NOT NULL PRIMARY KEY,
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    fingerprint BYTEA NOT NULL,
    file_name TEXT,
    imported BIGINT NOT NULL,
    published BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX imports_by_conversation ON imports (conversation_id, created_at);

-- A member or guest has `user_id`; a person from a file has `import_id`; a deleted account has neither.
CREATE TABLE participants (
    id UUID NOT NULL PRIMARY KEY,
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    user_id UUID REFERENCES users (id),
    import_id UUID REFERENCES imports (id),
    external_id TEXT,
    UNIQUE (user_id, conversation_id)
);
CREATE INDEX participants_by_conversation ON participants (conversation_id, import_id);
CREATE INDEX participants_by_import ON participants (import_id);

CREATE TABLE participant_attributes (
    participant_id UUID NOT NULL REFERENCES participants (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (participant_id, name)
);

CREATE TABLE responses (
    id UUID NOT NULL PRIMARY KEY,
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    number BIGINT NOT NULL,
    participant_id UUID NOT NULL REFERENCES participants (id),
    import_id UUID REFERENCES imports (id),
    text TEXT NOT NULL,
    -- The text in folded case.
    search_text TEXT NOT NULL,
    tag TEXT,
    anonymous BOOLEAN NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('visible', 'pending', 'hidden')),
    question TEXT,
    like_count BIGINT NOT NULL DEFAULT 0 CHECK (like_count >= 0),
    agree BIGINT NOT NULL DEFAULT 0 CHECK (agree >= 0),
    pass BIGINT NOT NULL DEFAULT 0 CHECK (pass >= 0),
    disagree BIGINT NOT NULL DEFAULT 0 CHECK (disagree >= 0),
    created_at BIGINT NOT NULL,
    edited_at BIGINT,
    UNIQUE (conversation_id, number)
);
CREATE INDEX responses_by_status ON responses (conversation_id, status, number, import_id);
CREATE INDEX responses_by_participant ON responses (participant_id);
CREATE INDEX responses_by_import ON responses (import_id);

-- Read responses from here, so that an import that is under way, or undone, stays out of sight.
CREATE VIEW published_responses AS
SELECT * FROM responses
WHERE import_id IS NULL OR EXISTS (SELECT 1 FROM imports WHERE imports.id = responses.import_id AND published);

CREATE TABLE likes (
    participant_id UUID NOT NULL REFERENCES participants (id) ON DELETE CASCADE,
    response_id UUID NOT NULL REFERENCES responses (id) ON DELETE CASCADE,
    PRIMARY KEY (participant_id, response_id)
);
CREATE INDEX likes_by_response ON likes (response_id);

CREATE TABLE feedback (
    participant_id UUID NOT NULL REFERENCES participants (id) ON DELETE CASCADE,
    response_id UUID NOT NULL REFERENCES responses (id) ON DELETE CASCADE,
    choice TEXT NOT NULL CHECK (choice IN ('agree', 'pass', 'disagree')),
    PRIMARY KEY (participant_id, response_id)
);
CREATE INDEX feedback_by_response ON feedback (response_id);

-- Made with its holder's first vote. It has no time, so nothing stored says when someone voted.
CREATE TABLE wallets (
    participant_id UUID NOT NULL PRIMARY KEY REFERENCES participants (id),
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    receipt TEXT NOT NULL,
    spent BIGINT NOT NULL CHECK (spent BETWEEN 0 AND 99),
    version BIGINT NOT NULL,
    -- JSON: the votes on each proposal, by its id. None is zero or negative.
    ballot TEXT NOT NULL CHECK (ballot NOT LIKE '%:0%' AND ballot NOT LIKE '%:-%'),
    UNIQUE (conversation_id, receipt)
);

-- Written once, at the close.
CREATE TABLE results (
    response_id UUID NOT NULL PRIMARY KEY REFERENCES responses (id),
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    votes BIGINT NOT NULL,
    voters BIGINT NOT NULL,
    credits BIGINT NOT NULL
);
CREATE INDEX results_by_conversation ON results (conversation_id);

-- `response_id` is no foreign key, because the entry outlives a deleted response.
CREATE TABLE moderation_log (
    id UUID NOT NULL PRIMARY KEY,
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    response_id UUID NOT NULL,
    action TEXT NOT NULL,
    reason TEXT,
    user_id UUID REFERENCES users (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX moderation_log_by_age ON moderation_log (conversation_id, created_at);

CREATE TABLE guest_links (
    id UUID NOT NULL PRIMARY KEY,
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    kind TEXT NOT NULL CHECK (kind IN ('shared', 'ballot')),
    -- Its place among the conversation's links of this kind.
    number BIGINT NOT NULL,
    -- The request that made it, so that a repeated request gets the same links.
    batch_id UUID NOT NULL,
    allow_voting BOOLEAN NOT NULL,
    revoked BOOLEAN NOT NULL DEFAULT FALSE,
    created_at BIGINT NOT NULL,
    UNIQUE (conversation_id, kind, number)
);
CREATE INDEX guest_links_by_batch ON guest_links (batch_id);

CREATE TABLE guests (
    user_id UUID NOT NULL PRIMARY KEY REFERENCES users (id),
    link_id UUID NOT NULL REFERENCES guest_links (id)
);
CREATE INDEX guests_by_link ON guests (link_id);
