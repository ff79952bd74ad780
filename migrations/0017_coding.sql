ALTER TABLE conversations ADD COLUMN statement TEXT;
