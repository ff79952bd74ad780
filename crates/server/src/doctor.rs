//! `waggle doctor`: tries the database and each configured service, as `serve` would use them.

use std::{fmt::Display, process::ExitCode};

use anyhow::{Result, anyhow, bail};
use serde_json::json;
use waggle_api::Settings;
use waggle_db::{Db, Error, Location};
use waggle_providers::{
    chat::{ChatModel, ChatRequest, Message, Tool},
    judge::{Question, Questions, object_schema},
};

use crate::{cli::Serve, logging, open_files, settings::settings, storage::Storage};

/// Each open page holds a socket, which counts as a file.
const FILES_FOR_A_CROWD: u64 = 10_240;

#[derive(Default)]
struct Report {
    failed: bool,
}

impl Report {
    fn line(&mut self, subject: &str, finding: Result<impl Display>) {
        match finding {
            Ok(state) => println!("ok    {subject}: {state}"),
            Err(error) => {
                self.failed = true;
                println!("FAIL  {subject}: {error:#}");
            }
        }
    }

    /// For something that is optional.
    async fn service<S>(
        &mut self,
        subject: &str,
        service: Option<S>,
        call: impl AsyncFnOnce(S) -> Result<()>,
    ) {
        match service {
            Some(service) => self.line(subject, call(service).await.map(|()| "it answers")),
            None => println!("off   {subject}"),
        }
    }
}

pub async fn run(flags: Serve) -> ExitCode {
    logging::start_quietly();
    let mut report = Report::default();
    report.line("Database", database(&flags.storage).await);
    match open_files::raise() {
        Some(limit) if limit < FILES_FOR_A_CROWD => {
            println!(
                "note  Open files: {limit}, and so fewer people than that at once. Raise `ulimit -n` for more"
            );
        }
        Some(limit) => report.line("Open files", Ok(limit)),
        None => {}
    }
    match settings(&flags, flags.address()) {
        Ok(settings) => {
            report.line("Settings", Ok(format!("people open {}", settings.public_url)));
            services(&mut report, settings).await;
        }
        Err(error) => report.line("Settings", Err::<&str, _>(error)),
    }
    if report.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// It changes nothing, so a server may be running.
async fn database(storage: &Storage) -> Result<&'static str> {
    let location = storage.location()?;
    if matches!(&location, Location::Sqlite(file) if !file.get_filename().exists()) {
        return Ok("none yet; the first start makes it");
    }
    let db = match Db::open_existing(&location).await {
        Ok(db) => db,
        Err(Error::NotWaggle) => return Ok("it has no tables of Waggle's yet; the first start makes them"),
        Err(Error::Older) => {
            return Ok("from an older release; the next start migrates it, so back it up first");
        }
        Err(error) => bail!("{}: {error}", storage.cannot("opened")),
    };
    match &db.faults().await?[..] {
        [] => Ok("up to date, and sound"),
        faults => bail!("{}", faults[..faults.len().min(3)].join("; ")),
    }
}

async fn services(report: &mut Report, settings: Settings) {
    let model = Some(settings.model).filter(|model| !model.name().is_empty());
    report
        .service("Sentence model", model, async |model| model.check().await.map_err(|why| anyhow!(why)))
        .await;
    let greet = ChatRequest::new("Answer with one word.", "Hello");
    let chat = settings.chat.as_ref();
    report.service("Chat model", chat, async |chat| Ok(chat.try_out(&greet).await.map(drop)?)).await;
    report.service("Tool calls", chat, call_a_tool).await;
    report
        .service("Decision model", settings.research.judge, async |judge| {
            let questions =
                Questions::from([("greets", Question::Noul { instructions: "Is it a greeting?" })]);
            Ok(judge.ask(&json!({ "message": "Hello" }), &questions).await?.yes("greets").map(drop)?)
        })
        .await;
    let search = settings.research.search;
    report.service("Web search", search, async |search| Ok(search.find("honey bee").await.map(drop)?)).await;
    report.service("Email", settings.mail, async |mail| Ok(mail.check().await?)).await;
    let provider = settings.single_sign_on.map(|sign_on| sign_on.provider);
    report
        .service("Single sign-on", provider, async |provider| Ok(provider.discover().await.map(drop)?))
        .await;
}

/// One round as a hosted agent makes it: some servers fail only when the call comes back with its result.
async fn call_a_tool(chat: &ChatModel) -> Result<()> {
    let parameters = object_schema([("room", json!({ "type": "string", "description": "The room's name" }))]);
    let tool =
        Tool { name: "count_people".into(), description: "Count the people in a room.".into(), parameters };
    let task = ChatRequest::new("Answer by calling a tool.", "Call count_people for the room Kitchen.");
    let mut request = ChatRequest { tools: vec![tool], max_tokens: Some(200), ..task };
    let reply = chat.try_out(&request).await?;
    if reply.tool_calls.is_empty() {
        bail!(
            "the model called no tool, so hosted agents can talk, but make no poll and cast no vote. \
             Choose a model that is trained for tools, and a server or chat template that passes them on"
        );
    }
    let result = |id: &String| Message::Tool { call_id: id.clone(), content: "3".into() };
    let results: Vec<_> = reply.tool_calls.iter().map(|call| result(&call.id)).collect();
    request.messages.extend([Message::Assistant(reply)].into_iter().chain(results));
    Ok(chat.try_out(&request).await.map(drop)?)
}
