//! What the features count on from transactions and the job queue, on either database.

use std::time::Duration;

use futures_util::future::join_all;
use waggle_db::{
    Clock, Db, Error, events,
    jobs::{self, LEASE, Lease, NewJob},
    sql,
};
use waggle_test_support::*;

async fn open() -> (Db, Clock, TestDatabase) {
    let (database, clock) = (TestDatabase::new().await, Clock::default());
    (Db::open(&database.url.parse().unwrap(), clock.clone()).await.unwrap(), clock, database)
}

fn job(payload: u8) -> NewJob {
    NewJob::new("test", &payload).unwrap()
}

async fn enqueue(db: &Db, job: NewJob) {
    let mut tx = db.write().await.unwrap();
    tx.enqueue(job);
    tx.commit().await.unwrap();
}

async fn claim(db: &Db) -> Option<Lease> {
    jobs::claim(db, &["test"]).await.unwrap()
}

async fn finish(db: &Db, lease: &Lease) -> Result<(), Error> {
    let mut tx = db.write().await?;
    lease.finish(&mut tx).await?;
    tx.commit().await
}

#[tokio::test]
async fn a_dropped_transaction_undoes_its_own_work_and_nobody_elses() {
    let (db, _, _database) = open().await;
    let write = async |n: i64| {
        let mut tx = db.write().await.unwrap();
        sql!("INSERT INTO scopes (scope, head) VALUES ($1, $2)", n.to_string(), n)
            .run(&mut tx)
            .await
            .unwrap();
        tx.append("shared".into(), "test", &n).unwrap();
        if n % 3 == 0 {
            tx.commit().await.unwrap();
        }
    };
    join_all((0..30).map(write)).await;
    let conn = &mut db.read().await.unwrap();
    let kept: Vec<i64> =
        sql!("SELECT head FROM scopes WHERE scope <> 'shared' ORDER BY head").column(conn).await.unwrap();
    assert_eq!(kept, (0..30).step_by(3).collect::<Vec<_>>());
    let events = events::after(conn, "shared", 0, 100).await.unwrap();
    assert!(events.iter().map(|event| event.seq).eq(1..=10));
}

#[tokio::test]
async fn a_query_with_a_missing_value_is_an_error() {
    let (db, _, _database) = open().await;
    let outcome =
        sql!("SELECT head FROM scopes WHERE scope = $1").number(&mut db.read().await.unwrap()).await;
    assert!(matches!(outcome, Err(Error::Binds { placeholders: 1, values: 0, .. })));
}

#[tokio::test]
async fn a_job_whose_lease_ran_out_is_finished_only_by_its_new_holder() {
    let (db, clock, _database) = open().await;
    enqueue(&db, job(1)).await;
    let claims: Vec<_> = join_all((0..5).map(|_| claim(&db))).await.into_iter().flatten().collect();
    assert_eq!(claims.len(), 1);
    clock.advance(LEASE);
    let second = claim(&db).await.unwrap();
    assert!(matches!(finish(&db, &claims[0]).await, Err(Error::LeaseLost)));
    finish(&db, &second).await.unwrap();
    clock.advance(LEASE);
    assert!(claim(&db).await.is_none());
}

#[tokio::test]
async fn jobs_in_order_wait_for_an_earlier_one_that_is_not_due_or_not_done() {
    let (db, clock, _database) = open().await;
    enqueue(&db, job(1).in_order("key").at(db.now() + Duration::from_secs(3_600))).await;
    enqueue(&db, job(2).in_order("key")).await;
    assert!(claim(&db).await.is_none());
    clock.advance(Duration::from_secs(3_600));
    let first = claim(&db).await.unwrap();
    assert!(first.payload == "1" && claim(&db).await.is_none());
    finish(&db, &first).await.unwrap();
    assert_eq!(claim(&db).await.unwrap().payload, "2");
}

#[tokio::test]
async fn a_burst_is_one_job_until_that_job_starts() {
    let (db, _, _database) = open().await;
    join_all((0..10).map(|n| enqueue(&db, job(n).unless_waiting("key")))).await;
    assert!(claim(&db).await.is_some() && claim(&db).await.is_none());
    enqueue(&db, job(10).unless_waiting("key")).await;
    assert_eq!(claim(&db).await.unwrap().payload, "10");
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_in_plain_words() {
    let (db, clock, database) = open().await;
    let mut tx = db.write().await.unwrap();
    let newer = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 VALUES (9999, 'from the future', TRUE, $1, 0)";
    sql!(newer, vec![0u8]).run(&mut tx).await.unwrap();
    tx.commit().await.unwrap();
    let refusal = Db::open(&database.url.parse().unwrap(), clock).await.err().unwrap().to_string();
    assert!(refusal.contains("newer Waggle"), "{refusal}");
}
