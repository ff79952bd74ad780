//! What a facilitator adds to a report, and the masks over personal details in what goes out.
//!
//! | Route under `/api/conversations/{id}` | Body → answer |
//! |---|---|
//! | `GET /reports/{version}/outline` | → [`ReportOutline`] |
//! | `POST /reports/{version}/edits` | [`ReportEdit`] → [`ReportOutline`] |
//! | `GET /reports/{version}/texts?responses=` | → [`OutgoingTexts`] |
//! | `PUT /reports/{version}/masks` | [`MaskChange`] → [`OutgoingText`] |
//! | `POST /reports/{version}/share` | → [`ReportVersion`](crate::reports::ReportVersion) |

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{analysis::Quote, ids::ResponseId, macros::words};

words! {
    pub enum DetailKind {
        Email = "email",
        Id = "id",
        Address = "address",
        Postcode = "postcode",
        Phone = "phone",
        Name = "name",
        /// Whatever else a facilitator masks.
        Other = "other",
    }
}

/// A part of a text that does not go out. Places count Unicode characters from 0, and `end` is just past the part.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Mask {
    pub start: usize,
    pub end: usize,
    pub kind: DetailKind,
}

impl Mask {
    pub fn over(range: Range<usize>, kind: DetailKind) -> Self {
        Self { start: range.start, end: range.end, kind }
    }
}

/// The masks in order, with those that overlap made one. It has the kind of the longest of them.
pub fn united(mut masks: Vec<Mask>) -> Vec<Mask> {
    masks.sort_by_key(|mask| (mask.start, mask.kind));
    let (mut all, mut longest) = (Vec::<Mask>::new(), 0);
    for mask in masks.into_iter().filter(|mask| mask.start < mask.end) {
        let length = mask.end - mask.start;
        match all.last_mut().filter(|last| mask.start < last.end) {
            Some(last) => {
                last.end = last.end.max(mask.end);
                if length > longest {
                    (last.kind, longest) = (mask.kind, length);
                }
            }
            None => {
                all.push(mask);
                longest = length;
            }
        }
    }
    all
}

/// A text in pieces, each with its place and the mask that covers it. The masks are [`united`].
pub fn pieces(text: &str, masks: &[Mask]) -> Vec<(usize, String, Option<Mask>)> {
    let (mut letters, mut at, mut all) = (text.chars(), 0, Vec::new());
    for mask in masks {
        all.push((at, letters.by_ref().take(mask.start.saturating_sub(at)).collect(), None));
        all.push((mask.start, letters.by_ref().take(mask.end - mask.start).collect(), Some(*mask)));
        at = mask.end;
    }
    all.push((at, letters.collect::<String>(), None));
    all.retain(|(_, piece, _)| !piece.is_empty());
    all
}

/// A response, a theme's name, a label from a file or a model's passage, which a report shows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct OutgoingText {
    /// The same for the same words, in every version.
    pub id: String,
    /// The response's number. Null for any other text.
    pub number: Option<i64>,
    /// Unmasked.
    pub text: String,
    pub masks: Vec<Mask>,
    /// Whether a facilitator set the masks.
    pub changed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct OutgoingTexts {
    /// Responses by number, and then the rest.
    pub texts: Vec<OutgoingText>,
    /// True when the name model could not be had. More is then masked, and a name in small letters may be missed.
    pub without_model: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct MaskChange {
    /// The `id` of one of the version's texts.
    pub text_id: String,
    /// All of the text's masks, for every version and link. Null goes back to those that were found.
    pub masks: Option<Vec<Mask>>,
}

/// One change to a draft. Later versions start with it too.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum ReportEdit {
    /// Blank takes it away.
    Foreword {
        text: String,
    },
    /// What is being done about a theme. Blank takes it away.
    Answer {
        theme: String,
        text: String,
    },
    /// One of a theme's `quotes` gives way to one of its `spares`, or with null to none.
    Swap {
        theme: String,
        quote: Option<ResponseId>,
        with: Option<ResponseId>,
    },
    LeaveOut {
        section: String,
    },
    PutBack {
        section: String,
    },
}

/// What can be changed in a version.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ReportOutline {
    pub foreword: String,
    pub sections: Vec<OutlineSection>,
    /// Answers to themes that this version no longer has, so that they can be moved. They have no name.
    pub stray_answers: Vec<OutlineTheme>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct OutlineSection {
    pub id: String,
    pub title: String,
    /// True for the method, which cannot be left out.
    pub required: bool,
    pub left_out: bool,
    pub themes: Vec<OutlineTheme>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct OutlineTheme {
    pub id: String,
    pub name: String,
    pub answer: String,
    pub quotes: Vec<Quote>,
    /// What could be quoted instead.
    pub spares: Vec<Quote>,
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn united_masks_cover_what_each_did_and_the_pieces_make_up_the_text(
            text in ".{0,30}",
            spans in prop::collection::vec((0..30usize, 0..30usize), 0..6),
        ) {
            let masks: Vec<_> = spans.iter().map(|&(start, end)| Mask::over(start..end, DetailKind::Name)).collect();
            let pieces = pieces(&text, &united(masks));
            prop_assert_eq!(&pieces.iter().map(|piece| piece.1.as_str()).collect::<String>(), &text);
            let covered = pieces.iter().flat_map(|(_, piece, mask)| piece.chars().map(|_| mask.is_some()));
            for (at, is_covered) in covered.enumerate() {
                prop_assert_eq!(is_covered, spans.iter().any(|&(start, end)| (start..end).contains(&at)));
            }
        }
    }
}
