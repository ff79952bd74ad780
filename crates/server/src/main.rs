//! From what a group thinks to a decision on record.
fn main() {}
