//! Who may call each route. A route that is missing here fails the tests.

use super::Who::{self, *};

/// The route, the least standing that it takes, and whether a guest of the conversation may call it.
///
/// Each `{…}` is filled in from [`World`](super::world::World), by the path segment before it.
#[rustfmt::skip]
pub const ROUTES: &[(&str, Who, bool)] = &[
    // Route                                                    Who          Guest
    ("GET /api/server",                                         Public,      true),
    ("POST /api/auth/register",                                 Public,      true),
    ("POST /api/auth/login",                                    Public,      true),
    ("POST /api/auth/refresh",                                  Public,      true),
    ("POST /api/auth/logout",                                   Public,      true),
    ("POST /api/auth/oidc/start",                               Public,      true),
    ("POST /api/auth/oidc/finish",                              Public,      true),
    ("POST /api/auth/sign-in-links",                            SignedIn,    false),
    ("POST /api/sign-in-links/{token}/redeem",                  Public,      true),
    ("GET /api/me",                                             SignedIn,    true),
    ("PATCH /api/me",                                           SignedIn,    true),
    ("DELETE /api/me",                                          SignedIn,    true),
    ("GET /api/me/export",                                      SignedIn,    true),
    ("POST /api/tokens",                                        SignedIn,    false),
    ("GET /api/tokens",                                         SignedIn,    false),
    ("DELETE /api/tokens/{id}",                                 Owner,       false),

    ("GET /api/ws",                                             Public,      true),
    ("GET /api/events",                                         Member,      true),

    ("POST /api/hives",                                         SignedIn,    false),
    ("GET /api/hives",                                          SignedIn,    true),
    ("GET /api/hives/{id}",                                     Member,      false),
    ("PATCH /api/hives/{id}",                                   Facilitator, false),
    ("GET /api/hives/{id}/members",                             Member,      false),
    ("PATCH /api/hives/{id}/members/{userId}",                  Facilitator, false),
    ("DELETE /api/hives/{id}/members/{userId}",                 Facilitator, false),
    ("POST /api/hives/{id}/leave",                              Member,      false),
    ("POST /api/hives/{id}/invites",                            Facilitator, false),
    ("GET /api/hives/{id}/invites",                             Facilitator, false),
    ("DELETE /api/hives/{id}/invites/{inviteId}",               Facilitator, false),
    ("GET /api/invites/{token}",                                Public,      true),
    ("POST /api/invites/{token}/accept",                        SignedIn,    false),

    ("POST /api/conversations",                                 Member,      false),
    ("GET /api/hives/{id}/conversations",                       Member,      false),
    ("GET /api/conversations/{id}",                             Member,      true),
    ("PATCH /api/conversations/{id}",                           Facilitator, false),

    ("POST /api/conversations/{id}/responses",                  Member,      true),
    ("GET /api/conversations/{id}/responses",                   Member,      true),
    ("POST /api/conversations/{id}/responses/bulk",             Facilitator, false),
    ("POST /api/conversations/{id}/feedback",                   Member,      true),
    ("GET /api/responses/{id}",                                 Member,      true),
    ("PATCH /api/responses/{id}",                               Facilitator, false),
    ("DELETE /api/responses/{id}",                              Facilitator, false),
    ("PUT /api/responses/{id}/like",                            Member,      true),
    ("DELETE /api/responses/{id}/like",                         Member,      true),

    ("GET /api/conversations/{id}/votes",                       Member,      false),
    ("POST /api/conversations/{id}/votes",                      Member,      false),
    ("PUT /api/conversations/{id}/votes",                       Member,      false),
    ("DELETE /api/conversations/{id}/votes",                    Member,      false),
    ("GET /api/conversations/{id}/results",                     Member,      true),
    ("GET /api/conversations/{id}/ballots",                     Member,      false),

    ("POST /api/responses/{id}/moderation",                     Facilitator, false),
    ("POST /api/responses/{id}/merge",                          Facilitator, false),
    ("GET /api/conversations/{id}/moderation",                  Facilitator, false),
    ("POST /api/conversations/{id}/moderation",                 Facilitator, false),
    ("GET /api/conversations/{id}/moderation/log",              Facilitator, false),

    ("POST /api/conversations/{id}/guest-links",                Facilitator, false),
    ("GET /api/conversations/{id}/guest-links",                 Facilitator, false),
    ("DELETE /api/conversations/{id}/guest-links/{linkId}",     Facilitator, false),
    ("POST /api/conversations/{id}/ballot-links",               Facilitator, false),
    ("GET /api/conversations/{id}/ballot-links",                Facilitator, false),
    ("DELETE /api/conversations/{id}/ballot-links/{linkId}",    Facilitator, false),
    ("GET /api/guest-links/{token}",                            Public,      true),
    ("POST /api/guest-links/{token}/join",                      Public,      true),

    // Analysis
    ("GET /api/conversations/{id}/analysis",                    Member,      true),
    ("POST /api/conversations/{id}/analysis",                   Facilitator, false),
    ("GET /api/conversations/{id}/analysis/map",                Member,      true),
    ("GET /api/conversations/{id}/analysis/people",             Member,      true),
    ("GET /api/conversations/{id}/analysis/breakdown",          Member,      true),
    ("POST /api/conversations/{id}/analysis/edits",             Facilitator, false),
    ("POST /api/conversations/{id}/similar-responses",          Member,      true),
    ("GET /api/conversations/{id}/next-statement",              Member,      true),
    ("GET /api/conversations/{id}/shortlist",                   Member,      true),
    ("PUT /api/conversations/{id}/shortlist",                   Facilitator, false),

    // Imports, exports and reports
    ("POST /api/conversations/{id}/imports",                     Facilitator, false),
    ("GET /api/conversations/{id}/imports",                      Facilitator, false),
    ("DELETE /api/imports/{id}",                                 Facilitator, false),
    ("POST /api/hives/{id}/import-previews",                     Member,      false),
    ("POST /api/hives/{id}/polis-imports",                       Member,      false),
    ("POST /api/conversations/{id}/reports",                     Facilitator, false),
    ("GET /api/conversations/{id}/reports",                      Member,      true),
    ("GET /api/conversations/{id}/reports/{version}",            Member,      true),
    ("GET /api/conversations/{id}/report-preview",               Member,      true),
    ("GET /api/conversations/{id}/linked-report",                Member,      true),
    ("GET /api/hives/{id}/problem-reports",                      Member,      false),
    ("POST /api/conversations/{id}/report-links",                Facilitator, false),
    ("GET /api/conversations/{id}/report-links",                 Facilitator, false),
    ("DELETE /api/conversations/{id}/report-links/{linkId}",     Facilitator, false),
    ("GET /r/{token}",                                           Public,      true),
    ("GET /api/report.css",                                      Public,      true),
    ("GET /api/conversations/{id}/exports/responses.csv",        Facilitator, false),
    ("GET /api/conversations/{id}/exports/participants.csv",     Facilitator, false),
    ("GET /api/conversations/{id}/exports/report.html",          Facilitator, false),
    ("GET /api/conversations/{id}/exports/report.md",            Facilitator, false),
    ("GET /api/conversations/{id}/exports/ballots.csv",          Member,      false),

    // Agents
    ("POST /api/hives/{id}/agents",                             Facilitator, false),
    ("GET /api/hives/{id}/agents",                              Member,      false),
    ("POST /api/hives/{id}/agents/{agentId}/rotate",            Facilitator, false),
    ("DELETE /api/hives/{id}/agents/{agentId}",                 Facilitator, false),
    ("GET /api/agent",                                          SignedIn,    false),

    // Rooms and polls
    ("POST /api/hives/{id}/rooms",                              Member,      false),
    ("GET /api/hives/{id}/rooms",                               Member,      false),
    ("GET /api/rooms/{id}",                                     Member,      false),
    ("PATCH /api/rooms/{id}",                                   Member,      false),
    ("PUT /api/rooms/{id}/read",                                Member,      false),
    ("POST /api/rooms/{id}/messages",                           Member,      false),
    ("GET /api/rooms/{id}/messages",                            Member,      false),
    ("GET /api/messages/{id}",                                  Member,      false),
    ("POST /api/messages/{id}/retry",                           Member,      false),
    ("POST /api/rooms/{id}/agents",                             Member,      false),
    ("GET /api/rooms/{id}/agents",                              Member,      false),
    ("DELETE /api/rooms/{id}/agents/{agentId}",                 Member,      false),
    ("POST /api/rooms/{id}/polls",                              Member,      false),
    ("GET /api/rooms/{id}/polls",                               Member,      false),
    ("GET /api/polls/{id}",                                     Member,      false),
    ("POST /api/polls/{id}/vote",                               Member,      false),
    ("POST /api/polls/{id}/close",                              Facilitator, false),
    ("GET /api/polls/{id}/votes",                               Member,      false),
    ("GET /api/hives/{id}/poll-stats",                          Member,      false),

    // Decisions

    // Research
];
