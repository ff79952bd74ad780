//! A room in which the sample people and a sample agent talk and poll. Every word in it is written here.

use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use waggle_core::{
    polls::Poll,
    rooms::{Message, Room},
};

use super::{
    client::{Client, Done},
    town::Town,
};

const OPEN_FOR: Duration = Duration::from_secs(2 * 24 * 60 * 60);

/// Who speaks, as a place in [`Chat::cast`].
type Who = usize;
const ADA: Who = 0;
const BEN: Who = 1;
const CHLOE: Who = 2;
const DEV: Who = 3;
const ELIF: Who = 4;
const FEMI: Who = 5;
const GRACE: Who = 6;
const HUGO: Who = 7;
const PLANNER: Who = 8;

struct Chat {
    path: String,
    cast: Vec<Client>,
}

pub async fn hold(town: &Town) -> Result<()> {
    let planner = town.add_agent(json!({ "name": "Planner (sample)" })).await?;
    let rooms = format!("/hives/{}/rooms", town.hive.id);
    let room: Room = town.facilitator.post(&rooms, json!({ "name": "Street festival" })).await?;
    let cast = [&town.facilitator].into_iter().chain(&town.members).cloned().chain([planner]).collect();
    let chat = Chat { path: format!("/rooms/{}", room.id), cast };
    settle_the_date(&chat).await?;
    split_over_the_music(&chat).await?;
    ask_about_the_square(&chat).await
}

async fn settle_the_date(chat: &Chat) -> Result<()> {
    chat.say(ADA, "Welcome to the sample room. Everyone here is made up, and so are the agent's words.")
        .await?;
    chat.say(CHLOE, "The council can close Main Street on **one** of these:\n\n- the first Saturday in June\n- the last Saturday in August").await?;
    chat.say(HUGO, "Half of Hilltop is away in August. Shall we just count?").await?;
    let date = json!({ "question": "Which Saturday?", "options": options(&["June", "August"]) });
    let votes = [
        (HUGO, 0, "The school choir can only do term time."),
        (ADA, 0, ""),
        (BEN, 1, "It leaves more time to find stallholders."),
        (CHLOE, 0, ""),
        (ELIF, 0, "Long evenings."),
        (FEMI, 0, ""),
        (GRACE, 1, ""),
    ];
    chat.close(chat.poll(CHLOE, date, &votes).await?).await
}

async fn split_over_the_music(chat: &Chat) -> Result<()> {
    chat.say(
        GRACE,
        "June it is. The music is a sore point with the neighbours, so I'll make this one anonymous.",
    )
    .await?;
    let music = json!({
        "question": "May the music go on after ten?",
        "options": options(&["Yes", "No", "Abstain"]),
        "anonymous": true,
    });
    let votes = [
        (BEN, 0, "It is one night a year."),
        (DEV, 0, ""),
        (FEMI, 0, ""),
        (GRACE, 1, "There are small children above the bakery."),
        (HUGO, 1, ""),
        (ELIF, 1, "The last bus leaves at ten anyway."),
        (CHLOE, 2, ""),
    ];
    chat.close(chat.poll(GRACE, music, &votes).await?).await?;
    chat.say(DEV, "A tie! Then the permit stays as it is. @Planner what is still open?").await
}

async fn ask_about_the_square(chat: &Chat) -> Result<()> {
    let open = "| Task | Who | State |\n|---|---|---|\n| Road closure | Chloe | Applied for |\n\
                | First aid | Femi | Booked |\n| The square | Nobody | **Open** |\n\nThe square needs a decision, so here is a poll.";
    let latest: Message =
        chat.cast[PLANNER].post(&format!("{}/messages", chat.path), json!({ "text": open })).await?;
    let square = json!({
        "question": "What goes in the square?",
        "options": [
            { "text": "A long table", "description": "Everyone brings a dish" },
            { "text": "Food stalls", "description": "Twelve pitches, for a fee" },
            { "text": "A stage" },
        ],
        "llmsCanVote": true,
        "closesAt": latest.created_at + OPEN_FOR,
    });
    let votes = [
        (PLANNER, 1, "The fees would pay for the road closure."),
        (ELIF, 0, "Nobody has to spend anything to join in."),
        (FEMI, 0, ""),
        (DEV, 2, "Three local bands have asked already."),
        (BEN, 1, ""),
        (HUGO, 0, ""),
    ];
    chat.poll(PLANNER, square, &votes).await?;
    chat.say(
        ELIF,
        "@Ada you haven't voted yet. Pick one above, or type `/poll` to ask something of your own.",
    )
    .await
}

fn options(texts: &[&str]) -> Value {
    texts.iter().map(|text| json!({ "text": text })).collect()
}

impl Chat {
    async fn say(&self, who: Who, text: &str) -> Result<()> {
        self.cast[who]
            .post::<Done>(&format!("{}/messages", self.path), json!({ "text": text }))
            .await
            .map(drop)
    }

    /// A vote is its voter, the place of their option, and their reason.
    async fn poll(&self, creator: Who, settings: Value, votes: &[(Who, usize, &str)]) -> Result<Poll> {
        let poll: Poll = self.cast[creator].post(&format!("{}/polls", self.path), settings).await?;
        for &(voter, place, reason) in votes {
            let ballot = json!({ "optionIds": [poll.options[place].id], "reason": reason });
            self.cast[voter].post::<Done>(&format!("/polls/{}/vote", poll.id), ballot).await?;
        }
        Ok(poll)
    }

    async fn close(&self, poll: Poll) -> Result<()> {
        self.cast[ADA].post::<Done>(&format!("/polls/{}/close", poll.id), json!({})).await.map(drop)
    }
}
