//! Facts in; a report as HTML or Markdown out.
//!
//! [`understand`] and [`decide`] compute every number and write a [`Document`], which is what gets stored. A document
//! refers to responses by id and holds none of their texts: [`html`] and [`markdown`] are given the [`Texts`] that may
//! still be shown, and blank the rest; [`Document::redact`] takes out what was made from those.
//! [`prose`] lets a chat model add passages, and checks them. [`message`] renders a
//! chat message.

pub mod decide;
mod document;
pub mod html;
mod line;
pub mod markdown;
pub mod message;
mod name_sources;
pub mod prose;
mod redaction;
#[cfg(test)]
mod tests;
pub mod understand;
mod upgrade;
mod voice;

pub use self::{
    document::{Document, Heading},
    line::Texts,
    redaction::Remains,
    upgrade::Today,
};
