//! Hives: the sections of one, and the list of those that the user is in.

mod invitations;
mod list;
mod members;
mod removal;
mod shell;

pub use invitations::invitation_page;
use leptos::prelude::*;
pub use list::start_page;
pub use removal::former_admin;
pub use shell::outside_a_hive;
use waggle_core::Page;
use waggle_core::hives::{Hive, HiveEvent, Role};
use waggle_core::ids::HiveId;
use waggle_core::live::Scope;

use crate::api::{self, ApiError, Load, session};
use crate::browser::storage;
use crate::ui::{self, Empty, Icon};
use crate::{agents, audit, conversations, inbox, log, notices, overview, rooms, route, webhooks};

/// A part of a hive, at `/hives/{hive}/{path}`, with an entry in the navigation.
struct Section {
    path: &'static str,
    label: fn() -> &'static str,
    icon: Icon,
    screen: fn() -> AnyView,
    /// What stands after the label, such as a count. It lives for as long as the hive is open.
    badge: Option<fn() -> AnyView>,
}

/// The one section that only admins are shown.
const AUDIT: &str = "audit";

/// In the order of the navigation. The first is the hive's home.
const SECTIONS: &[Section] = &[
    Section {
        path: "home",
        label: || t!("shell-home"),
        icon: Icon::Home,
        screen: overview::home_page,
        badge: None,
    },
    Section {
        path: "conversations",
        label: || t!("shell-conversations"),
        icon: Icon::Chat,
        screen: conversations::screens,
        badge: None,
    },
    Section {
        path: "rooms",
        label: || t!("common-rooms"),
        icon: Icon::Hash,
        screen: rooms::screens,
        badge: Some(rooms::unread_badge),
    },
    Section {
        path: "inbox",
        label: || t!("common-inbox"),
        icon: Icon::Inbox,
        screen: inbox::screens,
        badge: Some(inbox::badge),
    },
    Section { path: "log", label: || t!("common-log"), icon: Icon::Book, screen: log::screens, badge: None },
    Section {
        path: "notices",
        label: || t!("common-notices"),
        icon: Icon::Bell,
        screen: notices::page,
        badge: Some(notices::badge),
    },
    Section {
        path: "members",
        label: || t!("common-members"),
        icon: Icon::People,
        screen: members::page,
        badge: None,
    },
    Section {
        path: "agents",
        label: || t!("common-agents"),
        icon: Icon::Agent,
        screen: agents::page,
        badge: None,
    },
    Section {
        path: "webhooks",
        label: || t!("common-webhooks"),
        icon: Icon::Link,
        screen: webhooks::page,
        badge: None,
    },
    Section {
        path: AUDIT,
        label: || t!("audit-heading"),
        icon: Icon::Shield,
        screen: audit::page,
        badge: None,
    },
];

const LAST_HIVE: &str = "last-hive";

type MyHives = Load<Page<Hive>>;

/// The open hive, for every screen inside it.
#[derive(Clone, Copy)]
pub struct HiveContext {
    pub id: HiveId,
    pub hive: Memo<Hive>,
    /// The hive as the address names it: by its slug or its id.
    key: StoredValue<String>,
}

impl HiveContext {
    pub fn current() -> Self {
        expect_context()
    }

    pub fn is_admin(self) -> bool {
        self.hive.with(|hive| hive.role == Role::Admin)
    }

    fn sections(self) -> impl Iterator<Item = &'static Section> {
        SECTIONS.iter().filter(move |section| section.path != AUDIT || self.is_admin())
    }

    /// `/api/hives/{id}` and then `rest`.
    pub fn api(self, rest: &str) -> String {
        format!("/api/hives/{}{rest}", self.id)
    }

    /// The address of one of its screens: `href("members")`.
    pub fn href(self, rest: &str) -> String {
        format!("/hives/{}/{rest}", self.key.get_value())
    }

    pub fn scope(self) -> Scope {
        Scope::Hive(self.id)
    }
}

pub fn with_my_hives(screen: fn() -> AnyView) -> AnyView {
    let hives = MyHives::all("/api/hives");
    if let Some(user) = session::user() {
        hives.follow(Scope::User(user.id), |hives, _: HiveEvent| hives.reload());
    }
    provide_context(hives);
    hives.show_once(screen)
}

pub async fn is_member(slug: &str) -> Result<bool, ApiError> {
    let hives: Page<Hive> = api::get("/api/hives").all_pages().send().await?;
    Ok(hives.items.iter().any(|hive| hive.slug == slug))
}

/// Everything under `/hives`.
pub fn screens() -> AnyView {
    route::switch(1, |key| {
        if key.is_empty() { outside_a_hive(list::page) } else { inside(key, || route::switch(2, section)) }
    })
}

fn section(path: &str) -> AnyView {
    match SECTIONS.iter().find(|section| section.path == path) {
        Some(section) => (section.screen)(),
        None if path.is_empty() => route::redirect(HiveContext::current().href(SECTIONS[0].path)),
        None => ui::not_found(),
    }
}

/// Shows `screen` within the navigation of the hive that has this slug or id.
pub fn inside(key: &str, screen: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let (hives, key) = (expect_context::<MyHives>(), StoredValue::new(key.to_owned()));
    let find = move || {
        let key = key.get_value();
        hives.items().into_iter().find(|hive| hive.slug == key || hive.id.to_string() == key)
    };
    let is_member = Memo::new(move |_| find().is_some());
    let open = move || {
        let first = find()?;
        storage::set(LAST_HIVE, &first.slug);
        let context = HiveContext {
            id: first.id,
            hive: Memo::new(move |_| find().unwrap_or_else(|| first.clone())),
            key,
        };
        provide_context(context);
        Some(shell::frame(Some(context), screen()))
    };
    (move || {
        is_member
            .get()
            .then(|| untrack(&open))
            .flatten()
            .unwrap_or_else(|| untrack(|| outside_a_hive(not_a_member)))
    })
    .into_any()
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Admin => t!("shell-admin"),
        Role::Member => t!("shell-member"),
    }
}

fn not_a_member() -> AnyView {
    view! {
        <Empty icon=Icon::Lock title=t!("shell-you-are-not-in") text=t!("shell-ask-one-of-its")>
            <a class="button" href="/hives">{t!("common-your-hives")}</a>
        </Empty>
    }
    .into_any()
}
