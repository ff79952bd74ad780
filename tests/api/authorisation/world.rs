//! A hive with one of everything, so that every route has real ids to be called with.

use std::collections::HashMap;

use reqwest::Method;
use waggle_test_support::*;

pub struct World {
    pub admin: Client,
    pub hive: String,
    pub conversation: Conversation,
    /// Where its webhooks point.
    pub receiver: String,
    /// By the path segment that comes before each, or by what else tells it apart.
    pub ids: HashMap<&'static str, String>,
}

/// A server whose webhooks may point at loopback.
pub async fn server() -> TestApp {
    TestApp::with(|settings| settings.private_addresses = true).await
}

impl World {
    /// The admin makes, writes and owns everything in it.
    pub async fn new(app: &TestApp, name: &str) -> Self {
        let admin = app.person(name).await;
        let hive = admin.hive(name).await;
        let understand = admin.conversation(&hive, json!({ "type": "understand" })).await;
        let import = understand.import("", "A response").await.ok();
        understand.report(app).await;
        let conversation = admin
            .conversation(&hive, json!({ "type": "decide", "sourceConversationId": understand.id }))
            .await;
        let make = async |path: String, body| id(&admin.post(path, body).await.created()).to_owned();
        let mut ids = HashMap::from([
            ("hives", hive.clone()),
            ("members", admin.id().into()),
            ("understand", understand.id),
            ("imports", id(&import).into()),
            ("invites", make(format!("/api/hives/{hive}/invites"), json!({})).await),
            ("tokens", make("/api/tokens".into(), json!({ "name": "spare" })).await),
        ]);

        ids.extend(crate::research::one_of_each(app, &admin, &hive).await);

        ids.insert("conversations", conversation.id.clone());
        ids.insert("responses", conversation.respond(&admin, "A proposal").await);
        ids.insert("other response", conversation.respond(&admin, "Another proposal").await);
        conversation.respond(&admin, "A third, so that there are themes").await;
        ids.insert("guest-links", id(&conversation.guest_link(json!({})).await).into());
        ids.insert("ballot-links", id(&conversation.ballot_link().await).into());

        let comments = format!("/api/responses/{}/comments", ids["other response"]);
        ids.insert("comments", make(comments, json!({ "text": "An argument" })).await);
        let on_paper = admin.conversation(&hive, json!({ "type": "decide" })).await;
        let [proposal] = on_paper.proposals().await;
        ids.insert("paper-ballots", id(&on_paper.enter([json!({ &proposal: 1 })]).await.created()).into());
        ids.extend([("paper vote", on_paper.id), ("paper proposal", proposal)]);

        conversation.report(app).await;
        ids.insert("report-links", make(conversation.path("/report-links"), json!({})).await);
        for (kind, name) in [("codes", "A code"), ("other code", "Another code")] {
            let code = admin.post(conversation.path("/codes"), json!({ "name": name })).await.created();
            ids.insert(kind, code["id"].to_string());
        }
        let agent = admin.agent(&hive, "Scout").await;
        ids.insert("agents", agent.id().into());
        ids.insert("decisions", agent.ask(&hive, json!({})).await.id);
        let discussion = format!("/api/decisions/{}/messages", ids["decisions"]);
        ids.insert("decision message", make(discussion, json!({ "body": "Why?" })).await);
        let hosted = json!({ "name": "Scribe", "model": "sample" });
        ids.insert("hosted agent", make(format!("/api/hives/{hive}/agents"), hosted).await);
        let receiver = Receiver::start().await.url;
        let webhook = json!({ "url": receiver });
        ids.insert("webhooks", make(format!("/api/hives/{hive}/webhooks"), webhook).await);

        let program = crate::oauth::Program::register(app, "none").await;
        let request = program.request(&[]);
        let connected = admin.agent(&hive, "Connected").await;
        admin
            .post(
                format!("/api/hives/{hive}/grants"),
                json!({ "request": request, "agentId": connected.id() }),
            )
            .await
            .created();
        ids.extend([
            ("grant request", request),
            ("grants", id(&admin.items(format!("/api/hives/{hive}/grants")).await[0]).into()),
        ]);
        admin
            .put(format!("/api/hives/{hive}/approval-policies/guarded"), json!({ "approvers": [admin.id()] }))
            .await
            .ok();
        ids.insert("subscriptions", id(&PushService::start().await.subscribe(&admin).await.created()).into());
        let room = admin.room(&hive).await;
        ids.insert("messages", id(&room.say(&admin, "A message").await).into());
        ids.insert("polls", room.poll(&admin, json!({})).await.id);
        ids.insert("rooms", room.id);

        admin.conversation(&hive, json!({ "type": "decide" })).await.close().await;
        app.run_jobs().await;
        ids.insert("log", id(&admin.items(format!("/api/hives/{hive}/log")).await[0]).into());

        Self { admin, hive, conversation, receiver, ids }
    }

    /// Calls `route` on this world's things.
    pub async fn call(&self, client: &Client, route: &str) -> Reply {
        self.call_mixed(client, route, self).await
    }

    /// Calls `route` with this world's first id, and any further one from `other`.
    pub async fn call_mixed(&self, client: &Client, route: &str, other: &Self) -> Reply {
        let (method, template) = route.split_once(' ').unwrap();
        let request = client.request(method.parse::<Method>().unwrap(), &self.path(template, other));
        Reply::to(self.complete(request, route)).await
    }

    /// A route's path with this world's first id, and any further one from `other`.
    pub fn path(&self, template: &str, other: &Self) -> String {
        let (mut path, mut before, mut world) = (String::new(), "", self);
        for segment in template.split('/').skip(1) {
            path.push('/');
            match segment {
                "{token}" => path.push_str("unknown"),
                "{role}" => path.push_str("guarded"),
                "{version}" | "{number}" => path.push('1'),
                id if id.starts_with('{') => {
                    let kind = match (before, id) {
                        ("messages", "{messageId}") => "decision message",
                        ("messages", _) if template.contains("/analysis") => "analysed message",
                        ("codes", _) if template.ends_with("/merge") => "other code",
                        ("agents", _) if template.starts_with("/api/rooms/") => "hosted agent",
                        ("conversations", _) if template.ends_with("/imports") => "understand",
                        ("conversations", _) if template.contains("/paper-") => "paper vote",
                        ("research-offers", _) if template.contains("/additions/") => "edited offer",
                        _ => before,
                    };
                    path.push_str(world.ids.get(kind).unwrap_or_else(|| panic!("the world has no {kind}")));
                    world = other;
                }
                word => path.push_str(word),
            }
            before = segment;
        }
        if template == "/api/events" {
            path += &format!("?scope={}", self.conversation.scope());
        }
        path
    }
}
