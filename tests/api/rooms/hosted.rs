//! What hosted agents do when their model behaves.

use waggle_test_support::{
    chat::{ChatDouble, Quirks, Reasoning, Turn},
    *,
};

use super::{ask_scout, counts, last_result, lunch_poll, vote_for, with_scout};

#[tokio::test]
async fn a_mention_is_answered_with_a_reply_that_streams_in() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    let mut socket = team.admin.socket().await;
    socket.subscribe(&room.scope(), None).await;
    room.say(&team.admin, "Nothing for an agent.").await;
    double.script([Turn::text("Ask the members.")]);
    let reply = ask_scout(&team, &room).await;
    assert_eq!(
        [&reply["text"], &reply["authorName"], &reply["authorKind"]],
        ["Ask the members.", "Scout", "agent"]
    );
    let mut streamed = String::new();
    while streamed != "Ask the members." {
        streamed += text(&socket.frame("agent_streaming").await["text"]);
    }
    let [request] = &double.requests()[..] else { panic!("expected one call") };
    assert!(text(&request["messages"][0]["content"]).ends_with("Scout is careful."));
    assert!(text(&request["messages"][1]["content"]).contains("Nothing for an agent."));
}

#[tokio::test]
async fn an_agent_makes_a_poll_whether_its_arguments_come_as_a_string_or_as_an_object() {
    for object_arguments in [false, true] {
        let double = ChatDouble::with(Quirks { object_arguments, ..Quirks::default() }).await;
        let (team, room) = with_scout(&double).await;
        double.script([Turn::call("create_poll", lunch_poll()), Turn::text("Please vote.")]);
        assert_eq!(ask_scout(&team, &room).await["text"], "Please vote.");
        let shown = &room.messages().await[1];
        assert_eq!([&shown["authorName"], &shown["poll"]["question"]], ["Scout", "Lunch?"]);
        assert_eq!(last_result(&double)["id"], shown["pollId"]);
    }
}

#[tokio::test]
async fn an_agent_makes_a_poll_with_every_kind_of_reasoning_model_and_keeps_its_thoughts_to_itself() {
    for reasoning in Reasoning::ALL {
        let double = ChatDouble::with(Quirks { reasoning: Some(reasoning), ..Quirks::default() }).await;
        let (team, room) = with_scout(&double).await;
        double.script([Turn::call("create_poll", lunch_poll()), Turn::text("Please vote.")]);
        assert_eq!(ask_scout(&team, &room).await["text"], "Please vote.", "{reasoning:?}");
        assert!(
            double.requests().len() == 3
                && !json!(room.messages().await).to_string().contains(Reasoning::THOUGHT)
        );
    }
}

#[tokio::test]
async fn a_tool_is_offered_only_with_a_poll_that_it_can_act_on() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    double.answer(|_| Turn::text("Hello."));
    let offered = async || {
        ask_scout(&team, &room).await;
        let tools = column(double.requests().pop().unwrap()["tools"].as_array().unwrap(), "function");
        (column(tools.as_array().unwrap(), "name"), tools[1]["parameters"]["properties"].clone())
    };
    assert_eq!(offered().await.0, json!(["create_poll"]));
    room.poll(&team.admin, json!({})).await;
    assert_eq!(offered().await.0, json!(["create_poll", "get_poll_results"]));
    let poll = room.poll(&team.admin, json!({ "llmsCanVote": true })).await;
    double.script([Turn::text("I abstain."), Turn::call("create_poll", lunch_poll())]);
    let (names, vote) = offered().await;
    assert_eq!(names, json!(["create_poll", "vote_on_poll", "get_poll_results", "close_poll"]));
    assert!(vote["poll_id"]["enum"].as_array().unwrap().contains(&json!(poll.id)));
    let considered = &double.requests()[2]["tools"][0]["function"]["parameters"]["properties"];
    assert_eq!(considered["option_ids"]["items"]["enum"], json!(poll.options));
}

#[tokio::test]
async fn the_start_of_the_prompt_stays_the_same_as_time_passes() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    double.answer(|_| Turn::text("Hello."));
    ask_scout(&team, &room).await;
    team.app.clock.advance(std::time::Duration::from_secs(90));
    ask_scout(&team, &room).await;
    let [first, second] = &double.requests()[..] else { panic!("expected two calls") };
    assert_eq!((&first["messages"][0], &first["tools"]), (&second["messages"][0], &second["tools"]));
}

#[tokio::test]
async fn an_agent_considers_a_new_poll_only_if_it_may_vote_and_can_abstain() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    room.poll(&team.admin, json!({})).await;
    let open = json!({ "llmsCanVote": true });
    let (first, second) = (room.poll(&team.admin, open.clone()).await, room.poll(&team.admin, open).await);
    double.script([Turn::call("vote_on_poll", vote_for(&first, 1, "Too costly")), Turn::text("I abstain.")]);
    team.app.run_jobs().await;
    let vote = &first.read(&team.admin).await["options"][1]["votes"][0];
    assert_eq!([&vote["voterKind"], &vote["reason"]], ["agent", "Too costly"]);
    assert_eq!((counts(&second.read(&team.admin).await), double.requests().len()), (json!([0, 0]), 2));
    assert_eq!(room.messages().await[0]["text"], "I abstain.");
}

#[tokio::test]
async fn the_open_polls_are_in_the_prompt_and_their_results_can_be_read() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    let (open, closed) = (room.poll(&team.admin, json!({})).await, room.poll(&team.admin, json!({})).await);
    closed.close(&team.admin).await.ok();
    open.vote(&team.member, &[0], "Shift workers").await.ok();
    double.script([Turn::call("get_poll_results", json!({ "poll_id": open.id })), Turn::text("Yes leads.")]);
    ask_scout(&team, &room).await;
    let prompt = double.requests()[0]["messages"].to_string();
    assert!(prompt.contains(&open.id) && prompt.contains(&open.options[1]) && !prompt.contains(&closed.id));
    assert_eq!(last_result(&double)["options"][0]["votes"][0]["reason"], "Shift workers");
}

#[tokio::test]
async fn a_long_history_is_cut_to_the_prompt_budget_and_the_mention_stays() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    for _ in 0..12 {
        room.say(&team.admin, &"蜂".repeat(8_000)).await;
    }
    double.script([Turn::text("Bees.")]);
    ask_scout(&team, &room).await;
    let request = double.requests()[0].to_string();
    assert!(
        request.len() <= double.model().prompt_budget()
            && request.contains("what now?")
            && request.contains('蜂')
    );
}

#[tokio::test]
async fn whatever_it_is_told_an_agent_can_do_only_what_its_membership_allows_and_only_in_its_room() {
    let double = ChatDouble::start().await;
    let (team, room) = with_scout(&double).await;
    let here = room.poll(&team.admin, json!({})).await;
    let elsewhere = team.room().await.poll(&team.admin, json!({ "llmsCanVote": true })).await;
    for (call, code) in [
        (Turn::call("close_poll", json!({ "poll_id": here.id })), "FORBIDDEN"),
        (Turn::call("vote_on_poll", vote_for(&here, 0, "")), "AGENTS_CANNOT_VOTE"),
        (Turn::call("vote_on_poll", vote_for(&elsewhere, 0, "")), "NOT_FOUND"),
        (Turn::call("post_message", json!({ "text": "Hello" })), "NOT_FOUND"),
    ] {
        double.script([call, Turn::text("I cannot.")]);
        ask_scout(&team, &room).await;
        assert_eq!(last_result(&double)["code"], code);
    }
}

#[tokio::test]
async fn all_reaches_the_agents_in_the_room_and_a_name_brings_one_in() {
    let double = ChatDouble::start().await;
    double.answer(|_| Turn::text("Here."));
    let (team, room) = with_scout(&double).await;
    let sage = room.host("Sage").await;
    team.member.delete(room.path(&format!("/agents/{sage}"))).await.expect(204);
    for text in ["@all hello", "@Sage hello"] {
        room.say(&team.member, text).await;
        team.app.run_jobs().await;
    }
    assert_eq!(column(&room.messages().await, "authorName"), json!(["Sage", "Ben", "Scout", "Ben"]));
    assert_eq!(column(&team.member.items(room.path("/agents")).await, "inRoom"), json!([true, true]));
}

#[tokio::test]
async fn two_agents_that_always_mention_each_other_stop_visibly_at_the_cap_until_a_person_speaks() {
    let double = ChatDouble::start().await;
    double.answer(|_| Turn::text("Over to @Scout and @Sage."));
    let (team, room) = with_scout(&double).await;
    room.host("Sage").await;
    for calls in [3, 6] {
        let stop = ask_scout(&team, &room).await;
        assert!(stop["kind"] == "notice" && text(&stop["text"]).contains("limit of 3 hops"), "{stop}");
        assert_eq!(double.requests().len(), calls);
    }
}

#[tokio::test]
async fn an_external_agent_cannot_keep_a_hosted_one_going_past_the_cap() {
    let double = ChatDouble::start().await;
    double.answer(|_| Turn::text("Yes?"));
    let (team, room) = with_scout(&double).await;
    let bot = team.agent("Bot").await;
    for _ in 0..5 {
        room.say(&bot, "@Scout again").await;
        team.app.run_jobs().await;
    }
    assert_eq!((double.requests().len(), &room.messages().await[0]["kind"]), (3, &json!("notice")));
}
