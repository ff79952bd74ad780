//! Adding attributes to an earlier import. No file is kept, so they come with the same texts once more.

use std::collections::HashSet;

use waggle_core::{Refusal, attributes, ids::ImportId, phrase};
use waggle_db::Conn;
use waggle_platform::{App, Result};

use super::{staging::Pending, store};
use crate::{Event, closing};

/// The attributes of a file that the earlier import of its texts lacks.
pub struct Enrichment {
    pub import: ImportId,
    /// Among the batch's attributes.
    places: Vec<usize>,
    /// Each with its place among the batch's entries.
    responses: Vec<(uuid::Uuid, usize)>,
}

impl Enrichment {
    pub async fn find(conn: &mut Conn, pending: &Pending) -> Result<Option<Self>> {
        let Some((import, first_number, imported)) = store::same_texts(conn, pending).await? else {
            return Ok(None);
        };
        let batch = &pending.batch;
        let held: HashSet<_> =
            store::attribute_names(conn, import).await?.iter().map(|name| attributes::key(name)).collect();
        let is_new = |&place: &usize| !held.contains(&attributes::key(&batch.attributes[place]));
        let places: Vec<_> = (0..batch.attributes.len()).filter(is_new).collect();
        if places.is_empty() {
            return Ok(None);
        }
        let (mut responses, mut authors, mut people) = (Vec::new(), HashSet::new(), HashSet::new());
        for (id, number, author, start) in store::responses(conn, import).await? {
            let place = (number - first_number) as usize;
            let entry = batch
                .entries
                .get(place)
                .filter(|entry| entry.text.starts_with(&start))
                .ok_or_else(differs)?;
            responses.push((id.0, place));
            authors.insert(author);
            people.insert(entry.person);
        }
        if imported as usize != batch.entries.len() || authors.len() != people.len() {
            return Err(differs().into());
        }
        Ok(Some(Self { import, places, responses }))
    }

    pub fn names(&self, pending: &Pending) -> Vec<String> {
        self.places.iter().map(|&place| pending.batch.attributes[place].clone()).collect()
    }

    pub async fn store(&self, app: &App, pending: &Pending) -> Result<()> {
        for &place in &self.places {
            store::insert_values(&app.db, &pending.batch, place, self.responses.iter().copied()).await?;
        }
        let mut tx = app.db.write().await?;
        closing::lock(&mut tx, pending.conversation).await?;
        pending.claim(&mut tx, self.import.0).await?;
        for name in self.names(pending) {
            store::list_attribute(&mut tx, self.import, &name).await?;
        }
        Event::AnalysisUpdated.emit(&mut tx, pending.conversation)?;
        Ok(tx.commit().await?)
    }
}

fn differs() -> Refusal {
    let sentence = phrase!("import-differs");
    Refusal::invalid("attribute", sentence)
}
