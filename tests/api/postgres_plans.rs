//! PostgreSQL plans by statistics, which are out of date whenever a crowd has just arrived.

use axum::http::{HeaderMap, header::AUTHORIZATION};
use waggle_conversations::closing;
use waggle_core::{ids::ConversationId, votes::VoteStep};
use waggle_db::{Tx, sql};
use waggle_people::accounts::Claimant;
use waggle_platform::{App, http::IdempotencyKey};
use waggle_test_support::*;
use waggle_voting::casting::{self, Change, Command};

const CROWD: i64 = 500;

/// Each has a row in every table by which someone votes.
async fn add_voters(tx: &mut Tx, vote: ConversationId, count: i64) {
    let sql = "WITH crowd AS (SELECT gen_random_uuid() AS id, c.id AS vote, hive_id AS hive, $2 * 1000 + n AS number
                              FROM conversations c, generate_series(1, $2) n WHERE c.id = $1),
        a AS (INSERT INTO users (id, kind, name, created_at) SELECT id, 'guest', '', 0 FROM crowd),
        b AS (INSERT INTO sessions (id, user_id, generation, rotated_at) SELECT id, id, 0, 0 FROM crowd),
        c AS (INSERT INTO api_tokens (id, user_id, name, digest, created_at) SELECT id, id, '', uuid_send(id), 0 FROM crowd),
        d AS (INSERT INTO members (hive_id, user_id, role, joined_at) SELECT hive, id, 'member', 0 FROM crowd),
        e AS (INSERT INTO guest_links (id, conversation_id, kind, number, batch_id, allow_voting, created_at)
              SELECT id, vote, 'ballot', number, id, TRUE, 0 FROM crowd),
        f AS (INSERT INTO guest_passes (user_id, link_id) SELECT id, id FROM crowd),
        g AS (INSERT INTO participants (id, conversation_id, user_id, ballot_link_id) SELECT id, vote, id, id FROM crowd)
        INSERT INTO wallets (participant_id, conversation_id, ballot_link_id, receipt, remaining, version, ballot, refunds, counted, replaced)
        SELECT id, vote, id, id, 99, 1, '{}', '[]', TRUE, FALSE FROM crowd";
    sql!(sql, vote, count).run(tx).await.unwrap();
}

async fn claimant(app: &App, voter: &Client) -> Claimant {
    let bearer = format!("Bearer {}", voter.token.as_ref().unwrap());
    let headers = HeaderMap::from_iter([(AUTHORIZATION, bearer.parse().unwrap())]);
    Claimant::from_headers(app, &headers).await.unwrap().unwrap()
}

/// Two each of sessions, API tokens and ballot links.
async fn voters(team: &Team, vote: &Conversation, members: [&Client; 2]) -> Vec<Claimant> {
    let mut all = Vec::new();
    for member in members {
        let script =
            member.signed_in(&member.post("/api/tokens", json!({ "name": "Script" })).await.created());
        for voter in [member, &script, &team.admin.join(&vote.ballot_link().await).await] {
            all.push(claimant(&team.app.app, voter).await);
        }
    }
    all
}

/// How many rows it takes for them all to vote in one batch.
async fn cost(tx: &mut Tx, vote: ConversationId, voters: &[Claimant], proposal: &str) -> i64 {
    let step = VoteStep { response_id: proposal.parse().unwrap(), delta: 1 };
    let command = |voter: &Claimant| {
        let key = IdempotencyKey::new(voter.id, "/votes", Some("first")).unwrap();
        Command::new(voter.clone(), &key, Change::Step(step)).unwrap()
    };
    let rows_read =
        "SELECT CAST(SUM(seq_tup_read + COALESCE(idx_tup_fetch, 0)) AS BIGINT) FROM pg_stat_xact_user_tables";
    let before = sql!(rows_read).number(tx).await.unwrap();
    let cast = casting::cast(tx, vote, &Vec::from_iter(voters.iter().map(command))).await.unwrap();
    assert!(cast.outcomes.iter().all(Result::is_ok), "{:?}", cast.outcomes);
    sql!(rows_read).number(tx).await.unwrap() - before
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_vote_reads_no_other_voter_however_few_postgresql_last_counted() {
    for counted in [None, Some(0), Some(1), Some(10), Some(100)] {
        let team = Team::start().await;
        let (app, vote) = (&team.app.app, team.decide().await);
        let ([proposal], id) = (vote.proposals().await, vote.id.parse().unwrap());
        let early = voters(&team, &vote, [&team.admin, &team.member]).await;
        let late = voters(&team, &vote, [&team.add("Cam").await, &team.add("Dev").await]).await;
        if let Some(count) = counted {
            let mut tx = closing::begin(app, id).await.unwrap();
            add_voters(&mut tx, id, count).await;
            sql!("ANALYZE").run(&mut tx).await.unwrap();
            tx.commit().await.unwrap();
        }
        // Other requests have left plans for the same lookups on every connection.
        for _ in 0..40 {
            Claimant::confirm_all(&mut app.db.read().await.unwrap(), &Vec::from_iter(&early)).await.unwrap();
        }
        let mut tx = closing::begin(app, id).await.unwrap();
        cost(&mut tx, id, &early, &proposal).await;
        add_voters(&mut tx, id, CROWD).await;
        let rows = cost(&mut tx, id, &late, &proposal).await;
        assert!((1..CROWD / 4).contains(&rows), "it read {rows} rows after a count of {counted:?}");
    }
}
