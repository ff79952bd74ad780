//! Trains and measures the built-in classifier. `docs/contributor/offer-classifier.md` has the commands.

use std::{collections::BTreeMap, error::Error, fs, path::Path};

use serde_json::{Value, json};
use uuid::Uuid;
use waggle_analysis::{
    embed::Embedder,
    offers::{
        Classifier, Scene,
        training::{examples, held_out_scenes, train},
        wording::{covered, topic},
    },
    threads::follow,
};
use waggle_core::research::{Named, threads::ThreadQuote};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;
type Case = (String, Scene, bool);

const USAGE: &str = "usage: offers examples | train-wording | held-out MODEL_FOLDER | evaluate MODEL_FOLDER";

fn main() -> Result {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["examples"] => examples().iter().for_each(|example| println!("{}", json!(example))),
        ["train-wording"] => fs::write(root.join("data/offers/wording-heads.tsv"), train().table())?,
        ["held-out", model] => measure(model, &held_out_scenes(), true)?,
        ["evaluate", model] => {
            let data = waggle_test_data::public_data("");
            measure(model, &messages(&data)?, false)?;
            measure(model, &statements(&data)?, false)?;
            threads(&data)?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn measure(model: &str, cases: &[Case], show_mistakes: bool) -> Result {
    let model = Embedder::load(Path::new(model))?;
    for (name, embedder) in [("wording", None), ("meaning", Some(&model))] {
        println!("# {name}");
        report(Classifier::built_in(embedder), cases, show_mistakes)?;
    }
    Ok(())
}

/// An option counts as found when it shares half its words with an expected one, or the other way round.
fn threads(data: &Path) -> Result {
    let chats = lines(&data.join("offers/threads.jsonl"))?;
    let (mut present, mut states, mut found, mut expected, mut made) = (0, 0, 0, 0, 0);
    for chat in &chats {
        let (mut threads, mut people) = (Vec::new(), BTreeMap::new());
        for message in chat["messages"].as_array().into_iter().flatten() {
            let (name, next) = (text(&message["author"]), Uuid::from_u128(people.len() as u128));
            let author = Named { id: (*people.entry(name.clone()).or_insert(next)).into(), name };
            let quote = ThreadQuote { quote: text(&message["text"]), message_id: Uuid::nil().into(), author };
            follow(&mut threads, &quote, None, Uuid::nil);
        }
        let (expect, thread) = (&chat["expect"], threads.first().map(|followed| &followed.thread));
        let has_one = expect["question"] == true;
        present += usize::from(threads.len() == usize::from(has_one));
        states += usize::from(thread.map_or(!has_one, |thread| expect["state"] == thread.state.as_str()));
        let options: Vec<_> =
            thread.iter().flat_map(|thread| &thread.options).map(|option| topic(&option.text)).collect();
        made += options.len();
        for wanted in expect["options"].as_array().into_iter().flatten().map(|option| topic(&text(option))) {
            found += usize::from(
                options.iter().any(|option| covered(option, &wanted).max(covered(&wanted, option)) >= 0.5),
            );
            expected += 1;
        }
    }
    println!("# threads\nof {} chats: right number of threads {present}, right state {states}", chats.len());
    println!("found {found} of {expected} options, with {made} made");
    Ok(())
}

/// Mistakes are shown for the project's own data alone, so that nothing is tuned to the evaluation files.
fn report(classifier: Classifier, cases: &[Case], show_mistakes: bool) -> Result {
    let mut counts = BTreeMap::<_, (usize, usize)>::new();
    for &(ref kind, ref scene, wanted) in cases {
        let reading = classifier.read(scene)?;
        let right = reading.is_offered(&scene.message) == wanted;
        if show_mistakes && !right {
            let checks = reading.judgments.checks(&scene.message, &reading.excerpt, None);
            eprintln!(
                "{:.2?} {:?} {}",
                Vec::from_iter(checks.iter().map(|check| check.score)),
                scene.earlier,
                scene.message
            );
        }
        for kind in [kind, "(all)"] {
            let count = counts.entry((if wanted { "found" } else { "withheld" }, kind)).or_default();
            *count = (count.0 + usize::from(right), count.1 + 1);
        }
    }
    for ((verb, kind), (right, all)) in counts {
        println!("{verb} {right} of {all}: {kind}");
    }
    Ok(())
}

fn lines(path: &Path) -> Result<Vec<Value>> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.lines().map(serde_json::from_str).collect::<std::result::Result<_, _>>()?)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn messages(data: &Path) -> Result<Vec<Case>> {
    let case = |line: &Value| {
        let earlier =
            line["history"].as_array().into_iter().flatten().map(|message| text(&message["text"])).collect();
        let scene = Scene { message: text(&line["message"]["text"]), earlier, ..Scene::default() };
        (text(&line["category"]), scene, line["offer"] == true)
    };
    Ok(lines(&data.join("offers/messages.jsonl"))?.iter().map(case).collect())
}

/// Real statements from consultations. They are opinions, so nearly all should be withheld.
fn statements(data: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for folder in fs::read_dir(data.join("polis"))? {
        let folder = folder?;
        for row in csv::Reader::from_path(folder.path().join("comments.csv"))?.deserialize() {
            let mut row: BTreeMap<String, String> = row?;
            let scene = Scene { message: row.remove("comment-body").unwrap_or_default(), ..Scene::default() };
            cases.push((folder.file_name().to_string_lossy().into_owned(), scene, false));
        }
    }
    Ok(cases)
}
