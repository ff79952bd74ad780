CREATE TABLE rooms (
    id UUID NOT NULL PRIMARY KEY,
    hive_id UUID NOT NULL REFERENCES hives (id),
    -- Set for the chat of a document, which is not listed.
    parent_room_id UUID REFERENCES rooms (id),
    name TEXT NOT NULL,
    conversation_plan BOOLEAN NOT NULL,
    creator_id UUID NOT NULL REFERENCES users (id),
    created_at BIGINT NOT NULL,
    last_position BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX rooms_by_hive ON rooms (hive_id, created_at);

-- `position` counts a room's messages from 1 with no gap, so an unread count is a subtraction.
CREATE TABLE messages (
    id UUID NOT NULL PRIMARY KEY,
    room_id UUID NOT NULL REFERENCES rooms (id),
    position BIGINT NOT NULL,
    author_id UUID NOT NULL REFERENCES users (id),
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    client_id TEXT,
    created_at BIGINT NOT NULL,
    UNIQUE (room_id, position)
);
CREATE INDEX messages_by_author ON messages (author_id);

-- `handle` is what followed the @, in folded case.
CREATE TABLE mentions (
    room_id UUID NOT NULL REFERENCES rooms (id),
    position BIGINT NOT NULL,
    user_id UUID NOT NULL REFERENCES users (id),
    handle TEXT NOT NULL,
    PRIMARY KEY (room_id, position, user_id, handle)
);
CREATE INDEX mentions_by_user ON mentions (user_id, room_id, position);

CREATE TABLE room_reads (
    user_id UUID NOT NULL REFERENCES users (id),
    room_id UUID NOT NULL REFERENCES rooms (id),
    position BIGINT NOT NULL,
    PRIMARY KEY (user_id, room_id)
);

-- `people` and `agents` count the voters, here and per option, so that reading a poll counts no rows.
CREATE TABLE polls (
    id UUID NOT NULL PRIMARY KEY,
    room_id UUID NOT NULL REFERENCES rooms (id),
    hive_id UUID NOT NULL REFERENCES hives (id),
    message_id UUID NOT NULL UNIQUE REFERENCES messages (id),
    creator_id UUID NOT NULL REFERENCES users (id),
    question TEXT NOT NULL,
    allow_multiple BOOLEAN NOT NULL,
    anonymous BOOLEAN NOT NULL,
    llms_can_vote BOOLEAN NOT NULL,
    hide_results BOOLEAN NOT NULL,
    closes_at BIGINT,
    created_at BIGINT NOT NULL,
    closed_at BIGINT,
    closed_by UUID REFERENCES users (id),
    eligible BIGINT NOT NULL,
    people BIGINT NOT NULL DEFAULT 0 CHECK (people >= 0),
    agents BIGINT NOT NULL DEFAULT 0 CHECK (agents >= 0),
    revision BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX polls_by_room ON polls (room_id, created_at);
CREATE INDEX polls_by_hive ON polls (hive_id);

CREATE TABLE poll_options (
    id UUID NOT NULL PRIMARY KEY,
    poll_id UUID NOT NULL REFERENCES polls (id),
    place BIGINT NOT NULL,
    text TEXT NOT NULL,
    description TEXT,
    people BIGINT NOT NULL DEFAULT 0 CHECK (people >= 0),
    agents BIGINT NOT NULL DEFAULT 0 CHECK (agents >= 0),
    UNIQUE (poll_id, place)
);

-- Votes are listed by `place`. In an anonymous poll it is random and there is no time, so no order is kept.
CREATE TABLE poll_votes (
    poll_id UUID NOT NULL REFERENCES polls (id),
    voter_id UUID NOT NULL REFERENCES users (id),
    place BIGINT NOT NULL,
    reason TEXT,
    voted_at BIGINT,
    PRIMARY KEY (poll_id, voter_id),
    UNIQUE (poll_id, place)
);
CREATE INDEX poll_votes_by_voter ON poll_votes (voter_id);

CREATE TABLE poll_choices (
    poll_id UUID NOT NULL,
    place BIGINT NOT NULL,
    option_id UUID NOT NULL REFERENCES poll_options (id),
    PRIMARY KEY (poll_id, place, option_id),
    FOREIGN KEY (poll_id, place) REFERENCES poll_votes (poll_id, place) ON DELETE CASCADE
);
CREATE INDEX poll_choices_by_option ON poll_choices (option_id, place);

-- The hosted agents that take part in a room.
CREATE TABLE room_agents (
    room_id UUID NOT NULL REFERENCES rooms (id),
    agent_id UUID NOT NULL REFERENCES users (id),
    PRIMARY KEY (room_id, agent_id)
);

-- How far agents have set each other off since a person last wrote. No row is 0.
CREATE TABLE room_hops (
    room_id UUID NOT NULL PRIMARY KEY REFERENCES rooms (id),
    hops BIGINT NOT NULL
);

-- A turn that is waiting, running or failed. One that ends well is deleted.
CREATE TABLE agent_turns (
    id UUID NOT NULL PRIMARY KEY,
    room_id UUID NOT NULL REFERENCES rooms (id),
    agent_id UUID NOT NULL REFERENCES users (id),
    -- The mention or the poll that it answers.
    message_id UUID NOT NULL REFERENCES messages (id),
    about_poll BOOLEAN NOT NULL,
    hop BIGINT NOT NULL,
    -- The model's tool calls and their results so far, as JSON. NULL until the turn starts.
    transcript TEXT,
    -- The notice of its failure, until it is retried.
    notice_id UUID UNIQUE REFERENCES messages (id)
);
CREATE INDEX agent_turns_by_room ON agent_turns (room_id, agent_id);

-- The calls that a hive's hosted agents made on `day`, which counts UTC days from 1970.
CREATE TABLE model_calls (
    hive_id UUID NOT NULL PRIMARY KEY REFERENCES hives (id),
    day BIGINT NOT NULL,
    calls BIGINT NOT NULL
);
