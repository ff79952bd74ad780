-- Set where the entry is about an argument on the response.
ALTER TABLE moderation_log ADD COLUMN comment_id UUID;
