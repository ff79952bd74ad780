//! Keeps the viewer's own vote current in a poll whose events name no voter.

use leptos::prelude::*;
use waggle_core::live::Scope;
use waggle_core::polls::Poll;
use waggle_core::rooms::RoomEvent;

use crate::api::{self, Task};
use crate::live::{self, Connection};
use crate::rooms::RoomContext;

pub(super) fn follow(room: RoomContext, poll: Memo<Poll>) {
    let Poll { id, anonymous, hide_results, .. } = *poll.read_untracked();
    if !anonymous && !hide_results {
        return;
    }
    let task = Task::new();
    let read = move || {
        task.attempt(api::get(format!("/api/polls/{id}")), move |read: Result<Poll, _>| {
            read.into_iter().for_each(|poll| room.change(|timeline| timeline.set_own(poll)));
        });
    };
    let hear = move |event: RoomEvent| {
        if event == (RoomEvent::OwnVoteChanged { poll_id: id }) {
            read();
        }
    };
    live::listen(Scope::User(room.viewer), hear, read);
    // That frame comes by socket alone. Without one, any vote may have been the viewer's.
    let unheard = Memo::new(move |_| {
        let connection = live::connection();
        (connection, (connection == Connection::Polling).then(|| poll.read().revision))
    });
    Effect::watch(
        move || unheard.get(),
        move |(connection, _), _, _| {
            if *connection != Connection::Lost {
                read();
            }
        },
        false,
    );
}
