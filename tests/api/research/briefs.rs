//! The job that words a brief, and people editing it together.

use std::sync::Arc;

use base64::{Engine as _, prelude::BASE64_STANDARD as BASE64};
use tokio::sync::Notify;
use waggle_draft::Draft;
use waggle_test_support::chat::{ChatDouble, Turn};

use super::*;

const WORDED: &str = "Find the membership fees of comparable co-ops.";

async fn with_writer() -> (Lab, ChatDouble) {
    let chat = ChatDouble::start().await;
    (Lab::with(|settings, _| settings.chat = Some(chat.model())).await, chat)
}

fn citing(request: &Value) -> Turn {
    let material: Value = serde_json::from_str(text(&request["messages"][1]["content"])).unwrap();
    Turn::json(json!({ "brief": WORDED, "sourceIds": [material["sources"][0]["id"]] }))
}

#[tokio::test]
async fn a_brief_that_cites_no_given_source_fails_at_once_and_can_be_retried() {
    let (lab, chat) = with_writer().await;
    chat.script([Turn::json(json!({ "brief": "Made up", "sourceIds": ["nobody"] }))]);
    let offer = lab.offer().await;
    assert_eq!([&offer["brief"], &offer["briefStatus"]], [ASK, "failed"]);
    chat.answer(citing);
    assert_eq!(lab.act(&offer, "/brief/retry").await.ok()["briefStatus"], "writing");
    lab.team.app.run_jobs().await;
    assert_eq!(lab.read(&offer).await["brief"], WORDED);
    assert!(chat.requests().iter().all(|request| request.get("tools").is_none()));
}

#[tokio::test]
async fn a_late_brief_never_replaces_a_human_edit_or_a_sealed_brief() {
    for expected in ["Our own words", ASK] {
        let ((lab, chat), gate) = (with_writer().await, Arc::new(Notify::new()));
        let held = gate.clone();
        chat.answer(move |request| match request.to_string().contains("sourceIds") {
            true => citing(request).held_by(held.clone()),
            false => Turn::refusal(),
        });
        let (offer, ()) = tokio::join!(lab.offer(), async {
            eventually("the model is asked", async || chat.requests().pop()).await;
            let offer = lab.offers().await.remove(0);
            if expected == ASK { lab.act(&offer, "/start").await } else { lab.edit(&offer, expected).await }
                .ok();
            gate.notify_one();
        });
        assert_eq!([&offer["brief"], &offer["briefStatus"]], [expected, "ready"]);
    }
}

#[tokio::test]
async fn with_background_jobs_off_the_brief_is_the_excerpt() {
    let chat = ChatDouble::start().await;
    let lab = Lab::with(|settings, _| {
        (settings.chat, settings.research.background_jobs) = (Some(chat.model()), false)
    })
    .await;
    assert_eq!(lab.offer().await["brief"], ASK);
    assert!(chat.requests().is_empty());
}

impl Lab {
    async fn enter(&self, offer: &Value, author: u32) -> Draft {
        Draft::load(author, &BASE64.decode(text(&self.act(offer, "/draft").await.ok()["update"])).unwrap())
            .unwrap()
    }

    async fn send(&self, offer: &Value, update: &[u8]) -> Reply {
        self.team.member.post(path(offer, "/draft"), json!({ "update": BASE64.encode(update) })).await
    }
}

#[tokio::test]
async fn a_merge_past_the_limit_loses_nothing_but_cannot_start() {
    let lab = Lab::start().await;
    let offer = lab.offer().await;
    let (one, other) = (lab.enter(&offer, 1).await, lab.enter(&offer, 2).await);
    let (before, after) = ("🐝".repeat(1_100), "蜂".repeat(1_100));
    one.rewrite(&format!("{before}{ASK}"), 0);
    other.rewrite(&format!("{ASK}{after}"), 0);
    for draft in [&one, &other, &one] {
        lab.send(&offer, &draft.checked_state().unwrap()).await.ok();
    }
    let merged = lab.read(&offer).await;
    assert_eq!(
        (text(&merged["brief"]), &merged["generation"]),
        (&*format!("{before}{ASK}{after}"), &json!(3))
    );
    assert!(lab.act(&offer, "/start").await.refused(400, "INVALID_INPUT").contains("2,048"));
    lab.edit(&merged, &"🐝".repeat(2_048)).await.ok();
    assert_eq!(lab.act(&offer, "/start").await.ok()["humanEdited"], true);
}

#[tokio::test]
async fn malformed_and_oversized_updates_harm_nothing() {
    let lab = Lab::start().await;
    let offer = lab.offer().await;
    let draft = lab.enter(&offer, 1).await;
    for garbage in [&b"\xff\xff\xff\xff\xff"[..], b"\x01\x01\x05\x00\x04", b""] {
        lab.send(&offer, garbage).await.refused(400, "INVALID_INPUT");
    }
    draft.rewrite(&"x".repeat(70_000), 0);
    lab.send(&offer, &draft.checked_state().unwrap()).await.refused(413, "TOO_LARGE");
    assert_eq!(lab.read(&offer).await, offer);

    let mut statuses = vec![];
    for author in 2..7 {
        let draft = Draft::new(author);
        draft.rewrite(&"x".repeat(60_000), 0);
        statuses.push(lab.send(&offer, &draft.checked_state().unwrap()).await.status);
    }
    assert_eq!(statuses, [200, 200, 200, 200, 413]);
}

#[tokio::test]
async fn a_start_that_names_the_brief_it_read_never_sends_another() {
    let lab = Lab::start().await;
    let read = lab.offer().await;
    let edited = lab.edit(&read, "Something else").await.ok();
    lab.act(&read, &format!("/start?generation={}", read["generation"]))
        .await
        .refused(409, "STALE_GENERATION");
    lab.act(&read, &format!("/start?generation={}", edited["generation"])).await.ok();
}
