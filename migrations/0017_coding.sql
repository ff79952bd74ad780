-- What responses are for or against.
ALTER TABLE conversations ADD COLUMN statement TEXT;
-- Whether the questions of a survey share one set of themes.
ALTER TABLE analyses ADD COLUMN pooled BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE question_settings (
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    -- Empty for the responses that answer none.
    question TEXT NOT NULL,
    statement TEXT,
    -- The closed question that gives stances, with what its answers mean, as JSON.
    stance_from TEXT,
    PRIMARY KEY (conversation_id, question)
);

-- What the models made, which a run can make again. A server turns each 'themes' into a 'found' when it starts, and
-- moves the corrections in it to the tables below.
CREATE TABLE analysis_documents (
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    part TEXT NOT NULL CHECK (part IN ('themes', 'found', 'guesses', 'opinions')),
    revision BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (conversation_id, part)
);
INSERT INTO analysis_documents SELECT conversation_id, part, revision, body FROM analysis_parts;
DROP TABLE analysis_parts;
ALTER TABLE analysis_documents RENAME TO analysis_parts;
DELETE FROM import_themes;

-- The sentences of a response that make its points, by their first byte.
CREATE TABLE points (
    response_id UUID NOT NULL REFERENCES responses (id) ON DELETE CASCADE,
    start BIGINT NOT NULL,
    -- A digest of the model's name and the words. The vector is used only while both are the same.
    made_from BIGINT NOT NULL,
    vector BYTEA NOT NULL,
    PRIMARY KEY (response_id, start)
);
INSERT INTO points SELECT response_id, 0, made_from, vector FROM embeddings;
DROP TABLE embeddings;

CREATE TABLE stance_readings (
    response_id UUID NOT NULL PRIMARY KEY REFERENCES responses (id) ON DELETE CASCADE,
    -- A digest of the statement and the text.
    made_from BIGINT NOT NULL,
    reading BYTEA NOT NULL
);

-- Every change that a person made to the themes or the codebook. An undoing takes a number too.
CREATE TABLE code_edits (
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    number BIGINT NOT NULL,
    id UUID NOT NULL,
    author_id UUID REFERENCES users (id),
    action TEXT NOT NULL,
    -- The codes that it was about, and how many codes or responses.
    code_id BIGINT,
    other_id BIGINT,
    amount BIGINT NOT NULL,
    starts_codebook BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    undone_by BIGINT,
    PRIMARY KEY (conversation_id, number)
);

-- A code as an edit left it. Its latest row holds, of those whose edit was not undone.
CREATE TABLE codes (
    conversation_id UUID NOT NULL,
    edit BIGINT NOT NULL,
    id BIGINT NOT NULL,
    name TEXT,
    -- The response whose own words the name is.
    source_id UUID,
    description TEXT,
    parent_id BIGINT,
    question TEXT,
    color BIGINT NOT NULL,
    found_subtheme BOOLEAN NOT NULL,
    merged_into BIGINT,
    deleted BOOLEAN NOT NULL,
    split_from BIGINT,
    since BIGINT NOT NULL,
    PRIMARY KEY (conversation_id, edit, id),
    FOREIGN KEY (conversation_id, edit) REFERENCES code_edits (conversation_id, number)
);

CREATE INDEX codes_by_source ON codes (source_id) WHERE source_id IS NOT NULL;

-- An edit put the point at this byte under a code, or under none. A byte of -1 is the whole response.
CREATE TABLE placements (
    conversation_id UUID NOT NULL,
    edit BIGINT NOT NULL,
    response_id UUID NOT NULL REFERENCES responses (id) ON DELETE CASCADE,
    byte BIGINT NOT NULL,
    code_id BIGINT,
    PRIMARY KEY (conversation_id, edit, response_id, byte),
    FOREIGN KEY (conversation_id, edit) REFERENCES code_edits (conversation_id, number)
);
CREATE INDEX placements_by_response ON placements (response_id);

-- A person's whole judgment of a response, made after the edit `edit`. A blind one is only compared with the other.
CREATE TABLE checks (
    response_id UUID NOT NULL REFERENCES responses (id) ON DELETE CASCADE,
    blind BOOLEAN NOT NULL,
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    author_id UUID NOT NULL REFERENCES users (id),
    edit BIGINT NOT NULL,
    first_edit BIGINT NOT NULL,
    stance TEXT CHECK (stance IN ('for', 'against', 'mixed', 'unclear')),
    -- What the stance was on. Under another statement it does not count.
    statement TEXT,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (response_id, blind)
);
CREATE INDEX checks_by_conversation ON checks (conversation_id);

CREATE TABLE codings (
    response_id UUID NOT NULL,
    blind BOOLEAN NOT NULL,
    code_id BIGINT NOT NULL,
    PRIMARY KEY (response_id, blind, code_id),
    FOREIGN KEY (response_id, blind) REFERENCES checks (response_id, blind) ON DELETE CASCADE
);

-- What each person is checking now, so that others get something else.
CREATE TABLE draws (
    conversation_id UUID NOT NULL REFERENCES conversations (id),
    user_id UUID NOT NULL REFERENCES users (id),
    response_id UUID NOT NULL,
    -- How many checks there were.
    checks BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (conversation_id, user_id)
);
