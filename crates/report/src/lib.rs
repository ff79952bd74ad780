//! Facts in; a report as HTML, Markdown or a Word file out.
//!
//! [`understand`] and [`decide`] compute every number and write a [`Document`], which is what gets stored. A document
//! refers to responses by id and holds none of their texts: [`html`], [`markdown`] and [`docx`] are given the [`Texts`]
//! that may still be shown, and blank the rest; [`Document::redact`] takes out what was made from those.
//! [`Document::edit`] adds a facilitator's [`Edits`], and [`Document::mask`] covers personal details.
//! [`prose`] lets a chat model add passages, and checks them. [`workbook`] writes the analysis for Excel, and
//! [`message`] renders a chat message.

pub mod decide;
mod document;
pub mod docx;
mod edits;
pub mod html;
mod line;
pub mod markdown;
mod masking;
pub mod message;
mod name_sources;
pub mod prose;
mod redaction;
#[cfg(test)]
mod tests;
pub mod understand;
mod upgrade;
mod voice;
pub mod workbook;

pub use self::{
    document::{Document, Heading},
    edits::Edits,
    line::Texts,
    masking::{Origin, Outgoing},
    redaction::Remains,
    upgrade::Today,
};
