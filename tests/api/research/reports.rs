//! From a sealed brief to a report, against doubles of the search services and the model.

use waggle_test_support::chat::{ChatDouble, Turn};

use super::*;

async fn searching(engine: Engine, deadline: Duration) -> Lab {
    Lab::with(|settings, outside| settings.research.search = Some(outside.search(engine, deadline))).await
}

#[tokio::test]
async fn without_a_model_each_engine_gives_a_quoted_digest_or_for_no_results_no_report() {
    for engine in [Engine::Searxng, Engine::Brave, Engine::Wikipedia] {
        let lab = searching(engine, PATIENCE).await;
        let document =
            lab.document(&lab.research(&format!("!images {ASK} {}", "fee ".repeat(200))).await).await;
        assert_eq!(
            [&document["sources"][0]["url"], &document["parentRoomId"]],
            [Outside::PAGE, &lab.room.id]
        );
        let html = text(&document["html"]);
        assert!(
            html.contains("<blockquote>Most co-ops charge")
                && html.contains("&lt;script&gt;")
                && !html.contains("<script")
        );
        assert!(lab.outside.script().queries[0].starts_with("images co-ops charge"));

        lab.outside.script().pages.clear();
        let request = &lab.research(ASK).await["request"];
        assert!(text(&request["failure"]).contains("found nothing") && request["documentId"].is_null());
    }
}

#[tokio::test]
async fn each_fault_of_a_search_service_has_its_own_safe_explanation() {
    for (engine, status, body, words) in [
        (Engine::Searxng, 403, json!("secret"), "search.formats"),
        (
            Engine::Searxng,
            200,
            json!({ "results": [], "unresponsive_engines": [["secret", "timeout"]] }),
            "failing",
        ),
        (Engine::Brave, 422, json!("secret"), "WAGGLE_SEARCH_KEY"),
        (Engine::Brave, 429, json!({ "error": { "code": "QUOTA_LIMITED", "detail": "secret" } }), "quota"),
        (Engine::Brave, 429, json!({ "error": { "code": "RATE_LIMITED" } }), "too many"),
        (Engine::Wikipedia, 200, json!({ "error": { "info": "secret" } }), "failing"),
    ] {
        let lab = searching(engine, PATIENCE).await;
        lab.outside.script().search_fault = Some((status, body));
        let failure = lab.research(ASK).await["request"]["failure"].to_string();
        assert!(failure.contains(words) && !failure.contains("secret"), "{failure}");
    }
}

#[tokio::test]
async fn a_search_that_came_too_soon_is_made_again() {
    let lab = searching(Engine::Brave, PATIENCE).await;
    lab.outside.script().limited_once = true;
    assert_eq!(lab.research(ASK).await["request"]["status"], "ready");
    assert_eq!(lab.outside.script().queries.len(), 2);
}

#[tokio::test]
async fn searxng_s_limiter_is_named_with_its_remedy() {
    let lab = searching(Engine::Searxng, PATIENCE).await;
    lab.outside.script().limiter = true;
    assert!(text(&lab.research(ASK).await["request"]["failure"]).contains("pass_ip"));
}

#[tokio::test]
async fn wikipedia_is_not_asked_again_before_the_time_that_it_names() {
    for (seconds, status, queries) in [(0, "ready", 2), (3_600, "failed", 1)] {
        let lab = searching(Engine::Wikipedia, PATIENCE).await;
        lab.outside.script().limited_once = true;
        lab.outside.script().retry_after = Some(seconds);
        assert_eq!(lab.research(ASK).await["request"]["status"], status);
        assert_eq!(lab.outside.script().queries.len(), queries);
    }
}

#[tokio::test]
async fn after_a_timeout_a_retry_keeps_the_brief_and_the_id() {
    let lab = searching(Engine::Searxng, Duration::from_millis(100)).await;
    lab.outside.script().stalls = true;
    let failed = lab.research(ASK).await;
    assert_eq!(failed["request"]["failure"], "The web search took too long to answer.");
    lab.outside.script().stalls = false;
    assert_eq!(lab.act(&failed, "/retry").await.ok()["request"]["status"], "queued");
    let patient = |settings: &mut Settings| {
        settings.research.search = Some(lab.outside.search(Engine::Searxng, PATIENCE))
    };
    lab.team.app.sibling_with(patient).await.run_jobs().await;
    let ready = lab.read(&failed).await;
    assert_eq!(ready["request"]["id"], failed["request"]["id"]);
    assert_eq!(lab.document(&ready).await["brief"], ASK);
}

#[tokio::test]
async fn a_model_sees_only_the_brief_and_can_cite_only_what_was_found() {
    let chat = ChatDouble::start().await;
    let lab = Lab::with(|settings, _| settings.chat = Some(chat.model())).await;
    lab.say("The door code is 4711", json!({ "owned": 0.0 })).await;
    let findings = json!([{ "text": "Fees are 25.", "url": Outside::PAGE }, { "text": "Invented.", "url": "https://fake.example" }]);
    let report = json!({ "title": "Fees", "summary": "See (https://fake.example/a).", "findings": findings, "caveats": [] });
    chat.script([Turn::json(json!({ "queries": [":fr co-op fees", "!g co-op dues"] })), Turn::json(report)]);
    let document = lab.document(&lab.research(ASK).await).await;
    assert_eq!(column(document["findings"].as_array().unwrap(), "text"), json!(["Fees are 25."]));
    assert!(!document.to_string().contains("fake.example"));
    assert_eq!(lab.outside.script().queries, ["fr co-op fees", "g co-op dues"]);
    assert!(
        chat.requests()
            .iter()
            .all(|request| !request.to_string().contains("door code") && request.get("tools").is_none())
    );
}

#[tokio::test]
async fn a_failing_model_still_leaves_a_digest_that_says_so() {
    let chat = ChatDouble::start().await;
    let lab = Lab::with(|settings, _| settings.chat = Some(chat.model())).await;
    chat.answer(|_| Turn::out_of_quota());
    let document = lab.document(&lab.research(ASK).await).await;
    assert!(text(&document["caveats"][0]).contains("quota") && document["findings"][0]["quoted"] == true);
}

#[tokio::test]
async fn a_reports_chat_makes_no_offers_and_starts_no_research() {
    let lab = Lab::start().await;
    let chat = format!("/api/rooms/{}", text(&lab.document(&lab.research(ASK).await).await["roomId"]));
    lab.judge(json!({}));
    lab.team.admin.post(format!("{chat}/messages"), json!({ "text": ASK })).await.created();
    lab.team.app.run_jobs().await;
    assert!(lab.team.admin.items(format!("{chat}/research-offers")).await.is_empty());
    lab.team
        .admin
        .post(format!("{chat}/research"), json!({ "brief": ASK }))
        .await
        .refused(409, "NESTED_RESEARCH");
}

#[tokio::test]
async fn with_no_way_to_research_the_card_says_what_to_set_up() {
    let lab = Lab::with(|settings, _| settings.research.search = None).await;
    assert!(text(&lab.research(ASK).await["request"]["failure"]).contains("WAGGLE_SEARCH"));
}
