-- A wallet holds the idempotency keys of its latest changes, so a vote writes no row for its key.
ALTER TABLE wallets ADD COLUMN keys BYTEA;
UPDATE idempotency_keys SET digest = substr(digest, 1, 12);

-- What a vote's wallets add up to. It changes in their transaction, and `version` rises each time.
CREATE TABLE tallies (
    conversation_id UUID NOT NULL PRIMARY KEY REFERENCES conversations (id),
    version BIGINT NOT NULL,
    -- The wallets that are `counted`.
    voters BIGINT NOT NULL,
    -- Whether `tally_sums` is complete. It is kept only while results are live, and is made again when it is not.
    summed BOOLEAN NOT NULL,
    changed_at BIGINT NOT NULL
);
INSERT INTO tallies (conversation_id, version, voters, summed, changed_at)
SELECT conversation_id, 0, COUNT(*), FALSE, 0 FROM wallets WHERE counted GROUP BY conversation_id;

CREATE TABLE tally_sums (
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    response_id UUID NOT NULL,
    -- The tally's, when this row last changed.
    version BIGINT NOT NULL,
    votes BIGINT NOT NULL,
    voters BIGINT NOT NULL,
    credits BIGINT NOT NULL,
    against BIGINT NOT NULL,
    abstentions BIGINT NOT NULL,
    paper_votes BIGINT NOT NULL,
    PRIMARY KEY (conversation_id, response_id)
);
