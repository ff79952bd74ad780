//! A conversation's responses, codings and participants as CSV.

mod coded;
mod routes;

use waggle_conversations::{Facilitator, participants};
use waggle_core::ids::ParticipantId;
use waggle_files::writer::{
    CsvWriter,
    Value::{Own, Text},
};
use waggle_platform::{App, Result};

pub use self::routes::routes;
use crate::analysis;

async fn participants(app: &App, access: &Facilitator) -> Result<String> {
    let findings = analysis::up_to_date(app, access.id()).await?;
    let (people, app) = (participants::published(&mut app.db.read().await?, access.id()).await?, app.clone());
    let write = move || {
        let mut people: Vec<_> =
            people.into_iter().map(|(id, external)| (pseudonym(&app, id), id, external)).collect();
        // The order of arrival would tell who is who.
        people.sort();
        let mut csv = CsvWriter::new(&["participant", "external_id", "group", "x", "y"]);
        for (pseudonym, id, external) in people {
            let placed = findings.opinions().and_then(|opinions| opinions.person(&id));
            let group =
                placed.and_then(|person| person.group).map(|group| group.to_string()).unwrap_or_default();
            let [x, y] =
                placed.map(|person| person.place.map(|part| format!("{part:.4}"))).unwrap_or_default();
            csv.row(&[
                Own(&pseudonym),
                Text(external.as_deref().unwrap_or_default()),
                Own(&group),
                Own(&x),
                Own(&y),
            ]);
        }
        csv.finish()
    };
    Ok(tokio::task::spawn_blocking(write).await?)
}

/// The same in every export of this conversation, and found nowhere else.
fn pseudonym(app: &App, id: ParticipantId) -> String {
    let secret = app.signer.derive("pseudonym", id.0.as_bytes());
    "p".chars().chain(secret.chars().filter(char::is_ascii_alphanumeric).take(12)).collect()
}
