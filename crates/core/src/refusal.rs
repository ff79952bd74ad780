//! The one shape of every failure, and the codes that clients can rely on.

use serde::{Deserialize, Serialize};

use crate::{Phrase, macros::words};

words! {
    /// A stable name for a failure. New codes may appear.
    pub enum ErrorCode {
        InvalidInput = "INVALID_INPUT",
        InvalidSource = "INVALID_SOURCE",
        AmbiguousColumn = "AMBIGUOUS_COLUMN",
        Unauthenticated = "UNAUTHENTICATED",
        NotHiveMember = "NOT_HIVE_MEMBER",
        Forbidden = "FORBIDDEN",
        InviteRequired = "INVITE_REQUIRED",
        AgentsCannotVote = "AGENTS_CANNOT_VOTE",
        NotAnApprover = "NOT_AN_APPROVER",
        NotFound = "NOT_FOUND",
        MethodNotAllowed = "METHOD_NOT_ALLOWED",
        AlreadyEscalated = "ALREADY_ESCALATED",
        AlreadyImported = "ALREADY_IMPORTED",
        AlreadyReminded = "ALREADY_REMINDED",
        AlreadyResolved = "ALREADY_RESOLVED",
        AlreadyRun = "ALREADY_RUN",
        Archived = "ARCHIVED",
        BallotElsewhere = "BALLOT_ELSEWHERE",
        BriefSealed = "BRIEF_SEALED",
        BudgetExceeded = "BUDGET_EXCEEDED",
        ChatNotSetUp = "CHAT_NOT_SET_UP",
        ConversationClosed = "CONVERSATION_CLOSED",
        CostsUnconfirmed = "COSTS_UNCONFIRMED",
        DecisionNotOpen = "DECISION_NOT_OPEN",
        EmailTaken = "EMAIL_TAKEN",
        FeedbackDisabled = "FEEDBACK_DISABLED",
        IdempotencyConflict = "IDEMPOTENCY_CONFLICT",
        InvalidBallot = "INVALID_BALLOT",
        /// The themes or the codebook are no longer as the request takes them to be.
        ThemesChanged = "THEMES_CHANGED",
        LastAdmin = "LAST_ADMIN",
        LeaseLost = "LEASE_LOST",
        LimitReached = "LIMIT_REACHED",
        MailNotSetUp = "MAIL_NOT_SET_UP",
        NegativeVotes = "NEGATIVE_VOTES",
        NoDiscussion = "NO_DISCUSSION",
        NestedResearch = "NESTED_RESEARCH",
        NotAProposal = "NOT_A_PROPOSAL",
        NotApproved = "NOT_APPROVED",
        NotDecideConversation = "NOT_DECIDE_CONVERSATION",
        NotUnderstandConversation = "NOT_UNDERSTAND_CONVERSATION",
        NoTie = "NO_TIE",
        NothingToRetry = "NOTHING_TO_RETRY",
        OfferDismissed = "OFFER_DISMISSED",
        PollClosed = "POLL_CLOSED",
        ReportShared = "REPORT_SHARED",
        ResponseLocked = "RESPONSE_LOCKED",
        ResponsesClosed = "RESPONSES_CLOSED",
        ResultsHidden = "RESULTS_HIDDEN",
        RoundExists = "ROUND_EXISTS",
        RulesLocked = "RULES_LOCKED",
        StaleGeneration = "STALE_GENERATION",
        TextChanged = "TEXT_CHANGED",
        VoteNotClosed = "VOTE_NOT_CLOSED",
        VotingNotOpen = "VOTING_NOT_OPEN",
        WrongFormat = "WRONG_FORMAT",
        TooLarge = "TOO_LARGE",
        RateLimited = "RATE_LIMITED",
        Internal = "INTERNAL",
        Unavailable = "UNAVAILABLE",
    }
}

impl ErrorCode {
    /// The HTTP status that goes with this code. A refusal by a rule or a state is 409.
    pub const fn status(self) -> u16 {
        match self {
            Self::InvalidInput | Self::InvalidSource | Self::AmbiguousColumn => 400,
            Self::Unauthenticated => 401,
            Self::NotHiveMember
            | Self::Forbidden
            | Self::InviteRequired
            | Self::AgentsCannotVote
            | Self::NotAnApprover => 403,
            Self::NotFound => 404,
            Self::MethodNotAllowed => 405,
            Self::TooLarge => 413,
            Self::RateLimited => 429,
            Self::Internal => 500,
            Self::Unavailable => 503,
            _ => 409,
        }
    }

    /// A refusal with this code and a sentence for people.
    pub fn because(self, sentence: Phrase) -> Refusal {
        Refusal { phrase: sentence, code: self, details: None }
    }
}

/// Why a request is not carried out, before it is put into its reader's words.
#[derive(Debug, Clone, PartialEq)]
pub struct Refusal {
    pub phrase: Phrase,
    pub code: ErrorCode,
    pub details: Option<serde_json::Value>,
}

/// Why a request was not carried out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = Refusal))]
#[serde(rename_all = "camelCase")]
pub struct WordedRefusal {
    /// A sentence for people, in the language that `Accept-Language` asks for, or else English. Its wording may change.
    #[cfg_attr(feature = "schema", schema(example = "That vote costs 3 credits, and you have 0 left."))]
    pub error: String,
    pub code: ErrorCode,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<serde_json::Value>,
}

impl Refusal {
    /// 400, naming the field at fault in `details`.
    pub fn invalid(field: &str, sentence: Phrase) -> Self {
        ErrorCode::InvalidInput.because(sentence).with(serde_json::json!({ "field": field }))
    }

    pub fn not_found(sentence: Phrase) -> Self {
        ErrorCode::NotFound.because(sentence)
    }

    pub fn forbidden(sentence: Phrase) -> Self {
        ErrorCode::Forbidden.because(sentence)
    }

    pub fn with(self, details: serde_json::Value) -> Self {
        Self { details: Some(details), ..self }
    }
}
