//! Sound frames, damaged at random. Each gets an answer that is no internal error, and the socket lives on.
//!
//! `WAGGLE_FUZZ_FRAMES` says how many, and is the seed too.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use waggle_test_support::*;

fn odd_values() -> Vec<Value> {
    let numbers =
        [json!(0), json!(-1), json!(i64::MAX), json!(i64::MIN), json!(u64::MAX), json!(1e300), json!(0.5)];
    let texts = [
        "",
        " ",
        "\0",
        "a\0b",
        "🐝",
        "\u{202e}",
        "room:",
        "user:x",
        "0000-01-01T00:00:00Z",
        "9999-12-30T00:00:00Z",
    ];
    let others = [json!(null), json!(true), json!([]), json!({}), json!([[]]), json!("x".repeat(6_000))];
    numbers.into_iter().chain(texts.map(Value::from)).chain(others).collect()
}

/// Replaces, repeats or removes one value, at any depth.
fn damage(value: &mut Value, spares: &[Value], random: &mut StdRng) {
    let (place, deeper) = (random.random::<u32>() as usize, random.random_ratio(9, 10));
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let name = fields.keys().nth(place % fields.len()).unwrap().clone();
            if deeper { damage(&mut fields[&name], spares, random) } else { drop(fields.remove(&name)) }
        }
        Value::Array(items) if !items.is_empty() && random.random_bool(0.7) => {
            let at = place % items.len();
            if deeper {
                damage(&mut items[at], spares, random)
            } else {
                items.extend(vec![items[at].clone(); 50])
            }
        }
        _ => *value = spares.choose(random).unwrap().clone(),
    }
}

/// Overwrites or cuts the text itself.
fn garble(text: &str, random: &mut StdRng) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let at = random.random_range(0..bytes.len());
    match random.random_bool(0.8) {
        true => bytes[at] = random.random(),
        false => bytes.truncate(at),
    }
    String::from_utf8_lossy(&bytes).into()
}

#[tokio::test]
async fn no_frame_causes_an_internal_error_or_ends_the_socket() {
    let count = std::env::var("WAGGLE_FUZZ_FRAMES").map_or(1_500, |count| count.parse().unwrap());
    let team = Team::start().await;
    let (room, conversation) = (team.room().await, team.understand().await);
    let (open, other) = (room.poll(&team.admin, json!({})).await, room.poll(&team.admin, json!({})).await);
    let sound = [
        json!({ "type": "subscribe", "scope": conversation.scope(), "after": 0, "requestId": 1 }),
        json!({ "type": "unsubscribe", "scope": conversation.scope(), "requestId": "a" }),
        json!({ "type": "vote", "pollId": open.id, "optionIds": [open.options[0]], "reason": "Why not", "requestId": 2 }),
        json!({ "type": "close_poll", "pollId": other.id, "idempotencyKey": "key" }),
        json!({
            "type": "create_poll", "roomId": room.id, "question": "Lunch?", "allowMultiple": true, "closesAt": null,
            "options": [{ "text": "Soup", "description": "Hot" }, { "text": "Salad" }], "idempotencyKey": null,
        }),
    ];
    let mut spares = odd_values();
    spares.extend([&room.id, &team.hive, &other.options[0], &conversation.scope()].map(|id| json!(id)));
    let (mut socket, mut random, mut refused) = (team.admin.socket().await, StdRng::seed_from_u64(count), 0);
    for _ in 0..count {
        let mut frame = sound.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..3) {
            damage(&mut frame, &spares, &mut random);
        }
        let frame = if random.random_ratio(1, 5) {
            garble(&frame.to_string(), &mut random)
        } else {
            frame.to_string()
        };
        socket.send_text(frame.clone()).await;
        socket.send(json!({ "type": "ping" })).await;
        loop {
            let answer = socket.next().await.unwrap_or_else(|| panic!("{frame} ended the socket"));
            assert_ne!(answer["code"], "INTERNAL", "{frame}");
            refused += u64::from(answer["type"] == "error");
            if answer["type"] == "pong" {
                break;
            }
        }
    }
    assert!(count / 10 < refused && refused < count * 9 / 10, "{refused} of {count} were refused");
}
