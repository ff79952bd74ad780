//! An admin's side of a grant: seeing what a client asks, agreeing to it, and ending it.

use serde_json::json;
use url::Url;
use uuid::Uuid;
use waggle_core::{
    Refusal,
    audit::AuditAction,
    grants::{Consent, GrantPreview, NewGrant},
    ids::{GrantId, HiveId, TokenId, UserId},
    limits, phrase,
};
use waggle_db::Tx;
use waggle_platform::{App, Result, error::Found, http::IdempotencyKey};

use super::{
    Fields, Site,
    clients::Client,
    store::{self, GrantRow},
    tokens,
};
use crate::{accounts, agents, audit::Deed, hives::Admin};

/// An authorisation request that is sound. One that is not is shown to the person, and never sent back: anyone can
/// register an address to be sent to.
struct Request {
    client: Client,
    /// As it was written, since the client repeats it with the code.
    redirect_uri: String,
    redirect: Url,
    challenge: String,
    state: Option<String>,
}

impl Request {
    async fn read(app: &App, site: &Site, query: &str) -> Result<Self> {
        let fields = Fields::parse(query.trim_start_matches('?').as_bytes());
        let bad = |field: &str| Refusal::invalid(field, phrase!("grant-request-bad", field = field));
        let sound = |field: &str, is_sound: fn(&str) -> bool| {
            fields.get(field).filter(|value| is_sound(value)).ok_or_else(|| bad(field))
        };
        sound("response_type", |kind| kind == "code")?;
        sound("code_challenge_method", |method| method == "S256")?;
        let challenge = sound("code_challenge", |digest| {
            digest.len() == 43 && digest.bytes().all(|byte| byte.is_ascii_graphic())
        })?;
        if !fields.all("resource").all(|resource| site.is_resource(resource)) {
            return Err(Refusal::invalid(
                "resource",
                phrase!("grant-other-resource", address = site.resource()),
            )
            .into());
        }
        let client = Client::find(app, sound("client_id", |_| true)?).await?;
        let only =
            Some(&client.metadata.redirect_uris).filter(|all| all.len() == 1).map(|all| all[0].as_str());
        let redirect_uri = fields.get("redirect_uri").or(only).filter(|address| !address.contains('\0'));
        let redirect_uri = redirect_uri.ok_or_else(|| bad("redirect_uri"))?.to_owned();
        let redirect = client.redirect(&redirect_uri).ok_or_else(|| bad("redirect_uri"))?;
        Ok(Self {
            client,
            redirect_uri,
            redirect,
            challenge: challenge.into(),
            state: fields.get("state").map(String::from),
        })
    }

    fn returns_to(&self) -> String {
        match self.redirect.scheme() {
            "http" | "https" => self.redirect.host_str().unwrap_or_default().into(),
            scheme => format!("{scheme}:"),
        }
    }

    fn client_name(&self) -> String {
        self.client.name().unwrap_or_else(|| self.returns_to())
    }

    fn reply(&self, site: &Site, name: &str, value: &str) -> String {
        let mut url = self.redirect.clone();
        let state = self.state.as_ref().map(|state| ("state", state));
        url.query_pairs_mut().append_pair(name, value).extend_pairs(state).append_pair("iss", &site.0);
        url.into()
    }
}

pub async fn preview(app: &App, site: &Site, query: &str) -> Result<GrantPreview> {
    let request = Request::read(app, site, query).await?;
    Ok(GrantPreview {
        client_name: request.client_name(),
        returns_to: request.returns_to(),
        local: request.redirect.scheme() != "https",
        refusal_url: request.reply(site, "error", "access_denied"),
        published_by: request.client.publisher,
    })
}

pub async fn give(
    app: &App,
    site: &Site,
    admin: &Admin,
    idempotency: IdempotencyKey,
    input: NewGrant,
) -> Result<Consent> {
    if admin.caller.reach.expires_at.is_some() {
        return Err(Refusal::forbidden(phrase!("token-cannot-grant")).into());
    }
    let request = Request::read(app, site, &input.request).await?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        admin.confirm(&mut tx).await?;
        limits::check_total(
            store::count(&mut tx, admin.hive).await? as usize + 1,
            limits::GRANTS,
            |limit| phrase!("too-many-grants", limit = limit),
        )?;
        let grant = GrantRow {
            id: claim.id(),
            hive_id: admin.hive,
            agent_id: agent_for(&mut tx, admin, &input).await?,
            client_id: request.client.id.clone(),
            client_name: request.client_name(),
            has_secret: request.client.has_secret(),
            redirect_uri: request.redirect_uri.clone(),
            returns_to: request.returns_to(),
            challenge: request.challenge.clone(),
            audience: site.resource(),
            generation: 0,
            refreshed_at: tx.now(),
        };
        store::insert(&mut tx, &grant, &admin.caller).await?;
        record(&mut tx, admin.deed(AuditAction::GrantCreated), &grant).await?;
    }
    tx.commit().await?;
    Ok(Consent { url: request.reply(site, "code", &tokens::code(app, claim.id())) })
}

async fn agent_for(tx: &mut Tx, admin: &Admin, input: &NewGrant) -> Result<UserId> {
    let id = match (input.agent_id, &input.agent) {
        (Some(id), None) => id,
        (None, Some(new)) => {
            let id = Uuid::new_v4().into();
            agents::add(tx, admin, id, new).await.map(|()| id)?
        }
        _ => return Err(Refusal::invalid("agentId", phrase!("grant-needs-agent")).into()),
    };
    match agents::of_hive(tx, admin.hive, id).await?.hosted {
        true => Err(Refusal::invalid("agentId", phrase!("agent-has-no-token")).into()),
        false => Ok(id),
    }
}

async fn record(tx: &mut Tx, deed: Deed, grant: &GrantRow) -> Result<()> {
    let client = json!({ "client": grant.client_name, "returnsTo": grant.returns_to });
    deed.to(grant.agent_id).on(grant.id).with(client).record(tx, grant.hive_id).await
}

pub async fn revoke(app: &App, admin: &Admin, id: GrantId) -> Result<()> {
    let mut tx = app.db.write().await?;
    let grant = store::lock(&mut tx, id)
        .await?
        .filter(|grant| grant.hive_id == admin.hive)
        .found(phrase!("no-grant"))?;
    end(&mut tx, &grant, Some(admin.caller.id())).await?;
    Ok(tx.commit().await?)
}

pub(super) async fn end(tx: &mut Tx, grant: &GrantRow, by: Option<UserId>) -> Result<()> {
    store::delete(tx, grant.id).await?;
    announce_end(tx, grant, by).await
}

/// Tells the audit, and whatever the agent has open.
async fn announce_end(tx: &mut Tx, grant: &GrantRow, by: Option<UserId>) -> Result<()> {
    tx.wake(accounts::access_topic(grant.agent_id));
    record(tx, Deed::new(AuditAction::GrantRevoked, by), grant).await
}

/// Those to an agent, or by a former admin, in whose own account or on whose own computer the client most likely is.
pub async fn end_grants_of(tx: &mut Tx, hive: HiveId, member: UserId) -> Result<()> {
    for grant in store::take_of(tx, hive, member).await? {
        announce_end(tx, &grant, None).await?;
    }
    Ok(())
}

pub async fn end_grants_made_with(tx: &mut Tx, token: TokenId) -> Result<()> {
    for grant in store::take_made_with(tx, token).await? {
        announce_end(tx, &grant, None).await?;
    }
    Ok(())
}

/// Idle grants are few, so they go in one step.
pub async fn prune(tx: &mut Tx) -> Result<u64> {
    for grant in store::take_idle(tx).await? {
        announce_end(tx, &grant, None).await?;
    }
    Ok(0)
}
