-- How often they have given, changed or taken back feedback. A run reads again only those for whom it has risen.
ALTER TABLE participants ADD COLUMN feedback_changes BIGINT NOT NULL DEFAULT 0;

-- How often a whole run has been asked for, and how many of those times a run has seen.
ALTER TABLE analyses ADD COLUMN asked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE analyses ADD COLUMN answered BIGINT NOT NULL DEFAULT 0;
