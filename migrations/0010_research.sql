-- `diagnostics` is JSON, as it was made.
CREATE TABLE message_analyses (
    message_id UUID NOT NULL REFERENCES messages (id),
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    diagnostics TEXT NOT NULL,
    PRIMARY KEY (message_id, kind)
);

-- The brief is `typed`, or else `generated`, or else `excerpts`. Nothing changes it once the offer is accepted.
CREATE TABLE research_offers (
    id UUID NOT NULL PRIMARY KEY,
    room_id UUID NOT NULL REFERENCES rooms (id),
    status TEXT NOT NULL,
    -- NULL while no excerpt can stand as a brief. The offer is hidden until it has one.
    excerpts TEXT,
    generated TEXT,
    -- Set when a person enters the editor.
    typed TEXT,
    generation BIGINT NOT NULL,
    human_edited BOOLEAN NOT NULL,
    brief_status TEXT NOT NULL,
    brief_failure TEXT,
    anchor_message_id UUID NOT NULL REFERENCES messages (id),
    anchor_position BIGINT NOT NULL,
    follows_offer_id UUID REFERENCES research_offers (id),
    started_by UUID REFERENCES users (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX research_offers_by_room ON research_offers (room_id, anchor_position);
CREATE INDEX research_offers_by_starter ON research_offers (started_by);

-- The CRDT state behind `typed`.
CREATE TABLE research_drafts (
    offer_id UUID NOT NULL PRIMARY KEY REFERENCES research_offers (id),
    state BYTEA NOT NULL
);

-- What was said toward an offer. `optional` marks an addition that waits for a person.
CREATE TABLE research_sources (
    id UUID NOT NULL PRIMARY KEY,
    offer_id UUID NOT NULL REFERENCES research_offers (id),
    message_id UUID NOT NULL REFERENCES messages (id),
    place BIGINT NOT NULL,
    excerpt TEXT NOT NULL,
    -- The earlier words that name the excerpt's subject, where it needs them.
    context TEXT,
    optional BOOLEAN NOT NULL,
    UNIQUE (offer_id, message_id)
);

CREATE TABLE research_requests (
    id UUID NOT NULL PRIMARY KEY,
    offer_id UUID NOT NULL UNIQUE REFERENCES research_offers (id),
    hive_id UUID NOT NULL REFERENCES hives (id),
    status TEXT NOT NULL,
    activity TEXT,
    failure TEXT,
    document_id UUID,
    -- Whether an external agent may take it, once any lease has run out.
    claimable BOOLEAN NOT NULL,
    lease_id UUID,
    leased_by UUID REFERENCES users (id),
    leased_until BIGINT,
    created_at BIGINT NOT NULL
);
CREATE INDEX research_requests_to_claim ON research_requests (hive_id, claimable, created_at);

-- `report` is JSON.
CREATE TABLE documents (
    id UUID NOT NULL PRIMARY KEY,
    offer_id UUID NOT NULL UNIQUE REFERENCES research_offers (id),
    room_id UUID NOT NULL UNIQUE REFERENCES rooms (id),
    title TEXT NOT NULL,
    report TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

-- `body` is the thread as JSON, without people's names. `position` is that of the last message about it.
CREATE TABLE decision_threads (
    id UUID NOT NULL PRIMARY KEY,
    room_id UUID NOT NULL REFERENCES rooms (id),
    body TEXT NOT NULL,
    last_option BIGINT,
    position BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX decision_threads_by_room ON decision_threads (room_id, position);
