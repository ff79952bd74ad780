-- A token ends with the token that made it. Its hive has no foreign key: without the hive, it reaches nothing.
ALTER TABLE api_tokens ADD COLUMN parent_id UUID REFERENCES api_tokens (id) ON DELETE CASCADE;
ALTER TABLE api_tokens ADD COLUMN expires_at BIGINT;
ALTER TABLE api_tokens ADD COLUMN hive_id UUID;
ALTER TABLE api_tokens ADD COLUMN read_only BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX api_tokens_by_parent ON api_tokens (parent_id);

-- Without `made_by`, an invitation is older than this record, and anyone may have made or used it.
ALTER TABLE invites ADD COLUMN made_by UUID REFERENCES users (id);
ALTER TABLE invites ADD COLUMN token_id UUID REFERENCES api_tokens (id) ON DELETE CASCADE;
CREATE INDEX invites_by_token ON invites (token_id);

-- Who has seen or used an invitation, or, with `barred`, has left the hive since it was made and may not use it.
CREATE TABLE invite_users (
    invite_id UUID NOT NULL REFERENCES invites (id) ON DELETE CASCADE,
    user_id UUID NOT NULL REFERENCES users (id),
    barred BOOLEAN NOT NULL,
    PRIMARY KEY (invite_id, user_id)
);

-- Who was last shown the secret.
ALTER TABLE agents ADD COLUMN set_up_by UUID REFERENCES users (id);
ALTER TABLE webhooks ADD COLUMN set_up_by UUID REFERENCES users (id);
-- What a rotated secret is derived from, in place of the webhook's id.
ALTER TABLE webhooks ADD COLUMN secret_id UUID;
