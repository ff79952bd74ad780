//! The Result tab: the report, and above it the outcome of a vote.

mod ballots;
mod links;
mod outcome;
mod report;

use leptos::prelude::*;
pub use outcome::Outcome;

use super::ConversationContext;

pub fn tab() -> AnyView {
    let context = ConversationContext::current();
    let vote = move || {
        view! {
            <div class="stack loose vote-result">
                <Outcome />
                {move || context.is_closed().then(|| untrack(|| ballots::audit(context)))}
            </div>
        }
    };
    view! { <div class="stack loose result">{context.is_decide().then(vote)} {report::section(context)}</div> }.into_any()
}

/// Saves one of the conversation's exports, under a name that says where it is from.
fn export(context: ConversationContext, file: &str, version: Option<i64>) {
    let version = version.map(|version| version.to_string()).unwrap_or_default();
    let request = crate::api::get(context.api(&format!("/exports/{file}"))).query("version", &version);
    request.download(format!("{}-{file}", context.conversation.read().slug));
}
