//! The frame around a member's screens: a sidebar on a laptop, and a bar that unfolds on a phone.

use leptos::prelude::*;

use super::{HiveContext, MyHives, Section};
use crate::api::{Task, session};
use crate::ui::{self, Icon, Menu, MenuItem, MenuLink, NavLink};
use crate::{accounts, browser, language, overview, route};

pub fn outside_a_hive(screen: fn() -> AnyView) -> AnyView {
    frame(None, screen())
}

pub(super) fn frame(hive: Option<HiveContext>, content: AnyView) -> AnyView {
    let (unfolded, main) = (RwSignal::new(false), NodeRef::<leptos::html::Main>::new());
    Effect::new(move || {
        route::path();
        unfolded.set(false);
    });
    let skip = move |_| main.get().iter().for_each(browser::focus);
    let links = match hive {
        Some(hive) => view! { <For each=move || hive.sections() key=|section| section.path children=move |section| section_link(hive, section) /> }.into_any(),
        None => {
            view! { <NavLink href="/hives".to_owned() icon=Icon::Hive>{t!("common-your-hives")}</NavLink> }
                .into_any()
        }
    };
    view! {
        <div class="shell">
            <header class="sidebar no-print" class:unfolded=move || unfolded.get()>
                <button class="button skip" on:click=skip>{t!("shell-skip-to-content")}</button>
                <div class="sidebar-top">
                    {switcher(hive)}
                    <button
                        class="button quiet square sidebar-toggle" aria-label=t!("shell-navigation")
                        aria-expanded=move || unfolded.get().to_string()
                        on:click=move |_| unfolded.set(!unfolded.get())
                    >
                        {Icon::Menu.view()}
                    </button>
                    <span class="sidebar-waits" role="img" aria-label=t!("shell-something-waits-for-you") />
                </div>
                {search(hive)}
                <nav class="sidebar-links" aria-label=t!("shell-sections")>{links}</nav>
                {account_menu()}
            </header>
            <main tabindex="-1" node_ref=main>{content}</main>
        </div>
    }
    .into_any()
}

fn search(hive: Option<HiveContext>) -> AnyView {
    let sections = hive
        .into_iter()
        .flat_map(|hive| hive.sections().map(move |to| (to.icon, (to.label)(), hive.href(to.path))));
    let account = (Icon::Person, t!("common-your-account"), "/account".to_owned());
    overview::search_button(hive.map(|hive| hive.id), sections.chain([account]).collect())
}

fn section_link(hive: HiveContext, section: &'static Section) -> AnyView {
    view! {
        <NavLink href=hive.href(section.path) icon=section.icon>
            <span class="grow">{(section.label)()}</span> {section.badge.map(|badge| badge())}
        </NavLink>
    }
    .into_any()
}

fn switcher(hive: Option<HiveContext>) -> AnyView {
    let Some(hive) = hive else {
        return view! { <a class="sidebar-button" href="/">{ui::brand()}</a> }.into_any();
    };
    let hives = expect_context::<MyHives>();
    let face = view! {
        <span class="hive-mark">{Icon::Hive.view()}</span>
        <strong class="truncate" dir="auto">{move || hive.hive.get().name}</strong>
        {Icon::ChevronDown.view()}
    };
    let link = |hive: waggle_core::hives::Hive| {
        view! { <MenuLink icon=Icon::Hive label=hive.name href=format!("/hives/{}", hive.slug) /> }
    };
    view! {
        <Menu class="sidebar-button" face=face.into_any()>
            {hives.items().into_iter().map(link).collect_view()}
            <hr />
            <MenuLink icon=Icon::Plus label=t!("shell-new-hive") href="/hives" />
        </Menu>
    }
    .into_any()
}

fn account_menu() -> AnyView {
    let task = Task::new();
    let face = || {
        let name = session::user()?.name;
        Some(view! { {ui::avatar(&name)} <span class="truncate" dir="auto">{name}</span> })
    };
    view! {
        <div class="sidebar-account">
            {language::picker()}
            <Menu class="sidebar-button" face=face.into_any()>
                <MenuLink icon=Icon::Person label=t!("common-your-account") href="/account" />
                <MenuItem icon=Icon::SignOut label=t!("shell-sign-out") on_select=move || accounts::sign_out(task) />
            </Menu>
        </div>
    }
    .into_any()
}
