ALTER TABLE users ADD COLUMN language TEXT;

ALTER TABLE conversations ADD COLUMN chosen_language TEXT;
-- That of its responses. Until they tell, it is the one that the conversation was made in.
ALTER TABLE conversations ADD COLUMN found_language TEXT NOT NULL DEFAULT 'en';

-- What a facilitator gave in more languages, as a JSON object by tag.
ALTER TABLE conversations ADD COLUMN translations TEXT NOT NULL DEFAULT '{}';
DROP VIEW published_responses;
ALTER TABLE responses ADD COLUMN translations TEXT NOT NULL DEFAULT '{}';
CREATE VIEW published_responses AS
SELECT * FROM responses
WHERE import_id IS NULL OR EXISTS (SELECT 1 FROM imports WHERE imports.id = responses.import_id AND published);

-- The outcome as a phrase, to be worded for each reader. `outcome` is its English, for search, and all that an older entry has.
ALTER TABLE log_entries ADD COLUMN outcome_phrase TEXT;

-- Counted apart from the agents' calls, so that guests cannot use those up.
ALTER TABLE model_calls ADD COLUMN translation_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE model_calls ADD COLUMN translations BIGINT NOT NULL DEFAULT 0;
