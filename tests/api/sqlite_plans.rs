//! SQLite has no statistics here, so a query's plan is the same at every size.

use waggle_conversations::participants::ENROL;
use waggle_db::{Clock, Db, sql};
use waggle_test_support::TestDatabase;

#[tokio::test]
async fn a_voter_is_enrolled_without_reading_the_others() {
    let database = TestDatabase::sqlite();
    let db = Db::open(&database.url.parse().unwrap(), Clock::default()).await.unwrap();
    let explain = sql!(format!("EXPLAIN QUERY PLAN {ENROL}"), "id", "conversation", "user");
    let steps: Vec<(i64, i64, i64, String)> = explain.all(&mut db.write().await.unwrap()).await.unwrap();
    let scanned = steps.iter().filter_map(|step| step.3.strip_prefix("SCAN "));
    assert_eq!(Vec::from_iter(scanned), ["slip", "slip"], "{steps:#?}");
}
