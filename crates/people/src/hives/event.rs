//! Membership events, as they are stored.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use waggle_core::{
    hives::HiveEvent,
    ids::{HiveId, UserId},
};
use waggle_db::Conn;
use waggle_platform::{Result, live};

use super::store;

#[derive(Serialize, Deserialize)]
pub enum Event {
    MemberUpdated(HiveId, UserId),
    MemberRemoved(UserId),
    HivesChanged,
}

impl live::Event for Event {
    const FEATURE: &'static str = "hives";

    async fn fill(self, conn: &mut Conn) -> Result<Option<Value>> {
        let event = match self {
            Self::MemberUpdated(hive, user) => {
                store::member(conn, hive, user).await?.map(|member| HiveEvent::MemberUpdated { member })
            }
            Self::MemberRemoved(user_id) => Some(HiveEvent::MemberRemoved { user_id }),
            Self::HivesChanged => Some(HiveEvent::HivesChanged),
        };
        Ok(event.map(|event| json!(event)))
    }
}
