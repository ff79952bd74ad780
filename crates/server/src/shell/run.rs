//! `waggle run`: a command that runs once, and only as it was approved.

use std::{
    process::{ExitCode, ExitStatus},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::Args;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::{
    process::{Child, Command},
    time::{sleep, timeout},
};
use waggle_core::decisions::{Arguments, Decision, NewAction, NewDecision};

use super::{
    Server,
    client::Client,
    outcome::{self, Ending, Outcome},
    question::Question,
};
use crate::serve::stop_signal;

const ACTION: &str = "run";
/// What shells give for a command that could not be started.
const NOT_STARTED: i32 = 127;
/// A discussion is due until it is replied to, so a call that waits would return at once.
const DISCUSSION_POLL: Duration = Duration::from_secs(1);

#[derive(Args)]
#[command(
    after_help = "The exit code is the command's. If it did not run: 3 for a No or an answer in words, \
5 if the question was dismissed, withdrawn or expired, and 6 for a timeout. 1 and 2 are errors."
)]
pub struct Run {
    #[command(flatten)]
    question: Question,

    /// Let an approver change the command. What they approve then runs
    #[arg(long)]
    editable: bool,

    /// Wait for no more than this many seconds, and then withdraw the question
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<u32>,

    #[command(flatten)]
    server: Server,

    /// The program and its arguments. No shell reads them
    #[arg(last = true, required = true)]
    command: Vec<String>,
}

/// The action's arguments.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Invocation {
    command: Vec<String>,
    directory: String,
}

impl Run {
    pub async fn run(self) -> Result<ExitCode> {
        let directory =
            std::env::current_dir()?.to_str().context("this folder's name is not UTF-8")?.to_owned();
        let own: Arguments =
            serde_json::from_value(json!(Invocation { command: self.command.clone(), directory }))?;
        let action =
            Some(NewAction { name: ACTION.into(), arguments: own.clone(), editable: Some(self.editable) });
        let (mut client, stop) = (self.server.client()?, stop_signal()?);
        let asked = self
            .question
            .ask(&client, NewDecision { action, blocking: Some(true), ..self.question.yes_or_no() })
            .await?;
        let path = format!("/api/decisions/{}", asked.id);
        let patience =
            self.timeout.map_or(Duration::MAX, |seconds| Duration::from_secs(seconds.max(1).into()));
        let (ended, otherwise) = tokio::select! {
            ended = timeout(patience, until_settled(&mut client, &asked)) => (ended.ok(), Ending::Timeout),
            () = stop => (None, Ending::Dismissed),
        };
        client.tireless = false;
        let Some(outcome) = ended.transpose()? else {
            // Left open, it could be approved with nobody there to run it.
            client
                .post::<Value>(&format!("{path}/withdraw"), &json!({}), None)
                .await
                .context("nothing was run")?;
            eprintln!("Nothing was run, and the question is withdrawn.");
            return Ok(ExitCode::from(otherwise as u8));
        };
        eprintln!("{}", outcome.in_words());
        outcome.acknowledge(&client).await;
        let Some(answer) = outcome.decision.answer.clone().filter(|answer| answer.approved == Some(true))
        else {
            return Ok(outcome.exit_code());
        };
        let arguments = answer.arguments.filter(|_| self.editable).unwrap_or(own);
        // The digest is worked out here, so that nothing runs but what this call asked for or let be changed.
        let start = json!({ "actionDigest": waggle_api::action_digest(ACTION, &arguments) });
        let approved: Invocation = serde_json::from_value(arguments.into())
            .context("the edited arguments are not a command and a directory, so nothing was run")?;
        client.post::<Value>(&format!("{path}/start"), &start, None).await.context("nothing was run")?;
        let status = approved
            .execute()
            .await
            .inspect_err(|error| eprintln!("waggle: {error:#}"))
            .map_or(NOT_STARTED, as_number);
        // The command's status is what a script needs, even where the record cannot be completed.
        if let Err(error) =
            client.post::<Value>(&format!("{path}/finish"), &json!({ "exitStatus": status }), None).await
        {
            eprintln!("waggle: the exit status, {status}, could not be put on record: {error:#}");
        }
        Ok(ExitCode::from(u8::try_from(status).unwrap_or(1)))
    }
}

async fn until_settled(client: &mut Client, asked: &Decision) -> Result<Outcome> {
    let mut shown = 0;
    loop {
        let outcome = outcome::wait(client, asked.clone(), None, None).await?;
        if outcome.outcome != Ending::Discuss {
            return Ok(outcome);
        }
        if std::mem::replace(&mut shown, outcome.decision.message_count) < outcome.decision.message_count {
            eprintln!("{} --no-wait\nStill waiting for an answer.", outcome.in_words());
        }
        sleep(DISCUSSION_POLL).await;
    }
}

impl Invocation {
    /// A stop is passed on, and this process stays to report how the command ended.
    async fn execute(&self) -> Result<ExitStatus> {
        let ((program, arguments), stop) =
            (self.command.split_first().context("the command is empty")?, stop_signal()?);
        let child = Command::new(program).args(arguments).current_dir(&self.directory).spawn();
        let mut child = child.with_context(|| format!("{program} could not be started"))?;
        tokio::select! {
            status = child.wait() => return Ok(status?),
            () = stop => terminate(&mut child),
        }
        Ok(child.wait().await?)
    }
}

#[cfg(unix)]
fn terminate(child: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process};
    if let Some(process) = child.id().and_then(|id| Pid::from_raw(id.cast_signed())) {
        kill_process(process, Signal::TERM).ok();
    }
}

#[cfg(not(unix))]
fn terminate(child: &mut Child) {
    child.start_kill().ok();
}

/// 128 and the signal for a command that was killed, as in a shell.
fn as_number(status: ExitStatus) -> i32 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return 128 + signal;
    }
    status.code().unwrap_or(1)
}
