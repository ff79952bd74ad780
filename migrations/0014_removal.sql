-- A deleted room or poll is hidden at once, and purged by the job of `removed_with`: its own id, its room's or its hive's.
ALTER TABLE rooms ADD COLUMN removed_with UUID;
ALTER TABLE polls ADD COLUMN removed_with UUID;
CREATE INDEX rooms_removed ON rooms (removed_with) WHERE removed_with IS NOT NULL;
CREATE INDEX polls_removed ON polls (removed_with) WHERE removed_with IS NOT NULL;

ALTER TABLE rooms ADD COLUMN archived BOOLEAN NOT NULL DEFAULT FALSE;

-- `html` is empty in a deleted message, and in an older one until the job below has reached it.
ALTER TABLE messages ADD COLUMN html TEXT NOT NULL DEFAULT '';
ALTER TABLE messages ADD COLUMN edited_at BIGINT;
ALTER TABLE messages ADD COLUMN deleted BOOLEAN NOT NULL DEFAULT FALSE;

-- It rises when a message that the turn may have read is taken back. The turn then starts again.
ALTER TABLE agent_turns ADD COLUMN restarts BIGINT NOT NULL DEFAULT 0;

-- Votes that were withdrawn while the results were hidden. They stay in the turnout until the close.
ALTER TABLE polls ADD COLUMN departed BIGINT NOT NULL DEFAULT 0;

ALTER TABLE polls ADD COLUMN decision_id UUID;
UPDATE polls SET decision_id = (SELECT decision_id FROM escalations WHERE escalations.id = polls.id);

ALTER TABLE poll_votes ADD COLUMN search_text TEXT NOT NULL DEFAULT '';
ALTER TABLE decision_messages ADD COLUMN search_text TEXT NOT NULL DEFAULT '';

ALTER TABLE decisions ADD COLUMN removed_by UUID REFERENCES users (id);
ALTER TABLE decisions ADD COLUMN removed_at BIGINT;
ALTER TABLE decision_messages ADD COLUMN removed_by UUID REFERENCES users (id);
ALTER TABLE escalations ADD COLUMN removed_by UUID REFERENCES users (id);
ALTER TABLE log_entries ADD COLUMN removed_by UUID REFERENCES users (id);
ALTER TABLE log_entries ADD COLUMN removed_at BIGINT;

-- A vote that decided nothing, because its question was settled first, is no outcome.
UPDATE log_entries SET retracted = TRUE, superseded_by = NULL
WHERE origin_id IN (SELECT id FROM escalations WHERE body LIKE '%"status":"overtaken"%');
UPDATE log_entries SET superseded_by = NULL WHERE superseded_by IN (SELECT id FROM log_entries WHERE retracted);
UPDATE log_entries SET question = '', outcome = '', keywords = '', model = '', vector = NULL WHERE retracted;

-- The messages that gave a thread its words. Of an older message it is only known that it shaped one that was near.
CREATE TABLE thread_sources (
    message_id UUID NOT NULL REFERENCES messages (id),
    thread_id UUID NOT NULL REFERENCES decision_threads (id) ON DELETE CASCADE,
    PRIMARY KEY (message_id, thread_id)
);
CREATE INDEX thread_sources_by_thread ON thread_sources (thread_id);
INSERT INTO thread_sources (message_id, thread_id)
SELECT m.id, t.id FROM message_analyses a JOIN messages m ON m.id = a.message_id
JOIN decision_threads t ON t.room_id = m.room_id AND t.position >= m.position AND t.created_at < m.created_at + 86400000
WHERE a.kind = 'decision' AND a.status = 'done' AND a.diagnostics NOT LIKE '%"outcome":"none"%';

-- Deleting a row looks for those that refer to it.
CREATE INDEX rooms_by_parent ON rooms (parent_room_id) WHERE parent_room_id IS NOT NULL;
CREATE INDEX room_reads_by_room ON room_reads (room_id);
CREATE INDEX agent_turns_by_message ON agent_turns (message_id);
CREATE INDEX research_offers_by_anchor ON research_offers (anchor_message_id);
CREATE INDEX research_offers_by_forerunner ON research_offers (follows_offer_id);
CREATE INDEX research_sources_by_message ON research_sources (message_id);
CREATE INDEX citations_by_document ON citations (document_id);
CREATE INDEX notices_by_hive ON notices (hive_id);
DROP INDEX notices_unread;
CREATE INDEX notices_by_subject ON notices (subject_id);

-- SQL can neither render Markdown nor drop accents, so a job does. It borrows an id, as SQL cannot make one either.
INSERT INTO jobs (id, kind, payload, run_at, place) SELECT id, 'refresh stored texts', 'null', 0, 1 FROM hives LIMIT 1;
