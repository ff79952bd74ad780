//! PostgreSQL plans by statistics, which are out of date whenever a crowd has just arrived.

use waggle_conversations::{closing, guests, load, participants};
use waggle_core::ids::{ConversationId, HiveId, UserId};
use waggle_db::{Tx, sql};
use waggle_people::hives;
use waggle_test_support::*;

const CROWD: usize = 200;

async fn rows_read(tx: &mut Tx) -> i64 {
    let sql =
        "SELECT CAST(SUM(seq_tup_read + COALESCE(idx_tup_fetch, 0)) AS BIGINT) FROM pg_stat_xact_user_tables";
    sql!(sql).number(tx).await.unwrap()
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_voter_is_admitted_without_reading_the_others() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let links = team.admin.post(vote.path("/ballot-links"), json!({ "count": CROWD })).await.created();
    let mut voters: Vec<UserId> = Vec::new();
    for link in links["items"].as_array().unwrap() {
        voters.push(team.admin.join(link).await.id().parse().unwrap());
    }
    let (id, hive): (ConversationId, HiveId) = (vote.id.parse().unwrap(), team.hive.parse().unwrap());
    let mut tx = closing::begin(&team.app.app, id).await.unwrap();
    let conversation = load(&mut tx, id).await.unwrap();
    for (nth, &voter) in voters.iter().enumerate() {
        let join = "INSERT INTO members (hive_id, user_id, role, joined_at) VALUES ($1, $2, 'member', 0)";
        sql!(join, hive, voter).run(&mut tx).await.unwrap();
        let before = rows_read(&mut tx).await;
        assert_eq!(hives::roles(&mut tx, hive, &[voter, voters[0]]).await.unwrap().len(), 1 + nth.min(1));
        assert_eq!(
            guests::rights(&mut tx, &conversation, &[voter, voters[0]]).await.unwrap().len(),
            1 + nth.min(1)
        );
        participants::enrol(&mut tx, id, voter).await.unwrap();
        let read = rows_read(&mut tx).await - before;
        assert!((1..30).contains(&read), "voter {nth} took {read} rows");
    }
}
