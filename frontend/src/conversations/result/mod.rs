//! The Result tab: the report, and above it the outcome of a vote.

mod ballots;
mod count;
mod draft;
mod links;
mod live_results;
mod masks;
mod outcome;
mod report;
mod rounds;

pub use ballots::audit;
pub(super) use ballots::marks;
use leptos::prelude::*;
pub use outcome::Outcome;
pub(super) use outcome::proposal_text;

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
