//! Taking part by a link, with no account: joining, staying the same guest, and the page that a guest sees.

use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::accounts::Session;
use waggle_core::guests::{Joined, LinkKind, LinkPreview};
use waggle_core::ids::ConversationId;

use super::{ConversationContext, context, frame};
use crate::accounts::with_account;
use crate::api::session::{self, Standing};
use crate::api::{self, ApiError, Done};
use crate::browser::storage;
use crate::route;
use crate::ui::{self, Failure, Loading};

/// Where the pass for a conversation is kept: the answer to joining it.
fn pass_key(id: ConversationId) -> String {
    format!("guest:{id}")
}

fn pass(id: ConversationId) -> Option<Joined> {
    // `start.js` takes any entry for a pass, so one that cannot be read must go.
    api::parse(&storage::get(&pass_key(id))?).inspect_err(|_| storage::set(&pass_key(id), "")).ok()
}

fn keep_pass(id: ConversationId, pass: &Joined) {
    storage::set(&pass_key(id), &serde_json::to_string(pass).unwrap_or_default());
}

/// The conversation at this address, if this browser is a guest there.
pub fn visited() -> Option<ConversationId> {
    let path = route::path();
    let id = route::part(&path, 3).parse().ok().filter(|_| route::part(&path, 2) == "conversations")?;
    pass(id).map(|_| id)
}

pub fn join_page(token: &str) -> AnyView {
    let token = StoredValue::new(token.to_owned());
    with_account(move |signed_in| {
        let failure = RwSignal::new(None);
        let start = move || {
            failure.set(None);
            let token = token.get_value();
            spawn_local(async move {
                match join(&token, signed_in).await {
                    Ok(link) => {
                        _ = route::redirect(format!(
                            "/hives/{}/conversations/{}",
                            link.hive_slug, link.conversation_id
                        ))
                    }
                    Err(error) => failure.set(Some(error)),
                }
            });
        };
        start();
        (move || match failure.get() {
            Some(error) => ui::doorway(view! { <Failure error retry=start /> }.into_any()),
            None => view! { <Loading /> }.into_any(),
        })
        .into_any()
    })
}

async fn join(token: &str, signed_in: bool) -> Result<LinkPreview, ApiError> {
    let path = format!("/api/guest-links/{token}");
    let link: LinkPreview = api::get(path.clone()).bearer(None).send().await?;
    let id = link.conversation_id;
    let held = pass(id);
    if link.kind == LinkKind::Shared {
        // The code on the wall must not cost anyone their ballot link, or a member their name.
        if let Some(ballot) = held.clone().filter(|held| held.link.kind == LinkKind::Ballot)
            && !is_revoked(ballot).await
        {
            return Ok(link);
        }
        if signed_in && crate::hives::is_member(&link.hive_slug).await? {
            storage::set(&pass_key(id), "");
            return Ok(link);
        }
    }
    let same_guest = held.filter(|held| held.link.kind == link.kind).map(|held| held.token);
    keep_pass(id, &api::post(path + "/join").bearer(same_guest).send().await?);
    Ok(link)
}

/// The conversation alone, with none of the hive around it.
pub fn page(id: ConversationId) -> AnyView {
    let Some(Joined { token, user, link }) = pass(id) else { return ui::not_found() };
    session::act_as_guest(Session { token, user });
    let leave = move |_| {
        storage::set(&pass_key(id), "");
        _ = window().location().reload();
    };
    let back_to_account = move || {
        let signed_in = matches!(session::standing(), Standing::SignedIn(_));
        signed_in.then(|| view! { <button class="button small" on:click=leave>"Use my account"</button> })
    };
    view! {
        <header class="guest-bar no-print">
            {ui::brand()}
            <span class="grow" />
            <span class="badge">{if link.kind == LinkKind::Ballot { "Personal ballot" } else { "Guest" }}</span>
            {back_to_account}
        </header>
        <main class="guest">{context::open(id, conversation)}</main>
    }
    .into_any()
}

fn conversation() -> AnyView {
    // Someone who is signed in may be a member there, and becomes a guest only by following the link to it.
    if session::standing() == Standing::SignedOut
        && let Some(check) = admit_to_source(ConversationContext::current())
    {
        spawn_local(check);
    }
    frame::page()
}

/// Whether the viewer may open the conversation that this vote stands on. A ballot link admits to it too.
pub(super) fn may_open_source(context: ConversationContext) -> bool {
    pass(context.id).is_none_or(|pass| pass.link.kind == LinkKind::Ballot)
}

/// Someone who is a guest there already stays that guest, unless their link was revoked. Finding that out takes a
/// request, which is returned.
pub(super) fn admit_to_source(context: ConversationContext) -> Option<impl Future<Output = ()>> {
    let source = context.conversation.read().source_conversation_id?;
    let ballot = pass(context.id).filter(|_| may_open_source(context))?;
    let Some(held) = pass(source).filter(|held| held.user.id != ballot.user.id) else {
        keep_pass(source, &ballot);
        return None;
    };
    Some(async move {
        if is_revoked(held).await {
            keep_pass(source, &ballot);
        }
    })
}

async fn is_revoked(pass: Joined) -> bool {
    api::get("/api/me").bearer(Some(pass.token)).send::<Done>().await.is_err_and(|error| !error.is_passing())
}
