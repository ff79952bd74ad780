//! Responses, likes and feedback.

use futures_util::future::join_all;
use waggle_test_support::*;

#[tokio::test]
async fn a_decide_conversation_stores_proposal_whatever_tag_was_sent() {
    let team = Team::start().await;
    let vote = team.decide().await;
    for tag in [json!("risk"), json!("nonsense"), Value::Null] {
        let made = team.member.post(vote.path("/responses"), json!({ "text": "A bench", "tag": tag })).await;
        assert_eq!(made.created()["tag"], "proposal");
    }
}

#[tokio::test]
async fn an_understand_conversation_keeps_a_known_tag_and_refuses_another() {
    let team = Team::start().await;
    let path = team.understand().await.path("/responses");
    let made = team.member.post(&path, json!({ "text": "Ice", "tag": "risk" })).await.created();
    assert_eq!((&made["tag"], &made["author"]["name"]), (&json!("risk"), &json!("Ben")));
    team.member.post(&path, json!({ "text": "Ice", "tag": "nonsense" })).await.refused(400, "INVALID_INPUT");
}

#[tokio::test]
async fn a_response_has_at_most_five_thousand_characters() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    conversation.respond(&team.member, &"🐝".repeat(5_000)).await;
    let reply = team.member.post(conversation.path("/responses"), json!({ "text": "x".repeat(5_001) })).await;
    assert!(reply.refused(400, "INVALID_INPUT").contains("5,000"));
}

#[tokio::test]
async fn an_anonymous_response_has_no_author_even_for_an_admin() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let body = json!({ "text": "Quietly", "anonymous": true });
    let made = team.member.post(conversation.path("/responses"), body).await.created();
    assert_eq!((&made["author"], &made["mine"]), (&Value::Null, &json!(true)));
    let seen = json!([
        team.admin.items(conversation.path("/responses")).await,
        team.admin.events(&conversation.scope()).await
    ]);
    let seen = seen.to_string();
    assert!(seen.contains("Quietly") && !seen.contains(team.member.id()) && !seen.contains("\"mine\":true"));
}

#[tokio::test]
async fn a_search_takes_every_word_literally_and_in_any_case() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    for (text, tag) in [("ÜBER 100% sicher", "risk"), ("über 1000 Bäume", "want"), ("a_b' OR 1=1!", "want")]
    {
        team.member
            .post(conversation.path("/responses"), json!({ "text": text, "tag": tag }))
            .await
            .created();
    }
    let found = async |query: &str| {
        column(&team.member.items(conversation.path(&format!("/responses?{query}"))).await, "number")
    };
    assert_eq!(found("q=Über").await, json!([2, 1]));
    assert_eq!(found("q=sicher+100%25").await, json!([1]));
    assert_eq!(found("q=_").await, json!([3]));
    assert_eq!(found("q=1!").await, json!([3]));
    assert_eq!(found("q=über&tag=want").await, json!([2]));
}

#[tokio::test]
async fn a_like_counts_once_per_person() {
    let team = Team::start().await;
    let path =
        format!("/api/responses/{}/like", team.understand().await.respond(&team.admin, "A bench").await);
    join_all((0..5).map(|_| team.member.put(&path, json!({})))).await;
    assert_eq!(team.admin.put(&path, json!({})).await.ok()["likeCount"], 2);
    team.member.delete(&path).await.ok();
    let after = team.member.delete(&path).await.ok();
    assert_eq!((&after["likeCount"], &after["liked"]), (&json!(1), &json!(false)));
}

#[tokio::test]
async fn a_persons_latest_feedback_counts_and_null_withdraws_it() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let response = conversation.respond(&team.admin, "A bench").await;
    conversation.feedback(&team.admin, &response, "agree").await.ok();
    let choices = ["agree", "pass", "disagree"].into_iter().cycle().take(30);
    join_all(choices.map(|choice| conversation.feedback(&team.member, &response, choice))).await;
    assert_eq!(
        conversation.feedback(&team.member, &response, "disagree").await.ok(),
        json!({ "counts": { "agree": 1, "pass": 0, "disagree": 1 }, "mine": "disagree" })
    );
    assert_eq!(
        conversation.feedback(&team.member, &response, Value::Null).await.ok(),
        json!({ "counts": { "agree": 1, "pass": 0, "disagree": 0 }, "mine": null })
    );
}

#[tokio::test]
async fn feedback_is_for_this_understand_conversations_own_responses() {
    let team = Team::start().await;
    let (conversation, vote) = (team.understand().await, team.decide().await);
    let [proposal] = vote.proposals().await;
    vote.feedback(&team.member, &proposal, "agree").await.refused(409, "FEEDBACK_DISABLED");
    conversation.feedback(&team.member, &proposal, "agree").await.refused(404, "NOT_FOUND");
}

#[tokio::test]
async fn an_author_edits_and_deletes_until_there_is_feedback() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let response = conversation.respond(&team.member, "A bnech").await;
    let (path, edit) = (format!("/api/responses/{response}"), json!({ "text": "A bench" }));
    team.admin.patch(&path, edit.clone()).await.refused(403, "FORBIDDEN");
    assert_eq!(team.member.patch(&path, edit.clone()).await.ok()["text"], "A bench");
    conversation.feedback(&team.admin, &response, "pass").await.ok();
    team.member.patch(&path, edit).await.refused(409, "RESPONSE_LOCKED");
    team.member.delete(&path).await.refused(409, "RESPONSE_LOCKED");
    team.admin.delete(&path).await.expect(204);
    team.admin.get(&path).await.refused(404, "NOT_FOUND");
}

#[tokio::test]
async fn the_first_ballot_fixes_every_proposal() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([other], own) = (vote.proposals().await, vote.respond(&team.member, "A bench").await);
    vote.vote(&team.admin, &other, 1).await.ok();
    team.member
        .patch(format!("/api/responses/{own}"), json!({ "text": "A pool" }))
        .await
        .refused(409, "RESPONSE_LOCKED");
}

#[tokio::test]
async fn pasted_proposals_all_come_in_once_or_none_does() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let admin = team.admin.with_header("Idempotency-Key", "k");
    let refusal = admin.post(vote.path("/responses/bulk"), json!({ "texts": ["A bench", " "] })).await;
    assert!(refusal.refused(400, "INVALID_INPUT").contains("number 2"));
    let paste = async || {
        admin.post(vote.path("/responses/bulk"), json!({ "texts": ["A bench", "A pool"] })).await.created()
    };
    assert_eq!(paste().await, paste().await);
    assert_eq!(column(&admin.items(vote.path("/responses")).await, "text"), json!(["A pool", "A bench"]));
}
