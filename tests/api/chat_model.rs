//! The chat client against the double, over HTTP.

use std::{sync::Arc, time::Duration};

use serde_json::{Value, json};
use waggle_providers::chat::{ChatError, ChatModel, ChatRequest, ChatSettings, Message, Tool};

use waggle_test_support::chat::{ChatDouble, Quirks, Reasoning, Turn};

fn hello() -> ChatRequest {
    ChatRequest { max_tokens: Some(50), ..ChatRequest::new("Be brief.", "Hello") }
}

/// The failure, and how many requests it took.
async fn failure(turn: Turn) -> (ChatError, usize) {
    let double = ChatDouble::start().await;
    double.answer(move |_| turn.clone());
    (double.model().stream(&hello(), |_| {}).await.unwrap_err(), double.requests().len())
}

#[tokio::test]
async fn text_and_calls_arrive_whole_however_the_server_sends_them() {
    for (object_arguments, never_streams) in [(false, false), (true, false), (false, true), (true, true)] {
        let double = ChatDouble::with(Quirks { object_arguments, never_streams, ..Quirks::default() }).await;
        let arguments = [json!({ "question": "Tea or 咖啡?" }), json!({ "poll_id": 7 })];
        double.script([Turn::text("One moment now.")
            .and_call("a", &arguments[0])
            .and_call("b", &arguments[1])]);
        let mut pieces = Vec::new();
        let reply = double.model().stream(&hello(), |piece| pieces.push(piece.to_owned())).await.unwrap();
        assert_eq!((pieces.len(), pieces.concat()), (if never_streams { 1 } else { 3 }, reply.text));
        let parsed: Vec<Value> = reply.tool_calls.iter().map(|call| call.parse().unwrap()).collect();
        assert_eq!(parsed, arguments);
    }
}

#[tokio::test]
async fn a_call_with_broken_arguments_can_be_answered_and_must_be() {
    let double = ChatDouble::start().await;
    double.script([Turn::call("vote", "{\"poll"), Turn::text("Sorry.")]);
    let (model, mut request) = (double.model(), hello());
    let reply = model.complete(&request).await.unwrap();
    let call = reply.tool_calls[0].clone();
    request.messages.push(Message::Assistant(reply));
    assert_eq!(model.complete(&request).await, Err(ChatError::Rejected(400)));
    let content = call.parse::<Value>().unwrap_err().to_string();
    request.messages.push(Message::Tool { call_id: call.id, content });
    assert_eq!(model.complete(&request).await.unwrap().text, "Sorry.");
}

#[tokio::test]
async fn the_form_that_a_server_wants_is_found_once_and_remembered() {
    let double =
        ChatDouble::with(Quirks { refuses_max_tokens: true, refuses_schemas: true, ..Quirks::default() })
            .await;
    double.answer(|_| Turn::text("```json\n{\"n\": 1}\n```"));
    let url = double.settings().url.replace("/v1", "");
    let model = ChatModel::new(ChatSettings { url, ..double.settings() }).unwrap();
    for requests in [3, 4] {
        assert_eq!(model.json::<Value>(hello(), json!({ "type": "object" })).await, Ok(json!({ "n": 1 })));
        assert_eq!(double.requests().len(), requests);
    }
    assert_eq!(double.requests()[3]["max_completion_tokens"], 50);
}

#[tokio::test]
async fn a_model_that_spends_the_cap_on_reasoning_is_asked_again_once_and_gets_no_cap_from_then_on() {
    for reasoning in Reasoning::ALL {
        let double = ChatDouble::with(Quirks { reasoning: Some(reasoning), ..Quirks::default() }).await;
        double.answer(|_| Turn::text("Hi there"));
        let (model, mut streamed) = (double.model(), String::new());
        assert_eq!(model.complete(&hello()).await.unwrap().text, "Hi there", "{reasoning:?}");
        model.stream(&hello(), |piece| streamed += piece).await.unwrap();
        assert_eq!((&streamed[..], double.requests().len()), ("Hi there", 3), "{reasoning:?}");
    }
    assert_eq!(failure(Turn::text("").cut_short()).await, (ChatError::CutShort, 2));
}

#[tokio::test]
async fn what_one_model_wants_is_not_sent_to_another() {
    let double = ChatDouble::with(Quirks { reasoning: Some(Reasoning::OpenAi), ..Quirks::default() }).await;
    double.answer(|_| Turn::text("Hi"));
    let tool =
        Tool { name: "vote".into(), description: "Vote.".into(), parameters: json!({ "type": "object" }) };
    let model = double.model();
    for name in [None, Some("plain".into()), None] {
        model.complete(&ChatRequest { model: name, tools: vec![tool.clone()], ..hello() }).await.unwrap();
    }
    assert_eq!(
        waggle_test_support::column(&double.requests(), "reasoning_effort"),
        json!([null, "none", null, "none"])
    );
}

#[tokio::test]
async fn a_rate_limit_is_retried_and_an_empty_quota_is_not() {
    let double = ChatDouble::start().await;
    double.script([Turn::rate_limited(0), Turn::overloaded(), Turn::text("Hi")]);
    assert_eq!(double.model().complete(&hello()).await.unwrap().text, "Hi");
    assert_eq!(failure(Turn::out_of_quota()).await, (ChatError::QuotaExhausted, 1));
    assert_eq!(failure(Turn::overloaded()).await.1, 3);
    let retry_after = Some(Duration::from_secs(600));
    assert_eq!(failure(Turn::rate_limited(600)).await, (ChatError::RateLimited { retry_after }, 1));
}

#[tokio::test]
async fn each_bad_answer_has_its_own_failure() {
    assert_eq!(failure(Turn::refusal()).await.0, ChatError::Declined);
    assert_eq!(failure(Turn::text("Half a").breaking_off()).await.0, ChatError::BrokeOff);
    assert_eq!(failure(Turn::raw(200, json!("<html>"))).await.0, ChatError::Malformed);
    assert_eq!(failure(Turn::raw(200, json!("x".repeat(9 << 20)))).await.0, ChatError::TooLarge);
    let double = ChatDouble::start().await;
    double.script([Turn::text("{}").cut_short()]);
    assert_eq!(double.model().json::<Value>(hello(), json!({})).await, Err(ChatError::CutShort));
}

#[tokio::test]
async fn a_wrong_key_is_named_without_repeating_it() {
    let double = ChatDouble::start().await;
    let model = ChatModel::new(ChatSettings { key: Some("sk-secret".into()), ..double.settings() }).unwrap();
    let error = model.complete(&hello()).await.unwrap_err();
    assert_eq!(error.to_string(), "The language model's server did not accept the key.");
}

#[tokio::test]
async fn a_server_that_hangs_meets_the_deadline() {
    let double = ChatDouble::start().await;
    double.script([Turn::text("Late").held_by(Arc::default())]);
    let model =
        ChatModel::new(ChatSettings { deadline: Duration::from_millis(50), ..double.settings() }).unwrap();
    assert_eq!(model.complete(&hello()).await, Err(ChatError::TimedOut));
}
