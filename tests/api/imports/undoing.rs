//! What an import that is undone, or cut off, leaves behind.

use super::*;

/// Sample answers: three on each subject.
fn survey(subjects: &[&str]) -> String {
    let frames = ["We need better {}", "The {} must improve soon", "Please spend more on {}"];
    let rows = subjects
        .iter()
        .flat_map(|subject| frames.map(|frame| frame.replace("{}", subject) + ",Harbourside\n"));
    format!("Comment,Ward\n{}", String::from_iter(rows))
}

async fn themes(team: &Team, conversation: &Conversation) -> Value {
    team.app.run_jobs().await;
    team.admin.get(conversation.path("/analysis")).await.ok()["themes"].take()
}

#[tokio::test]
async fn undoing_imports_in_any_order_puts_the_themes_back_as_they_were() {
    let team = Team::start().await;
    for order in [[0, 1], [1, 0]] {
        let conversation = team.understand().await;
        conversation.import("", survey(&["buses", "parks", "libraries", "schools"])).await.ok();
        let rename = json!({ "action": "rename", "theme": themes(&team, &conversation).await[0]["id"], "name": "Curated" });
        team.admin.post(conversation.path("/analysis/edits"), rename).await.ok();
        let (before, mut imports) = (themes(&team, &conversation).await, Vec::new());
        for subjects in [["trams", "trains", "gardens", "trees"], ["books", "teachers", "drains", "clinics"]]
        {
            imports.push(conversation.import("", survey(&subjects)).await.ok());
            assert_ne!(themes(&team, &conversation).await, before);
        }
        for place in order {
            team.admin.delete(format!("/api/imports/{}", id(&imports[place]))).await.expect(204);
            team.app.run_jobs().await;
        }
        assert_eq!(themes(&team, &conversation).await, before);
    }
}

#[tokio::test]
async fn the_themes_that_are_kept_for_undoing_lose_the_words_of_a_deleted_text() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    conversation.import("", survey(&["zeppelins", "parks"])).await.ok();
    themes(&team, &conversation).await;
    conversation.import("", survey(&["trams"])).await.ok();
    let kept = async || {
        let query = sql!("SELECT import_id FROM import_themes WHERE LOWER(body) LIKE '%zeppelin%'");
        query.exists(&mut team.app.app.db.read().await.unwrap()).await.unwrap()
    };
    assert!(kept().await);
    for response in team.admin.items(conversation.path("/responses?q=zeppelins")).await {
        team.admin.delete(format!("/api/responses/{}", id(&response))).await.expect(204);
    }
    team.app.run_jobs().await;
    assert!(!kept().await);
}

#[tokio::test]
async fn an_undone_import_leaves_none_of_its_labels_in_a_report() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let import = conversation.import("?attribute=Ward", survey(&["buses"])).await.ok();
    assert!(conversation.report(&team.app).await.contains("Harbourside"));
    team.admin.delete(format!("/api/imports/{}", id(&import))).await.expect(204);
    let read = team.admin.get(conversation.path("/reports/1")).await.text
        + &team.admin.get(conversation.path("/analysis")).await.text;
    assert!(["Harbourside", "Ward", "uses"].iter().all(|word| !read.contains(word)), "{read}");
    team.app.run_jobs().await;
    let kept = sql!("SELECT version FROM reports WHERE document LIKE '%Harbourside%'");
    assert!(!kept.exists(&mut team.app.app.db.read().await.unwrap()).await.unwrap());
}

#[tokio::test]
async fn a_polis_import_that_breaks_off_leaves_no_conversation_and_can_be_repeated() {
    let team = Team::start().await;
    let rename = async |from: &str, to: &str| {
        let mut tx = team.app.app.db.write().await.unwrap();
        sql!(format!("ALTER TABLE feedback RENAME COLUMN {from} TO {to}")).run(&mut tx).await.unwrap();
        tx.commit().await.unwrap();
    };
    let keyed = team.admin.with_header("idempotency-key", "polis");
    let send =
        async || keyed.upload(team.path("/polis-imports"), &[("comments", COMMENTS), ("votes", VOTES)]).await;
    rename("choice", "broken").await;
    send().await.expect(500);
    assert_eq!(team.admin.items(team.path("/conversations")).await, Vec::<Value>::new());
    rename("broken", "choice").await;
    team.app.run_jobs().await;
    assert_eq!(stored(&team.app).await, 0);

    assert_eq!(send().await.created(), send().await.created());
    team.app.clock.advance(Duration::from_secs(3 * 3_600));
    team.app.run_jobs().await;
    assert_eq!(column(&team.admin.items(team.path("/conversations")).await, "responseCount"), json!([1]));
}
