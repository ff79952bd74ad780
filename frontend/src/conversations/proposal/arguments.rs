//! The arguments on one proposal, and the form for another.

use leptos::prelude::*;
use waggle_core::comments::{Comment, CommentVerdict, NewComment, Side};
use waggle_core::moderation::Verdict;
use waggle_core::responses::{Response, ResponseStatus};
use waggle_core::{Page, phrase};

use crate::api::{self, Done, Load, Task};
use crate::browser::Draft;
use crate::conversations::ConversationContext;
use crate::language;
use crate::ui::{Check, Confirm, Form, Select, Submit, TextArea};

fn side_name(side: Side) -> String {
    language::say(&if side == Side::For { phrase!("count-for") } else { phrase!("count-against") })
}

pub(super) fn list(context: ConversationContext, proposal: RwSignal<Response>, count: Memo<i64>) -> AnyView {
    let path = format!("/api/responses/{}/comments", proposal.read().id);
    let comments = Load::<Page<Comment>>::all(path.clone());
    Effect::new(move |seen: Option<()>| count.with(|_| _ = seen.map(|()| untrack(|| comments.reload()))));
    let changed = Callback::new(move |()| comments.reload());
    let shown = comments.show(move |page| {
        view! { <ul class="stack arguments">{page.items.into_iter().map(|one| argument(context, one, changed)).collect_view()}</ul> }.into_any()
    });
    let is_open = !context.is_closed() && proposal.read().status == ResponseStatus::Visible;
    (shown, is_open.then(|| form(path, changed))).into_any()
}

pub(in crate::conversations) fn argument(
    context: ConversationContext,
    comment: Comment,
    changed: Callback<()>,
) -> AnyView {
    let (Comment { id, text, side, author, status, mine, .. }, task) = (comment, context.task);
    let waits = status == ResponseStatus::Pending;
    let done = move |_: Done| _ = changed.try_run(());
    let delete = move |_| {
        let question = Confirm {
            title: t!("proposal-delete-argument").to_owned(),
            consequence: t!("proposal-gone-for-good"),
            action: t!("common-delete"),
        };
        question.then(move || task.act(api::delete(format!("/api/comments/{id}")), done));
    };
    let approve = move |_| {
        task.act(
            api::post(format!("/api/comments/{id}/moderation"))
                .json(&CommentVerdict { status: Verdict::Visible }),
            done,
        )
    };
    view! {
        <li class="stack tight" class:against=side == Some(Side::Against) class:backing=side == Some(Side::For)>
            <p class="written small" dir="auto">{text}</p>
            <p class="row hint">
                {side.map(|side| view! { <strong>{side_name(side)}</strong> })}
                <bdi>{author.map_or_else(|| t!("common-anonymous").to_owned(), |author| author.name)}</bdi>
                {waits.then(|| view! { <span class="badge accent">{t!("conversation-waiting-for-approval")}</span> })}
                {(context.is_facilitator() && waits).then(|| view! { <button class="button small" on:click=approve>{t!("proposal-approve")}</button> })}
                {(context.is_facilitator() || (mine && !context.is_closed())).then(|| view! { <button class="link small" on:click=delete>{t!("common-delete")}</button> })}
            </p>
        </li>
    }
    .into_any()
}

fn form(path: String, changed: Callback<()>) -> AnyView {
    let (written, anonymous) =
        (Draft::new(&format!("argument:{path}")), Draft::new(&format!("anonymous:{path}")).flag());
    let (side, task) = (Draft::new(&format!("side:{path}")).text, Task::new());
    let send = move || {
        let new = NewComment {
            text: written.text.get(),
            side: side.read().parse().ok(),
            anonymous: Some(anonymous.get()),
        };
        task.run(api::post(path.clone()).json(&new), move |_: Done| {
            written.sent(&new.text);
            changed.run(());
        });
    };
    let sides = Side::ALL.iter().map(|&side| (side.to_string(), side_name(side)));
    let options: Vec<_> =
        [(String::new(), t!("proposal-neither-side").to_owned())].into_iter().chain(sides).collect();
    view! {
        <Form task on_submit=send>
            <TextArea label=t!("proposal-your-argument") value=written.text required=true />
            <Submit task label=t!("proposal-add-argument") plain=true>
                <Select label=t!("proposal-side") value=side options />
                <div class="grow"><Check label=t!("common-anonymous") value=anonymous /></div>
            </Submit>
        </Form>
    }
    .into_any()
}
