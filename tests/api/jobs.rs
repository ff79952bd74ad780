//! Jobs that an earlier release stored, jobs that cannot succeed, and the order of notices when several servers work.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use tokio::net::TcpListener;
use uuid::Uuid;
use waggle_db::{
    jobs::{self, LEASE, NewJob},
    sql,
};
use waggle_test_support::*;

/// Runs a job until it has had every attempt, with another queued behind it, and gives how many jobs are left.
async fn left_after(app: &TestApp, job: NewJob) -> i64 {
    let behind = NewJob::new("password reset mail", &Uuid::nil()).unwrap();
    for job in [job, behind] {
        let mut tx = app.app.db.write().await.unwrap();
        tx.enqueue(job.in_order("key"));
        tx.commit().await.unwrap();
    }
    for _ in 0..10 {
        app.clock.advance(Duration::from_secs(3_600));
        app.run_jobs().await;
    }
    sql!("SELECT COUNT(*) FROM jobs").number(&mut app.app.db.read().await.unwrap()).await.unwrap()
}

/// Payloads of every kind, as releases have stored them. Their ids name nothing, so a job that can read one ends at once.
fn kept_payloads() -> BTreeMap<&'static str, Vec<Value>> {
    serde_json::from_str(include_str!("../fixtures/jobs.json")).unwrap()
}

#[tokio::test]
async fn every_kind_of_job_has_a_kept_payload() {
    let app = TestApp::start().await;
    let kinds: BTreeSet<_> = waggle_api::jobs::kinds(&app.app).collect();
    assert_eq!(kinds, kept_payloads().into_keys().collect(), "tests/fixtures/jobs.json must list each kind");
}

#[tokio::test]
async fn jobs_that_an_earlier_release_stored_still_run() {
    let app = TestApp::start().await;
    let mut tx = app.app.db.write().await.unwrap();
    for (kind, payloads) in kept_payloads() {
        payloads.iter().for_each(|payload| tx.enqueue(NewJob::new(kind, payload).unwrap()));
    }
    tx.commit().await.unwrap();
    waggle_api::jobs::run_due(&app.app).await.unwrap();

    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let monitor = Client::new(&format!("http://{}", listener.local_addr().unwrap()));
    tokio::spawn(axum::serve(listener, waggle_api::metrics::router(app.app.clone())).into_future());
    let attempts = monitor.get("/metrics").await.text;
    let failed = attempts.lines().filter(|line| line.contains(r#"outcome="failed""#));
    assert_eq!(failed.collect::<Vec<_>>(), [""; 0]);
    for kind in kept_payloads().keys() {
        assert!(attempts.contains(&format!(r#"kind="{kind}",outcome="done""#)), "{kind} did not run");
    }
}

#[tokio::test]
async fn a_job_whose_payload_cannot_be_read_ends_and_frees_its_key() {
    let app = TestApp::start().await;
    assert_eq!(left_after(&app, NewJob::new("notice", &"no cause").unwrap()).await, 0);
}

#[tokio::test]
async fn a_job_that_cannot_record_its_failure_ends_and_frees_its_key() {
    let app = TestApp::start().await;
    let mut tx = app.app.db.write().await.unwrap();
    sql!("DROP TABLE webhook_deliveries").run(&mut tx).await.unwrap();
    tx.commit().await.unwrap();
    assert_eq!(left_after(&app, NewJob::new("webhook delivery", &Uuid::nil()).unwrap()).await, 0);
}

#[tokio::test]
async fn reading_a_mention_ends_its_notice_though_another_server_was_slow_to_make_it() {
    let team = Team::start().await;
    let room = team.admin.room(&team.hive).await;
    room.say(&team.admin, "@Ben, have a look").await;
    jobs::claim(&team.app.app.db, &["notice"]).await.unwrap().expect("the mention's job");
    team.member.put(room.path("/read"), json!({ "position": 1 })).await.ok();
    waggle_api::jobs::run_due(&team.app.app).await.unwrap();
    team.app.clock.advance(LEASE);
    team.app.run_jobs().await;
    assert_eq!(column(&team.member.items("/api/notices").await, "unread"), json!([false]));
}
