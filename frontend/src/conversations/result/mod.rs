//! The Result tab: the report, and above it the outcome of a vote.

mod ballots;
mod links;
mod outcome;
mod report;

pub use ballots::audit;
use leptos::prelude::*;
pub use outcome::Outcome;

use super::ConversationContext;

pub fn tab() -> AnyView {
    let context = ConversationContext::current();
    let vote = move || {
        view! {
            <div class="stack loose vote-result">
                <Outcome />
                {move || context.is_closed().then(|| untrack(|| audit(context)))}
            </div>
        }
    };
    view! { <div class="stack loose result">{context.is_decide().then(vote)} {report::section(context)}</div> }.into_any()
}
