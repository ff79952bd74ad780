//! What is made from a conversation: its themes, codebook, opinion groups, reports and exports.

mod analysis;
mod coding;
mod exports;
mod hooks;
pub mod reports;

use waggle_conversations::hooks::FindingHooks;
use waggle_platform::{feature::Feature, jobs::Handler};

pub use self::analysis::{Memory, Pace, upgrade::upgrade};

pub fn feature() -> Feature {
    Feature::default()
        .routes("Analysis", analysis::routes)
        .routes("Coding", coding::routes)
        .routes("Reports", reports::routes)
        .routes("Exports", exports::routes)
        .jobs([
            Handler::of::<analysis::Analyse>(),
            Handler::of::<analysis::AwaitModel>(),
            Handler::of::<analysis::undoing::ForgetNames>(),
            Handler::of::<reports::Write>(),
            Handler::of::<reports::Redact>(),
        ])
        .state(analysis::Memory::default())
        .state(reports::Turns::default())
        .hooks::<dyn FindingHooks>(&hooks::Hooks)
}
