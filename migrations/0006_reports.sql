-- `document` refers to responses by id, and is set once, when the report is ready.
CREATE TABLE reports (
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    version BIGINT NOT NULL,
    -- The request that made it, so that a repeated request gets the same version.
    id UUID NOT NULL UNIQUE,
    status TEXT NOT NULL CHECK (status IN ('running', 'ready', 'failed')),
    document TEXT,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (conversation_id, version),
    CHECK ((status = 'ready') = (document IS NOT NULL))
);

-- The responses that a version shows, as they read when it was written. Deleting a response deletes them too.
CREATE TABLE report_texts (
    conversation_id UUID NOT NULL,
    version BIGINT NOT NULL,
    response_id UUID NOT NULL REFERENCES responses (id) ON DELETE CASCADE,
    text TEXT NOT NULL,
    PRIMARY KEY (conversation_id, version, response_id),
    FOREIGN KEY (conversation_id, version) REFERENCES reports (conversation_id, version)
);
CREATE INDEX report_texts_by_response ON report_texts (response_id);

CREATE TABLE report_links (
    id UUID NOT NULL PRIMARY KEY,
    conversation_id UUID NOT NULL,
    version BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    FOREIGN KEY (conversation_id, version) REFERENCES reports (conversation_id, version)
);
CREATE INDEX report_links_by_age ON report_links (conversation_id, created_at);
