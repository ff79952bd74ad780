//! The stated limits; `research` has two of its own. Lengths count characters, not bytes.

use crate::{ErrorCode, Phrase, Refusal};

pub const TITLE: usize = 300;
pub const DESCRIPTION: usize = 5_000;
pub const RESPONSE: usize = 5_000;
/// Past this length the composer suggests one idea per response.
pub const RESPONSE_SUGGESTED: usize = 500;
/// The name of a person, hive, token or theme.
pub const NAME: usize = 100;
pub const REASON: usize = 500;
pub const EMAIL: usize = 254;
pub const PASSWORD_MIN: usize = 8;
pub const PASSWORD_MAX: usize = 1_024;
pub const IDEMPOTENCY_KEY: usize = 255;

/// A message in a room or in a decision's thread.
pub const MESSAGE: usize = 8_000;
pub const POLL_OPTIONS: usize = 12;
/// In a poll that is made with a tool.
pub const AGENT_POLL_OPTIONS: usize = 6;
/// The description of a poll's option, or the reason for a vote.
pub const POLL_NOTE: usize = 1_000;

pub const PAGE_DEFAULT: u32 = 50;
pub const PAGE_MAX: u32 = 500;
/// Proposals pasted, or responses moderated, in one request.
pub const BULK: usize = 500;
/// Ballot links made in one request.
pub const BALLOT_LINKS: usize = 5_000;

pub const DECISION_CONTEXT: usize = 50_000;
pub const DECISION_OPTIONS: usize = 20;
/// How deeply an action's arguments are nested.
pub const ACTION_DEPTH: usize = 20;
/// In one list of a policy or a decision.
pub const APPROVERS: usize = 50;
/// In one hive.
pub const APPROVAL_POLICIES: usize = 500;
/// In one hive.
pub const GRANTS: usize = 500;
/// That one person gets pushes on. A further one takes the place of the oldest.
pub const PUSH_DEVICES: usize = 20;
/// Decisions asked together.
pub const DECISION_GROUP: usize = 20;
/// How long one call waits for a decision. MCP clients give up at about 60 seconds.
pub const WAIT_SECONDS: u32 = 45;
/// In one hive.
pub const WEBHOOKS: usize = 20;
pub const URL: usize = 2_000;

/// That one person belongs to.
pub const HIVES: usize = 500;
/// That one person holds. It also keeps a chain of tokens within what SQLite can delete in one cascade.
pub const API_TOKENS: usize = 500;
/// In one hive.
pub const ROOMS: usize = 2_000;
/// In one hive.
pub const AGENTS: usize = 5_000;
/// In one conversation.
pub const PROPOSALS: usize = 5_000;
/// In a ranked vote, whose result holds a total for each at each stage.
pub const CANDIDATES: usize = 500;
/// On one proposal.
pub const COMMENTS: usize = 500;
pub const COMMENT: usize = 2_000;
pub const PICTURE_BYTES: usize = 500_000;
/// One voter's, in a quadratic vote.
pub const CREDITS: u32 = 10_000;
/// Paper ballots entered in one request.
pub const PAPER_BALLOTS: usize = 5_000;
/// Ballot links sent by email in one request.
pub const BALLOT_EMAILS: usize = 1_000;
/// In one codebook.
pub const CODES: usize = 300;
/// Versions of one conversation's report.
pub const REPORTS: usize = 500;
pub const FOREWORD: usize = 10_000;
/// Under one theme of a report.
pub const ANSWER: usize = 5_000;
/// The themes that have an answer or chosen quotes, over all versions.
pub const EDITED_THEMES: usize = 1_000;
/// Languages that one conversation or proposal is given in.
pub const TRANSLATIONS: usize = 20;

pub const JSON_BYTES: usize = 1 << 20;
pub const SOCKET_FRAME_BYTES: usize = 128 << 10;
pub const SUBSCRIPTIONS: usize = 200;

pub const IMPORT_BYTES: usize = 100_000_000;
/// One imported response, which may be a whole letter.
pub const IMPORT_TEXT: usize = 50_000;
pub const IMPORT_RESPONSES: usize = 100_000;
pub const IMPORT_ATTRIBUTES: usize = 20;
pub const IMPORT_HEADER_ROWS: usize = 3;
/// In an XLS or ODS workbook, the empty ones between them included.
pub const IMPORT_CELLS: usize = 5_000_000;
pub const IMPORT_PEOPLE: usize = 1_000_000;
pub const IMPORT_VOTES: usize = 5_000_000;
pub const IMPORT_BALLOTS: usize = 500_000;
/// Choices on all of an imported election's ballots together.
pub const IMPORT_MARKS: usize = 10_000_000;
/// That an imported ballot gives one proposal.
pub const IMPORT_POINTS: i64 = 1_000_000;

/// Refuses a change that would make `total` of something, where `limit` is the most.
pub fn check_total(total: usize, limit: usize, sentence: fn(usize) -> Phrase) -> Result<(), Refusal> {
    if total <= limit {
        return Ok(());
    }
    Err(ErrorCode::LimitReached.because(sentence(limit)).with(serde_json::json!({ "limit": limit })))
}
