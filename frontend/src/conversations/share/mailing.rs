//! Ballot links by email, and the one reminder.

use leptos::prelude::*;
use waggle_core::guests::{BallotEmails, BallotLinks, BallotMailing};

use crate::api::{self, Load, Task};
use crate::browser::Draft;
use crate::conversations::ConversationContext;
use crate::ui::{Confirm, Form, Submit, TextArea, toast};

pub(super) fn form(context: ConversationContext, totals: Load<BallotLinks>) -> AnyView {
    let (typed, task) = (Draft::new(&format!("voters:{}", context.id)), Task::new());
    let told = move |mailing: BallotMailing| {
        toast::say(t!("mailing-sent", count = mailing.sent));
        totals.reload();
    };
    let send = move || {
        let sent = typed.text.get();
        // A list from a mail program or a spreadsheet has names and brackets around its addresses.
        let words = sent.split(|c: char| c.is_whitespace() || ",;<>\"".contains(c));
        let emails = words.filter(|word| word.contains('@')).map(str::to_owned).collect();
        task.run(api::post(context.api("/ballot-emails")).json(&BallotEmails { emails }), move |mailing| {
            typed.sent(&sent);
            told(mailing);
        });
    };
    let remind = move |_| {
        let question = Confirm {
            title: t!("mailing-remind-question").to_owned(),
            consequence: t!("mailing-remind-means"),
            action: t!("mailing-remind"),
        };
        question.then(move || task.act(api::post(context.api("/ballot-reminder")), told));
    };
    let state =
        Memo::new(move |_| totals.with(|now| (now.emailed, now.reminded)).filter(|&(count, _)| count > 0));
    let reminder = move |(count, reminded)| {
        view! {
            <div class="row spread">
                <span>{t!("mailing-count", count)}</span>
                <button class="button small" disabled=reminded || context.is_closed() on:click=remind>
                    {if reminded { t!("mailing-reminded") } else { t!("mailing-remind") }}
                </button>
            </div>
        }
    };
    view! {
        {move || state.get().map(reminder)}
        <details>
            <summary>{t!("mailing-title")}</summary>
            <Form task on_submit=send>
                <TextArea label=t!("mailing-addresses") value=typed.text required=true hint=t!("mailing-hint") />
                <Submit task label=t!("mailing-send") plain=true />
            </Form>
        </details>
    }
    .into_any()
}
