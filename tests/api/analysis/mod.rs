//! Themes, opinion groups and the statement card, with the real sentence model unless a test says otherwise.

mod checks;
mod codebook;
mod following;
mod groups;
mod models;
mod statements;
mod survey;
mod themes;

use waggle_api::Settings;
use waggle_test_support::*;

/// Sample responses on three subjects, in turn, that share hardly a word.
const TEXTS: [&str; 9] = [
    "Buses should run later in the evening",
    "Rents are too high for young families",
    "Plant more trees in the park",
    "The bus timetable is unreliable",
    "Build affordable housing",
    "Our gardens and woodland need more trees and flowers",
    "Public transport fares cost too much",
    "Landlords overcharge tenants for flats",
    "Protect the old oaks and green spaces",
];

/// A team with an understand conversation.
struct Town {
    team: Team,
    conversation: Conversation,
}

impl Town {
    async fn with(configure: impl FnOnce(&mut Settings)) -> Self {
        let team = Team::on(TestApp::with(configure).await).await;
        Self { conversation: team.understand().await, team }
    }

    /// With the sample responses, analysed.
    async fn sample() -> (Self, Vec<String>) {
        let town = Self::with(|_| {}).await;
        let ids = town.say(&TEXTS).await;
        town.team.app.run_jobs().await;
        (town, ids)
    }

    async fn say(&self, texts: &[&str]) -> Vec<String> {
        let added = self.post("/responses/bulk", json!({ "texts": texts })).await.created();
        added["items"].as_array().unwrap().iter().map(|response| id(response).into()).collect()
    }

    async fn post(&self, rest: &str, body: Value) -> Reply {
        self.team.admin.post(self.conversation.path(rest), body).await
    }

    async fn read(&self, rest: &str) -> Value {
        self.team.member.get(self.conversation.path(rest)).await.ok()
    }

    async fn analysed(&self) -> Value {
        self.team.app.run_jobs().await;
        self.read("/analysis").await
    }

    async fn facilitated(&self, rest: &str) -> Value {
        self.team.admin.get(self.conversation.path(rest)).await.ok()
    }

    /// The rows of an export, without its header.
    async fn exported(&self, file: &str) -> Vec<Vec<String>> {
        rows(&self.conversation.export(file).await).split_off(1)
    }

    /// The theme of each response, as the map has it.
    async fn themes_of(&self, ids: &[String]) -> Vec<Value> {
        let map = self.read("/analysis/map").await;
        let point = |wanted: &String| list(&map["points"]).iter().find(|point| id(point) == wanted).unwrap();
        ids.iter().map(|id| point(id)["theme"].clone()).collect()
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn state(analysis: &Value) -> (&str, bool) {
    (text(&analysis["status"]), analysis["stale"] == true)
}
