//! Two servers on one PostgreSQL behave as one. On SQLite the same steps run against a single server.

use std::time::Duration;

use base64::{Engine as _, prelude::BASE64_STANDARD as BASE64};
use waggle_draft::Draft;
use waggle_test_support::*;

use crate::start;

/// Ada, at the server where she signed up and at the other.
struct Pair {
    here: Client,
    there: Client,
    hive: String,
    servers: Vec<Server>,
    _database: TestDatabase,
}

impl Pair {
    async fn start() -> Self {
        let database = TestDatabase::new().await;
        let launch = || start(&database, &["--conversation-plan", "on", "--embedding-model", "off"]);
        let servers =
            futures_util::future::join_all((0..=usize::from(database.is_postgres())).map(|_| launch())).await;
        let here = servers[0].anonymous().signed_in(&servers[0].anonymous().register("Ada").await.created());
        let there = here.at(&servers[servers.len() - 1].base);
        Self { hive: here.hive("Sample hive").await, here, there, servers, _database: database }
    }
}

#[tokio::test]
async fn a_sign_in_holds_at_both_and_signing_out_at_one_ends_the_socket_at_the_other() {
    let Pair { here, there, hive, .. } = &Pair::start().await;
    let conversation = here.conversation(hive, json!({ "type": "understand" })).await;
    let mut socket = there.socket().await;
    socket.subscribe(&conversation.scope(), None).await;
    let response = conversation.respond(here, "From the other server").await;
    assert_eq!(socket.frame("response_created").await["response"]["id"], response);
    conversation.feedback(here, &response, "agree").await.ok();
    assert_eq!(socket.frame("counts").await["items"][0]["counts"]["agree"], 1);

    here.post("/api/auth/logout", json!({})).await.expect(204);
    assert_eq!(socket.frame("error").await["code"], "UNAUTHENTICATED");
    there.get("/api/me").await.refused(401, "UNAUTHENTICATED");
}

#[tokio::test]
async fn an_agent_that_waits_at_one_is_woken_by_an_answer_at_the_other() {
    let Pair { here, there, hive, .. } = &Pair::start().await;
    let agent = there.agent(hive, "deployer").await;
    let question = agent.ask(hive, json!({})).await;
    let answering = async {
        let agents = format!("/api/hives/{hive}/agents");
        eventually("the agent waits", async || {
            here.items(&agents).await[0]["checkedInAt"].as_str().map(drop)
        })
        .await;
        question.approve(here).await.ok();
    };
    // A wait that ran out would give nothing, and it is shorter than the servers' slow poll.
    let (woken, ()) = tokio::join!(agent.items("/api/agent/decisions?wait=25"), answering);
    assert_eq!(woken[0]["answer"]["approved"], true);
}

#[tokio::test]
async fn edits_to_one_brief_at_both_are_merged_and_announced() {
    let Pair { here, there, hive, .. } = &Pair::start().await;
    let (room, ask) = (here.room(hive).await, "maybe we should look into what other co-ops charge");
    let mut socket = there.socket().await;
    socket.subscribe(&room.scope(), None).await;
    room.say(here, ask).await;
    let path = format!("/api/research-offers/{}", id(&socket.frame("research_offer_updated").await["offer"]));
    let state = here.post(format!("{path}/draft"), json!({})).await.ok();
    let edit = async |client: &Client, author, wanted: String| {
        let draft = Draft::load(author, &BASE64.decode(text(&state["update"])).unwrap()).unwrap();
        draft.rewrite(&wanted, 0);
        let update = BASE64.encode(draft.checked_state().unwrap());
        client.post(format!("{path}/draft"), json!({ "update": update })).await.ok();
    };
    tokio::join!(edit(here, 1, format!("🐝 {ask}")), edit(there, 2, format!("{ask} 蜂")));
    let merged = format!("🐝 {ask} 蜂");
    socket.until(|frame| frame["offer"]["brief"] == merged).await;
    assert_eq!(here.post(format!("{path}/start"), json!({})).await.ok()["brief"], merged);
}

#[tokio::test]
async fn a_deadline_that_was_set_at_one_is_kept_once_by_whichever_is_left() {
    let mut pair = Pair::start().await;
    let closes_at = (waggle_db::Clock::default().now() + Duration::from_secs(8)).to_string();
    let vote = pair.here.conversation(&pair.hive, json!({ "type": "decide", "closesAt": closes_at })).await;
    let mut socket = pair.there.socket().await;
    socket.subscribe(&vote.scope(), Some(0)).await;
    if pair.servers.len() > 1 {
        pair.servers.remove(0).kill().await;
    }
    socket.until(|frame| frame["conversation"]["phase"] == "closed").await;
    let log = format!("/api/hives/{}/log", pair.hive);
    let entries = eventually("the log's entry", async || {
        Some(pair.there.items(&log).await).filter(|log| !log.is_empty())
    });
    assert_eq!(entries.await.len(), 1);
}

#[tokio::test]
async fn a_tally_that_is_larger_than_a_notification_reaches_the_other_server_whole() {
    let Pair { here, there, hive, .. } = &Pair::start().await;
    let settings =
        json!({ "type": "decide", "resultsVisibility": "live", "rules": { "method": "approval" } });
    let vote = here.conversation(hive, settings).await;
    let (proposals, mut socket) = (vote.proposals::<400>().await, there.socket().await);
    socket.subscribe(&vote.scope(), None).await;
    vote.cast(here, proposals.iter().map(|proposal| (proposal.clone(), 1)).collect()).await.ok();
    assert_eq!(
        column(socket.frame("tally").await["items"].as_array().unwrap(), "votes"),
        json!(vec![1; 400])
    );
}
