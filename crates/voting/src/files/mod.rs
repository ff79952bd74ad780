//! Elections into and out of files.

mod routes;

use rand::seq::SliceRandom;
use sha2::{Digest, Sha256};
use uuid::Uuid;
use waggle_conversations::{Access, Upload, rounds};
use waggle_core::{
    ErrorCode,
    conversations::{ConversationType, ElectionImport, NewConversation},
    ids::{ConversationId, PaperBatchId},
    phrase,
    rules::Allocation,
    votes::Ballot,
};
use waggle_count::Election;
use waggle_files::elections::{self, ElectionFile, ballots, blt, pabulib};
use waggle_people::hives::Membership;
use waggle_platform::{App, Error, Result, http::IdempotencyKey, reader};

pub use self::routes::routes;
use crate::{
    counting::{self, BallotBox},
    entered, results, store,
};

/// Ballots for each transaction, so that voters elsewhere never wait long.
const CHUNK: usize = 2_000;

#[derive(Clone, Copy)]
enum Format {
    Ballots,
    Pabulib,
    Blt,
}

async fn export(app: &App, access: &Access, format: Format) -> Result<String> {
    results::check_may_list_ballots(access)?;
    counting::settle(app, access.id()).await?;
    let mut conn = app.db.snapshot().await?;
    let outcome = counting::outcome(&mut conn, &access.conversation).await?;
    let (stored, title) =
        (BallotBox::read(&mut conn, &access.conversation).await?, access.conversation.title.clone());
    drop(conn);
    let write = move |election: &Election, receipts: &[String]| match format {
        Format::Ballots => Some(ballots::write(election, receipts)),
        Format::Blt => blt::write(&title, election),
        Format::Pabulib => {
            let wins = |&place: &usize| outcome.winner_ids.contains(&election.proposals[place].response_id);
            pabulib::write(&title, election, &Vec::from_iter((0..election.proposals.len()).filter(wins)))
        }
    };
    let written = stored.open(outcome.lot, write).await?;
    Ok(written.ok_or_else(|| ErrorCode::WrongFormat.because(phrase!("election-wrong-format")))?)
}

/// An election that is read and counted, and ready to be stored.
struct Counted {
    file: ElectionFile,
    fingerprint: Vec<u8>,
    /// Receipts and JSON.
    ballots: Vec<(String, String)>,
    outcome: String,
}

fn read_and_count(upload: &Upload, allocation: Option<Allocation>) -> Result<Counted> {
    let bytes = upload.file("file")?.bytes;
    let mut file = elections::read_foreign(bytes, allocation)?;
    let election = &mut file.election;
    election.proposals.iter_mut().for_each(|item| item.response_id = Uuid::new_v4().into());
    let (outcome, mut all) = (store::wordless(waggle_count::count(election))?, Vec::new());
    for cast in std::mem::take(&mut election.ballots) {
        let ballot: Ballot =
            cast.marks.iter().map(|&(place, n)| (election.proposals[place].response_id, n)).collect();
        all.extend(std::iter::repeat_n(serde_json::to_string(&ballot)?, cast.copies as usize));
    }
    // The file's order may be that of a register, or of the time of voting.
    all.shuffle(&mut rand::rng());
    let receipt = |number: usize| format!("F000-0000-{:04}-{:04}", number / 10_000, number % 10_000);
    let ballots = (1..).map(receipt).zip(all).collect();
    Ok(Counted { file, fingerprint: Sha256::digest(bytes).to_vec(), ballots, outcome })
}

/// It is stored out of sight, and appears whole or not at all.
async fn import(
    app: &App,
    member: Membership,
    idempotency: IdempotencyKey,
    allocation: Option<Allocation>,
    upload: Upload,
) -> Result<ElectionImport> {
    member.caller.check_person()?;
    upload.check_fields(&["file"])?;
    let read = move || Ok::<_, Error>((read_and_count(&upload, allocation)?, upload.into_turn()));
    let (Counted { file, fingerprint, ballots, outcome }, _turn) =
        tokio::task::spawn_blocking(read).await??;
    let (id, batch): (ConversationId, PaperBatchId) = (Uuid::new_v4().into(), Uuid::new_v4().into());
    let ElectionFile { title, election, notes, .. } = file;
    let notes: Vec<_> = notes.into_iter().map(reader::say).collect();
    let made = |conversation_id| {
        let (proposals, ballots, notes) = (election.proposals.len(), ballots.len(), notes.clone());
        ElectionImport { conversation_id, proposals, ballots, notes }
    };
    // A rehearsal, rolled back, finds a repeat.
    let request = (fingerprint, allocation);
    let rehearsed = idempotency.claim_as(&mut app.db.write().await?, &request, id.0).await?;
    if !rehearsed.is_new {
        return Ok(made(rehearsed.id()));
    }
    let input = NewConversation {
        kind: ConversationType::Decide,
        description: Some(notes.join("\n")),
        ..NewConversation::understand(
            member.hive,
            title.unwrap_or_else(|| reader::say(phrase!("election-title"))),
        )
    };
    let mut tx = app.db.write().await?;
    let vote =
        rounds::stage_import(&mut tx, id, member.caller.id(), &input, (election.rules, &election.proposals))
            .await?;
    for chunk in ballots.chunks(CHUNK) {
        tx.commit().await?;
        tx = app.db.write().await?;
        entered::insert(&mut tx, id, batch, chunk).await?;
    }
    let claim = idempotency.claim_as(&mut tx, &request, id.0).await?;
    if claim.is_new {
        Membership::load(&mut tx, member.caller, member.hive).await?;
        entered::insert_batch(&mut tx, id, batch, None, ballots.len()).await?;
        store::freeze(&mut tx, id).await?;
        store::keep_outcome(&mut tx, id, &outcome).await?;
        rounds::publish_import(&mut tx, &vote).await?;
    }
    tx.commit().await?;
    Ok(made(claim.id()))
}
