//! The Understand tab: the card that asks for feedback, and below it what the analysis found.

mod breakdown;
mod card;
mod edits;
mod feedback;
mod findings;
mod groups;
mod list;
mod map;
mod overview;
mod palette;
mod positions;
mod scatter;
mod shortlist;
mod status;
mod themes;

use leptos::prelude::*;
pub use map::LiveMap;

use self::feedback::Judgments;
use self::findings::Findings;
use super::{ConversationContext, noun};
use crate::ui::{self, Empty, Icon, Loading, Select};
use crate::{browser, route};

/// The part of the address that names a view: the one after `understand`.
const VIEW: usize = 5;

pub fn tab() -> AnyView {
    let context = ConversationContext::current();
    let anything_said = Memo::new(move |_| context.conversation.read().response_count > 0);
    (move || if anything_said.get() { untrack(|| content(context)) } else { nothing_said(context) })
        .into_any()
}

fn nothing_said(context: ConversationContext) -> AnyView {
    let kind = noun(context.kind);
    view! {
        <Empty icon=Icon::Map title=t!("understand-nothing-to-map-yet") text=t!("understand-sorted-here", kind)>
            <a class="button primary" href=context.href("listen")>{t!("understand-write-first", kind)}</a>
        </Empty>
    }
    .into_any()
}

fn content(context: ConversationContext) -> AnyView {
    let judgments = Judgments::new(context);
    let asking = Memo::new(move |_| !context.is_decide() && !context.is_closed());
    // On a slow line, a guest's first statement must not queue behind the findings.
    let drawn = RwSignal::new(false);
    let waits = Memo::new(move |_| context.viewer.get().guest && asking.get() && !drawn.get());
    view! {
        <div class="stack">
            {move || asking.get().then(|| untrack(|| card::card(context, judgments, drawn)))}
            {move || if waits.get() { view! { <Loading /> }.into_any() } else { untrack(|| below_the_card(context, judgments)) }}
        </div>
    }
    .into_any()
}

later!(findings: fn below_the_card(context: ConversationContext, judgments: Judgments) -> AnyView {
    found(context, judgments)
});

fn found(context: ConversationContext, judgments: Judgments) -> AnyView {
    let findings = Findings::open(context, route::filter("question"));
    let view = move |name: &str| {
        match name {
        "" => view! { {positions::view(findings)} {themes::view(context, findings, judgments)} {status::method(findings)} }.into_any(),
        "groups" if !context.is_decide() => groups::view(context, findings, judgments),
        "common-ground" if !context.is_decide() => groups::common_ground(findings),
        "breakdown" => breakdown::view(context, findings),
        _ => ui::not_found(),
    }
    };
    let analysis = move || {
        view! {
            {(!context.is_decide()).then(|| views(context, findings))}
            {questions(findings)}
            {status::notice(context, findings)}
            {route::switch(VIEW, view)}
        }
        .into_any()
    };
    findings.analysis.show_once(analysis)
}

fn views(context: ConversationContext, findings: Findings) -> AnyView {
    let link = move |name: &'static str, label: &'static str| {
        let path = context.href(["understand/", name].concat().trim_end_matches('/'));
        let href = move || match findings.question.get() {
            question if question.is_empty() => path.clone(),
            question => [&path, "?question=", &browser::encode(&question)].concat(),
        };
        let current = move || (route::part(&route::path(), VIEW) == name).then_some("page");
        view! { <a href=href aria-current=current data-noscroll="">{label}</a> }
    };
    let comparable = breakdown::choices(findings);
    view! {
        <div class="row spread no-print">
            <nav class="segments" aria-label=t!("understand-findings")>
                {link("", t!("understand-themes"))}
                {link("groups", t!("understand-groups"))}
                {link("common-ground", t!("understand-common-ground"))}
                {move || (context.is_facilitator() && !comparable.read().is_empty()).then(|| link("breakdown", t!("understand-compare")))}
            </nav>
            {status::freshness(findings)}
        </div>
    }
    .into_any()
}

/// It narrows the themes, their counts, the map and the comparison.
fn questions(findings: Findings) -> AnyView {
    let questions = findings.part(|analysis| analysis.questions.clone());
    (move || {
        let all = (String::new(), t!("understand-all-questions").to_owned());
        let options: Vec<_> = [all].into_iter().chain(questions.get().into_iter().map(|text| (text.clone(), text))).collect();
        let applies = ["", "breakdown"].contains(&route::part(&route::path(), VIEW));
        (options.len() > 2 && applies).then(|| view! { <div class="question-picker no-print"><Select label=t!("common-question") value=findings.question options /></div> })
    })
    .into_any()
}
