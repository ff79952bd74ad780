//! A room and its polls, as tests speak of them.

use serde_json::{Value, json};

use crate::{Client, Reply, Team, id};

pub struct Room {
    pub id: String,
    hive: String,
    creator: Client,
}

/// Its options are Yes and No unless others were given.
pub struct Poll {
    pub id: String,
    /// The ids of its options, in order.
    pub options: Vec<String>,
}

impl Team {
    /// The admin makes a room.
    pub async fn room(&self) -> Room {
        self.admin.room(&self.hive).await
    }
}

impl Client {
    pub async fn room(&self, hive: &str) -> Room {
        let room =
            self.post(format!("/api/hives/{hive}/rooms"), json!({ "name": "General" })).await.created();
        Room { id: id(&room).into(), hive: hive.into(), creator: self.clone() }
    }
}

impl Room {
    /// `/api/rooms/ID` and then `rest`.
    pub fn path(&self, rest: &str) -> String {
        format!("/api/rooms/{}{rest}", self.id)
    }

    pub fn scope(&self) -> String {
        format!("room:{}", self.id)
    }

    /// Posts a message, and gives it.
    pub async fn say(&self, author: &Client, text: &str) -> Value {
        author.post(self.path("/messages"), json!({ "text": text })).await.created()
    }

    /// The latest messages, newest first, as the room's creator sees them.
    pub async fn messages(&self) -> Vec<Value> {
        self.creator.items(self.path("/messages")).await
    }

    /// Asks for a poll, with a question and options unless `settings` has them.
    pub async fn try_poll(&self, creator: &Client, mut settings: Value) -> Reply {
        let fields = settings.as_object_mut().unwrap();
        fields.entry("question").or_insert("Open on Sundays?".into());
        fields.entry("options").or_insert(json!([{ "text": "Yes" }, { "text": "No" }]));
        creator.post(self.path("/polls"), settings).await
    }

    pub async fn poll(&self, creator: &Client, settings: Value) -> Poll {
        Poll::of(&self.try_poll(creator, settings).await.created())
    }

    /// Makes a hosted agent, adds it to the room, and gives its id. The room's creator must be an admin.
    pub async fn host(&self, name: &str) -> String {
        let agent = json!({ "name": name, "model": "double-1", "persona": format!("{name} is careful.") });
        let agent = self.creator.post(format!("/api/hives/{}/agents", self.hive), agent).await.created();
        self.creator.post(self.path("/agents"), json!({ "agentId": agent["id"] })).await.created();
        id(&agent).into()
    }
}

impl Poll {
    pub fn of(poll: &Value) -> Self {
        let options = poll["options"].as_array().unwrap().iter().map(|option| id(option).into());
        Self { id: id(poll).into(), options: options.collect() }
    }

    /// `/api/polls/ID` and then `rest`.
    pub fn path(&self, rest: &str) -> String {
        format!("/api/polls/{}{rest}", self.id)
    }

    /// Votes for the options in these places, with a reason unless it is empty.
    pub async fn vote(&self, voter: &Client, places: &[usize], reason: &str) -> Reply {
        let options: Vec<_> = places.iter().map(|&place| &self.options[place]).collect();
        voter.post(self.path("/vote"), json!({ "optionIds": options, "reason": reason })).await
    }

    pub async fn close(&self, closer: &Client) -> Reply {
        closer.post(self.path("/close"), json!({})).await
    }

    pub async fn read(&self, viewer: &Client) -> Value {
        viewer.get(self.path("")).await.ok()
    }
}
