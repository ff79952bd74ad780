//! Files in the shapes that survey tools save, and what they put where nobody answered.

use serde_json::{Value, json};
use waggle_core::ErrorCode;

use super::*;

fn strings(list: &Value) -> Vec<String> {
    serde_json::from_value(list.clone()).unwrap()
}

#[test]
fn each_sample_export_reads_as_expected_when_its_preview_is_accepted_or_answered() {
    let cases: Vec<Value> = serde_json::from_slice(&sample("expected.json")).unwrap();
    for (case, has_name) in cases.iter().flat_map(|case| [(case, true), (case, false)]) {
        let name = case["file"].as_str().unwrap();
        let bytes = sample(name);
        let file = File { name: has_name.then_some(name), ..File::new(&bytes) };
        let attributes = Vec::from_iter(case["attribute"]["header"].as_str().map(String::from));
        let (accepted, columns) = (Options { attributes, ..Options::default() }, strings(&case["columns"]));
        let answered =
            responses::read(file, &Options { columns: columns.clone(), ..accepted.clone() }).expect(name);
        match responses::read(file, &accepted) {
            Ok(batch) => assert_eq!(batch, answered, "{name}"),
            Err(refusal) => {
                let offered = strings(&refusal.details.unwrap()["candidates"]);
                assert_eq!(refusal.code, ErrorCode::AmbiguousColumn, "{name}");
                assert!(columns.iter().all(|column| offered.contains(column)), "{name}: {offered:?}");
            }
        }
        let read = texts(&answered);
        assert_eq!(json!(read.len()), case["responses"], "{name}");
        assert!(columns.is_empty() || answered.columns == columns, "{name}: {:?}", answered.columns);
        assert!(strings(&case["must_contain"]).iter().all(|text| read.contains(&text.as_str())), "{name}");
        assert!(
            !strings(&case["must_not_contain"]).iter().any(|text| read.contains(&text.as_str())),
            "{name}"
        );
        for (value, count) in case["attribute"]["counts"].as_object().into_iter().flatten() {
            assert_eq!(*count, answered.entries.iter().filter(|entry| entry.attributes[0] == *value).count());
        }
    }
}

#[test]
fn a_column_is_asked_for_by_its_code_and_stored_with_its_wording() {
    let batch = pick(sample("qualtrics-wording.csv"), &["Q4"]).unwrap();
    assert_eq!(batch.questions(), [Some("What should change in the town centre?".into())]);
}

#[test]
fn long_questions_that_open_alike_stay_apart() {
    let opening = "Thinking of the plan as a whole ".repeat(12);
    let (a, b) = (format!("{opening}- Buses"), format!("{opening}- Parks"));
    let questions = pick(format!("id,{a},{b}\n1,Later ones,Bigger ones\n"), &[&a, &b]).unwrap().questions();
    let questions: Vec<_> = questions.into_iter().flatten().collect();
    assert!(questions[0].ends_with("- Buses") && questions[1].ends_with("- Parks"));
    assert!(questions[0].chars().count() <= waggle_core::limits::TITLE);
}

#[test]
fn placeholders_count_as_blank_and_short_answers_are_kept() {
    let blanks =
        ["NA", "n/a", "N.A.", "-", "--", "—", ".", "Not Answered", "(no answer)", "<NA>", "NaN", "k. A."];
    let answers = ["None", "No", "Nothing", "No comment", "Na", "?", "👍", "- buses", "NA is too far"];
    let rows: String =
        blanks.iter().chain(&answers).zip(1..).map(|(text, n)| format!("{n},{text}\n")).collect();
    let batch = read(format!("id,Comment\n{rows}")).unwrap();
    assert_eq!((texts(&batch), batch.left_out.blank), (answers.to_vec(), blanks.len()));
    assert_eq!(batch.notes[0].english(), "12 answers such as “NA” count as blank.");
}

#[test]
fn a_placeholder_is_no_attribute_and_joins_no_people() {
    let file = "Respondent ID,Ward,Comment\n1,NA,More buses\nNA,North,More trees\nNA,North,More parks\n";
    let options = Options { attributes: vec!["Ward".into()], ..Options::default() };
    let batch = responses::read(File::new(file.as_bytes()), &options).unwrap();
    assert_eq!((&batch.entries[0].attributes[0][..], batch.people), ("", vec![Some("1".into()), None, None]));
}

#[test]
fn an_open_question_is_a_rival_even_if_most_passed_it_over_or_said_no() {
    for usual in ["Not Answered", "No", ""] {
        let own =
            |n| if n % 5 == 0 { format!("The crossing at number {n} is not safe") } else { usual.into() };
        let rows: String = (1..=20).map(|n| format!("{n},Evenings suit me {n},{}\n", own(n))).collect();
        let details = doubt(read(format!("id,Comments,Reasons\n{rows}")));
        assert_eq!(details["candidates"], json!(["Comments", "Reasons"]), "{usual}");
    }
}

#[test]
fn names_addresses_themes_and_a_clerk_s_notes_are_no_rivals() {
    let file = "What is your full name?,Postal address,Theme,Comment,Notes\n\
                Ann van der Berg,1 Mill Pond Lane,Buses and trains,More buses,Rang on the Monday\n\
                Bo de la Cruz,2 Old Market Street,Parks and trees,More trees,Wants a written reply\n";
    assert_eq!(read(file).unwrap().columns, ["Comment"]);
}

#[test]
fn a_report_of_labelled_rows_gives_each_answer_its_question() {
    let file = "Survey,Sample review\nQuestion 1:,Likes?\nAnswer,The old mill pond\nAnswer,\n\n\
                Question 2:,Dislikes?\nAnswer,The noise at night\n,The dark underpass\nTotal,2\n";
    let batch = read_csv(file).unwrap();
    let origins: Vec<_> = batch.entries.iter().map(|entry| &batch.columns[entry.column][..]).collect();
    assert_eq!((origins, skipped_rows(&batch)), (vec!["Likes?", "Dislikes?", "Dislikes?"], vec![1, 4, 9]));
    let one = pick(file, &["Likes?"]).unwrap();
    assert_eq!((texts(&one), one.left_out.blank), (vec!["The old mill pond"], 1));
    assert_eq!(
        read("Type,Text\nQuestion,Why no buses?\nAnswer,They cost too much\n").unwrap().entries.len(),
        2
    );
}

#[test]
fn skipped_rows_are_summed_up_with_the_rarest_reason_first() {
    let letters: String = (1..=3).map(|n| format!("{n},{}\n", "x".repeat(50_000 + n))).collect();
    let batch = read(format!("id,Comment\n{}{letters}4,More buses\n", "0,-\n".repeat(502))).unwrap();
    let groups: Vec<_> =
        batch.skipped_by_reason.iter().map(|group| (group.count, group.rows.len())).collect();
    assert_eq!(
        (groups, &batch.skipped_by_reason[0].rows[..]),
        (vec![(3, 3), (502, 10)], &[504, 505, 506][..])
    );
}
