-- A job purges it.
ALTER TABLE hives ADD COLUMN deleted BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE conversations ADD COLUMN archived BOOLEAN NOT NULL DEFAULT FALSE;
-- It is deleted, or its Polis import is not whole yet. A job purges it.
ALTER TABLE conversations ADD COLUMN hidden BOOLEAN NOT NULL DEFAULT FALSE;

-- True for a Polis export, whose statements were written to be seen.
ALTER TABLE imports ADD COLUMN statements BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE imports SET statements = TRUE
WHERE EXISTS (SELECT 1 FROM participants p JOIN feedback f ON f.participant_id = p.id WHERE p.import_id = imports.id);
-- The number of its first response. The others follow in the file's order.
ALTER TABLE imports ADD COLUMN first_number BIGINT NOT NULL DEFAULT 0;
UPDATE imports SET first_number = COALESCE((SELECT MIN(number) FROM responses WHERE import_id = imports.id), 0);
-- A digest of its texts, by which the file is known again when it has gained a column.
ALTER TABLE imports ADD COLUMN texts_digest BYTEA;
-- The answers that did not come in.
ALTER TABLE imports ADD COLUMN blank BIGINT NOT NULL DEFAULT 0;
ALTER TABLE imports ADD COLUMN unreadable BIGINT NOT NULL DEFAULT 0;

-- The themes as they were before an import, as in `analysis_parts`.
CREATE TABLE import_themes (
    import_id UUID NOT NULL PRIMARY KEY REFERENCES imports (id) ON DELETE CASCADE,
    body TEXT NOT NULL
);

-- An attribute's values are stored in chunks, and count once it is listed here.
CREATE TABLE import_attributes (
    import_id UUID NOT NULL REFERENCES imports (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (import_id, name)
);
INSERT INTO import_attributes
SELECT DISTINCT p.import_id, a.name FROM participant_attributes a JOIN participants p ON p.id = a.participant_id;

CREATE TABLE response_attributes (
    response_id UUID NOT NULL REFERENCES responses (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (response_id, name)
);
INSERT INTO response_attributes
SELECT r.id, a.name, a.value FROM participant_attributes a JOIN responses r ON r.participant_id = a.participant_id;
DROP TABLE participant_attributes;

-- An imported answer that is not on the shortlist. It is kept off the card, and from guests.
DROP VIEW published_responses;
ALTER TABLE responses ADD COLUMN private BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE responses SET private = TRUE
WHERE import_id IN (SELECT id FROM imports WHERE NOT statements) AND id NOT IN (SELECT response_id FROM shortlists);
CREATE INDEX responses_in_the_open ON responses (conversation_id, number) WHERE NOT private;
CREATE VIEW published_responses AS
SELECT * FROM responses
WHERE import_id IS NULL OR EXISTS (SELECT 1 FROM imports WHERE imports.id = responses.import_id AND published);

-- In an understand conversation, whether they wrote or judged a visible response.
ALTER TABLE participants ADD COLUMN took_part BOOLEAN NOT NULL DEFAULT TRUE;
UPDATE participants SET took_part = FALSE
WHERE conversation_id IN (SELECT id FROM conversations WHERE kind = 'understand')
  AND NOT EXISTS (SELECT 1 FROM published_responses r WHERE r.participant_id = participants.id AND r.status = 'visible')
  AND NOT EXISTS (SELECT 1 FROM feedback f JOIN published_responses r ON r.id = f.response_id
                  WHERE f.participant_id = participants.id AND r.status = 'visible');
DROP INDEX participants_by_conversation;
CREATE INDEX participants_by_conversation ON participants (conversation_id, import_id, took_part);

ALTER TABLE report_links ADD COLUMN responses TEXT NOT NULL DEFAULT 'quoted';
-- What an author has edited out is in no report.
DELETE FROM report_texts WHERE text <> (SELECT text FROM responses WHERE id = response_id);

ALTER TABLE guest_links ADD COLUMN show_imported BOOLEAN NOT NULL DEFAULT FALSE;
-- `show_imported` ends when they leave the hive.
ALTER TABLE guest_links ADD COLUMN made_by UUID REFERENCES users (id);
ALTER TABLE guest_links ADD COLUMN opened BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE guest_links SET opened = TRUE WHERE id IN (SELECT link_id FROM guests);

-- The links that a guest has come by. Each device that opens a ballot link is a guest of its own.
CREATE TABLE guest_passes (
    user_id UUID NOT NULL REFERENCES users (id),
    link_id UUID NOT NULL REFERENCES guest_links (id),
    PRIMARY KEY (user_id, link_id)
);
CREATE INDEX guest_passes_by_link ON guest_passes (link_id);
INSERT INTO guest_passes SELECT user_id, link_id FROM guests;
DROP TABLE guests;

-- The participants of one ballot link are one person. It outlasts the deletion of a guest's account.
ALTER TABLE participants ADD COLUMN ballot_link_id UUID;
UPDATE participants SET ballot_link_id =
    (SELECT l.id FROM guest_passes g JOIN guest_links l ON l.id = g.link_id
     WHERE g.user_id = participants.user_id AND l.kind = 'ballot')
WHERE user_id IS NOT NULL;
CREATE INDEX participants_by_link ON participants (ballot_link_id) WHERE ballot_link_id IS NOT NULL;

-- Of the wallets that share a ballot link, one at most holds votes.
ALTER TABLE wallets ADD COLUMN ballot_link_id UUID;
UPDATE wallets SET ballot_link_id = (SELECT ballot_link_id FROM participants WHERE id = wallets.participant_id);
CREATE INDEX wallets_by_link ON wallets (ballot_link_id) WHERE ballot_link_id IS NOT NULL;
ALTER TABLE wallets ADD COLUMN replaced BOOLEAN NOT NULL DEFAULT FALSE;
-- JSON: the votes that came back with a hidden proposal, and how many of them were restored.
ALTER TABLE wallets ADD COLUMN refunds TEXT NOT NULL DEFAULT '[]';
-- Whether it is in the turnout. While results are hidden, only its holder's own changes move this.
ALTER TABLE wallets ADD COLUMN counted BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE wallets SET counted = TRUE WHERE spent > 0;
