CREATE TABLE analyses (
    conversation_id UUID NOT NULL PRIMARY KEY REFERENCES conversations (id),
    -- The number of opinion groups that a facilitator asked for.
    group_count BIGINT,
    -- Why the last run failed, if it did.
    failure TEXT,
    updated_at BIGINT
);

-- The themes and the opinion groups, as JSON. They are large and change at different times, so each has a row.
CREATE TABLE analysis_parts (
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    part TEXT NOT NULL CHECK (part IN ('themes', 'opinions')),
    revision BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (conversation_id, part)
);

CREATE TABLE embeddings (
    response_id UUID NOT NULL PRIMARY KEY REFERENCES responses (id) ON DELETE CASCADE,
    -- A digest of the model's name and the text. The vector is used only while both are the same.
    made_from BIGINT NOT NULL,
    vector BYTEA NOT NULL
);

CREATE TABLE shortlists (
    response_id UUID NOT NULL PRIMARY KEY REFERENCES responses (id) ON DELETE CASCADE,
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    place BIGINT NOT NULL
);
CREATE INDEX shortlists_by_conversation ON shortlists (conversation_id, place);
