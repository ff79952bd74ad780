//! SQLite or PostgreSQL behind one type, with the event log and the job queue.
