//! A message that is edited or deleted takes its words out of the offers, reports and threads that it fed.

use super::*;
use crate::rooms::removal::{SECRET, assert_purged, paths_of, shows};

impl Lab {
    async fn delete(&self, message: &str) {
        self.team.admin.delete(format!("/api/messages/{message}")).await.expect(204);
    }

    async fn assert_gone(&self, more: impl IntoIterator<Item = String>) {
        assert!(!shows(&self.team, &Vec::from_iter(paths_of(&self.room).into_iter().chain(more))).await);
        assert_purged(&self.team.app).await;
    }
}

#[tokio::test]
async fn an_untouched_offer_goes_with_its_only_message() {
    let lab = Lab::start().await;
    lab.delete(&lab.say(&format!("{ASK} {SECRET}"), json!({})).await).await;
    assert!(lab.offers().await.is_empty());
    assert_eq!(
        lab.team.admin.events(&lab.room.scope()).await.pop().unwrap()["type"],
        "research_offer_removed"
    );
    lab.assert_gone([]).await;
}

#[tokio::test]
async fn a_brief_that_people_edited_keeps_their_words_and_loses_the_messages() {
    let lab = Lab::start().await;
    let message = lab.say(&format!("{ASK} {SECRET}"), json!({})).await;
    let offer = lab.offers().await.remove(0);
    lab.edit(&offer, &format!("{ASK} {SECRET}\nOnly Belgium, please")).await.ok();
    lab.team.member.patch(format!("/api/messages/{message}"), json!({ "text": ASK })).await.ok();
    assert_eq!(lab.read(&offer).await["brief"], format!("{ASK} […]\nOnly Belgium, please"));
    lab.assert_gone([]).await;
    lab.delete(&message).await;
    assert_eq!(lab.read(&offer).await["brief"], "Only Belgium, please");
}

#[tokio::test]
async fn a_brief_loses_the_earlier_message_that_named_its_subject() {
    let lab = Lab::start().await;
    let earlier = lab.say(&format!("Our dues go to {SECRET}"), json!({ "research_warranted": 0.0 })).await;
    lab.say("Can we look into that?", json!({ "standalone": 0.0 })).await;
    assert!(text(&lab.offers().await[0]["brief"]).contains(SECRET));
    lab.delete(&earlier).await;
    lab.assert_gone([]).await;
}

#[tokio::test]
async fn a_report_stays_without_the_words_of_its_deleted_brief() {
    let lab = Lab::start().await;
    let offer = lab.research(&format!("{ASK} {SECRET}")).await;
    let (document, question) =
        (lab.document(&offer).await, lab.team.question(json!({ "context": "Ours" })).await);
    let path = format!("/api/documents/{}", id(&document));
    lab.team.admin.post(format!("{path}/cite"), json!({ "decisionId": question.id })).await.expect(204);
    lab.delete(text(&offer["anchorMessageId"])).await;
    let left = lab.document(&offer).await;
    assert_eq!((&left["title"], &left["findings"]), (&json!("Research report"), &document["findings"]));
    assert_eq!(question.read().await["context"], "Ours");
    lab.assert_gone([path, format!("/api/rooms/{}", text(&document["roomId"]))]).await;
}

#[tokio::test]
async fn a_deleted_report_leaves_the_vote_on_a_question_and_its_later_round() {
    let lab = Lab::start().await;
    let (admin, document) = (&lab.team.admin, lab.document(&lab.research(ASK).await).await);
    let (path, question) =
        (format!("/api/documents/{}", id(&document)), lab.team.question(json!({ "context": "Ours" })).await);
    admin.post(format!("{path}/cite"), json!({ "decisionId": question.id })).await.expect(204);
    let escalation = admin.post(question.path("/escalate"), json!({ "to": "conversation" })).await.created();
    let first = format!("/api/conversations/{}", text(&escalation["conversationId"]));
    admin.patch(&first, json!({ "phase": "closed" })).await.ok();
    let again = json!({ "responseIds": column(&admin.items(format!("{first}/responses")).await, "id") });
    let next = admin.post(format!("{first}/next-round"), again).await.created();
    assert!(text(&next["description"]).contains(text(&document["title"])));
    admin.delete(format!("/api/rooms/{}", text(&document["roomId"]))).await.expect(204);
    for round in [first, format!("/api/conversations/{}", id(&next))] {
        assert_eq!(admin.get(round).await.ok()["description"], "Ours");
    }
}

#[tokio::test]
async fn a_deleted_report_leaves_the_report_of_a_conversation_that_cited_it() {
    let lab = Lab::start().await;
    let (admin, document) = (&lab.team.admin, lab.document(&lab.research(ASK).await).await);
    let (conversation, link) = (lab.team.understand().await, format!("/reports/{}", id(&document)));
    conversation.respond(&lab.team.member, "More buses").await;
    let citation = json!({ "conversationId": conversation.id });
    admin.post(format!("/api/documents/{}/cite", id(&document)), citation).await.expect(204);
    assert!(conversation.report(&lab.team.app).await.contains(&link));
    admin.patch(conversation.path(""), json!({ "description": "Ours" })).await.ok();
    admin.delete(format!("/api/rooms/{}", text(&document["roomId"]))).await.expect(204);
    let report = admin.get(conversation.path("/reports/1")).await.ok();
    assert!(text(&report["html"]).contains("More buses") && !text(&report["html"]).contains(&link));
}

#[tokio::test]
async fn a_thread_loses_what_one_message_gave_it_and_keeps_what_others_said() {
    let lab = Lab::built_in().await;
    let (ada, ben) = (&lab.team.admin, &lab.team.member);
    let question = lab.room.say(ada, &format!("Should we meet in Ghent or {SECRET}?")).await;
    let stance = lab.room.say(ben, "I prefer Ghent").await;
    lab.team.app.run_jobs().await;
    let thread = async || ada.items(lab.room.path("/threads")).await.remove(0);
    lab.delete(id(&stance)).await;
    let left = thread().await;
    assert_eq!((&left["options"][0]["text"], &left["options"][0]["support"]), (&json!("Ghent"), &json!([])));

    let decided = json!({ "state": "decided", "chosenOptionId": left["options"][1]["id"] });
    ada.patch(format!("/api/threads/{}", id(&left)), decided).await.ok();
    lab.team.app.run_jobs().await;
    ada.patch(
        format!("/api/messages/{}", id(&question)),
        json!({ "text": "Should we meet in Ghent or Lille?" }),
    )
    .await
    .ok();
    assert_eq!(ada.items(lab.team.path("/log")).await[0]["outcome"], "Lille");
    lab.assert_gone([]).await;
    lab.delete(id(&question)).await;
    assert_eq!(ada.items(lab.team.path("/log")).await[0]["outcome"], "Removed by Ada");
}

#[tokio::test]
async fn a_thread_keeps_words_that_a_deleted_message_shares_only_by_chance() {
    let lab = Lab::built_in().await;
    let ada = &lab.team.admin;
    let other = lab.room.say(ada, "Should we print in Leeds or York?").await;
    lab.room.say(ada, "Should we meet in Ghent or Lille?").await;
    lab.team.app.run_jobs().await;
    let threads = ada.items(lab.room.path("/threads")).await;
    let meeting = threads.iter().find(|thread| text(&thread["question"]).contains("meet")).unwrap();
    let correction = json!({ "options": [{ "text": "Leeds" }] });
    let corrected = ada.patch(format!("/api/threads/{}", id(meeting)), correction).await.ok();
    lab.delete(id(&other)).await;
    assert!(ada.items(lab.room.path("/threads")).await.contains(&corrected));
}

#[tokio::test]
async fn a_report_goes_with_its_chat_or_its_room() {
    let lab = Lab::start().await;
    let (first, second) = (lab.research(ASK).await, lab.research(&format!("{ASK} {SECRET}")).await);
    let (ada, document) = (&lab.team.admin, lab.document(&first).await);
    ada.delete(format!("/api/rooms/{}", text(&document["roomId"]))).await.expect(204);
    assert_eq!(lab.read(&first).await["request"]["failure"], "Its report was deleted.");
    let report = format!("/api/documents/{}", id(&lab.document(&second).await));
    lab.act(&first, "/retry").await.ok();
    ada.delete(lab.room.path("")).await.expect(204);
    ada.get(&report).await.refused(404, "NOT_FOUND");
    lab.assert_gone([path(&second, "")]).await;
}

#[tokio::test]
async fn a_dismissed_offer_can_be_brought_back_and_a_report_is_found_by_its_findings() {
    let lab = Lab::start().await;
    let offer = lab.offer().await;
    lab.act(&offer, "/dismiss").await.ok();
    assert_eq!(lab.act(&offer, "/restore").await.ok(), offer);
    lab.act(&offer, "/start").await.ok();
    lab.team.app.run_jobs().await;
    let document = lab.document(&lab.read(&offer).await).await;
    let words = text(&document["findings"][0]["text"])
        .split(|c: char| !c.is_alphanumeric())
        .collect::<Vec<_>>()
        .join("+");
    let found = lab.team.member.items(format!("/api/search?q={words}")).await;
    assert!(found.iter().any(|lead| lead["title"] == document["title"]), "{found:?}");
}
