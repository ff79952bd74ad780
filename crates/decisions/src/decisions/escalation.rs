//! Putting a decision to the group, and taking the count back as its answer.

use serde::{Deserialize, Serialize};
use serde_json::json;
use uuid::Uuid;
use waggle_conversations::{self as conversations, decision_options};
use waggle_core::{
    ErrorCode, Phrase, Refusal,
    audit::AuditAction,
    conversations::{ConversationType, NewConversation, VotingOpens},
    decisions::{Answer, Decision, DecisionKind, ResolutionKind},
    escalation::{Escalation, EscalationStatus, EscalationTarget, NewEscalation, Tally, VoteId},
    ids::UserId,
    limits,
    milestones::Milestone,
    paths, phrase,
    polls::{NewPoll, NewPollOption, Poll},
    rules::{Method, RulesChange},
    text,
};
use waggle_db::{Tx, jobs::Lease};
use waggle_language::Language;
use waggle_platform::{App, Error, Result, error::Found, http::IdempotencyKey, jobs::Job, milestones::Reach};
use waggle_rooms::{polls, rooms};

use super::{
    Access, actions, announce,
    change::{self, Command},
    guard::Guard,
    outcome::Expiry,
    rounds::{self, Round},
    row::DecisionRow,
    store,
};
use crate::vote_status;

/// The first of a `confirm` decision's two choices approves.
const YES_AND_NO: [Phrase; 2] = [phrase!("outcome-yes"), phrase!("outcome-no")];

pub(super) async fn escalate(
    app: &App,
    access: &Access,
    idempotency: IdempotencyKey,
    input: NewEscalation,
) -> Result<Escalation> {
    let (mut command, _) =
        Command::by_approver(app, access, idempotency, &input, Guard::check_approver).await?;
    let Command { tx, decision, claim, .. } = &mut command;
    let (id, person) = (claim.id::<Uuid>(), access.party.user);
    if claim.is_new {
        check_escalable(decision)?;
        let view = decision.clone().view(app)?;
        let (path, choices) = match input.to {
            EscalationTarget::Poll => open_poll(app, tx, id, person, &view, input).await?,
            EscalationTarget::Conversation => open_conversation(tx, id, person, &view, input).await?,
        };
        let is_poll = input.to == EscalationTarget::Poll;
        let (poll_id, conversation_id) = (is_poll.then(|| id.into()), (!is_poll).then(|| id.into()));
        let (status, created_at) = (EscalationStatus::Open, tx.now());
        let escalation = Escalation { id, to: input.to, poll_id, conversation_id, status, path, created_at };
        rounds::insert(tx, &Round { decision: view.id, escalation, choices, by: person }).await?;
        decision
            .deed(AuditAction::QuestionEscalated, Some(person))
            .with(json!({ "to": input.to }))
            .record(tx, view.hive_id)
            .await?;
        announce::updated(tx, decision)?;
    }
    let round = rounds::round(tx, id).await?.found(phrase!("no-escalation"))?;
    command.commit().await?;
    Ok(round.escalation)
}

fn check_escalable(decision: &DecisionRow) -> Result<()> {
    if !decision.state.is_open() {
        return Err(ErrorCode::DecisionNotOpen.because(phrase!("decision-no-vote")).into());
    }
    if decision.is_with_the_group()? {
        return Err(ErrorCode::AlreadyEscalated.because(phrase!("decision-with-group")).into());
    }
    Ok(())
}

/// What people choose among. A `text` decision has nothing yet.
fn choices(decision: &Decision) -> Vec<NewPollOption> {
    if decision.kind == DecisionKind::Confirm {
        return YES_AND_NO.map(|answer| Language::english().say(&answer)).map(NewPollOption::plain).into();
    }
    let note = |text: &str| text::shortened(text, limits::POLL_NOTE);
    let options = decision.options.iter();
    options
        .map(|o| NewPollOption { text: o.text.clone(), description: o.description.as_deref().map(note) })
        .collect()
}

/// Gives where people vote, and the ids of the choices there.
async fn open_poll(
    app: &App,
    tx: &mut Tx,
    id: Uuid,
    person: UserId,
    decision: &Decision,
    input: NewEscalation,
) -> Result<(String, Vec<Uuid>)> {
    if decision.kind == DecisionKind::Text {
        let sentence = phrase!("decision-text-not-pollable");
        return Err(Refusal::invalid("to", sentence).into());
    }
    let foreign = || Refusal::invalid("roomId", phrase!("decision-poll-needs-room"));
    let room = match rooms::load(tx, input.room_id.ok_or_else(foreign)?).await {
        Ok(room) if room.hive_id == decision.hive_id => room,
        Ok(_) | Err(Error::Refused(_)) => return Err(foreign().into()),
        Err(error) => return Err(error),
    };
    let poll = NewPoll {
        question: decision.question.clone(),
        options: choices(decision),
        allow_multiple: Some(decision.kind == DecisionKind::MultiChoice),
        anonymous: input.secret,
        hide_results: input.secret,
        llms_can_vote: Some(false),
        quorum: input.quorum,
        threshold: input.threshold,
        closes_at: input.closes_at,
    };
    polls::open(app, tx, id.into(), Some(decision.id), room.id, person, &poll).await?;
    let Poll { options, message_id, .. } = polls::get(tx, id.into(), None).await?;
    Ok((
        paths::message(room.hive_id, room.id, message_id),
        options.iter().map(|option| option.id.0).collect(),
    ))
}

async fn open_conversation(
    tx: &mut Tx,
    id: Uuid,
    person: UserId,
    decision: &Decision,
    input: NewEscalation,
) -> Result<(String, Vec<Uuid>)> {
    // A threshold is a share of people, so each then has one vote.
    let method = match (input.threshold, decision.kind) {
        (None, _) => Method::Quadratic,
        (Some(_), DecisionKind::Confirm) => Method::Motion,
        (Some(_), _) => Method::Approval,
    };
    let rules = RulesChange {
        method: Some(method),
        quorum: Some(input.quorum),
        threshold: Some(input.threshold),
        max_choices: (method == Method::Approval && decision.kind != DecisionKind::MultiChoice)
            .then_some(Some(1)),
        voting_opens: (method == Method::Approval && decision.kind == DecisionKind::Text)
            .then_some(VotingOpens::WithVotePhase),
        ..RulesChange::default()
    };
    let choices = if method == Method::Motion {
        vec![NewPollOption::plain(&decision.question)]
    } else {
        choices(decision)
    };
    let notes = choices
        .iter()
        .filter_map(|choice| Some(format!("{}: {}", choice.text, choice.description.as_ref()?)));
    let description = notes.chain(decision.context.clone()).collect::<Vec<_>>().join("\n\n");
    let new = NewConversation {
        kind: ConversationType::Decide,
        description: Some(text::shortened(&description, limits::DESCRIPTION)),
        closes_at: input.closes_at,
        rules: Some(rules),
        ..NewConversation::understand(decision.hive_id, decision.question.clone())
    };
    let conversation = conversations::settings::add(tx, id.into(), person, &new).await?;
    let path = |tab| paths::conversation(decision.hive_id, id.into(), tab);
    if choices.is_empty() {
        return Ok((path("listen"), vec![]));
    }
    let proposals =
        decision_options::fix(tx, conversation, choices.into_iter().map(|choice| choice.text).collect())
            .await?;
    if decision.kind == DecisionKind::Confirm && method != Method::Motion {
        for (&proposal, answer) in proposals.iter().zip(YES_AND_NO) {
            let english = Language::english().say(&answer);
            let said = Language::all().map(|language| (language.tag().to_owned(), language.say(&answer)));
            let others = said.filter(|(_, text)| *text != english).collect();
            conversations::translations::save(tx, proposal, &english, &others).await?;
        }
    }
    Ok((path("vote"), proposals.into_iter().map(Uuid::from).collect()))
}

/// Looks at a closed vote. Running it again changes nothing, unless a text in the vote was blanked, or a lot
/// drawn, meanwhile.
#[derive(Serialize, Deserialize)]
pub struct Count(pub VoteId);

impl Job for Count {
    const KIND: &'static str = "count";
    /// An agent waits for it, so it outlasts a long fault of the database.
    const ATTEMPTS: i64 = 30;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        vote_status::settle(app, self.0).await?;
        let mut tx = app.db.write().await?;
        if !belongs_to_a_decision(app, &mut tx, self.0).await? {
            Milestone::VoteStandsAlone(self.0).reach(&mut tx)?;
        }
        lease.finish(&mut tx).await?;
        Ok(tx.commit().await?)
    }
}

/// Whether the decision's own record tells of it: it gave the answer, only advised, or came too late to decide anything.
async fn belongs_to_a_decision(app: &App, tx: &mut Tx, vote_id: VoteId) -> Result<bool> {
    let Some(unlocked) = rounds::round(tx, vote_id.id()).await? else { return Ok(false) };
    let mut decision = change::lock(app, tx, unlocked.decision).await?;
    let mut round = rounds::round(tx, vote_id.id()).await?.found(phrase!("no-escalation"))?;
    let tally = vote_status::read(tx, vote_id).await?.count.found(phrase!("no-count"))?.tally;
    // A tie was logged before its lot was drawn, and that entry must follow.
    let was_logged = tally.by_lot;
    let answer = answer_from(&decision.clone().view(app)?, &round.choices, tally);
    let is_guarded = decision.state.is_open()
        && (decision.action()?.is_some() || !Guard::hold(tx, &decision).await?.gates.is_empty());
    let answer =
        answer.and_then(|answer| if is_guarded { Err(EscalationStatus::Advisory) } else { Ok(answer) });
    let is_awaited =
        decision.state.is_open() && decision.escalation()?.is_some_and(|latest| latest.id == vote_id.id());
    round.escalation.status = match (round.escalation.status, answer) {
        (EscalationStatus::Open, _) if !decision.state.is_open() => EscalationStatus::Overtaken,
        (EscalationStatus::Open | EscalationStatus::Tied, Ok(answer)) if is_awaited => {
            change::resolve(app, tx, &mut decision, ResolutionKind::Answered, None, Some(answer)).await?;
            EscalationStatus::Answered
        }
        (EscalationStatus::Open, Err(no_winner)) => {
            give_back(tx, &decision, &round).await.map(|()| no_winner)?
        }
        (EscalationStatus::Answered, Ok(answer)) => {
            reword(tx, decision, answer).await.map(|()| EscalationStatus::Answered)?
        }
        (settled, _) => settled,
    };
    rounds::update(tx, &round.escalation).await?;
    Ok(!was_logged
        && matches!(
            round.escalation.status,
            EscalationStatus::Answered | EscalationStatus::Advisory | EscalationStatus::Overtaken
        ))
}

fn answer_from(decision: &Decision, choices: &[Uuid], mut tally: Tally) -> Result<Answer, EscalationStatus> {
    let place = |id| choices.iter().position(|&choice| choice == id);
    for item in &mut tally.items {
        item.option_id = place(item.id).and_then(|place| decision.options.get(place)).map(|option| option.id);
    }
    if let Some(status) = tally.undecided() {
        return Err(status);
    }
    let is_question = decision.kind == DecisionKind::Confirm && choices.len() == 1;
    // A facilitator may have given the vote more places than the question has answers.
    let winners = match &tally.winners().collect::<Vec<_>>()[..] {
        [] if !is_question => return Err(EscalationStatus::NoWinner),
        all if decision.kind == DecisionKind::MultiChoice || all.len() < 2 => all.to_vec(),
        [first, others @ ..] if others.iter().all(|other| other.votes < first.votes) => vec![*first],
        _ => return Err(EscalationStatus::Tied),
    };
    let first = winners.first();
    Ok(Answer {
        approved: (decision.kind == DecisionKind::Confirm)
            .then(|| first.is_some_and(|winner| place(winner.id) == Some(0))),
        option_ids: winners.iter().filter_map(|winner| winner.option_id).collect(),
        text: first.filter(|_| decision.kind == DecisionKind::Text).map(|winner| winner.text.clone()),
        note: None,
        tally: Some(tally),
        ..Answer::default()
    })
}

/// The decision is the operator's again, with the time that it had left.
pub(super) async fn give_back(tx: &mut Tx, decision: &DecisionRow, round: &Round) -> Result<()> {
    if let Some(deadline) = decision.expires_at {
        let deadline = deadline + tx.now().since(round.escalation.created_at);
        rounds::set_expiry(tx, decision.id, deadline).await?;
        tx.enqueue(Expiry(decision.id).job()?.at(deadline));
    }
    announce::updated(tx, decision)?;
    Milestone::DecisionReturned(decision.id, round.by).reach(tx)
}

/// A blanked proposal leaves the answer too.
async fn reword(tx: &mut Tx, decision: DecisionRow, answer: Answer) -> Result<()> {
    let answer = actions::bound(answer, decision.action()?.as_ref())?;
    let decision = DecisionRow { answer: Some(serde_json::to_string(&answer)?), ..decision };
    store::update(tx, &decision).await?;
    announce::updated(tx, &decision)?;
    Milestone::AnswerReleased(decision.id).reach(tx)
}
