//! Reads spreadsheets as people save them, and writes CSV that is safe to open.
