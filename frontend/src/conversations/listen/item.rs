//! One response in the feed, with what the viewer may do to it.

use leptos::prelude::*;
use waggle_core::conversations::Phase;
use waggle_core::responses::{Response, ResponseStatus};

use super::dialogs::{Action, Dialogs};
use crate::api::{self, ApiError, Done, Task};
use crate::conversations::feed::{Feed, Row};
use crate::conversations::response_text::ResponseText;
use crate::conversations::{ConversationContext, byline, noun, proposal};
use crate::language;
use crate::ui::{Confirm, Icon, Menu, MenuItem, toast};

pub(super) fn item(row: Row, feed: Feed, dialogs: Dialogs, task: Task) -> AnyView {
    let (context, response) = (ConversationContext::current(), RwSignal::from(row.response));
    let text = Memo::new(move |_| ResponseText::of(&response.read()));
    let offered = Memo::new(move |_| Offered::to(context, &response.read()));
    let menu = move || {
        let offered = offered.get();
        (offered != Offered::default()).then(|| menu(context, response, offered, (feed, dialogs, task)))
    };
    view! {
        <li class="response">
            {move || text.get().view(context, None)}
            {context.is_decide().then(|| (proposal::cost(context, response), proposal::more(context, response)))}
            <div class="response-foot">
                {move || byline(&response.read())}
                {like_button(context, response, task)}
                {menu}
            </div>
        </li>
    }
    .into_any()
}

fn like_button(context: ConversationContext, response: RwSignal<Response>, task: Task) -> AnyView {
    let show = move |liked: bool| {
        response.update(|shown| {
            shown.like_count += i64::from(liked) - i64::from(shown.liked);
            shown.liked = liked;
        });
    };
    let sending = StoredValue::new(false);
    let toggle = move |_| {
        if sending.get_value() {
            return;
        }
        let Response { id, liked, .. } = response.get();
        let path = format!("/api/responses/{id}/like");
        show(!liked);
        let guessed = response.read().like_count;
        sending.set_value(true);
        task.attempt(
            if liked { api::delete(path) } else { api::put(path) },
            move |answer: Result<Response, ApiError>| {
                sending.set_value(false);
                match answer {
                    Ok(answer) => response.update(|shown| {
                        shown.liked = answer.liked;
                        // A count that was announced meanwhile is later than the answer's, or another follows it.
                        if shown.like_count == guessed {
                            shown.like_count = answer.like_count;
                        }
                    }),
                    Err(error) => {
                        show(liked);
                        toast::fail(error.message);
                    }
                }
            },
        );
    };
    // Beside a vote, a bare number could be taken for one.
    let likes = move || match response.read().like_count {
        count if context.is_decide() => t!("count-likes", count),
        count => language::number(count),
    };
    view! {
        <button
            class="button quiet small like"
            aria-pressed=move || response.read().liked.to_string()
            disabled=move || context.is_closed() || response.read().status != ResponseStatus::Visible
            on:click=toggle
        >
            {Icon::Heart.view()} <span class="visually-hidden">{t!("listen-like")} " "</span>
            <span class="number">{likes}</span>
        </button>
    }
    .into_any()
}

/// What the server would allow, so that the menu offers nothing that must fail.
#[derive(Clone, Copy, Default, PartialEq)]
struct Offered {
    edit: bool,
    merge: bool,
    translate: bool,
    hide: bool,
    delete: bool,
}

impl Offered {
    fn to(context: ConversationContext, response: &Response) -> Self {
        let (voted, facilitator) = (context.voting_began.get(), context.is_facilitator());
        let (phase, still_mine) =
            (context.phase.get(), response.mine && response.counts.total() == 0 && !voted);
        Self {
            edit: still_mine && phase == Phase::ListenOpen,
            merge: facilitator && context.is_decide() && !voted && phase != Phase::Closed,
            translate: facilitator && context.is_decide() && !voted && phase != Phase::Closed,
            hide: facilitator,
            delete: (still_mine || facilitator) && phase != Phase::Closed,
        }
    }
}

fn menu(
    context: ConversationContext,
    response: RwSignal<Response>,
    offered: Offered,
    (feed, dialogs, task): (Feed, Dialogs, Task),
) -> AnyView {
    let opens = move |shown: bool, icon, label: &'static str, action| {
        shown
            .then(|| view! { <MenuItem icon label on_select=move || dialogs.open(action, response.get()) /> })
    };
    let delete = move || {
        let id = response.read().id;
        let question = Confirm {
            title: t!("listen-delete-this", kind = noun(context.kind)),
            consequence: t!("listen-it-is-gone-for"),
            action: t!("common-delete"),
        };
        question.then(move || {
            task.act(api::delete(format!("/api/responses/{id}")), move |_: Done| feed.remove(id))
        });
    };
    view! {
        <Menu label=t!("listen-more-actions")>
            {opens(offered.edit, Icon::Edit, t!("common-edit"), Action::Edit)}
            {opens(offered.merge, Icon::Merge, t!("listen-merge-into-another"), Action::Merge)}
            {opens(offered.translate, Icon::Globe, t!("listen-translations"), Action::Translate)}
            {opens(offered.hide, Icon::Hidden, t!("common-hide"), Action::Hide)}
            {offered.delete.then(|| view! { <MenuItem icon=Icon::Trash label=t!("common-delete") danger=true on_select=delete /> })}
        </Menu>
    }
    .into_any()
}
