//! Everything that an admin can get from the real server, searched for an anonymous author, a ballot's owner and an
//! early tally. The routes come from the OpenAPI document, so a new one is searched without being listed here.

use std::collections::BTreeMap;

use waggle_test_support::{chat::ChatDouble, *};

use crate::serve;

const CONFESSION: &str = "The clerk takes bribes";

/// An admin, with a member and a guest who write anonymously and vote.
struct Town {
    admin: Client,
    hive: String,
    people: [Client; 2],
    conversations: [Conversation; 2],
    responses: Vec<String>,
}

impl Town {
    async fn new(server: &Server) -> Self {
        let (admin, member) =
            (server.anonymous().person("Ada").await, server.anonymous().person("Zenobia").await);
        let hive = admin.hive("Sample town").await;
        admin.invite(&hive, &member).await;
        let understand = admin.conversation(&hive, json!({ "type": "understand" })).await;
        member
            .post(understand.path("/responses"), json!({ "text": CONFESSION, "anonymous": true }))
            .await
            .created();
        report(&understand).await;
        let decide = admin
            .conversation(&hive, json!({ "type": "decide", "sourceConversationId": understand.id }))
            .await;
        let join = format!("/api/guest-links/{}/join", text(&decide.ballot_link().await["token"]));
        let guest =
            admin.signed_in(&server.anonymous().post(join, json!({ "name": "Quillon" })).await.created());

        let mut responses = Vec::new();
        for conversation in [&decide, &understand] {
            for (person, said) in
                [(&member, "Audit the books"), (&guest, "Publish the contracts"), (&member, "Rude")]
            {
                let anonymous = json!({ "text": said, "anonymous": true });
                responses.push(
                    id(&person.post(conversation.path("/responses"), anonymous).await.created()).to_owned(),
                );
            }
            conversation.moderate(responses.last().unwrap(), "hidden").await.ok();
        }
        understand.feedback(&member, &responses[4], "agree").await.ok();
        Self { admin, hive, people: [member, guest], conversations: [understand, decide], responses }
    }

    async fn vote(&self, ballots: [[i64; 2]; 2]) {
        for (person, [first, second]) in self.people.iter().zip(ballots) {
            self.conversations[1]
                .cast(person, json!({ &self.responses[0]: first, &self.responses[1]: second }))
                .await
                .ok();
        }
    }

    /// Every address that `template` has for this town's things.
    fn addresses(&self, template: &str) -> Vec<String> {
        let conversations = self.conversations.each_ref().map(|conversation| conversation.id.clone());
        let fill = |ids: &[String]| ids.iter().map(|id| template.replace("{id}", id)).collect();
        let events =
            |scope| conversations.each_ref().map(|id| format!("{template}?scope={scope}:{id}&after=0"));
        let paths: Vec<String> = match template.split('/').nth(2) {
            // Who is in the hive is no secret.
            _ if template.ends_with("/members") || template.ends_with("/audit") => Vec::new(),
            Some("conversations") => fill(&conversations),
            Some("responses") => fill(&self.responses),
            Some("hives") => fill(std::slice::from_ref(&self.hive)),
            Some("events") => [events("conversation"), events("moderation")].concat(),
            _ => vec![template.into()],
        };
        let variants = |path: String| match path.rsplit('/').next() {
            Some("{version}") => ["1", "2", "3"].map(|version| path.replace("{version}", version)).into(),
            Some("moderation") => vec![format!("{path}?status=hidden"), path],
            _ => vec![path],
        };
        paths.into_iter().flat_map(variants).filter(|path| !path.contains('{')).collect()
    }

    /// The admin's reply at every address that gives one.
    async fn everything(&self) -> BTreeMap<String, String> {
        for conversation in &self.conversations {
            let analysis = async || Some(self.admin.get(conversation.path("/analysis")).await.ok());
            eventually("the analysis rests", async || {
                analysis().await.filter(|it| it["status"] != "running" && it["stale"] == false)
            })
            .await;
        }
        let document = self.admin.get("/api/openapi.json").await.ok();
        let readable =
            document["paths"].as_object().unwrap().iter().filter(|(_, methods)| methods["get"].is_object());
        let addresses: Vec<_> = readable.flat_map(|(template, _)| self.addresses(template)).collect();
        let mut replies = BTreeMap::new();
        for address in addresses {
            let reply = self.admin.get(&address).await;
            // Nor is it in the audit's files, which have an entry on each line.
            let lines = reply.text.split_inclusive('\n');
            let kept = lines
                .filter(|line| !(address.contains("/audit.") && line.contains("member_joined")))
                .collect();
            replies.extend((reply.status == 200).then_some((address, kept)));
        }
        replies
    }

    #[track_caller]
    fn assert_names_nobody(&self, place: &str, text: &str) {
        for mark in self
            .people
            .iter()
            .flat_map(|person| [person.id(), waggle_test_support::text(&person.user["name"])])
        {
            let mark = mark.to_lowercase();
            assert!(!text.to_lowercase().contains(&mark), "{place} names {mark}: {text}");
        }
    }
}

/// The next version's HTML, below the header that gives its number.
async fn report(conversation: &Conversation) -> String {
    let path = conversation.path(&format!("/reports/{}", conversation.request_report().await));
    let html = async || {
        Some(conversation.facilitator.get(&path).await.ok()["html"].as_str()?.split_once("<dl")?.1.to_owned())
    };
    eventually("the report is ready", html).await
}

#[tokio::test]
async fn an_admin_finds_no_anonymous_author_no_ballot_s_owner_and_no_early_tally() {
    let (database, model) = (TestDatabase::new().await, ChatDouble::start().await);
    let mut command = serve(&database);
    command.args(["--log-level", "debug", "--rate-limit", "off", "--llm-model", ChatDouble::MODEL]);
    command.env("WAGGLE_LLM_URL", model.settings().url).env("WAGGLE_LLM_KEY", ChatDouble::KEY);
    let server = Server::start(&mut command, &database).await;
    let town = Town::new(&server).await;
    let [understand, decide] = &town.conversations;
    let mut socket = town.admin.socket().await;
    socket.subscribe(&decide.scope(), Some(0)).await;

    // If other ballots change nothing that the admin can see, then nothing shows a tally.
    town.vote([[7, 1], [6, 2]]).await;
    let (early_report, early) = (report(decide).await, town.everything().await);
    town.vote([[0, 9], [1, 4]]).await;
    // One holds the time of day, and the other is drawn at random.
    let steady = |address: &str| address != "/api/me/export" && !address.ends_with("/next-statement");
    for (address, reply) in town.everything().await.into_iter().filter(|(address, _)| steady(address)) {
        assert_eq!(reply, early[&address], "{address}");
    }
    assert_eq!(report(decide).await, early_report);

    decide.close().await;
    let mut frames = Vec::new();
    while frames.last().is_none_or(|frame: &Value| frame["conversation"]["phase"] != "closed") {
        frames.push(socket.next().await.unwrap());
    }
    // Each voter's allowance is a rule, and no tally.
    let frames = json!(frames).to_string().replace(r#""credits":99,"#, "");
    assert!(!frames.contains("\"votes\"") && !frames.contains("credits"), "{frames}");

    report(understand).await;
    assert!(report(decide).await.contains("13 votes"));
    let late = town.everything().await;
    let ballots = &late[&decide.path("/exports/ballots.csv")];
    assert!(
        late[&understand.path("/exports/report.md")].contains(CONFESSION) && ballots.lines().count() == 4
    );
    let (log, prompts) = (server.log(), json!(model.requests()).to_string());
    assert!(prompts.contains("Publish the contracts") && log.contains("/api/conversations/{id}/votes"));
    let others = [("the socket", &frames), ("the log", &log), ("a prompt", &prompts)];
    for (place, text) in
        early.iter().chain(&late).map(|(address, reply)| (address.as_str(), reply)).chain(others)
    {
        town.assert_names_nobody(place, text);
    }
    let receipts = ballots.lines().skip(1).filter_map(|line| line.split(',').next());
    for secret in receipts.chain([CONFESSION, ChatDouble::KEY, &town.responses[1]]) {
        assert!(!log.contains(secret), "the log holds {secret}");
    }
}

#[tokio::test]
async fn with_the_agent_off_the_chat_model_is_never_called() {
    let (database, model) = (TestDatabase::new().await, ChatDouble::start().await);
    let mut command = serve(&database);
    command.env("WAGGLE_LLM_URL", model.settings().url).env("WAGGLE_AGENT", "off");
    let server = Server::start(&mut command, &database).await;
    let town = Town::new(&server).await;
    town.vote([[7, 1], [6, 2]]).await;
    town.conversations[1].close().await;
    assert!(report(&town.conversations[1]).await.contains("13 votes") && model.requests().is_empty());
}
