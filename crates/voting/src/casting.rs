//! Changing wallets. The rules hold because a conversation's ballots change in one transaction at a time, across
//! servers too, and each command is checked against the ballot as the one before left it.

use std::collections::HashMap;

use serde::Serialize;
use waggle_conversations::{
    ConversationRow, access::Standing, closing, participants, proposals, pulse, responses,
};
use waggle_core::{
    ErrorCode, Refusal,
    accounts::UserKind,
    conversations::OwnEvent,
    ids::{ConversationId, GuestLinkId, ResponseId, UserId},
    limits,
    live::Scope,
    phrase,
    responses::ResponseStatus,
    rules::{Method, Rules},
    votes::{Ballot, Costs, VoteStep, Wallet, WholeBallot},
};
use waggle_db::{Conn, MOST_VALUES, Tx};
use waggle_people::{
    accounts::{Caller, Claimant},
    hives,
};
use waggle_platform::{
    App, Error, Result,
    batching::{Batched, Batches},
    error::unauthenticated,
    http::{Claims, IdempotencyKey, Mark},
    live,
};

use crate::{
    is_rival,
    wallets::{self, Held},
};

pub struct Command {
    voter: Claimant,
    mark: Option<Mark>,
    change: Change,
}

impl Command {
    pub fn new(voter: Claimant, idempotency: &IdempotencyKey, change: Change) -> Result<Self> {
        Ok(Self { voter, mark: idempotency.mark(&change)?, change })
    }
}

#[derive(Serialize)]
pub enum Change {
    Step(VoteStep),
    Replace(WholeBallot),
    /// The same, less the proposals that have left the ballot.
    Restore(WholeBallot),
    Reset,
}

impl Change {
    /// What it would mark.
    fn proposals(&self, method: Method) -> Vec<ResponseId> {
        match self {
            Self::Step(step) => vec![step.response_id],
            Self::Replace(whole) | Self::Restore(whole) => marked(&whole.votes, method).collect(),
            Self::Reset => vec![],
        }
    }
}

/// No votes are no mark.
pub fn marked(ballot: &Ballot, method: Method) -> impl Iterator<Item = ResponseId> {
    ballot.iter().filter(move |&(_, n)| n != 0 || method != Method::Quadratic).map(|(proposal, _)| proposal)
}

/// What a ballot is held to, whether it comes from a device or on paper. Read it under the conversation's lock.
pub struct Terms {
    rules: Rules,
    proposals: HashMap<ResponseId, ResponseStatus>,
    /// `None` while a cost is not confirmed.
    costs: Option<Costs>,
}

impl Terms {
    /// For ballots that mark no more than the `named` proposals.
    pub async fn read(conn: &mut Conn, vote: &ConversationRow, named: &[ResponseId]) -> Result<Self> {
        let mut rules = vote.rules();
        if rules.min_choices.is_some() {
            rules = rules.among(responses::count(conn, vote.id).await?);
        }
        let statuses = match named.len() > MOST_VALUES {
            true => responses::store::all_statuses(conn, vote.id).await?,
            false => responses::store::statuses(conn, vote.id, named).await?,
        };
        let costs = match rules.funds {
            Some(_) => proposals::costs(conn, vote.id).await?,
            None => Some(Costs::new()),
        };
        Ok(Self { rules, proposals: statuses.into_iter().collect(), costs })
    }

    pub fn costs(&self) -> Result<&Costs, Refusal> {
        self.costs.as_ref().ok_or_else(|| ErrorCode::CostsUnconfirmed.because(phrase!("costs-unconfirmed")))
    }

    fn check_on_ballot(&self, proposal: ResponseId) -> Result<(), Refusal> {
        match self.proposals.get(&proposal) {
            Some(ResponseStatus::Visible) => Ok(()),
            Some(_) => Err(ErrorCode::NotAProposal.because(phrase!("proposal-off-ballot"))),
            None => Err(ErrorCode::NotFound.because(phrase!("proposal-foreign"))),
        }
    }

    pub fn check(&self, ballot: Ballot) -> Result<Ballot, Refusal> {
        marked(&ballot, self.rules.method).try_for_each(|proposal| self.check_on_ballot(proposal))?;
        ballot.checked(self.rules, self.costs()?)
    }
}

/// Everything that a batch of commands is judged by, read under the lock. That includes who may vote, since a link
/// may have been voided while a command waited.
struct Count {
    conversation: ConversationRow,
    standings: HashMap<UserId, Standing>,
    terms: Terms,
    /// The voters' own, and those of their ballot links' other devices.
    wallets: Vec<Held>,
    /// The devices whose ballots this batch has replaced.
    replaced: Vec<UserId>,
}

/// Returns once the change is refused, or durable.
pub async fn submit(
    app: &App,
    id: ConversationId,
    voter: Claimant,
    idempotency: IdempotencyKey,
    change: Change,
) -> Result<Wallet> {
    let command = Command::new(voter, &idempotency, change)?;
    Ok(app.state::<Batches<Command>>().submit(app, id, command).await??)
}

impl Batched for Command {
    type Key = ConversationId;
    type Outcome = Result<Wallet, Refusal>;

    async fn run(app: &App, id: ConversationId, commands: Vec<Self>) -> Result<Vec<Self::Outcome>> {
        let mut tx = closing::begin(app, id).await?;
        let Cast { outcomes, news } = cast(&mut tx, id, &commands).await?;
        tx.commit().await?;
        pulse::touch(app, id, None);
        for (user, event) in news {
            live::announce(&app.db, Scope::User(user), &event);
        }
        Ok(outcomes)
    }
}

/// What a batch came to.
pub struct Cast {
    /// One for each command.
    pub outcomes: Vec<Result<Wallet, Refusal>>,
    /// For voters' other devices, once it is durable.
    news: Vec<(UserId, OwnEvent)>,
}

/// Carries a batch out, in a transaction from [`closing::begin`].
pub async fn cast(tx: &mut Tx, id: ConversationId, commands: &[Command]) -> Result<Cast> {
    let claimants: Vec<_> = commands.iter().map(|command| &command.voter).collect();
    let callers = Claimant::confirm_all(tx, &claimants).await?;
    if callers.iter().all(Option::is_none) {
        return Err(unauthenticated().into());
    }
    let conversation = closing::read_locked(tx, id).await?;
    let mut count = Count::read(tx, conversation, &callers, commands).await?;
    let marks: Vec<_> = commands.iter().filter_map(|command| command.mark).collect();
    let mut claims = Claims::read(tx, &marks).await?;
    let mut outcomes = Vec::new();
    for (caller, command) in callers.iter().zip(commands) {
        outcomes.push(match count.carry_out(tx, &mut claims, caller.as_ref(), command).await {
            Err(Error::Refused(refusal)) => Err(refusal),
            outcome => Ok(outcome?),
        });
    }
    wallets::save(tx, &count.conversation, &count.wallets).await?;
    claims.save(tx).await?;
    let mut news =
        Vec::from_iter(count.replaced.into_iter().map(|device| (device, OwnEvent::BallotReplaced)));
    for (caller, outcome) in callers.iter().zip(&outcomes) {
        // A guest has only one device.
        if let (Some(caller), Ok(wallet)) = (caller, outcome)
            && caller.user.kind == UserKind::Person
        {
            news.push((
                caller.id(),
                OwnEvent::WalletChanged { conversation_id: id, version: wallet.version },
            ));
        }
    }
    Ok(Cast { outcomes, news })
}

impl Count {
    async fn read(
        tx: &mut Tx,
        conversation: ConversationRow,
        callers: &[Option<Caller>],
        commands: &[Command],
    ) -> Result<Self> {
        let callers: Vec<_> = callers.iter().flatten().collect();
        let voters: Vec<_> = callers.iter().map(|caller| caller.id()).collect();
        let method = conversation.rules().method;
        let named: Vec<_> = commands.iter().flat_map(|command| command.change.proposals(method)).collect();
        let standings = Standing::of_all(tx, &conversation, &callers).await?;
        let links: Vec<_> = standings.values().filter_map(|standing| standing.ballot_link()).collect();
        Ok(Self {
            standings,
            terms: Terms::read(tx, &conversation, &named).await?,
            wallets: wallets::of(tx, conversation.id, &voters, &links).await?,
            replaced: Vec::new(),
            conversation,
        })
    }

    async fn carry_out(
        &mut self,
        tx: &mut Tx,
        claims: &mut Claims,
        caller: Option<&Caller>,
        command: &Command,
    ) -> Result<Wallet> {
        let caller = caller.ok_or_else(unauthenticated)?;
        caller.check_reaches(self.conversation.hive_id)?;
        let voter = caller.id();
        let standing = self.standings.get(&voter).ok_or_else(hives::not_a_member)?;
        self.conversation.check_decide()?;
        standing.check_elector(self.conversation.rules().electorate)?;
        let (link, mark) = (standing.ballot_link(), command.mark);
        let held = |wallets: &[Held]| wallets.iter().position(|held| held.user == Some(voter));
        if !claims.is_repeat(mark, held(&self.wallets).map(|own| &self.wallets[own].keys))? {
            let ballot = self.judge(voter, link, &command.change)?;
            self.keep(tx, voter, link, &command.change, ballot).await?;
            if let Some(mark) = mark {
                claims.keep(mark, held(&self.wallets).map(|own| &mut self.wallets[own].unsaved().keys));
            }
        }
        Ok(crate::show(&self.wallets, &self.conversation, voter, link))
    }

    /// The voter's ballot after the change, if it is allowed.
    fn judge(&self, voter: UserId, link: Option<GuestLinkId>, change: &Change) -> Result<Ballot, Refusal> {
        self.conversation.check_not_archived()?;
        self.conversation.phase.check_takes_votes(self.conversation.rules().voting_opens)?;
        let Terms { rules, proposals, .. } = &self.terms;
        match change {
            Change::Step(step) => {
                self.terms.check_on_ballot(step.response_id)?;
                if self.wallets.iter().any(|held| is_rival(held, voter, link)) {
                    return Err(ErrorCode::BallotElsewhere.because(phrase!("ballot-elsewhere")));
                }
                let own = self.wallets.iter().find(|held| held.user == Some(voter));
                own.map_or(&Ballot::default(), |held| &held.ballot).step(*step, *rules, self.terms.costs()?)
            }
            Change::Replace(whole) => self.terms.check(whole.votes.clone()),
            Change::Restore(whole) if whole.votes.len() > limits::PROPOSALS => {
                Err(ErrorCode::NotFound.because(phrase!("proposal-foreign")))
            }
            Change::Restore(whole) => {
                let stands = |proposal| proposals.get(&proposal) == Some(&ResponseStatus::Visible);
                self.terms.check(whole.votes.only(rules.method, &stands))
            }
            Change::Reset => Ok(Ballot::default()),
        }
    }

    /// A wallet is made by its holder's first real vote.
    async fn keep(
        &mut self,
        tx: &mut Tx,
        voter: UserId,
        link: Option<GuestLinkId>,
        change: &Change,
        ballot: Ballot,
    ) -> Result<()> {
        for rival in self.wallets.iter_mut().filter(|held| is_rival(held, voter, link)) {
            rival.give_way();
            self.replaced.extend(rival.user);
        }
        if !ballot.is_empty() && self.wallets.iter().all(|held| held.user != Some(voter)) {
            self.wallets.push(Held::new(
                participants::enrol(tx, self.conversation.id, voter).await?,
                voter,
                link,
            ));
        }
        let Some(own) = self.wallets.iter_mut().find(|held| held.user == Some(voter)) else { return Ok(()) };
        // Whoever resets their ballot wants no vote back either.
        let keeps_refunds = !matches!(change, Change::Reset);
        if ballot != own.ballot || own.replaced || !(keeps_refunds || own.refunds.is_empty()) {
            own.touch().refunds.retain(|refund| keeps_refunds && refund.restored.is_none());
            (own.counted, own.replaced, own.ballot) = (!ballot.is_empty(), false, ballot);
        }
        Ok(())
    }
}
