//! What is approved is what runs, once.

use waggle_test_support::*;

/// From `printf '%s' '{"arguments":{"replicas":3,"to":{"region":"eu","zone":"b"}},"name":"deploy"}' | sha256sum`.
const DIGEST: &str = "51af74678b21de3c02ff7f03d80ebadc246bb2b8de7fe8ad40b05a2b318df1a2";

fn deploy(editable: bool) -> Value {
    json!({ "action": { "name": "deploy", "arguments": { "to": { "zone": "b", "region": "eu" }, "replicas": 3 }, "editable": editable } })
}

#[tokio::test]
async fn the_answer_has_the_digest_of_the_action() {
    let team = Team::start().await;
    let question = team.question(deploy(false)).await;
    for wrong in [
        json!({ "approved": true, "actionDigest": "00" }),
        json!({ "approved": true, "arguments": { "replicas": 1 } }),
    ] {
        question.answer(&team.member, wrong).await.refused(400, "INVALID_INPUT");
    }
    question.approve(&team.member).await.ok();
    let answered = question.agent.recall().await.remove(0);
    assert_eq!([&answered["action"]["digest"], &answered["answer"]["actionDigest"]], [DIGEST; 2]);
}

#[tokio::test]
async fn an_edit_needs_as_many_approvals_as_the_action_itself() {
    let team = Team::start().await;
    team.policy("*", &[&team.admin, &team.member], 2).await.ok();
    let (question, edit) =
        (team.question(deploy(true)).await, json!({ "approved": true, "arguments": { "replicas": 1 } }));
    question.approve(&team.admin).await.ok();
    assert_eq!(question.answer(&team.member, edit.clone()).await.ok()["status"], "open");
    let answer = question.answer(&team.admin, edit).await.ok()["answer"].take();
    assert_eq!(answer["arguments"], json!({ "replicas": 1 }));
    assert_eq!(
        answer["actionDigest"],
        waggle_api::action_digest("deploy", answer["arguments"].as_object().unwrap())
    );
    assert_ne!(answer["actionDigest"], DIGEST);
}

#[tokio::test]
async fn an_approval_is_for_one_run_whose_end_is_on_record() {
    let team = Team::start().await;
    let question = team.question(deploy(false)).await;
    question.command(&question.agent, "start").await.refused(409, "NOT_APPROVED");
    question.approve(&team.member).await.ok();
    let (a, b) =
        tokio::join!(question.command(&question.agent, "start"), question.command(&question.agent, "start"));
    assert_eq!((a.status.min(b.status), a.status.max(b.status)), (200, 409));
    let finish = || {
        crate::mcp::call(
            &question.agent,
            "decision_finish",
            json!({ "decision_id": question.id, "exit_status": 3 }),
        )
    };
    assert_eq!(finish().await.unwrap()["execution"]["exitStatus"], 3);
    assert_eq!(finish().await.unwrap_err()["code"], "ALREADY_RUN");
    team.app.run_jobs().await;
    let entry = team
        .member
        .get(format!("/api/log/{}", id(&team.member.items(team.path("/log")).await[0])))
        .await
        .ok();
    assert_eq!(entry["trail"].as_array().unwrap().last().unwrap()["title"], "It exited with status 3");
}

#[tokio::test]
async fn context_is_markdown_in_which_nothing_runs_and_a_diff_is_marked() {
    let team = Team::start().await;
    let context =
        "**Now** <script>alert(1)</script> [x](javascript:alert(1))\n\n```diff\n-old <b>\n+new\n```";
    let question = team.question(json!({ "context": context })).await;
    let html = text(&team.member.get(question.path("")).await.ok()["contextHtml"]).to_owned();
    for part in [
        "<strong>Now</strong>",
        "&lt;script&gt;",
        r#""diff-line taken">-old &lt;b&gt;"#,
        r#""diff-line added">+new"#,
    ] {
        assert!(html.contains(part), "{part} in {html}");
    }
    assert!(!html.contains("javascript:") && !html.contains("<script"), "{html}");
}

#[tokio::test]
async fn blanking_takes_the_arguments_out_of_the_action_the_answer_and_the_approvals() {
    let team = Team::start().await;
    team.policy("*", &[&team.member], 1).await.ok();
    let question = team.question(json!({ "action": { "name": "connect", "arguments": { "password": "hunter2" }, "editable": true } })).await;
    question
        .answer(
            &team.member,
            json!({ "approved": true, "arguments": { "password": "hunter3" }, "note": "hunter4" }),
        )
        .await
        .ok();
    let blanked = question.command(&team.admin, "blank").await;
    assert!(
        blanked.ok()["answer"]["approved"] == true && !blanked.text.contains("hunter"),
        "{}",
        blanked.text
    );
}
