//! The voter's wallet on screen, and the sending of their clicks.

use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::votes::{BUDGET, Ballot, Wallet, WholeBallot};

use crate::api::{self, Load};
use crate::conversations::ConversationContext;
use crate::logic::ballot::{Change, OpenBallot};
use crate::ui::{Icon, toast};

#[derive(Clone, Copy)]
pub(super) struct Purse {
    pub ballot: Memo<Ballot>,
    open: RwSignal<OpenBallot>,
    wallet: Load<Wallet>,
    context: ConversationContext,
}

impl Purse {
    pub fn new(context: ConversationContext, wallet: Load<Wallet>) -> Self {
        let first = wallet.value().unwrap_or_else(|| Wallet::new(Ballot::default(), 0));
        let open = RwSignal::new(OpenBallot::new(first));
        Effect::new(move || wallet.value().into_iter().for_each(|read| open.write().read(read)));
        Self { ballot: Memo::new(move |_| open.read().shown()), open, wallet, context }
    }

    /// Shows a change at once, and sends it after those before it.
    pub fn change(self, change: Change) {
        let Some(idle) = self.open.try_with_untracked(|open| open.next().is_none()) else { return };
        let taken = self.open.write().push(change);
        match taken {
            Ok(()) if idle => {
                spawn_local(send_all(self.context.api("/votes"), self.open.into(), self.wallet))
            }
            Ok(()) => {}
            Err(refusal) => toast::fail(refusal.error),
        }
    }

    pub fn header(self) -> AnyView {
        let remaining = move || self.ballot.read().remaining();
        let reset = move |_| {
            let before = self.ballot.get();
            self.change(Change::Reset);
            toast::offer_undo("Your votes are reset.", move || self.change(Change::Restore(before.clone())));
        };
        let status = move || match (self.open.read().next(), remaining()) {
            (Some(_), _) => "Saving…",
            (None, BUDGET) => "",
            (None, _) => "Saved",
        };
        view! {
            <section class="wallet" aria-label="Your wallet">
                <p role="status">
                    <strong class="number">{move || remaining().to_string()}</strong> {format!(" of {BUDGET} credits left")}
                </p>
                <span class="hint grow">{status}</span>
                <button class="button small" disabled=move || remaining() == BUDGET on:click=reset>{Icon::Refresh.view()} "Reset"</button>
                <div class="wallet-bar"><i style:width=move || format!("{}%", remaining() * 100 / BUDGET) /></div>
            </section>
        }
        .into_any()
    }
}

/// It holds the ballot itself, so clicks are still sent after the voter has left the tab.
async fn send_all(path: String, open: ArcRwSignal<OpenBallot>, wallet: Load<Wallet>) {
    while let Some(change) = open.with_untracked(|open| open.next().cloned()) {
        let request = match change {
            Change::Step(step) => api::post(path.clone()).json(&step),
            Change::Reset => api::delete(path.clone()),
            Change::Restore(ballot) => {
                api::put(path.clone()).json(&WholeBallot { votes: ballot.iter().collect() })
            }
        };
        let answer = request.send::<Wallet>().await;
        if let Err(error) = &answer {
            toast::fail(format!("Your last change was not saved. {}", error.message));
            wallet.reload();
        }
        open.write().settle(answer.ok());
    }
}
