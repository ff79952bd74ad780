//! What the meter, the ranking and the news say of proposals, whether or not their cards are on screen.

use std::collections::HashMap;

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::conversations::ConversationEvent;
use waggle_core::ids::ResponseId;
use waggle_core::money::Money;
use waggle_core::proposals::ProposalSearch;
use waggle_core::responses::Response;
use waggle_core::rules::Method;
use waggle_core::votes::{Ballot, Costs, Wallet};

use crate::api::Load;
use crate::conversations::feed::{Feed, Row};
use crate::conversations::{ConversationContext, proposal};
use crate::language;

type Known = HashMap<ResponseId, (String, Option<Money>)>;

/// The text and cost of each proposal that has had a card on this visit, or that is on the voter's ballot.
#[derive(Clone, Copy)]
pub(super) struct Marked(Memo<Known>);

impl Marked {
    pub fn new(context: ConversationContext, feed: Feed, ballot: Memo<Ballot>, wallet: Load<Wallet>) -> Self {
        let wanted = RwSignal::new(Vec::new());
        let unseen = Load::<Page<Row>>::new(move || {
            let search =
                ProposalSearch { first: wanted.get(), only_first: true, ..ProposalSearch::default() };
            (!search.first.is_empty()).then(|| proposal::search(context, &search).all_pages())
        })
        .follow(context.scope(), move |unseen, event| {
            // A ballot with too few choices is not sent, and so does not fix the costs.
            if let ConversationEvent::ResponseUpdated { response } = event
                && !context.voting_began.get_untracked()
                && wanted.read_untracked().contains(&response.id)
            {
                unseen.reload();
            }
        });
        let known = Memo::new(move |before: Option<&Known>| {
            let (mut known, tag) = (before.cloned().unwrap_or_default(), language::tag());
            let facts = |one: &Response| (one.text_in(&tag).to_owned(), one.cost);
            for row in unseen.items().into_iter().chain(feed.rows.items()) {
                known.insert(row.id, row.response.with(facts));
            }
            known
        });
        let rules = context.rules.get();
        let names_marks = rules.within_funds || rules.method == Method::Ranked;
        Effect::new(move || {
            let refunds = wallet.with(|wallet| wallet.refunds.clone()).unwrap_or_default();
            let restored = refunds.iter().filter_map(|refund| refund.restored.and(Some(refund.response_id)));
            let ballot = ballot.read();
            let marks = ballot.iter().filter(|_| names_marks).map(|(id, _)| id);
            let missing: Vec<_> = marks.chain(restored).filter(|id| !known.read().contains_key(id)).collect();
            if missing.iter().any(|id| !wanted.read_untracked().contains(id)) {
                wanted.set(missing);
            }
        });
        Self(known)
    }

    pub fn text(self, id: ResponseId) -> Option<String> {
        Some(self.0.read().get(&id)?.0.clone())
    }

    pub fn costs(self) -> Memo<Costs> {
        Memo::new(move |_| self.0.read().iter().filter_map(|(&id, &(_, cost))| Some((id, cost?))).collect())
    }
}
