//! Taking part by a link, with no account: joining, staying the same guest, and the page that a guest sees.

use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::accounts::Session;
use waggle_core::guests::{Join, Joined, LinkKind, LinkPreview};
use waggle_core::ids::ConversationId;

use super::{ConversationContext, context, frame};
use crate::accounts::with_account;
use crate::api::session::{self, SignIn};
use crate::api::{self, ApiError, Done};
use crate::browser::storage;
use crate::ui::{self, Failure, Loading, toast};
use crate::{language, route};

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

pub(super) fn has_ballot_link(id: ConversationId) -> bool {
    pass(id).is_some_and(|pass| pass.link.kind == LinkKind::Ballot)
}

/// A link admits to every round of its vote. Someone who is a guest of the other round already stays that guest.
pub(super) fn admit_to_round(from: ConversationId, to: ConversationId) {
    if let Some(held) = pass(from).filter(|_| pass(to).is_none()) {
        keep_pass(to, &held);
    }
}

/// The conversation at this address, if this browser is a guest there.
pub fn visited() -> Option<ConversationId> {
    let path = route::path();
    let id = route::part(&path, 3).parse().ok().filter(|_| route::part(&path, 2) == "conversations")?;
    pass(id).map(|_| id)
}

/// What opening a link comes to.
enum Arrival {
    Admitted(LinkPreview),
    /// A slip, in a browser that has a vote there already. A family may share a phone.
    WhoIsThis,
}

/// A browser that is new to Waggle seldom comes here, because `start.js` has joined it already.
pub fn join_page(token: &str) -> AnyView {
    join_again(StoredValue::new(token.to_owned()))
}

later!(joining: fn join_again(token: StoredValue<String>) -> AnyView { joining(token) });

fn joining(token: StoredValue<String>) -> AnyView {
    with_account(move |signed_in| {
        let (failure, asking, answer) = (RwSignal::new(None), RwSignal::new(false), StoredValue::new(None));
        let start = move || {
            failure.set(None);
            asking.set(false);
            let (token, same_person) = (token.get_value(), answer.get_value());
            spawn_local(async move {
                match join(&token, signed_in, same_person).await {
                    Ok(Arrival::Admitted(link)) => {
                        _ = route::redirect(format!(
                            "/hives/{}/conversations/{}",
                            link.hive_slug, link.conversation_id
                        ))
                    }
                    Ok(Arrival::WhoIsThis) => asking.set(true),
                    Err(error) => failure.set(Some(error)),
                }
            });
        };
        let reply = Callback::new(move |same_person| {
            answer.set_value(Some(same_person));
            start();
        });
        start();
        (move || match failure.get() {
            Some(error) => ui::doorway(view! { <Failure error retry=start /> }.into_any()),
            None if asking.get() => who_is_this(reply),
            None => view! { <Loading /> }.into_any(),
        })
        .into_any()
    })
}

fn who_is_this(reply: Callback<bool>) -> AnyView {
    let question = view! {
        <h1>{t!("conversation-whose-slip-is-this")}</h1>
        <p class="muted">{t!("conversation-someone-is-already-taking")}</p>
        <button class="button primary" on:click=move |_| reply.run(true)>{t!("conversation-mine-i-am-same")}</button>
        <button class="button" on:click=move |_| reply.run(false)>{t!("conversation-someone-elses")}</button>
    };
    ui::doorway(question.into_any())
}

async fn join(token: &str, signed_in: bool, same_person: Option<bool>) -> Result<Arrival, ApiError> {
    let path = format!("/api/guest-links/{token}");
    let link: LinkPreview = api::get(path.clone()).bearer(None).send().await?;
    let (id, held) = (link.conversation_id, pass(link.conversation_id));
    let standing = match held.clone() {
        Some(held) if !is_revoked(held.clone()).await => Some(held),
        _ => None,
    };
    let has_slip = standing.as_ref().is_some_and(|held| held.link.kind == LinkKind::Ballot);
    let request =
        |bearer| api::post(format!("{path}/join")).bearer(bearer).json(&Join { name: None, same_person });
    if link.kind == LinkKind::Shared {
        // The code on the wall must not cost anyone their ballot link, or a member their name.
        if !has_slip && signed_in && crate::hives::is_member(&link.hive_slug).await? {
            storage::set(&pass_key(id), "");
            return Ok(Arrival::Admitted(link));
        }
        // It outlasts the pass, which gives way to an account or to someone else's slip.
        let shared_key = format!("shared:{id}");
        let joined: Joined =
            request(storage::get(&shared_key).or(held.map(|held| held.token))).send().await?;
        storage::set(&shared_key, &joined.token);
        keep_pass(id, &standing.filter(|held| has_slip && held.user.id == joined.user.id).unwrap_or(joined));
        return Ok(Arrival::Admitted(link));
    }
    // Each slip's token is kept, so that its owner can read their ballot again after someone else has used the phone.
    let slip_key = format!("slip:{token}");
    let own = storage::get(&slip_key);
    let votes_by_account = own.is_none() && standing.is_none() && signed_in && has_wallet(id).await?;
    if own.is_none() && (standing.is_some() || votes_by_account) && same_person.is_none() {
        return Ok(Arrival::WhoIsThis);
    }
    if votes_by_account && same_person == Some(true) {
        storage::set(&pass_key(id), "");
        toast::say(t!("conversation-you-vote-with-your"));
        return Ok(Arrival::Admitted(link));
    }
    match request(own.or(standing.map(|held| held.token))).send::<Joined>().await {
        Ok(joined) => {
            storage::set(&slip_key, &joined.token);
            keep_pass(id, &joined);
        }
        Err(error) if has_slip && error.status == 400 => toast::say(error.message),
        Err(error) => return Err(error),
    }
    Ok(Arrival::Admitted(link))
}

async fn has_wallet(id: ConversationId) -> Result<bool, ApiError> {
    match api::get(format!("/api/conversations/{id}/votes")).send::<Done>().await {
        Err(error) if error.is_passing() => Err(error),
        answer => Ok(answer.is_ok()),
    }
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
        let signed_in = matches!(session::sign_in(), SignIn::SignedIn(_));
        signed_in.then(|| view! { <button class="button small" on:click=leave>{t!("conversation-use-my-account")}</button> })
    };
    view! {
        <header class="guest-bar no-print">
            {ui::brand()}
            <span class="grow" />
            {language::picker()}
            <span class="badge">{if link.kind == LinkKind::Ballot { t!("conversation-personal-ballot") } else { t!("conversation-guest") }}</span>
            {back_to_account}
        </header>
        <main class="guest">{context::open(id, conversation)}</main>
    }
    .into_any()
}

fn conversation() -> AnyView {
    // Someone who is signed in may be a member there, and becomes a guest only by following the link to it.
    if session::sign_in() == SignIn::SignedOut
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
