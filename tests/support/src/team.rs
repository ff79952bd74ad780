//! The cast that most tests start with: a hive, its admin and a member.

use serde_json::{Value, json};

use crate::{Client, Reply, TestApp, id, text};

pub struct Team {
    pub app: TestApp,
    /// Ada.
    pub admin: Client,
    /// Ben.
    pub member: Client,
    pub hive: String,
}

impl Team {
    pub async fn start() -> Self {
        Self::on(TestApp::start().await).await
    }

    pub async fn on(app: TestApp) -> Self {
        let (admin, member) = tokio::join!(app.person("Ada"), app.person("Ben"));
        let team = Self { hive: admin.hive("Sample hive").await, app, admin, member };
        team.admin.invite(&team.hive, &team.member).await;
        team
    }

    /// One more member.
    pub async fn add(&self, name: &str) -> Client {
        let person = self.app.person(name).await;
        self.admin.invite(&self.hive, &person).await;
        person
    }

    /// An external agent whose name and role are `role`.
    pub async fn agent(&self, role: &str) -> Client {
        self.admin.agent(&self.hive, role).await
    }

    /// `/api/hives/ID` and then `rest`.
    pub fn path(&self, rest: &str) -> String {
        format!("/api/hives/{}{rest}", self.hive)
    }

    pub async fn understand(&self) -> Conversation {
        self.conversation(json!({ "type": "understand" })).await
    }

    pub async fn decide(&self) -> Conversation {
        self.conversation(json!({ "type": "decide" })).await
    }

    /// The admin starts a conversation with these settings.
    pub async fn conversation(&self, settings: Value) -> Conversation {
        self.admin.conversation(&self.hive, settings).await
    }
}

impl Client {
    /// Makes a hive, and gives its id.
    pub async fn hive(&self, name: &str) -> String {
        id(&self.post("/api/hives", json!({ "name": name })).await.created()).into()
    }

    /// Adds an external agent to `hive`, and signs in as it.
    pub async fn agent(&self, hive: &str, role: &str) -> Client {
        let agent = self.post(format!("/api/hives/{hive}/agents"), json!({ "name": role })).await.created();
        self.signed_in(&json!({ "token": agent["token"], "user": agent }))
    }

    pub async fn invite(&self, hive: &str, person: &Client) {
        let invite = self.post(format!("/api/hives/{hive}/invites"), json!({})).await.created();
        person.post(format!("/api/invites/{}/accept", text(&invite["token"])), json!({})).await.ok();
    }

    /// Asks for a conversation in `hive`, with a title unless `settings` has one.
    pub async fn try_conversation(&self, hive: &str, mut settings: Value) -> Reply {
        settings["hiveId"] = hive.into();
        settings.as_object_mut().unwrap().entry("title").or_insert("What should change?".into());
        self.post("/api/conversations", settings).await
    }

    pub async fn conversation(&self, hive: &str, settings: Value) -> Conversation {
        let id = id(&self.try_conversation(hive, settings).await.created()).into();
        Conversation { id, facilitator: self.clone() }
    }

    /// Joins by a guest link or ballot link, as a new device would.
    pub async fn join(&self, link: &Value) -> Client {
        let path = format!("/api/guest-links/{}/join", text(&link["token"]));
        self.signed_in(&Client::new(&self.base).post(path, json!({})).await.created())
    }
}

#[derive(Clone)]
pub struct Conversation {
    pub id: String,
    pub facilitator: Client,
}

impl Conversation {
    /// The one that a reply names as its `conversationId`.
    pub fn of(reply: &Value, facilitator: &Client) -> Self {
        Self { id: text(&reply["conversationId"]).into(), facilitator: facilitator.clone() }
    }

    /// `/api/conversations/ID` and then `rest`.
    pub fn path(&self, rest: &str) -> String {
        format!("/api/conversations/{}{rest}", self.id)
    }

    pub fn scope(&self) -> String {
        format!("conversation:{}", self.id)
    }

    /// Adds a response, and gives its id.
    pub async fn respond(&self, author: &Client, text: &str) -> String {
        id(&author.post(self.path("/responses"), json!({ "text": text })).await.created()).into()
    }

    /// The facilitator adds "Proposal 1" and so on.
    pub async fn proposals<const N: usize>(&self) -> [String; N] {
        let texts: Vec<_> = (1..=N).map(|n| format!("Proposal {n}")).collect();
        let added =
            self.facilitator.post(self.path("/responses/bulk"), json!({ "texts": texts })).await.created();
        std::array::from_fn(|n| id(&added["items"][n]).into())
    }

    pub async fn feedback(&self, person: &Client, response: &str, choice: impl Into<Value>) -> Reply {
        person
            .post(self.path("/feedback"), json!({ "responseId": response, "feedback": choice.into() }))
            .await
    }

    pub async fn vote(&self, voter: &Client, proposal: &str, delta: i64) -> Reply {
        voter.post(self.path("/votes"), json!({ "responseId": proposal, "delta": delta })).await
    }

    /// Sets a whole ballot, such as `json!({ &first: 7 })`.
    pub async fn cast(&self, voter: &Client, votes: Value) -> Reply {
        voter.put(self.path("/votes"), json!({ "votes": votes })).await
    }

    /// As one batch of paper ballots.
    pub async fn enter(&self, ballots: impl IntoIterator<Item = Value>) -> Reply {
        let ballots: Vec<_> = ballots.into_iter().map(|votes| json!({ "votes": votes })).collect();
        self.facilitator.post(self.path("/paper-ballots"), json!({ "ballots": ballots })).await
    }

    pub async fn change(&self, change: Value) -> Reply {
        self.facilitator.patch(self.path(""), change).await
    }

    pub async fn close(&self) {
        self.change(json!({ "phase": "closed" })).await.ok();
    }

    pub async fn moderate(&self, response: &str, status: &str) -> Reply {
        self.facilitator
            .post(format!("/api/responses/{response}/moderation"), json!({ "status": status }))
            .await
    }

    pub async fn guest_link(&self, settings: Value) -> Value {
        self.facilitator.post(self.path("/guest-links"), settings).await.created()
    }

    pub async fn ballot_link(&self) -> Value {
        self.facilitator.post(self.path("/ballot-links"), json!({ "count": 1 })).await.created()["items"][0]
            .take()
    }

    /// A new guest, by a new shared link.
    pub async fn guest(&self) -> Client {
        self.facilitator.join(&self.guest_link(json!({})).await).await
    }
}
