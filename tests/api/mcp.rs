//! `/mcp`, spoken to in plain JSON-RPC. The browser tests use the official clients.

use waggle_test_support::*;

pub async fn rpc(client: &Client, method: &str, params: Value) -> Reply {
    let client = client.with_header("accept", "application/json, text/event-stream");
    client.post("/mcp", json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params })).await
}

/// The tool's result, or its refusal.
pub async fn call(agent: &Client, name: &str, arguments: Value) -> Result<Value, Value> {
    let result =
        &rpc(agent, "tools/call", json!({ "name": name, "arguments": arguments })).await.ok()["result"];
    let content = result["structuredContent"].clone();
    if result["isError"] == true { Err(content) } else { Ok(content) }
}

#[tokio::test]
async fn only_an_agents_token_is_taken() {
    let team = Team::start().await;
    rpc(&team.app.anonymous(), "tools/list", json!({})).await.refused(401, "UNAUTHENTICATED");
    rpc(&team.admin, "tools/list", json!({})).await.refused(403, "FORBIDDEN");
}

#[tokio::test]
async fn a_foreign_origin_or_host_is_refused_and_the_public_one_is_accepted() {
    let team = Team::start().await;
    let agent = team.agent("deployer").await;
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let agent = agent.at(&format!("http://{}", listener.local_addr().unwrap()));
    let public_url = "https://waggle.example.org".into();
    let settings = waggle_api::Settings { public_url, ..team.app.settings.clone() };
    let behind_proxy = waggle_api::assemble(team.app.app.db.clone(), settings).await.unwrap();
    tokio::spawn(waggle_api::serve(behind_proxy, listener, axum::Router::new()));
    for (header, value, status) in [
        ("origin", "https://other.example.org", 403),
        ("origin", "null", 403),
        ("host", "other.example.org", 403),
        ("origin", "https://waggle.example.org", 200),
        ("host", "waggle.example.org", 200),
    ] {
        assert_eq!(
            rpc(&agent.with_header(header, value), "tools/list", json!({})).await.status,
            status,
            "{value}"
        );
    }
}

#[tokio::test]
async fn every_write_takes_a_key_and_no_tool_answers() {
    let team = Team::start().await;
    let listed = rpc(&team.agent("deployer").await, "tools/list", json!({})).await.ok();
    let tools = listed["result"]["tools"].as_array().unwrap();
    assert!(tools.iter().any(|tool| tool["name"] == "create_poll"));
    for tool in tools {
        let keyed = tool["inputSchema"]["properties"].get("idempotency_key").is_some();
        assert_eq!(tool["annotations"]["readOnlyHint"], !keyed, "{tool}");
        assert!(!text(&tool["name"]).contains("answer"));
    }
}

#[tokio::test]
async fn schemas_are_plain_enough_for_any_model_s_server() {
    let team = Team::start().await;
    let listed = rpc(&team.agent("deployer").await, "tools/list", json!({})).await.ok();
    let tools = listed["result"]["tools"].as_array().unwrap();
    for schema in tools.iter().map(|tool| tool["inputSchema"].to_string()) {
        let fancy = ["$ref", "$schema", "anyOf", "oneOf", "allOf", "null", "\"format\""];
        assert!(!fancy.iter().any(|word| schema.contains(word)), "{schema}");
    }
    let schema = &tools.iter().find(|tool| tool["name"] == "list_decisions").unwrap()["inputSchema"];
    let status = json!({
        "type": "string",
        "enum": ["open", "answered", "acked", "dismissed"],
        "description": "Only decisions with this status",
    });
    let cursor = json!({ "type": "string", "description": "The nextCursor of the page before" });
    let properties = json!({ "status": status, "cursor": cursor });
    assert_eq!(
        *schema,
        json!({ "type": "object", "properties": properties, "required": [], "additionalProperties": false })
    );
}

#[tokio::test]
async fn a_repeated_ask_makes_one_card_and_a_wait_is_pending_until_it_is_settled() {
    let team = Team::start().await;
    let agent = team.agent("deployer").await;
    let ask = json!({ "question": "Deploy now?", "idempotency_key": "release-7" });
    let asked = call(&agent, "decision_ask", ask.clone()).await.unwrap();
    assert_eq!(call(&agent, "decision_ask", ask).await.unwrap()["id"], asked["id"]);
    let only = json!({ "decision_id": asked["id"], "wait_seconds": 0.01 });
    assert_eq!(call(&agent, "recall_decisions", only.clone()).await.unwrap()["status"], "pending");
    call(&agent, "decision_withdraw", json!({ "decision_id": asked["id"] })).await.unwrap();
    assert_eq!(call(&agent, "recall_decisions", only).await.unwrap()["status"], "settled");
}

#[tokio::test]
async fn a_refusal_is_a_tool_error_with_its_code() {
    let team = Team::start().await;
    let (question, other) = (team.question(json!({})).await, team.agent("other").await);
    assert_eq!(
        call(&other, "decision_get", json!({ "decision_id": question.id })).await.unwrap_err()["code"],
        "FORBIDDEN"
    );
    assert_eq!(call(&other, "decision_ask", json!({})).await.unwrap_err()["details"]["field"], "question");
}

#[tokio::test]
async fn an_agent_reads_a_conversation_and_its_report_and_proposes_in_its_own_hive_alone() {
    let team = Team::start().await;
    let (agent, vote) = (team.agent("scout").await, team.decide().await);
    let arguments = json!({ "conversation_id": vote.id });
    let proposal = json!({ "conversation_id": vote.id, "text": "Plant trees" });
    call(&agent, "propose", proposal.clone()).await.unwrap();
    assert_eq!(call(&agent, "list_conversations", json!({})).await.unwrap()["items"][0]["id"], vote.id);
    let read = call(&agent, "read_conversation", arguments.clone()).await.unwrap();
    assert_eq!(read["responses"]["items"][0]["text"], "Plant trees");
    vote.close().await;
    vote.report(&team.app).await;
    assert!(
        text(&call(&agent, "read_report", arguments.clone()).await.unwrap()["markdown"])
            .contains("Plant trees")
    );

    let stranger = team.admin.agent(&team.admin.hive("Another").await, "scout").await;
    for (tool, arguments) in
        [("read_conversation", &arguments), ("read_report", &arguments), ("propose", &proposal)]
    {
        assert_eq!(call(&stranger, tool, arguments.clone()).await.unwrap_err()["code"], "NOT_HIVE_MEMBER");
    }
}
