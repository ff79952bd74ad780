CREATE TABLE reports (
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    version BIGINT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('running', 'ready', 'failed')),
    created_at BIGINT NOT NULL,
    PRIMARY KEY (conversation_id, version)
);
