-- Polis marks it `is-meta`: it asks about the person and not about the matter, so it shapes no opinion group.
DROP VIEW published_responses;
ALTER TABLE responses ADD COLUMN meta BOOLEAN NOT NULL DEFAULT FALSE;
CREATE VIEW published_responses AS
SELECT * FROM responses
WHERE import_id IS NULL OR EXISTS (SELECT 1 FROM imports WHERE imports.id = responses.import_id AND published);

CREATE INDEX imports_by_fingerprint ON imports (fingerprint);
