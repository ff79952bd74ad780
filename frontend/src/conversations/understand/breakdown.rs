//! How the themes differ by question, or by an imported attribute such as ward.

use leptos::prelude::*;
use waggle_core::analysis::{Breakdown, BreakdownRow, ThemeId};

use super::findings::Findings;
use super::palette;
use crate::api::{self, Load};
use crate::conversations::ConversationContext;
use crate::logic::words::{count, number, percent, width};
use crate::ui::{Empty, Icon, Select};

/// What the themes can be broken down by, as options of a drop-down.
pub fn choices(findings: Findings) -> Memo<Vec<(String, String)>> {
    findings.part(|analysis| {
        let attributes = analysis.attributes.iter().map(|name| (name.clone(), format!("By {name}")));
        attributes
            .chain((analysis.questions.len() > 1).then(|| ("question".to_owned(), "By question".to_owned())))
            .collect()
    })
}

pub fn view(context: ConversationContext, findings: Findings) -> AnyView {
    let options = choices(findings);
    (move || {
        if !context.is_facilitator() {
            let text = "Live figures could give one person's answers away, so the tables are in the report.";
            return view! { <Empty icon=Icon::Lock title="This is for facilitators" text /> }.into_any();
        }
        let Some((first, _)) = options.get().into_iter().next() else {
            let text = "Import a file and keep a column such as ward or age band, to see how the themes differ by it.";
            return view! { <Empty icon=Icon::Chart title="Nothing to compare by" text /> }.into_any();
        };
        let by = RwSignal::new(first);
        let breakdown = Load::new(move || Some(api::get(context.api("/analysis/breakdown")).query("by", &by.read())));
        Effect::new(move |seen: Option<()>| findings.themes.with(|_| _ = seen.map(|()| breakdown.reload())));
        view! {
            <div class="row spread">
                <p class="muted">"Each column's responses, shared out over the themes."</p>
                <Select label="Break down by" value=by options />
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
            let share = percent(within(column, theme), column.total);
            view! {
                <td class="number">
                    <strong>{share}</strong> " " <span class="muted">{format!("({})", number(within(column, theme) as i64))}</span>
                    <span class="meter"><i style:width=width(within(column, theme), column.total) style:background=palette::css(color) /></span>
                </td>
            }
        };
        let cells = columns.iter().map(cell).collect_view();
        view! { <tr><th scope="row">{palette::swatch(color)} " " <span dir="auto">{name}</span></th>{cells}</tr> }.into_any()
    };
    let mut rows: Vec<AnyView> = findings
        .themes
        .get()
        .into_iter()
        .map(|theme| row(Some(theme.id), theme.name, Some(theme.color)))
        .collect();
    rows.extend(
        columns.iter().any(|column| within(column, None) > 0).then(|| row(None, "Other".to_owned(), None)),
    );
    let head = |column: BreakdownRow| view! { <th scope="col"><strong dir="auto">{column.value}</strong><br />{count(column.total, "response")}</th> };
    view! {
        <div class="table-frame breakdown" tabindex="0" role="region" aria-label="Themes compared">
            <table class="table">
                <thead><tr><th scope="col">"Theme"</th>{columns.into_iter().map(head).collect_view()}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
        {(withheld > 0).then(|| view! { <p class="hint">{format!("Left out, as fewer than 3 people gave it: {}.", count(withheld, "value"))}</p> })}
    }
    .into_any()
}
