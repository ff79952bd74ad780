//! A hive's polls in figures. They rest on turnout alone, so they give no secret away.

use std::{cmp::Reverse, collections::BTreeMap};

use waggle_core::{
    ids::{HiveId, RoomId},
    polls::{PollAnalytics, PollFigures, PollStats, RoomPollStats},
};
use waggle_db::Conn;
use waggle_platform::Result;

use super::store;
use crate::rooms;

pub async fn of_hive(conn: &mut Conn, hive: HiveId) -> Result<PollStats> {
    let (mut stats, mut by_room) = (PollStats::default(), BTreeMap::<RoomId, PollFigures>::new());
    for poll in store::in_hive(conn, hive).await? {
        let rate = PollAnalytics::of_turnout(poll.turnout(conn.now()), poll.eligible).participation_rate;
        for figures in [&mut stats.figures, by_room.entry(poll.room_id).or_default()] {
            figures.add(rate, poll.seconds_to_close(conn.now()), poll.by_agent);
        }
    }
    for (room_id, figures) in by_room {
        stats.rooms.push(RoomPollStats { room_id, name: rooms::load(conn, room_id).await?.name, figures });
    }
    stats.rooms.sort_by_key(|room| Reverse(room.figures.poll_count));
    Ok(stats)
}
