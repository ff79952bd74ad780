//! Which rows are titles, which the header, and which the first respondent's.

use super::*;

const ANSWERS: [&str; 5] = [
    "The night bus should run past midnight",
    "Bring back the market by the river",
    "More benches on the way to the library",
    "Empty shops could be lent to traders",
    "Fix the lights in the dark underpass",
];

/// `top`, and then a row for each answer. In `row`, `#` is its number and `@` its text.
fn file(top: &str, row: &str) -> String {
    let rows =
        ANSWERS.iter().zip(1..).map(|(text, n)| row.replace('#', &n.to_string()).replace('@', text) + "\n");
    format!("{top}{}", String::from_iter(rows))
}

#[test]
fn no_part_of_a_header_is_a_response_and_the_wording_names_the_column() {
    for (top, row, name) in [
        ("G01Q01[SQ001],G01Q01[SQ002],G02Q05\n", "#,#,@", "G02Q05"),
        ("id,G01Q01[A1]. Bus,G01Q01[A2]. Car,G02Q05. Why?\n", "#,#,#,@", "G02Q05. Why?"),
        ("id,2024,Why?\n", "#,#,@", "Why?"),
        ("Q1,Q2\nHow old are you?,Why?\n", "3#,@", "Why?"),
        ("Q1,Q2\nName,Why?\n", "Ann,@", "Why?"),
        ("Q2\nWhy?\n", "@", "Why?"),
        ("Q2\nSay why\n{'ImportId': 'QID2'}\n", "@", "Say why"),
        ("V1,V8,reasons\nResponseID,StartDate,Say why\n", "R_1234567#,2026-03-0#,@", "Say why"),
        ("age,score,comment\nAge in years,Score out of 5,Say what you think\n", "3#,#,@", "comment"),
        ("Survey:,Town centre\nExported:,2026-03-01\nNr,Why?\n", "#,@", "Why?"),
        ("Survey,Town centre\nReplies,5\n\nNr,Why?\n", "#,@", "Why?"),
        ("What do you think of the town?\nNr,Comment\n", "#,@", "Comment"),
        ("Nr,How do you travel?,\n,Bus,Other\n", "#,Yes,@", "How do you travel?: Other"),
        ("Nr,Age,How do you travel?,\n,,Other,Bus\n", "#,3#,@,Yes", "How do you travel?: Other"),
        ("How do you travel?,,\nBike,Bus,Other\n", "No,Yes,@", "How do you travel?: Other"),
        ("Residents survey\nWhy?\n", "@", "Why?"),
        ("Residents survey\nSpring\n\nPlease give your reasons\n", "@", "Please give your reasons"),
        ("Our town\nAt the fair\n\nWhy?\n", "@", "Why?"),
        ("Responses\n\nWhy?\n", "@", "Why?"),
        ("Our town\nWhat should change?\n", "@", "What should change?"),
        ("Our town\n\nWhat should change?\n\n", "@", "What should change?"),
        ("Please give your reasons\n", "@", "Please give your reasons"),
        ("Q5. The town centre\n", "@", "Q5. The town centre"),
        ("V1,Q2,Batch\nNr,Say why,A\n{'ImportId': 'a'},{'ImportId': 'b'},A\n", "#,@,A", "Say why"),
        ("Open comments\n", "@", "Open comments"),
        ("```csv\nWhy?\n", "@", "Why?"),
        ("# Exported: 3 May\n", "@, ", "Column 1"),
        ("Q1,Q2\nWhich ward are you in,What would you change\n", "North,@", "What would you change"),
        ("V1,Lat,Q2,Batch\nResponseID,Lat,Why?,A\n", "R_1234567#,5#.1,@,A", "Why?"),
        ("ID,About you,,Views,\nID,Ward,Age,Why?,Score\n", "#,North,3#,@,#", "Why?"),
    ] {
        let batch = read_csv(&file(top, row)).expect(top);
        assert_eq!((texts(&batch), &batch.columns[0][..]), (ANSWERS.to_vec(), name), "{top}");
    }
}

#[test]
fn the_first_respondent_is_never_taken_for_a_header() {
    for (top, row) in [
        ("Age,Score,Why?\ntwenty,five,Mine\n", "3#,#,@"),
        ("Age,Score,Why?\nUnknown,None,Mine\n", "3#,#,@"),
        ("Q1,Q2,Q3\nPrefer not to say,N/A,Mine\n", "3#,#,@"),
        ("Q1,Q2\nRather not give my age,Mine\n", "3#,@"),
        ("Age,Why?\n\nold,Mine\n", "3#,@"),
        ("Name,Why?,\nBo,Mine,late\n", "Ann,@,"),
        ("Prefer not to say,4,Mine\n", "3#,#,@"),
        ("Mine\n\n", "@"),
    ] {
        let batch = read_csv(&file(top, row)).expect(top);
        assert_eq!(texts(&batch), [&["Mine"], &ANSWERS[..]].concat(), "{top}");
    }
}

#[test]
fn an_answer_that_is_also_a_known_header_turns_no_rows_into_titles() {
    for top in ["Who,Why?\nAnn,Mine\nBo,Comments\n", "Name,Why?\nAnn,Mine\n\nBo,Feedback\n"] {
        let batch = read_csv(&file(top, "Person #,@")).expect(top);
        assert_eq!((batch.entries.len(), batch.layout.header_row), (7, 1), "{top}");
    }
}

#[test]
fn a_first_response_that_begs_or_comes_from_a_rare_ward_is_kept() {
    for (top, row) in [
        ("Please give us more benches\n", "@"),
        ("What you do is great\n", "@"),
        ("Quick response\n", "@"),
        ("East,The library should open on Sundays as well\n", "North,@"),
    ] {
        assert_eq!(read_csv(&file(top, row)).unwrap().entries.len(), 6, "{top}");
    }
}

#[test]
fn wards_are_not_read_for_want_of_answers() {
    doubt(read_csv("id,Ward,Why?\n1,North,\n2,South,\n"));
}

#[test]
fn a_question_after_a_skipped_answer_is_a_response() {
    let batch = read_csv(&file("More trees\n\nWhy no buses?\n\n", "@")).unwrap();
    assert_eq!((batch.entries.len(), batch.layout.header_row), (7, 0));
}

#[test]
fn empty_columns_beside_a_list_leave_nothing_in_its_texts() {
    for row in ["@,", "@;", "@,,", "\"@\",", ",@", "@\t"] {
        for top in ["", &row.replace('@', "Why?")] {
            assert_eq!(texts(&read_csv(&file(&format!("{top}\n"), row)).unwrap()), ANSWERS, "{row}");
        }
    }
}
