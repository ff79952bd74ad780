//! `/mcp`: the agents' tools over MCP's streamable HTTP. It keeps no session, so any server can take any call.

use std::sync::Arc;

use axum::{
    extract::Request,
    http::{
        HeaderMap, Uri,
        header::{AUTHORIZATION, HOST, ORIGIN, WWW_AUTHENTICATE},
    },
    response::{IntoResponse, Response},
};
use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, Implementation, JsonObject, ListToolsResult,
        PaginatedRequestParams, ServerCapabilities, ServerConfig, ToolAnnotations,
    },
    service::RequestContext,
    transport::streamable_http_server::{
        StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
    },
};
use serde_json::{Value, json};
use waggle_core::{Refusal, limits, phrase};
use waggle_language::Language;
use waggle_people::{accounts::Caller, agents::Seat, oauth};
use waggle_platform::{
    App, Error, Result,
    error::unauthenticated,
    http::{IdempotencyKey, take_field},
    reader,
};

use crate::tools::{self, Tool};

const CHARTER: &str = "\
Waggle connects you to the people in your hive. When you meet a question that you should not settle yourself, ask them.

1. Look for a precedent first: search_decisions finds what the hive has decided, and list_decisions what your role \
has asked.
2. Ask with decision_ask. Give the context that a person on a phone needs, and recommend an option if you can. \
Pass an idempotency_key, so that a retry makes no second question.
3. Pull. Call recall_decisions when you start, because you may have inherited your role's questions, and again with \
wait_seconds while you wait. \"pending\" is not a no. Only an answer approves anything: silence and dismissal never do.
4. If the reason is \"discuss\", a person has written. Reply briefly with decision_discuss, and drive towards an \
answer. Take open-ended talk to a room, with post_message.
5. If the reason is \"answered\" or \"dismissed\", act on it and call decision_ack. Until then it comes back.
6. Withdraw a question that no longer matters. Ask a follow-up as a new decision, with parent_id.
7. To have a tool call or a command approved, give it as the action. Run only what was approved, which is the \
answer's arguments if it has any. Call decision_start before, and decision_finish after.";

const KEY: &str = "idempotency_key";

pub async fn serve(app: App, caller: Option<Caller>, request: Request) -> Result<Response> {
    check_origin(&app, request.headers())?;
    let Some(caller) = caller.or(granted(&app, request.headers()).await?) else {
        return Ok(challenge(&app, request.headers()));
    };
    let seat = Seat::load(&mut app.db.read().await?, caller).await?;

    let mut config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_max_request_body_bytes(limits::JSON_BYTES);
    let public = app.settings.public_url.parse::<Uri>().ok();
    config.allowed_hosts.extend(public.as_ref().and_then(Uri::host).map(String::from));
    let server = Server { app, seat, language: reader::asked() };
    let service = StreamableHttpService::new(
        move || Ok(server.clone()),
        Arc::new(NeverSessionManager::default()),
        config,
    );
    Ok(service.handle(request).await.into_response())
}

/// No other route reads an access token, so this one counts its requests too.
async fn granted(app: &App, headers: &HeaderMap) -> Result<Option<Caller>> {
    let holder = oauth::holder(app, headers).await?;
    holder.iter().try_for_each(|agent| app.rates.check_caller(agent.rate_key()))?;
    Ok(holder)
}

fn challenge(app: &App, headers: &HeaderMap) -> Response {
    let challenge = oauth::Site::of(app, headers).challenge(headers.contains_key(AUTHORIZATION));
    ([(WWW_AUTHENTICATE, challenge)], Error::from(unauthenticated())).into_response()
}

/// Another site's page is refused before its token is looked at. The `Host` itself is checked by the transport.
fn check_origin(app: &App, headers: &HeaderMap) -> Result<(), Refusal> {
    let same_host = headers.get(HOST).and_then(|host| Some(format!("http://{}", host.to_str().ok()?)));
    let own = |origin: &str| origin == app.settings.public_url || Some(origin) == same_host.as_deref();
    if headers.get_all(ORIGIN).iter().all(|origin| origin.to_str().is_ok_and(own)) {
        return Ok(());
    }
    Err(Refusal::forbidden(phrase!("origin-foreign")))
}

#[derive(Clone)]
struct Server {
    app: App,
    seat: Seat,
    /// A tool runs in a task of its own.
    language: Option<Language>,
}

impl Server {
    async fn run(&self, tool: Tool, arguments: JsonObject) -> Result<Value> {
        let mut arguments = Value::Object(arguments);
        let key: Option<String> = take_field(&mut arguments, KEY)?;
        let idempotency = IdempotencyKey::new(self.seat.agent.id, tool.name, key.as_deref())?;
        (tool.call)(&self.app, &self.seat.caller, idempotency, arguments).await
    }
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("waggle", env!("CARGO_PKG_VERSION")))
            .with_instructions(CHARTER)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(tools::all().into_iter().map(described).collect()))
    }

    /// A refusal is a result with `isError`, so that the model can read it and do better.
    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let tool = tools::all().into_iter().find(|tool| tool.name == request.name);
        let tool = tool.ok_or_else(|| ErrorData::invalid_params("There is no tool of that name.", None))?;
        let call = reader::speaking(self.language, self.run(tool, request.arguments.unwrap_or_default()));
        match context.ct.run_until_cancelled(call).await {
            Some(Ok(result)) => Ok(CallToolResult::structured(result).into()),
            Some(Err(error)) => Ok(CallToolResult::structured_error(json!(
                self.language.unwrap_or_default().refuse(error.into_refusal())
            ))
            .into()),
            None => Err(ErrorData::internal_error("The call was cancelled.", None)),
        }
    }
}

fn described(tool: Tool) -> rmcp::model::Tool {
    let mut schema = (tool.schema)();
    if tool.writes {
        schema["properties"][KEY] = json!({ "type": "string", "description": "For 24 hours, a repeat with the same key causes nothing new" });
    }
    rmcp::model::Tool::new(tool.name, tool.description, schema.as_object().cloned().unwrap_or_default())
        .annotate(ToolAnnotations::new().read_only(!tool.writes).open_world(false))
}
