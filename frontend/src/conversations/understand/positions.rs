//! Who is for the statement and who against, and their reasons side by side.

use leptos::prelude::*;
use waggle_core::coding::{Estimate, Positions, Stance};

use super::findings::Findings;
use crate::{language, route};

const REASONS: usize = 6;

pub fn view(findings: Findings) -> AnyView {
    let positions = findings.part(|analysis| analysis.positions.clone());
    (move || {
        let Positions { statement, in_favour, against, .. } = positions.get()?;
        Some(view! {
            <section class="card stack tight">
                <h2 dir="auto">{statement}</h2>
                <div class="sides">
                    {side(findings, Stance::For, t!("understand-for"), in_favour)}
                    {side(findings, Stance::Against, t!("understand-against"), against)}
                </div>
                {in_favour.is_none().then(|| view! { <p class="hint">{t!("understand-sides-need-checks")}</p> })}
            </section>
        })
    })
    .into_any()
}

fn side(findings: Findings, side: Stance, title: &'static str, share: Option<Estimate>) -> AnyView {
    let reasons = move || {
        let mut reasons = Vec::<(usize, u32, String)>::new();
        for subtheme in findings
            .themes
            .get()
            .into_iter()
            .flat_map(|theme| theme.subthemes)
            .filter(|one| one.stance == Some(side))
        {
            reasons.insert(
                reasons.partition_point(|(size, ..)| *size >= subtheme.size),
                (subtheme.size, subtheme.id, subtheme.name),
            );
        }
        let row = |(size, id, name): (usize, u32, String)| {
            view! {
                <li><button class="link" dir="auto" on:click=move |_| route::keep("theme", &id.to_string())>{name}</button> <span class="hint number">{language::number(size as i64)}</span></li>
            }
        };
        reasons.into_iter().take(REASONS).map(row).collect_view()
    };
    view! {
        <div class=if side == Stance::For { "choice-agree" } else { "choice-disagree" }>
            <h3><span class="stance">{title}</span> " " <span class="number">{share.map(language::interval)}</span></h3>
            <ul>{reasons}</ul>
        </div>
    }
    .into_any()
}
