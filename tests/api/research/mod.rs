//! Research offers, briefs, reports and decision threads.

mod analyses;
mod briefs;
mod claims;
mod offers;
mod record;
mod removal;
mod reports;
mod threads;

use std::time::Duration;

use waggle_api::Settings;
use waggle_providers::search::Engine;
use waggle_test_support::{outside::Outside, *};

const ASK: &str = "maybe we should look into what other co-ops charge";
const PATIENCE: Duration = Duration::from_secs(60);

/// A room whose messages a scripted decision model judges, on a server that can search.
struct Lab {
    team: Team,
    room: Room,
    outside: Outside,
}

impl Lab {
    async fn start() -> Self {
        Self::with(|_, _| {}).await
    }

    async fn built_in() -> Self {
        Self::with(|settings, _| settings.research.judge = None).await
    }

    async fn with(configure: impl FnOnce(&mut Settings, &Outside)) -> Self {
        let outside = Outside::start().await;
        let app = TestApp::with(|settings| {
            settings.research.conversation_plan = true;
            settings.research.judge = Some(outside.judge());
            settings.research.search = Some(outside.search(Engine::Searxng, PATIENCE));
            configure(settings, &outside);
        });
        let team = Team::on(app.await).await;
        Self { room: team.room().await, team, outside }
    }

    /// The model admits the next messages, but for these answers.
    fn judge(&self, mut answers: Value) {
        for question in ["research_warranted", "external", "owned", "standalone"] {
            answers.as_object_mut().unwrap().entry(question).or_insert(0.95.into());
        }
        answers.as_object_mut().unwrap().entry("research_subject").or_insert(json!({ "explicit": 1.0 }));
        self.outside.script().answers = answers;
    }

    /// Ben says `text`, and the jobs run. Gives the message's id.
    async fn say(&self, text: &str, answers: Value) -> String {
        self.judge(answers);
        let message = self.room.say(&self.team.member, text).await;
        self.team.app.run_jobs().await;
        id(&message).into()
    }

    /// Says something that changes the scope of `offer` this much.
    async fn say_about(&self, offer: &Value, text: &str, change: f64) -> String {
        self.say(text, json!({ "existing_offer": { id(offer): 0.9, "new": 0.1 }, "material_change": change }))
            .await
    }

    async fn offer(&self) -> Value {
        self.say(ASK, json!({})).await;
        self.offers().await.remove(0)
    }

    /// Newest first.
    async fn offers(&self) -> Vec<Value> {
        self.team.admin.items(self.room.path("/research-offers")).await
    }

    async fn read(&self, offer: &Value) -> Value {
        self.team.admin.get(path(offer, "")).await.ok()
    }

    async fn act(&self, offer: &Value, action: &str) -> Reply {
        self.team.admin.post(path(offer, action), json!({})).await
    }

    async fn edit(&self, offer: &Value, text: &str) -> Reply {
        self.team
            .admin
            .put(path(offer, "/brief"), json!({ "text": text, "generation": offer["generation"] }))
            .await
    }

    async fn analysis(&self, message: &str) -> Value {
        self.team.admin.get(format!("/api/messages/{message}/analysis")).await.ok()
    }

    /// `/research`, and the offer once the jobs have run.
    async fn research(&self, brief: &str) -> Value {
        let offer =
            self.team.member.post(self.room.path("/research"), json!({ "brief": brief })).await.created();
        self.team.app.run_jobs().await;
        self.read(&offer).await
    }

    async fn document(&self, offer: &Value) -> Value {
        self.team.admin.get(format!("/api/documents/{}", text(&offer["request"]["documentId"]))).await.ok()
    }
}

fn path(offer: &Value, rest: &str) -> String {
    format!("/api/research-offers/{}{rest}", id(offer))
}

/// Ids for the authorisation tests, made through a second server that has research set up.
pub async fn one_of_each(app: &TestApp, admin: &Client, hive: &str) -> [(&'static str, String); 6] {
    let edited = offer_with_an_addition(app, admin, hive).await;
    let outside = Outside::start().await;
    let app = app.sibling_with(|settings| {
        settings.research.conversation_plan = true;
        settings.research.search = Some(outside.search(Engine::Searxng, PATIENCE));
    });
    let (app, room) = (app.await, admin.room(hive).await);
    let admin = admin.at(&app.settings.public_url);
    let message = room.say(&admin, "Should we meet in Ghent or Lille?").await;
    let offer = admin.post(room.path("/research"), json!({ "brief": ASK })).await.created();
    app.run_jobs().await;
    [
        ("research-offers", id(&offer).into()),
        ("analysed message", id(&message).into()),
        ("edited offer", id(&edited).into()),
        ("additions", id(&edited["additions"][0]).into()),
        ("documents", text(&admin.get(path(&offer, "")).await.ok()["request"]["documentId"]).into()),
        ("threads", id(&admin.items(room.path("/threads")).await[0]).into()),
    ]
}

async fn offer_with_an_addition(app: &TestApp, admin: &Client, hive: &str) -> Value {
    let outside = Outside::start().await;
    let app = app.sibling_with(|settings| {
        settings.research.conversation_plan = true;
        settings.research.judge = Some(outside.judge());
    });
    let app = app.await;
    let admin = admin.at(&app.app.settings.public_url);
    let team = Team { app, member: admin.clone(), admin, hive: hive.into() };
    let lab = Lab { room: team.room().await, team, outside };
    let offer = lab.offer().await;
    lab.act(&offer, "/draft").await.ok();
    lab.say_about(&offer, "also joining fees", 0.9).await;
    lab.read(&offer).await
}
