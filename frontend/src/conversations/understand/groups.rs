//! Opinion groups: the map of people, what sets each group apart, and what they share.

use leptos::prelude::*;
use waggle_core::agreement::{AGREED_PERCENT, SMALL_SAMPLE};
use waggle_core::analysis::{
    Firmness, OpinionGroup, PeopleMap, PersonPoint, Representative, RunAnalysis, Statement,
};
use waggle_core::responses::{Counts, Feedback};

use super::feedback::{Judgments, votes};
use super::findings::Findings;
use super::palette;
use super::scatter::{Dot, Label, Mark, Scatter, Scene};
use crate::api::{self, Done, Load, Task};
use crate::conversations::ConversationContext;
use crate::language;
use crate::logic::meter;
use crate::logic::viewport::{Point, heart};
use crate::ui::{Empty, Icon, Select};

type Groups = Memo<Vec<OpinionGroup>>;

fn color(group: u32) -> Option<u8> {
    group.try_into().ok()
}

pub fn view(context: ConversationContext, findings: Findings, judgments: Judgments) -> AnyView {
    let groups = findings.part(|analysis| analysis.groups.clone());
    let found = Memo::new(move |_| !groups.read().is_empty());
    let note = findings.part(|analysis| analysis.groups_note.clone().unwrap_or_default());
    let none = move || {
        let text = [&note.get(), t!("understand-groups-appear-when-peoples")].join(" ");
        view! { <Empty icon=Icon::People title=t!("understand-no-opinion-groups-so") text /> }.into_any()
    };
    (move || if found.get() { found_groups(context, findings, judgments, groups) } else { none() }).into_any()
}

fn found_groups(
    context: ConversationContext,
    findings: Findings,
    judgments: Judgments,
    groups: Groups,
) -> AnyView {
    let map = Load::<PeopleMap>::get(context.api("/analysis/changes?of=people")).by_changes();
    let run = findings.part(|analysis| analysis.updated_at);
    Effect::new(move |seen: Option<()>| {
        _ = (run.get(), judgments.saved.get());
        seen.inspect(|()| untrack(|| map.reload()));
    });
    let me = Memo::new(move |_| map.with(|map| map.me.clone()).flatten());
    let mine = Memo::new(move |_| me.get()?.group);
    let scene = Memo::new(move |_| map.with(|map| scene(map, &groups.read())).unwrap_or_default());
    let mark = Signal::derive(move || {
        me.get().map(|me| Mark { at: place(&me), text: t!("understand-you-are-here") })
    });
    let label = Signal::derive(move || t!("understand-map-of-people", count = scene.read().dots.len()));
    let whereabouts = move || match groups.read().iter().find(|group| Some(group.id) == mine.get()) {
        Some(group) => t!("understand-your-answers-put-you", group = group.name),
        None if context.is_closed() => t!("understand-each-dot-is-person").to_owned(),
        None => t!("understand-each-dot-is-person-answer").to_owned(),
    };
    view! {
        <div class="themes mapped">
            <div class="stack themes-aside">
                <div class="theme-map"><Scatter label scene mark /></div>
                <p class="hint" role="status">{whereabouts}</p>
            </div>
            <div class="stack">
                {firmness(context, findings)}
                {move || groups.get().into_iter().map(|group| group_card(group, groups, mine)).collect_view()}
            </div>
        </div>
    }
    .into_any()
}

fn place(person: &PersonPoint) -> Point {
    [person.x.into(), person.y.into()]
}

fn scene(map: &PeopleMap, groups: &[OpinionGroup]) -> Scene {
    let dot =
        |person: &PersonPoint| Dot { at: place(person), color: person.group.and_then(color), faded: false };
    let label = |group: &OpinionGroup| {
        let members: Vec<Point> =
            map.points.iter().filter(|person| person.group == Some(group.id)).map(place).collect();
        Some(Label { at: heart(&members)?, text: group.name.clone(), from_zoom: 1.0 })
    };
    // The viewer may have moved since the last run, and must stay in the frame.
    let me = map.me.iter().filter(|me| !map.points.contains(me));
    Scene {
        dots: map.points.iter().chain(me).map(dot).collect(),
        labels: groups.iter().filter_map(label).collect(),
    }
}

fn firmness(context: ConversationContext, findings: Findings) -> AnyView {
    let firm = findings.part(|analysis| analysis.firmness == Some(Firmness::Firm));
    let note = findings.part(|analysis| {
        let basis = t!(
            "understand-they-rest-on-answers",
            answers = analysis.vote_count,
            people = analysis.voter_count
        );
        [analysis.groups_note.as_deref().unwrap_or_default(), &basis].join(" ")
    });
    view! {
        <div class="row spread">
            <span class=move || if firm.get() { "badge good" } else { "badge accent" }>
                {move || if firm.get() { t!("understand-firm-groups") } else { t!("understand-tentative-groups") }}
            </span>
            {move || context.is_facilitator().then(|| group_count(context, findings))}
        </div>
        <p class="hint">{note}</p>
    }
    .into_any()
}

fn group_count(context: ConversationContext, findings: Findings) -> AnyView {
    let stored = findings.part(|analysis| analysis.group_count);
    let (task, value) = (Task::new(), RwSignal::new(String::new()));
    Effect::new(move || value.set(stored.get().map(|count| count.to_string()).unwrap_or_default()));
    let ask = move |event| {
        let run = RunAnalysis { group_count: event_target_value(&event).parse().ok() };
        task.act(api::post(context.api("/analysis")).json(&run), move |_: Done| findings.analysis.reload());
    };
    let mut options = vec![(String::new(), t!("understand-automatic-number").to_owned())];
    options.extend((2..=8).map(|groups| (groups.to_string(), t!("count-groups", count = groups))));
    view! { <div class="no-print" on:change=ask><Select label=t!("understand-number-of-groups") value options /></div> }
        .into_any()
}

fn group_card(group: OpinionGroup, groups: Groups, mine: Memo<Option<u32>>) -> AnyView {
    let (id, everyone) = (group.id, groups.read().iter().map(|group| group.size).sum::<usize>());
    let too_small = group.representative.is_empty();
    let stance = move |Representative { statement, stance, weak }: Representative| {
        let verb =
            if stance == Feedback::Agree { t!("understand-agrees") } else { t!("understand-disagrees") };
        view! {
            <li class="stack tight">
                <p class="written">
                    <span class=format!("stance choice-{stance}")>{verb}</span> " " <bdi>{statement.text.clone()}</bdi>
                </p>
                {weak.then(|| view! { <p class="hint">{t!("understand-weak-sign-nothing-sets")}</p> })}
                {splits(&statement, &groups.read(), stance)}
            </li>
        }
    };
    view! {
        <section class="opinion-group" aria-label=group.name.clone()>
            <div class="row">
                {palette::swatch(color(id))}
                <h2>{group.name.clone()}</h2>
                {move || (mine.get() == Some(id)).then(|| view! { <span class="badge accent">{t!("common-you")}</span> })}
                <span class="grow" />
                <span class="hint number">{t!("understand-of-people", part = group.size, count = everyone)}</span>
            </div>
            <ul class="list">{group.representative.into_iter().map(stance).collect_view()}</ul>
            {too_small.then(|| view! { <p class="hint">{t!("understand-figures-for-so-few")}</p> })}
        </section>
    }
    .into_any()
}

pub fn common_ground(findings: Findings) -> AnyView {
    let found = findings.part(|analysis| (analysis.common_ground.clone(), analysis.groups.clone()));
    (move || {
        let (statements, groups) = found.get();
let (count, share) = (statements.len(), language::share(AGREED_PERCENT as f64 / 100.0));
        if statements.is_empty() {
            let text = t!("understand-statements-that-share-or", share);
            return view! { <Empty icon=Icon::Heart title=t!("understand-no-common-ground-so") text /> }.into_any();
        }
        let lead = match groups.is_empty() { true => t!("understand-common-ground-lead", count, share), false => t!("understand-common-ground-lead-with-groups", count, share) };
        let item = |statement: Statement| {
            let splits = splits(&statement, &groups, Feedback::Agree);
            let small = (statement.counts.total() < SMALL_SAMPLE).then(|| view! { " " <span class="badge">{t!("understand-small-sample")}</span> });
view! { <li><p class="written" dir="auto">{statement.text} {small}</p>{splits}</li> }
        };
        view! { <p class="muted">{lead}</p><ol class="list common-ground">{statements.into_iter().map(item).collect_view()}</ol> }
            .into_any()
    })
    .into_any()
}

/// How everyone answered, and each group.
fn splits(statement: &Statement, groups: &[OpinionGroup], stance: Feedback) -> AnyView {
    let of_group = |group: &OpinionGroup| {
        let counts = statement.by_group.iter().find(|split| split.group_id == group.id)?.counts;
        Some(split(&group.name, counts, stance))
    };
    let everyone = split(t!("understand-everyone"), statement.counts, stance);
    view! { <div class="splits">{everyone} {groups.iter().filter_map(of_group).collect_view()}</div> }
        .into_any()
}

fn split(name: &str, counts: Counts, stance: Feedback) -> AnyView {
    let part = |&choice: &Feedback| {
        view! { <i class=format!("choice-{choice}") style:width=meter::width(votes(counts, choice) as usize, counts.total() as usize) /> }
    };
    let all = t!(
        "understand-agree-agree-pass-pass",
        agree = counts.agree,
        pass = counts.pass,
        disagree = counts.disagree
    );
    view! {
        <div class="split" title=all>
            <span class="meter">{Feedback::ALL.iter().map(part).collect_view()}</span>
            <strong>{name.to_owned()}</strong> " "
            <span class="number">{t!("understand-stance-share", part = votes(counts, stance), total = counts.total(), stance = stance.as_str())}</span>
        </div>
    }
    .into_any()
}
