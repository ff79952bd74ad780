-- Only facilitators see a draft.
ALTER TABLE reports ADD COLUMN draft BOOLEAN NOT NULL DEFAULT FALSE;
-- JSON: a copy of `report_edits` as it was when the version was shared.
ALTER TABLE reports ADD COLUMN edits TEXT;

-- JSON: the foreword, answers, chosen quotes and left-out sections that every draft shows.
CREATE TABLE report_edits (
    conversation_id UUID NOT NULL PRIMARY KEY REFERENCES conversations (id),
    edits TEXT NOT NULL
);

-- Where the personal details are in a text that goes out. The text itself is not here.
CREATE TABLE text_masks (
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    digest TEXT NOT NULL,
    -- JSON, as are the masks that a facilitator set in their place.
    found TEXT NOT NULL,
    chosen TEXT,
    -- Whether the name model has read it.
    by_model BOOLEAN NOT NULL,
    PRIMARY KEY (conversation_id, digest)
);
