//! A sound request for every route, so that only who sends it decides whether it is admitted.

use reqwest::{
    RequestBuilder,
    multipart::{Form, Part},
};
use waggle_test_support::*;

use super::world::World;

impl World {
    pub(super) fn complete(&self, request: RequestBuilder, route: &str) -> RequestBuilder {
        let file = |text: &'static str| Part::text(text).file_name("sample.csv");
        match route {
            "GET /api/conversations/{id}/analysis/breakdown" => request.query(&[("by", "question")]),
            "POST /api/conversations/{id}/imports" | "POST /api/hives/{id}/import-previews" => {
                request.body("response\nAnother response")
            }
            "POST /api/conversations/{id}/paper-imports" => request.body("1\n2"),
            "POST /api/hives/{id}/election-imports" => {
                request.body("2 1\n3 1 2 0\n0\n\"A\"\n\"B\"\n\"Chair\"")
            }
            "POST /api/conversations/{id}/codebook/file" => request.body("name\nAn uploaded code"),
            "POST /api/hives/{id}/polis-imports" => request.multipart(
                Form::new()
                    .part("comments", file("comment-id,comment-body\n0,A statement"))
                    .part("votes", file("voter-id,comment-id,vote\n0,0,1")),
            ),
            _ if route.starts_with("GET") => request,
            _ => request.json(&self.own_body(route).unwrap_or_else(|| self.usual_body(route))),
        }
    }

    /// For a route whose fields mean something else elsewhere.
    fn own_body(&self, route: &str) -> Option<Value> {
        let question = json!({ "question": "Go on?", "kind": "confirm", "assignedTo": "Scout" });
        Some(match route {
            "PATCH /api/me" => json!({}),
            "POST /api/conversations/{id}/paper-ballots" => {
                json!({ "ballots": [{ "votes": { &self.ids["paper proposal"]: 1 } }] })
            }
            "POST /api/conversations/{id}/ballot-emails" => json!({ "emails": ["sam@example.org"] }),
            "POST /api/conversations/{id}/analysis/edits" => {
                json!({ "action": "move", "responses": [self.ids["other response"]], "to": null })
            }
            "PATCH /api/conversations/{id}/codes/{code}" => json!({ "description": "What it covers" }),
            "POST /api/conversations/{id}/codes/{code}/split" => {
                json!({ "name": "A part", "subthemes": [1] })
            }
            "POST /api/conversations/{id}/codes/{code}/merge" => {
                json!({ "into": self.ids["codes"].parse::<u32>().unwrap() })
            }
            "POST /api/conversations/{id}/codebook" => json!({ "from": "table", "text": "A pasted code" }),
            "PUT /api/responses/{id}/codes" => json!({ "codeIds": [] }),
            "POST /api/rooms/{id}/polls" => {
                json!({ "question": "Lunch?", "options": [{ "text": "Soup" }, { "text": "Salad" }] })
            }
            "POST /api/conversations/{id}/reports/{version}/edits" => {
                json!({ "action": "foreword", "text": "Thanks" })
            }
            // The digest of "Another proposal".
            "PUT /api/conversations/{id}/reports/{version}/masks" => {
                json!({ "textId": "546991651daa89e0747efb9fabf5625b", "masks": [] })
            }
            "PATCH /api/rooms/{id}" => json!({ "conversationPlan": true }),
            "POST /api/documents/{id}/cite" => json!({ "decisionId": self.ids["decisions"] }),
            "POST /api/polls/{id}/vote" => json!({ "optionIds": [] }),
            "POST /api/hives/{id}/grants" => {
                json!({ "request": self.ids["grant request"], "agentId": self.ids["agents"] })
            }
            "POST /api/decisions/{id}/start" => json!({ "actionDigest": "00" }),
            "POST /api/grant-requests" => json!({ "request": self.ids["grant request"] }),
            "POST /api/me/push/subscriptions" => {
                json!({ "endpoint": self.receiver, "keys": { "p256dh": "", "auth": "" } })
            }
            "POST /api/hives/{id}/decisions" => question,
            "POST /api/hives/{id}/decision-groups" => {
                json!({ "mode": "independent", "decisions": [question, question] })
            }
            _ => return None,
        })
    }

    /// Those of these fields that the route takes.
    fn usual_body(&self, route: &str) -> Value {
        let mut body = json!({
            "agentId": self.ids["hosted agent"],
            "approvers": [self.admin.id()],
            "assignedTo": "Scout",
            "body": "A message",
            "brief": "What do others charge?",
            "conversationId": self.conversation.id,
            "count": 1,
            "delta": 1,
            "exitStatus": 0,
            "feedback": "agree",
            "generation": 1,
            "hiveId": self.hive,
            "into": self.ids["other response"],
            "name": "A name",
            "position": 1,
            "responseId": self.ids["responses"],
            "responseIds": [self.ids["other response"]],
            "role": "member",
            "status": "visible",
            "text": "A text",
            "texts": ["One of several"],
            "title": "A title",
            "to": "conversation",
            "translations": {},
            "type": "decide",
            "url": self.receiver,
            "votes": {},
        });
        body.as_object_mut().unwrap().retain(|name, _| crate::openapi::body_has(route, name));
        body
    }
}
