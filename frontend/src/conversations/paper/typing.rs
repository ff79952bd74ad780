//! The form for typing papers in: a line each, read back in words while it is typed.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::paper::{NewPaperBatch, PaperBatch};
use waggle_core::responses::Response;
use waggle_core::rules::Method;
use waggle_core::votes::{Ballot, Costs, WholeBallot};

use super::listed;
use crate::api::{self, ApiError, Load, Task};
use crate::browser::Draft;
use crate::conversations::ConversationContext;
use crate::conversations::result::marks;
use crate::language;
use crate::logic::paper;
use crate::ui::{Form, Submit, TextArea, TextField};

pub(super) fn form(
    context: ConversationContext,
    all: Load<Page<Response>>,
    entered: Callback<PaperBatch>,
) -> AnyView {
    let (typed, label) = (
        Draft::new(&format!("paper:{}", context.id)),
        Draft::new(&format!("paper-label:{}", context.id)).text,
    );
    let (task, proposals) = (Task::new(), Memo::new(move |_| listed(all)));
    let read = Memo::new(move |_| papers(context, &proposals.read(), &typed.text.read()));
    let send = move || match read.get() {
        Ok(ballots) => {
            let (sent, ballots) =
                (typed.text.get(), ballots.into_iter().map(|votes| WholeBallot { votes }).collect());
            task.run(
                api::post(context.api("/paper-ballots"))
                    .json(&NewPaperBatch { label: Some(label.get()), ballots }),
                move |batch| {
                    typed.sent(&sent);
                    entered.run(batch);
                },
            );
        }
        Err(fault) => task.fail(ApiError::invalid(&fault)),
    };
    let echo = move || match read.get() {
        Ok(ballots) => {
            let names: Vec<_> = proposals.read().iter().map(|one| (one.id, one.text.clone())).collect();
            let last = ballots.last().map(|last| marks(last, context.rules.get().method, &names));
            last.map(|last| view! { <p class="label">{t!("paper-last", count = ballots.len())}</p> {last} })
                .into_any()
        }
        Err(fault) => view! { <p class="paper-fault">{fault}</p> }.into_any(),
    };
    let hint = match context.rules.get().method {
        Method::Approval => t!("paper-how-approval"),
        Method::Ranked => t!("paper-how-ranked"),
        Method::Motion => t!("paper-how-motion"),
        Method::Quadratic | Method::Points => t!("paper-how-quadratic"),
    };
    view! {
        <Form task on_submit=send>
            <TextArea label=t!("paper-one-a-line") value=typed.text required=true hint />
            <div class="stack tight paper-echo" aria-live="polite">{echo}</div>
            <TextField label=t!("paper-label") value=label />
            <Submit task label=t!("paper-enter") />
        </Form>
    }
    .into_any()
}

/// The ballots, or what is wrong with the first line that holds none.
fn papers(context: ConversationContext, proposals: &[Response], typed: &str) -> Result<Vec<Ballot>, String> {
    let rules = context.rules.get().among(proposals.len() as i64);
    let numbers: Vec<_> = proposals.iter().map(|one| (one.number, one.id)).collect();
    let costs: Costs = proposals.iter().filter_map(|one| Some((one.id, one.cost?))).collect();
    let paper = |(line, written): (usize, &str)| {
        let ballot =
            paper::read(written, rules.method, &numbers).map_err(|word| t!("paper-bad-word", line, word))?;
        ballot
            .checked(rules, &costs)
            .map_err(|refusal| t!("paper-bad-line", line, reason = language::say(&refusal.phrase)))
    };
    (1..).zip(typed.lines()).filter(|(_, written)| !written.trim().is_empty()).map(paper).collect()
}
