//! The ballot paper, to print as often as it is needed.

use leptos::prelude::*;
use waggle_core::responses::Response;
use waggle_core::rules::{Method, Rules};
use waggle_core::{explain, phrase};

use super::listed;
use crate::conversations::{ConversationContext, proposal, wording};
use crate::language;
use crate::ui::Icon;

pub(in crate::conversations) fn printable() -> AnyView {
    let context = ConversationContext::current();
    let (all, rules) = (proposal::all(context), context.rules.get());
    let how = match rules.method {
        Method::Approval => t!("paper-mark-approval").to_owned(),
        Method::Ranked => t!("paper-mark-ranked").to_owned(),
        Method::Motion => t!("paper-mark-motion").to_owned(),
        Method::Quadratic | Method::Points => t!("paper-mark-quadratic", budget = rules.credits),
    };
    let funds =
        rules.funds.map(|funds| phrase!("count-rule-funds", amount = wording::money(rules, funds.amount)));
    let terms: Vec<_> = explain::ballot(rules).into_iter().chain(funds).collect();
    view! {
        <div class="row no-print">
            <a class="button quiet first" href=context.href("paper")>{Icon::Back.view()} {t!("common-back")}</a>
            <button class="button primary" on:click=|_| _ = window().print()>{Icon::Print.view()} {t!("common-print")}</button>
        </div>
        <article class="card stack ballot-paper">
            <h2 dir="auto">{context.conversation.read().title_in(&language::tag()).to_owned()}</h2>
            <p><strong>{how}</strong> " " {wording::sentences(&terms)}</p>
            {all.show(move |_| view! { <ol>{listed(all).into_iter().map(|one| line(rules, &one)).collect_view()}</ol> }.into_any())}
        </article>
    }
    .into_any()
}

fn line(rules: Rules, proposal: &Response) -> AnyView {
    let sides = [phrase!("count-for"), phrase!("count-against"), phrase!("count-abstain")];
    let labels = if rules.method == Method::Motion {
        sides.iter().map(language::say).collect()
    } else {
        vec![String::new()]
    };
    view! {
        <li class="row">
            <strong class="number">{proposal.number}</strong>
            <span class="grow written" dir="auto">{proposal.text_in(&language::tag()).to_owned()}</span>
            <span class="number">{rules.funds.and(proposal.cost).map(|cost| wording::money(rules, cost))}</span>
            {labels.into_iter().map(|label| view! { <span class="paper-box"><i /> {label}</span> }).collect_view()}
        </li>
    }
    .into_any()
}
