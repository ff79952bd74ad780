//! The ids of what Waggle stores; `research` declares its own. All are random, so none tells when it was made.

crate::macros::ids! {
    /// A seat that agents hold in a hive.
    AgentRoleId,
    /// An argument on a proposal.
    CommentId,
    ConversationId,
    DecisionGroupId,
    DecisionId,
    DecisionMessageId,
    DecisionOptionId,
    GrantId,
    /// A guest link or a personal ballot link.
    GuestLinkId,
    HiveId,
    ImportId,
    InviteId,
    LogEntryId,
    MessageId,
    ModerationId,
    NoticeId,
    PaperBatchId,
    /// Whoever a response, feedback or ballot belongs to, within one conversation.
    ParticipantId,
    PictureId,
    PollId,
    PollOptionId,
    PushSubscriptionId,
    ReportLinkId,
    ResponseId,
    RoomId,
    SessionId,
    TokenId,
    /// A hosted agent's turn.
    TurnId,
    UserId,
    WebhookDeliveryId,
    WebhookId,
}
