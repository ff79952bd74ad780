//! The one set of controls. A plain button is `<button class="button">`: see `styles/controls`.

mod arrivals;
mod confirm;
mod copy;
mod dialog;
mod edited;
mod fields;
mod form;
mod icon;
mod linked;
mod menu;
mod page;
mod qr;
mod states;
mod tabs;
pub mod time;
pub mod toast;

pub use arrivals::{Arrivals, steady};
pub use confirm::{Confirm, ConfirmDialog};
pub use copy::CopyField;
pub use dialog::Dialog;
pub use edited::{Edited, Unsaved};
pub use fields::{
    Check, Choice, Choices, FileField, SearchBox, Select, SelectField, TextArea, TextField, choice_card,
};
pub use form::{Form, Submit};
pub use icon::Icon;
pub use linked::{code, link, linked};
pub use menu::{Menu, MenuItem, MenuLink};
pub use page::{PageHeader, Panel, avatar, brand, doorway, figure, not_found};
pub use qr::QrCode;
pub use states::{Empty, Failure, Loading, MoreWhenSeen, Notice, Tone};
pub use tabs::{NavLink, Tabs};
pub use time::{Ago, Countdown, ago, countdown, deadline, start_clock};
