//! `waggle ask`, `run`, `wait` and `reply`, against a running server.

use std::process::Stdio;

use tokio::process::{Child, Command};
use waggle_test_support::*;

use crate::{WAGGLE, start};

struct Shell {
    server: Server,
    database: TestDatabase,
    ada: Client,
    agent: Client,
    hive: String,
}

impl Shell {
    async fn start() -> Self {
        let database = TestDatabase::new().await;
        let server = start(&database, &[]).await;
        let ada = server.anonymous().person("Ada").await;
        let hive = ada.hive("Sample hive").await;
        Self { agent: ada.agent(&hive, "deployer").await, server, database, ada, hive }
    }

    /// Runs a line of shell, in which `waggle` is the binary and the agent's token is set.
    fn run(&self, line: &str) -> Child {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("waggle() {{ \"$0\" \"$@\"; }}; {line}"), WAGGLE]);
        shell.env("WAGGLE_URL", &self.server.base).env("WAGGLE_TOKEN", self.agent.token.as_ref().unwrap());
        shell.stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap()
    }

    async fn open_question(&self) -> Question {
        let path = format!("/api/hives/{}/decisions?status=open", self.hive);
        Question::of(&eventually("a question", async || self.ada.items(&path).await.pop()).await, &self.agent)
    }
}

/// The exit code and the standard output.
async fn ended(child: Child) -> (i32, String) {
    let output = child.wait_with_output().await.unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[tokio::test]
async fn a_script_deploys_on_a_yes_and_on_nothing_else() {
    let shell = Shell::start().await;
    for (verb, body, code) in [
        ("/answer", json!({ "approved": true }), 0),
        ("/answer", json!({ "approved": false }), 3),
        ("/answer", json!({ "text": "yes" }), 3),
        ("/dismiss", json!({}), 5),
        ("/messages", json!({ "body": "Why now?" }), 4),
    ] {
        let script = shell.run("waggle ask 'Deploy now?' && echo deployed");
        assert!(shell.ada.post(shell.open_question().await.path(verb), body).await.status < 300);
        let (exit, output) = ended(script).await;
        assert_eq!((exit, output.contains("deployed")), (code, code == 0), "{output}");
    }
    assert_eq!(
        column(&shell.agent.recall().await, "reason"),
        json!(["discuss"]),
        "outcomes are acknowledged"
    );
}

#[tokio::test]
async fn only_the_expected_option_succeeds() {
    let shell = Shell::start().await;
    let ask = "waggle ask 'Where to?' --option staging --option live --json";
    for (flags, picked, code) in [("--expect live", 1, 0), ("--expect live", 0, 3), ("--wait", 0, 3)] {
        let script = shell.run(&format!("{ask} {flags}"));
        let question = shell.open_question().await;
        let option = json!([question.read().await["options"][picked]["id"]]);
        question.answer(&shell.ada, json!({ "optionIds": option })).await.ok();
        let (exit, output) = ended(script).await;
        assert_eq!(
            (exit, &serde_json::from_str::<Value>(&output).unwrap()["answer"]["optionIds"]),
            (code, &option)
        );
    }
    assert_eq!(ended(shell.run(&format!("{ask} --expect lvie"))).await.0, 1);
}

#[tokio::test]
async fn a_script_can_time_out_wait_again_and_reply() {
    let shell = Shell::start().await;
    assert_eq!(ended(shell.run("waggle ask 'Deploy now?' --timeout 0")).await.0, 6);
    let question = shell.open_question().await;
    question.say(&shell.ada, "Why now?").await.created();
    let (exit, output) = ended(shell.run(&format!("waggle wait {}", question.id))).await;
    assert!(exit == 4 && output.contains("Ada: Why now?"), "{output}");
    assert_eq!(
        ended(shell.run(&format!("waggle reply {} 'It is urgent.' --no-wait", question.id))).await.0,
        0
    );
    assert_eq!(question.read().await["awaitingTurn"], "operator");
    question.approve(&shell.ada).await.ok();
    for _ in 0..2 {
        assert_eq!(
            ended(shell.run(&format!("waggle wait {}", question.id))).await,
            (0, "Answered: Yes\n".into())
        );
    }
}

#[tokio::test]
async fn only_no_wait_prints_the_id_and_a_reply_waits_like_a_question() {
    let shell = Shell::start().await;
    assert_eq!(ended(shell.run("waggle ask 'Deploy now?' --no-wait --timeout 5")).await.0, 2);
    let printed = ended(shell.run("waggle ask 'Deploy now?' --no-wait")).await;
    let question = shell.open_question().await;
    assert_eq!(printed, (0, format!("{}\n", question.id)));
    question.say(&shell.ada, "Why now?").await.created();
    question.agent.recall().await;
    let script = shell.run(&format!("waggle reply {} 'It is urgent.' && echo deployed", question.id));
    eventually("its reply", async || (question.read().await["awaitingTurn"] == "operator").then_some(()))
        .await;
    question.answer(&shell.ada, json!({ "approved": false })).await.ok();
    assert_eq!(ended(script).await, (3, "Answered: No\n".into()));
}

#[tokio::test]
async fn one_wait_outlasts_a_server_restart() {
    let shell = Shell::start().await;
    let script = shell.run("waggle ask 'Deploy now?' --wait");
    let question = shell.open_question().await;
    eventually("the wait", async || question.read().await["assigneeCheckedInAt"].as_str().map(drop)).await;
    let address = shell.server.base.replace("http://", "");
    assert!(shell.server.stop().await);
    let _server = start(&shell.database, &["--listen", &address]).await;
    question.approve(&shell.ada.signed_in(&json!({ "token": shell.ada.token }))).await.ok();
    assert_eq!(ended(script).await.0, 0);
}

#[tokio::test]
async fn the_example_agent_replies_and_releases_after_a_yes() {
    let shell = Shell::start().await;
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/release-agent.sh");
    let script = shell.run(&format!("PATH=\"$(dirname \"$0\"):$PATH\" '{example}'"));
    let question = shell.open_question().await;
    question.say(&shell.ada, "What is in it?").await.created();
    eventually("its reply", async || (question.read().await["awaitingTurn"] == "operator").then_some(()))
        .await;
    question.approve(&shell.ada).await.ok();
    let (exit, output) = ended(script).await;
    assert!(exit == 0 && output.ends_with("Answered: Yes\nReleasing.\n"), "{output}");
}

#[tokio::test]
async fn run_starts_its_command_only_after_a_yes_and_records_how_it_ended() {
    let shell = Shell::start().await;
    for (verb, body, code, status) in [
        ("/answer", json!({ "approved": true }), 7, json!(7)),
        ("/answer", json!({ "approved": false }), 3, Value::Null),
        ("/answer", json!({ "text": "yes" }), 3, Value::Null),
        ("/dismiss", json!({}), 5, Value::Null),
    ] {
        let script =
            shell.run("waggle run 'Deploy 1.4?' --approver ada -- sh -c 'echo \"$0\"; exit 7' '$HOME; *'");
        let question = shell.open_question().await;
        assert_eq!(question.read().await["action"]["arguments"]["command"][3], "$HOME; *");
        question.say(&shell.ada, "Why now?").await.created();
        shell.ada.post(question.path(verb), body).await.ok();
        assert_eq!(ended(script).await, (code, if code == 7 { "$HOME; *\n" } else { "" }.into()));
        assert_eq!(question.read().await["execution"]["exitStatus"], status);
    }
}

#[tokio::test]
async fn one_approvers_words_end_a_script_that_needs_two_with_a_no() {
    let shell = Shell::start().await;
    shell.ada.invite(&shell.hive, &shell.server.anonymous().person("Ben").await).await;
    for line in ["ask 'Deploy?' --min-approvals 2", "run 'Deploy?' --min-approvals 2 -- echo live 2>&1"] {
        let script = shell.run(&format!("waggle {line}"));
        shell.open_question().await.answer(&shell.ada, json!({ "text": "Not on Friday" })).await.ok();
        let (exit, output) = ended(script).await;
        assert!(exit == 3 && output.ends_with("Answered: No\nNote: Not on Friday\n"), "{output}");
    }
}

#[tokio::test]
async fn run_takes_an_allowed_edit_and_uses_an_approval_once() {
    let shell = Shell::start().await;
    let line = "waggle run 'Deploy?' --editable --key release -- echo live";
    let (script, question) = (shell.run(line), shell.open_question().await);
    let mut arguments = question.read().await["action"]["arguments"].take();
    arguments["command"][1] = "staging".into();
    question.answer(&shell.ada, json!({ "approved": true, "arguments": arguments })).await.ok();
    assert_eq!(ended(script).await, (0, "staging\n".into()));
    assert_eq!(ended(shell.run(line)).await, (1, String::new()));
}

#[tokio::test]
async fn run_withdraws_a_question_that_it_stops_waiting_for() {
    let shell = Shell::start().await;
    assert_eq!(ended(shell.run("waggle run 'Deploy?' --timeout 1 -- echo live")).await, (6, String::new()));
    let asked = shell.ada.items(format!("/api/hives/{}/decisions", shell.hive)).await;
    assert_eq!(asked[0]["resolution"]["kind"], "withdrawn");
}
