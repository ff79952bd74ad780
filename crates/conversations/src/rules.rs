//! The rules of a vote, as a conversation's row holds them.

use waggle_core::{
    ids::ConversationId,
    money::{Currency, Funds, Money},
    rules::{Allocation, Method, Rules, Threshold},
};
use waggle_db::{Tx, sql};
use waggle_platform::Result;

use crate::ConversationRow;

/// Those that belong to its method.
#[derive(Debug, Clone, Default, PartialEq, sqlx_macros::FromRow)]
pub(crate) struct MethodRow {
    method: Method,
    credits: i64,
    min_choices: Option<i64>,
    max_choices: Option<i64>,
    threshold: Option<Threshold>,
    funds: Option<Money>,
    currency: Option<String>,
    within_funds: bool,
    allocation: Allocation,
    comparison: bool,
    min_votes: Option<i64>,
}

impl ConversationRow {
    pub fn rules(&self) -> Rules {
        let (own, count) = (&self.counting, |count: Option<i64>| count.map(|count| count as u32));
        let currency = own.currency.as_ref().and_then(|code| code.parse().ok()).unwrap_or(Currency::UNKNOWN);
        Rules {
            method: own.method,
            voting_opens: self.voting_opens,
            electorate: self.electorate,
            winners: self.winners as u32,
            quorum: count(self.quorum),
            credits: own.credits as u32,
            min_choices: count(own.min_choices),
            max_choices: count(own.max_choices),
            threshold: own.threshold,
            funds: own.funds.map(|amount| Funds { amount, currency }),
            within_funds: own.within_funds,
            allocation: own.allocation,
            comparison: own.comparison,
            min_votes: count(own.min_votes),
        }
    }

    pub(crate) fn set_rules(&mut self, rules: Rules) {
        (self.voting_opens, self.electorate) = (rules.voting_opens, rules.electorate);
        (self.winners, self.quorum) = (rules.winners.into(), rules.quorum.map(i64::from));
        self.counting = MethodRow {
            method: rules.method,
            credits: rules.credits.into(),
            min_choices: rules.min_choices.map(i64::from),
            max_choices: rules.max_choices.map(i64::from),
            threshold: rules.threshold,
            funds: rules.funds.map(|funds| funds.amount),
            currency: rules.funds.map(|funds| funds.currency.into()),
            within_funds: rules.within_funds,
            allocation: rules.allocation,
            comparison: rules.comparison,
            min_votes: rules.min_votes.map(i64::from),
        };
    }
}

pub(crate) async fn save(tx: &mut Tx, id: ConversationId, m: &MethodRow) -> Result<()> {
    let sql = "UPDATE conversations SET method = $2, credits = $3, min_choices = $4, max_choices = $5, threshold = $6,
                 funds = $7, currency = $8, within_funds = $9, allocation = $10, comparison = $11, min_votes = $12 WHERE id = $1";
    let query =
        sql!(sql, id, m.method, m.credits, m.min_choices, m.max_choices, m.threshold, m.funds, &m.currency);
    query.bind(m.within_funds).bind(m.allocation).bind(m.comparison).bind(m.min_votes).run(tx).await?;
    Ok(())
}
