//! Who is for the statement and who against, and their reasons side by side.

use leptos::prelude::*;
use waggle_core::coding::{Estimate, Positions, Reason, Stance};

use super::findings::Findings;
use crate::{language, route};

const REASONS: usize = 6;

pub fn view(findings: Findings) -> AnyView {
    let positions = findings.part(|analysis| analysis.positions.clone());
    (move || {
        let Positions { statement, in_favour, against, reasons, .. } = positions.get()?;
        Some(view! {
            <section class="card stack tight">
                <h2 dir="auto">{statement}</h2>
                <div class="for-and-against">
                    {side(findings, Stance::For, t!("understand-for"), in_favour, &reasons)}
                    {side(findings, Stance::Against, t!("understand-against"), against, &reasons)}
                </div>
                {in_favour.is_none().then(|| view! { <p class="hint">{t!("understand-sides-need-checks")}</p> })}
            </section>
        })
    })
    .into_any()
}

fn side(
    findings: Findings,
    side: Stance,
    title: &'static str,
    share: Option<Estimate>,
    all: &[Reason],
) -> AnyView {
    let themes = findings.themes.get();
    let row = |&Reason { id, size, .. }: &Reason| {
        let name = themes.iter().find_map(|theme| theme.subject(id))?.to_owned();
        Some(view! {
            <li><button class="link" dir="auto" on:click=move |_| route::keep("theme", &id.to_string())>{name}</button> <span class="hint number">{language::number(size as i64)}</span></li>
        })
    };
    let reasons =
        all.iter().filter(|reason| reason.stance == side).filter_map(row).take(REASONS).collect_view();
    view! {
        <div class=if side == Stance::For { "choice-agree" } else { "choice-disagree" }>
            <h3><span class="stance">{title}</span> " " <span class="number">{share.map(language::interval)}</span></h3>
            <ul>{reasons}</ul>
        </div>
    }
    .into_any()
}
