//! What needs the signed-in person, from all of their hives.

mod push;
mod settings;

use leptos::prelude::*;
pub use settings::unsubscribe_page;
use waggle_core::Page;
use waggle_core::ids::NoticeId;
use waggle_core::live::Scope;
use waggle_core::notices::{Notice, NoticeEvent, NoticeKind, NoticesRead};

use crate::api::{self, Load, session};
use crate::overview;
use crate::ui::{self, Ago, Empty, Icon, PageHeader};

fn load() -> Load<Page<Notice>> {
    let notices = Load::get("/api/notices");
    if let Some(user) = untrack(session::user) {
        notices.follow(Scope::User(user.id), |notices, _: NoticeEvent| notices.reload());
    }
    notices
}

fn unread(notices: Load<Page<Notice>>) -> usize {
    notices.with(|page| page.items.iter().filter(|notice| notice.unread).count()).unwrap_or(0)
}

fn mark_read(ids: Option<Vec<NoticeId>>) {
    api::post("/api/notices/read").json(&NoticesRead { ids }).fire();
}

pub fn badge() -> AnyView {
    let notices = load();
    let count = move || Some(unread(notices)).filter(|&count| count > 0);
    (move || count().map(|count| view! { <span class="badge accent">{count}<span class="visually-hidden">" " {t!("common-unread")}</span></span> }))
        .into_any()
}

pub fn page() -> AnyView {
    let notices = load();
    let list = |notices: Vec<Notice>| {
        if notices.is_empty() {
            let text = t!("notices-blocking-question-your-turn");
            return view! { <Empty icon=Icon::Bell title=t!("notices-nothing-needs-you") text /> }.into_any();
        }
        view! { <ul class="list">{notices.into_iter().map(row).collect_view()}</ul> }.into_any()
    };
    view! {
        <div class="page narrow">
            <PageHeader title=t!("common-notices")>
                <button class="button" disabled=move || unread(notices) == 0 on:click=|_| mark_read(None)>
                    {Icon::Check.view()} {t!("notices-mark-all-as-read")}
                </button>
            </PageHeader>
            {push::panel()}
            {settings::fold()}
            {ui::steady(notices, |notice| notice.id.0, list)}
            {notices.more_when_seen()}
        </div>
    }
    .into_any()
}

fn row(Notice { id, kind, title, text, path, unread, created_at, .. }: Notice) -> AnyView {
    let icon = match kind {
        NoticeKind::BlockingQuestion | NoticeKind::ApprovalWanted | NoticeKind::YourTurn => Icon::Question,
        NoticeKind::Mention => Icon::Chat,
        NoticeKind::VoteClosing => Icon::Clock,
        NoticeKind::VotesRefunded | NoticeKind::VotesRestored => Icon::Ballot,
    };
    let detail = view! { <bdi>{title}</bdi> " · " <Ago time=created_at /> }.into_any();
    let badge = unread.then(|| view! { <span class="badge accent">{t!("notices-new")}</span> }).into_any();
    view! {
        <li><a class="list-link" href=path on:click=move |_| mark_read(Some(vec![id]))>{overview::line(icon, text, detail, badge)}</a></li>
    }
    .into_any()
}
