//! Polls: making one, the card that shows it in its room, and their figures.

mod card;
mod figures;
mod form;
mod origin;
mod own;
mod voters;

pub(super) use card::card;
pub(super) use figures::statistics_page;
pub(super) use form::form;
