//! Research reports and confirmed threads, in contexts and in the log.

use super::*;

impl Lab {
    async fn log(&self) -> Vec<Value> {
        self.team.app.run_jobs().await;
        self.team.member.items(self.team.path("/log")).await
    }

    async fn trail(&self, entry: &Value) -> Vec<Value> {
        self.team.member.get(format!("/api/log/{}", id(entry))).await.ok()["trail"]
            .as_array()
            .unwrap()
            .clone()
    }
}

async fn cite(person: &Client, document: &Value, subject: Value) -> Reply {
    person.post(format!("/api/documents/{}/cite", id(document)), subject).await
}

#[tokio::test]
async fn a_report_joins_an_open_decisions_context_once_and_then_its_trail() {
    let lab = Lab::start().await;
    let (document, question) =
        (lab.document(&lab.research(ASK).await).await, lab.team.question(json!({})).await);
    let subject = json!({ "decisionId": question.id });
    cite(&question.agent, &document, subject.clone()).await.refused(403, "FORBIDDEN");
    for _ in 0..2 {
        cite(&lab.team.member, &document, subject.clone()).await.expect(204);
    }
    assert_eq!(text(&question.read().await["context"]).matches(id(&document)).count(), 1);

    question.approve(&lab.team.admin).await.ok();
    let [entry] = lab.log().await.try_into().unwrap();
    assert_eq!(entry["sources"][1], json!({ "kind": "document", "id": document["id"] }));
    assert_eq!(column(&lab.trail(&entry).await, "kind"), json!(["asked", "researched", "decided"]));
}

#[tokio::test]
async fn only_a_facilitator_adds_a_report_to_a_conversation_and_only_in_its_hive() {
    let lab = Lab::start().await;
    let (ada, document) = (&lab.team.admin, lab.document(&lab.research(ASK).await).await);
    let (vote, foreign) = (
        lab.team.decide().await,
        ada.conversation(&ada.hive("Other").await, json!({ "type": "decide" })).await,
    );
    cite(ada, &document, json!({})).await.refused(400, "INVALID_INPUT");
    cite(ada, &document, json!({ "conversationId": foreign.id })).await.refused(404, "NOT_FOUND");
    cite(&lab.team.member, &document, json!({ "conversationId": vote.id })).await.refused(403, "FORBIDDEN");
    cite(ada, &document, json!({ "conversationId": vote.id })).await.expect(204);
    assert!(text(&ada.get(vote.path("")).await.ok()["description"]).contains(text(&document["title"])));
}

#[tokio::test]
async fn a_confirmed_thread_is_in_the_log_until_it_is_reopened() {
    let lab = Lab::built_in().await;
    lab.room.say(&lab.team.admin, "Should we meet in Ghent or Lille?").await;
    assert!(lab.log().await.is_empty());
    let thread = lab.team.admin.items(lab.room.path("/threads")).await.remove(0);
    let (path, search) = (format!("/api/threads/{}", id(&thread)), lab.team.path("/log?q=ghent"));
    lab.team
        .admin
        .patch(&path, json!({ "state": "decided", "chosenOptionId": thread["options"][1]["id"] }))
        .await
        .ok();
    let [entry] = lab.log().await.try_into().unwrap();
    assert_eq!((&entry["kind"], &entry["outcome"]), (&json!("thread"), &json!("Lille")));
    assert_eq!(lab.trail(&entry).await[1]["title"], "Ada confirmed it");
    assert_eq!(lab.team.member.items(&search).await.len(), 1);

    lab.team.admin.patch(&path, json!({ "state": "open" })).await.ok();
    assert!(lab.log().await.is_empty() && lab.team.member.items(search).await.is_empty());
}
