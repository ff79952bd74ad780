ALTER TABLE conversations ADD COLUMN method TEXT NOT NULL DEFAULT 'quadratic';
ALTER TABLE conversations ADD COLUMN credits BIGINT NOT NULL DEFAULT 99 CHECK (credits > 0);
ALTER TABLE conversations ADD COLUMN min_choices BIGINT;
ALTER TABLE conversations ADD COLUMN max_choices BIGINT;
ALTER TABLE conversations ADD COLUMN threshold TEXT;
-- Amounts are in hundredths of the currency's unit.
ALTER TABLE conversations ADD COLUMN funds BIGINT CHECK (funds > 0);
ALTER TABLE conversations ADD COLUMN currency TEXT;
ALTER TABLE conversations ADD COLUMN within_funds BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE conversations ADD COLUMN allocation TEXT NOT NULL DEFAULT 'equal_shares';
ALTER TABLE conversations ADD COLUMN comparison BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE conversations ADD COLUMN min_votes BIGINT;
ALTER TABLE conversations ADD COLUMN imported BOOLEAN NOT NULL DEFAULT FALSE;

-- The rounds of one vote share `series_id`, which is null in the first. Its links belong to its latest round.
ALTER TABLE conversations ADD COLUMN series_id UUID;
ALTER TABLE conversations ADD COLUMN round BIGINT NOT NULL DEFAULT 1;
ALTER TABLE conversations ADD COLUMN previous_round_id UUID;
ALTER TABLE conversations ADD COLUMN next_round_id UUID;
-- How many ballot links it had when they went on to the next round.
ALTER TABLE conversations ADD COLUMN former_links BIGINT;
ALTER TABLE conversations ADD COLUMN reminded BOOLEAN NOT NULL DEFAULT FALSE;

-- Where a ballot link was sent. No reply holds it.
ALTER TABLE guest_links ADD COLUMN email TEXT;

-- What a response has as a proposal. Most have no row.
CREATE TABLE proposals (
    response_id UUID NOT NULL PRIMARY KEY REFERENCES responses (id) ON DELETE CASCADE,
    details TEXT,
    link TEXT,
    cost BIGINT CHECK (cost >= 0),
    cost_confirmed BOOLEAN NOT NULL DEFAULT FALSE,
    external_id TEXT,
    -- It was on the ballot when someone had voted, and was then hidden. Only such a one may come back.
    struck BOOLEAN NOT NULL DEFAULT FALSE,
    comment_count BIGINT NOT NULL DEFAULT 0,
    CHECK (cost IS NOT NULL OR NOT cost_confirmed)
);

CREATE TABLE pictures (
    id UUID NOT NULL PRIMARY KEY,
    response_id UUID NOT NULL UNIQUE REFERENCES responses (id) ON DELETE CASCADE,
    content BYTEA NOT NULL
);

CREATE TABLE comments (
    id UUID NOT NULL PRIMARY KEY,
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    response_id UUID NOT NULL REFERENCES responses (id) ON DELETE CASCADE,
    participant_id UUID NOT NULL REFERENCES participants (id),
    text TEXT NOT NULL,
    side TEXT CHECK (side IN ('for', 'against')),
    anonymous BOOLEAN NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('visible', 'pending', 'hidden')),
    created_at BIGINT NOT NULL
);
CREATE INDEX comments_by_response ON comments (response_id, created_at);
CREATE INDEX comments_by_status ON comments (conversation_id, status);
CREATE INDEX comments_by_participant ON comments (participant_id);

-- SQLite cannot change a check, so the table is made again.
CREATE TABLE new_wallets (
    participant_id UUID NOT NULL PRIMARY KEY REFERENCES participants (id),
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    receipt TEXT NOT NULL,
    -- Its credits that are not spent. It is 0 under a method that has none.
    remaining BIGINT NOT NULL CHECK (remaining >= 0),
    version BIGINT NOT NULL,
    -- JSON: the number on each proposal, by its id. Someone has voted while it is not '{}'.
    ballot TEXT NOT NULL,
    ballot_link_id UUID,
    replaced BOOLEAN NOT NULL,
    refunds TEXT NOT NULL,
    counted BOOLEAN NOT NULL,
    UNIQUE (conversation_id, receipt)
);
INSERT INTO new_wallets
SELECT participant_id, conversation_id, receipt, 99 - spent, version, ballot, ballot_link_id, replaced, refunds, counted
FROM wallets;
DROP TABLE wallets;
ALTER TABLE new_wallets RENAME TO wallets;
CREATE INDEX wallets_by_link ON wallets (ballot_link_id) WHERE ballot_link_id IS NOT NULL;

-- Paper ballots that were entered together, or all those of an imported election.
CREATE TABLE ballot_batches (
    id UUID NOT NULL PRIMARY KEY,
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    label TEXT,
    ballots BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX ballot_batches_by_age ON ballot_batches (conversation_id, created_at);

-- Ballots that are nobody's wallet. `batch_id` is no foreign key, which would take a second index.
CREATE TABLE entered_ballots (
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    receipt TEXT NOT NULL,
    batch_id UUID NOT NULL,
    ballot TEXT NOT NULL,
    PRIMARY KEY (conversation_id, receipt)
);

-- The proposals that stood at the close. With the ballots, which are fixed by then, they decide the outcome.
CREATE TABLE counted_proposals (
    response_id UUID NOT NULL PRIMARY KEY REFERENCES responses (id),
    conversation_id UUID NOT NULL REFERENCES conversations (id)
);
CREATE INDEX counted_proposals_by_conversation ON counted_proposals (conversation_id);
INSERT INTO counted_proposals SELECT response_id, conversation_id FROM results;
DROP TABLE results;

-- Written by whoever first needs it after the close, and again only by a lot.
CREATE TABLE outcomes (
    conversation_id UUID NOT NULL PRIMARY KEY REFERENCES conversations (id),
    -- JSON: the results, without any text.
    body TEXT NOT NULL,
    drawn_at BIGINT
);

ALTER TABLE polls ADD COLUMN quorum BIGINT CHECK (quorum > 0);
ALTER TABLE polls ADD COLUMN threshold TEXT;

-- A tally now says what won. In one that gave an answer, that was the first item.
UPDATE decisions SET answer = REPLACE(answer, '"quorumMet":true,"items":[{', '"quorumMet":true,"items":[{"wins":true,')
WHERE answer LIKE '%"tally":{%';
