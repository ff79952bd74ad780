//! How the themes differ by question, or by an imported attribute such as ward.

use leptos::prelude::*;
use waggle_core::analysis::{Breakdown, BreakdownRow, Theme, ThemeId};

use super::findings::Findings;
use super::palette;
use crate::api::{self, Load};
use crate::conversations::ConversationContext;
use crate::language;
use crate::logic::meter;
use crate::ui::{Empty, Icon, Select};

/// What the themes can be broken down by, as options of a drop-down.
pub fn choices(findings: Findings) -> Memo<Vec<(String, String)>> {
    findings.part(|analysis| {
        let attributes =
            analysis.attributes.iter().map(|name| (name.clone(), t!("understand-by-name", name)));
        attributes
            .chain(
                (analysis.questions.len() > 1)
                    .then(|| ("question".to_owned(), t!("understand-by-question").to_owned())),
            )
            .collect()
    })
}

pub fn view(context: ConversationContext, findings: Findings) -> AnyView {
    let options = choices(findings);
    (move || {
        if !context.is_facilitator() {
            let text = t!("understand-live-figures-could-give");
            return view! { <Empty icon=Icon::Lock title=t!("common-this-is-for-facilitators") text /> }
                .into_any();
        }
        let Some((first, _)) = options.get().into_iter().next() else {
            let text = t!("understand-import-file-and-keep");
            return view! { <Empty icon=Icon::Chart title=t!("understand-nothing-to-compare-by") text /> }
                .into_any();
        };
        let by = RwSignal::new(first);
        let breakdown = Load::new(move || {
            Some(
                api::get(context.api("/analysis/breakdown"))
                    .query("by", &by.read())
                    .query("question", &findings.question.read()),
            )
        });
        Effect::new(move |seen: Option<()>| findings.themes.with(|_| _ = seen.map(|()| breakdown.reload())));
        view! {
            <div class="row spread">
                <p class="muted">{t!("coding-compare-explained")}</p>
                <Select label=t!("understand-break-down-by") value=by options />
            </div>
            {breakdown.show(move |breakdown| table(findings, breakdown))}
        }
        .into_any()
    })
    .into_any()
}

fn table(findings: Findings, Breakdown { rows: columns, withheld, .. }: Breakdown) -> AnyView {
    let within = |column: &BreakdownRow, theme| {
        column.themes.iter().find(|cell| cell.theme == theme).map_or(0, |cell| cell.count)
    };
    let row = |theme: Option<ThemeId>, name: String, color: Option<u8>| {
        let cell = |column: &BreakdownRow| {
            let share = language::percent(within(column, theme), column.total);
            view! {
                <td class="number">
                    <strong>{share}</strong> " " <span class="muted">{format!("({})", language::number(within(column, theme) as i64))}</span>
                    <span class="meter"><i style:width=meter::width(within(column, theme), column.total) style:background=palette::css(color) /></span>
                </td>
            }
        };
        let cells = columns.iter().map(cell).collect_view();
        view! { <tr><th scope="row">{palette::swatch(color)} " " <span dir="auto">{name}</span></th>{cells}</tr> }.into_any()
    };
    // Themes of different questions can have the same name.
    let named = |theme: Theme| match theme.question.filter(|_| findings.question.read().is_empty()) {
        Some(question) => {
            (theme.id, t!("coding-theme-under-question", name = theme.name, question), theme.color)
        }
        None => (theme.id, theme.name, theme.color),
    };
    let mut rows: Vec<AnyView> = findings
        .themes
        .get()
        .into_iter()
        .map(named)
        .map(|(id, name, color)| row(Some(id), name, Some(color)))
        .collect();
    rows.extend(
        columns
            .iter()
            .any(|column| within(column, None) > 0)
            .then(|| row(None, t!("coding-no-theme").to_owned(), None)),
    );
    let head = |column: BreakdownRow| view! { <th scope="col"><strong dir="auto">{column.value}</strong><br />{t!("count-responses", count = column.total)}</th> };
    view! {
        <div class="table-frame breakdown" tabindex="0" role="region" aria-label=t!("understand-themes-compared")>
            <table class="table">
                <thead><tr><th scope="col">{t!("common-theme")}</th>{columns.into_iter().map(head).collect_view()}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
        {(withheld > 0).then(|| view! { <p class="hint">{t!("understand-left-out-as-fewer", count = withheld)}</p> })}
    }
    .into_any()
}
