//! A decision that is put to the group ends in the right state, exactly once.

use std::time::Duration;

use waggle_test_support::*;

const HOUR: Duration = Duration::from_secs(3_600);

fn choice() -> Value {
    json!({ "kind": "choice", "options": [{ "text": "Monday" }, { "text": "Friday", "description": "Quiet" }] })
}

/// A decision's poll or quadratic vote, to be treated alike.
struct Group {
    team: Team,
    question: Question,
    /// The poll's or the conversation's path in the API.
    path: String,
    choices: Vec<String>,
}

impl Group {
    async fn both(fields: Value) -> [Self; 2] {
        [Self::asked("poll", fields.clone()).await, Self::asked("conversation", fields).await]
    }

    async fn asked(to: &str, fields: Value) -> Self {
        let team = Team::start().await;
        Self::of(team.question(fields).await, team, to).await
    }

    /// It closes in an hour.
    async fn of(question: Question, team: Team, to: &str) -> Self {
        let body = json!({ "to": to, "roomId": team.room().await.id, "closesAt": team.app.after(HOUR) });
        let made = team.admin.post(question.path("/escalate"), body).await.created();
        let path = format!("/api/{to}s/{}", text(&made[format!("{to}Id")]));
        let choices = match to {
            "poll" => team.admin.get(&path).await.ok()["options"].as_array().unwrap().clone(),
            _ => team.admin.items(format!("{path}/responses")).await.into_iter().rev().collect(),
        };
        Self { choices: choices.iter().map(|choice| id(choice).into()).collect(), team, question, path }
    }

    async fn vote(&self, voter: &Client, place: usize) {
        let (route, body) = match self.path.contains("polls") {
            true => ("vote", json!({ "optionIds": [self.choices[place]] })),
            false => ("votes", json!({ "responseId": self.choices[place], "delta": 1 })),
        };
        voter.post(format!("{}/{route}", self.path), body).await.ok();
    }

    /// The deadline passes. It gives the decision as it is then.
    async fn close(&self) -> Value {
        self.team.app.clock.advance(HOUR);
        self.team.app.run_jobs().await;
        self.question.read().await
    }

    async fn answers_announced(&self) -> usize {
        let events = self.team.admin.events(&format!("hive:{}", self.team.hive)).await;
        events.iter().filter(|event| event["type"] == "decision_answered").count()
    }

    async fn log(&self) -> Vec<Value> {
        self.team.admin.items(self.team.path("/log")).await
    }
}

#[tokio::test]
async fn the_winner_wakes_the_agent_with_the_tally_and_is_logged_once() {
    for group in Group::both(choice()).await {
        for (voter, place) in
            [(&group.team.admin, 1), (&group.team.member, 0), (&group.team.add("Cy").await, 1)]
        {
            group.vote(voter, place).await;
        }
        let friday = group.close().await["options"][1]["id"].clone();
        let [woken] = group.question.agent.recall().await.try_into().unwrap();
        let (answer, tally) = (&woken["answer"], woken["answer"]["tally"]["items"].as_array().unwrap());
        assert_eq!((&woken["reason"], &answer["optionIds"]), (&json!("answered"), &json!([friday])));
        assert_eq!((column(tally, "votes"), &tally[0]["optionId"]), (json!([2, 1]), &friday));
        let [entry] = group.log().await.try_into().unwrap();
        assert_eq!((&entry["kind"], &entry["outcome"]), (&json!("decision"), &json!("Friday")));
        assert!(group.path.ends_with(id(&entry["sources"][1])));
    }
}

#[tokio::test]
async fn a_confirm_decision_goes_as_yes_and_no() {
    for (group, (place, approved)) in Group::both(json!({})).await.into_iter().zip([(0, true), (1, false)]) {
        group.vote(&group.team.member, place).await;
        let answer = group.close().await["answer"].take();
        assert_eq!(answer["approved"], approved);
        assert_eq!(answer["tally"]["items"][0]["text"], if approved { "Yes" } else { "No" });
    }
}

#[tokio::test]
async fn a_tie_or_no_votes_returns_it_to_the_operator_who_may_ask_the_group_again() {
    for group in Group::both(choice()).await {
        assert_eq!(group.close().await["escalation"]["status"], "no_votes");
        let group = Group::of(
            group.question,
            group.team,
            if group.path.contains("polls") { "poll" } else { "conversation" },
        )
        .await;
        group.vote(&group.team.admin, 0).await;
        group.vote(&group.team.member, 1).await;
        let decision = group.close().await;
        assert_eq!(
            (&decision["status"], &decision["escalation"]["status"]),
            (&json!("open"), &json!("tied"))
        );
        assert!(group.question.agent.recall().await.is_empty());
        assert_eq!(group.team.admin.items("/api/notices").await[0]["kind"], "your_turn");
        assert_eq!(
            column(&group.log().await, "outcome"),
            json!(["A tie between “Monday” and “Friday”", "Nobody voted"])
        );
        group.question.answer(&group.team.admin, json!({ "text": "Neither" })).await.ok();
    }
}

#[tokio::test]
async fn an_operators_earlier_answer_stands() {
    for group in Group::both(json!({})).await {
        let forged =
            json!({ "approved": false, "tally": { "voterCount": 9, "quorumMet": true, "items": [] } });
        group.question.answer(&group.team.admin, forged).await.ok();
        group.vote(&group.team.member, 0).await;
        let decision = group.close().await;
        assert_eq!(
            (&decision["answer"]["approved"], &decision["answer"]["tally"]),
            (&json!(false), &Value::Null)
        );
        assert_eq!(
            (&decision["escalation"]["status"], group.answers_announced().await),
            (&json!("overtaken"), 1)
        );
    }
}

#[tokio::test]
async fn a_withdrawn_decision_stays_withdrawn() {
    for group in Group::both(json!({})).await {
        group.vote(&group.team.member, 0).await;
        group.question.command(&group.question.agent, "withdraw").await.ok();
        let decision = group.close().await;
        assert_eq!(
            (&decision["resolution"]["kind"], &decision["answer"]),
            (&json!("withdrawn"), &Value::Null)
        );
        assert!(group.question.agent.recall().await.is_empty());
        assert!(group.log().await.iter().all(|entry| entry["kind"] != "decision"));
    }
}

#[tokio::test]
async fn a_server_that_dies_between_the_close_and_the_answer_is_stood_in_for_once() {
    let group = Group::asked("poll", json!({})).await;
    group.vote(&group.team.member, 0).await;
    group.team.admin.post(format!("{}/close", group.path), json!({})).await.ok();
    waggle_db::jobs::claim(&group.team.app.app.db, &["count"]).await.unwrap().expect("the dead server's job");
    assert_eq!(group.question.read().await["status"], "open");

    group.team.app.clock.advance(HOUR);
    let other = group.team.app.sibling().await;
    tokio::join!(other.run_jobs(), group.team.app.run_jobs());
    assert_eq!(group.question.read().await["answer"]["approved"], true);
    assert_eq!((group.answers_announced().await, group.log().await.len()), (1, 1));
}

#[tokio::test]
async fn expiry_waits_for_the_vote_and_then_runs_on_with_the_time_that_was_left() {
    let team = Team::start().await;
    let question = team.question(json!({ "expiresAt": team.app.after(HOUR / 2) })).await;
    let group = Group::of(question, team, "poll").await;
    assert_eq!(group.close().await["status"], "open");
    assert_eq!(group.close().await["resolution"]["kind"], "expired");
}

#[tokio::test]
async fn the_options_of_a_quadratic_vote_are_frozen() {
    let Group { team, path, choices, .. } = Group::asked("conversation", choice()).await;
    let proposal = format!("/api/responses/{}", choices[0]);
    team.member
        .post(format!("{path}/responses"), json!({ "text": "Sunday" }))
        .await
        .refused(409, "RESPONSES_CLOSED");
    team.admin.patch(&proposal, json!({ "text": "Sunday" })).await.refused(409, "RESPONSES_CLOSED");
    team.admin.patch(&path, json!({ "phase": "listen_open" })).await.refused(409, "RESPONSE_LOCKED");
    team.admin.delete(&proposal).await.refused(409, "RESPONSE_LOCKED");
    team.admin
        .post(proposal + "/moderation", json!({ "status": "hidden" }))
        .await
        .refused(409, "RESPONSE_LOCKED");
    assert_eq!(team.member.get(path).await.ok()["description"], "Friday: Quiet");
}

#[tokio::test]
async fn a_text_decision_gathers_proposals_and_a_blanked_one_leaves_the_answer_and_the_log() {
    let mut group = Group::asked("conversation", json!({ "kind": "text" })).await;
    let proposal = group
        .team
        .member
        .post(format!("{}/responses", group.path), json!({ "text": "Call it Nectar" }))
        .await;
    group.choices.push(id(&proposal.created()).into());
    group.vote(&group.team.admin, 0).await;
    assert_eq!(group.close().await["answer"]["text"], "Call it Nectar");

    let blank = format!("/api/responses/{}/moderation", group.choices[0]);
    group.team.admin.post(blank, json!({ "status": "hidden" })).await.ok();
    assert!(!json!([group.close().await, group.log().await]).to_string().contains("Nectar"));
    assert_eq!((group.answers_announced().await, group.log().await.len()), (1, 1));
}

#[tokio::test]
async fn blanking_a_question_takes_the_later_rounds_of_its_vote() {
    let group = Group::asked("conversation", choice()).await;
    group.close().await;
    let (admin, again) = (&group.team.admin, json!({ "responseIds": group.choices }));
    let next = admin.post(format!("{}/next-round", group.path), again).await.created();
    admin.post(group.question.path("/blank"), json!({})).await.ok();
    for path in [group.path.clone(), format!("/api/conversations/{}", id(&next))] {
        admin.get(path).await.expect(404);
    }
}

#[tokio::test]
async fn only_a_person_escalates_an_open_decision_once_and_into_its_own_hive() {
    let (team, other) = (Team::start().await, json!({ "name": "Elsewhere" }));
    let (question, room) = (team.question(json!({})).await, team.room().await);
    let foreign = team
        .admin
        .post(format!("/api/hives/{}/rooms", team.admin.hive("Other").await), other)
        .await
        .created();
    let (path, poll) = (question.path("/escalate"), json!({ "to": "poll", "roomId": room.id }));
    question.agent.post(&path, poll.clone()).await.refused(403, "FORBIDDEN");
    let late = json!({ "to": "conversation", "closesAt": "2020-01-01T00:00:00Z" });
    for bad in [json!({ "to": "poll" }), json!({ "to": "poll", "roomId": foreign["id"] }), late] {
        team.member.post(&path, bad).await.refused(400, "INVALID_INPUT");
    }
    let keyed = team.member.with_header("Idempotency-Key", "once");
    assert_eq!(
        keyed.post(&path, poll.clone()).await.created(),
        keyed.post(&path, poll.clone()).await.created()
    );
    team.admin.post(&path, poll.clone()).await.refused(409, "ALREADY_ESCALATED");
    question.approve(&team.admin).await.ok();
    team.admin.post(&path, poll.clone()).await.refused(409, "DECISION_NOT_OPEN");
    let open_ended = question.agent.ask(&team.hive, json!({ "kind": "text" })).await;
    assert!(
        team.admin
            .post(open_ended.path("/escalate"), poll)
            .await
            .refused(400, "INVALID_INPUT")
            .contains("conversation")
    );
}
