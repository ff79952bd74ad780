//! Keeps the viewer's own vote current in a poll whose events name no voter.

use leptos::prelude::*;
use waggle_core::live::Scope;
use waggle_core::polls::Poll;
use waggle_core::rooms::RoomEvent;

use crate::api::{self, Done, Load, outbox};
use crate::live;
use crate::rooms::RoomContext;

pub(super) fn follow(room: RoomContext, poll: Memo<Poll>) {
    let Poll { id, anonymous, hide_results, .. } = *poll.read_untracked();
    if !anonymous && !hide_results {
        return;
    }
    let (path, wanted) = (format!("/api/polls/{id}"), RwSignal::new(false));
    let votes = format!("{path}/vote");
    let latest = Load::<Poll>::new(move || wanted.get().then(|| api::get(path.clone())));
    Effect::new(move || {
        if let Some(poll) = latest.value() {
            room.change(|timeline| timeline.set_own(poll));
        }
    });
    let read = move || if wanted.get_untracked() { latest.reload() } else { wanted.set(true) };
    let hear = move |event: RoomEvent| {
        if event == (RoomEvent::OwnVoteChanged { poll_id: id }) {
            read();
        }
    };
    live::listen(Scope::User(room.viewer), hear, read);
    live::after_gaps(read);
    // A slow answer may be older than what another device has done since.
    outbox::on_answer(votes, move |_, _: Option<Done>| read());
}
