//! CSV, TSV and plain lines.

use waggle_core::{ErrorCode, limits, responses::Tag};

use super::*;

const A: &str = "More buses, and later ones";
const B: &str = "The café needs a ramp";

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let ids = r#"{"ImportId":"QID1"}"#;
    for header in ["comment", "COMMENT ", "What should change?", "Your view"] {
        let files = [
            format!("id,{header}\n1,\"{A}\"\n2,{B}\n"),
            format!("\u{feff}id;{header}\r\n1;{A}\r\n2;{B}"),
            format!("id\t{header}\r1\t{A}\r\r2\t{B}\r"),
            format!("sep=|\nid|{header}\n1|{A}\n2|{B}\n|\n"),
            format!("id, {header}\n1, \"{A}\"\n2, {B}\n"),
            format!("{header},id,\n\"{A}\",1,\n{B},2,\nTotal,3,\n"),
            format!("Comments\n\nid,{header}\n1,\"{A}\"\n2,{B}\n"),
            format!(
                "Town survey, spring\nExported:;3 May\nid;ward;{header};age\n1;North;{A};30\n2;South;{B};41\n"
            ),
            format!("About,,Views\nid,ward,{header}\n1,North,\"{A}\"\n2,South,{B}\n"),
            format!("id,{header}\nRespondent number,Say what you think\n1,\"{A}\"\n2,{B}\n"),
            format!("id,{header}\n1,\"{A}\"\nid,{header}\n2,{B}\n"),
            format!("```csv\nid,{header}\n1,\"{A}\"\n2,{B}\n```\n"),
            format!("Progress;Q1\nProgress;{header}\n{ids};{ids}\n100;{A}\n100;{B}\n"),
            format!(",{header}\n0,\"{A}\"\n1,{B}\n"),
        ];
        for file in files {
            assert_eq!(read(&file).as_ref().map(texts), Ok(vec![A, B]), "{file}");
        }
    }
}

#[test]
fn a_file_without_a_header_loses_no_row() {
    let files = [
        format!("{A}\n{B}\n"),
        format!("\"{A}\"\n\n{B}"),
        format!("1,\"{A}\"\n2,{B}\n"),
        format!("Ann;{A}\nBob;{B}\n"),
        format!("1.\t{A}\n2.\t{B}\n"),
    ];
    for file in files {
        assert_eq!(read(&file).as_ref().map(texts), Ok(vec![A, B]), "{file}");
    }
}

#[test]
fn a_code_above_one_column_is_listed_as_its_header_and_a_short_answer_is_kept() {
    for code in ["Q1", "q12b", "what_to_change"] {
        let batch = read(format!("{code}\n{A}\n{B}\n")).unwrap();
        assert_eq!((texts(&batch), skipped_rows(&batch)), (vec![A, B], vec![1]), "{code}");
    }
    for answer in ["Quiet", "5G", "Q1 was fine"] {
        assert_eq!(texts(&read(format!("{answer}\n{A}\n{B}\n")).unwrap()), [answer, A, B]);
    }
}

#[test]
fn punctuation_in_plain_lines_is_no_separator() {
    let lists: [&[&str]; 6] = [
        &["Buses, please", "Parks, trees", "Lights, benches"],
        &["Build 1,000 homes", "Plant 2,500 trees"],
        &["Why no buses?", "\"Smart\" meters are not", "\"Unclosed; and fine"],
        &["No, not here", "Yes, but later", "No, never"],
        &["Fix the lights;", "Mend the road;", "Open the pool."],
        &["One line, alone"],
    ];
    for lines in lists {
        assert_eq!(texts(&read(lines.join("\n")).unwrap()), lines);
    }
    assert_eq!(texts(&read("Response\na,b\nc,d\n").unwrap()), ["a,b", "c,d"]);
}

#[test]
fn each_common_encoding_is_recognised() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let file = format!("text\n{B}\n");
    let marked = format!("\u{feff}{file}");
    for bytes in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)] {
        assert_eq!(texts(&read(bytes).unwrap()), [B]);
    }
    let legacy = [
        (encoding_rs::WINDOWS_1252, "It’s 5 € – “naïve” Straße"),
        (encoding_rs::WINDOWS_1252, "Le café est fermé, déjà"),
        (encoding_rs::WINDOWS_1250, "Více laviček v parku u školy, děkuji"),
        (encoding_rs::WINDOWS_1251, "Нам нужно больше автобусов и парков"),
        (encoding_rs::GBK, "我们需要更多的公共汽车和公园"),
        (encoding_rs::SHIFT_JIS, "もっとバスと公園が必要です"),
    ];
    for (encoding, text) in legacy {
        let batch = read(encoding.encode(&format!("text\n{text}\n")).0).unwrap();
        assert_eq!((texts(&batch), batch.notes.len()), (vec![text], 1));
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let files: [(&[u8], &str); 9] = [
        (b"id,text\n1,\"a\nb\"\n2,\"oops\n3,\"fine, this\"\n", "line 4 is never closed"),
        (b"response\r\nfine\r\n\"oops\r\nmore\r\n", "line 3 is never closed"),
        (b"text\ncaf\xC3\xA9 d\xC3\xA9j\xC3\xA0\ncaf\xE9\n", "line 3 is damaged"),
        (b" \n,,\n", "empty"),
        (b"id,comment\n", "no rows"),
        (b"id,comment\n1,\n", "no response under “comment”"),
        (b"%PDF-1.7", "not a CSV"),
        (b"\xD0\xCF\x11\xE0", "has a password"),
        (b"<!DOCTYPE html>\n<p>Sign in", "This is HTML"),
    ];
    for (file, cause) in files {
        let refusal = read(file).unwrap_err();
        assert!(refusal.english().contains(cause), "{refusal:?} lacks {cause}");
    }
}

#[test]
fn every_row_that_is_left_out_is_listed_as_a_spreadsheet_numbers_it() {
    let long = "x".repeat(limits::IMPORT_TEXT + 1);
    let batch =
        read(format!("Survey\n\nid,text\n1,\"two\nlines\"\n2,\n3,{long}\n4,#NAME?\n5,bare, comma\n6,fine\n"))
            .unwrap();
    assert_eq!(texts(&batch), ["two\nlines", "fine"]);
    assert_eq!(skipped_rows(&batch), [1, 5, 6, 7, 8]);
    assert_eq!(batch.left_out, crate::LeftOut { blank: 1, unreadable: 3 });
}

#[test]
fn two_free_text_columns_need_a_choice_and_both_can_be_taken() {
    let file = format!("ward,Likes,Dislikes\nNorth,\"{A}\",{B}\nSouth,,{B} too\n");
    let refusal = read(&file).unwrap_err();
    assert_eq!(refusal.code, ErrorCode::AmbiguousColumn);
    assert_eq!(refusal.details.unwrap()["candidates"], serde_json::json!(["Likes", "Dislikes"]));
    let batch = pick(&file, &["likes", "DISLIKES"]).unwrap();
    let origins: Vec<_> = batch.entries.iter().map(|entry| (entry.person, entry.column)).collect();
    assert_eq!((origins, batch.skipped), (vec![(0, 0), (0, 1), (1, 1)], vec![]));
    assert!(pick(&file, &["Hopes"]).unwrap_err().english().contains("“ward”, “Likes” and “Dislikes”"));
}

#[test]
fn a_known_header_over_yes_and_no_is_in_doubt_beside_free_text() {
    let rows: String =
        (0..6).map(|n| format!("{},Because of reason number {n}\n", ["Yes", "No"][n % 2])).collect();
    assert_eq!(read(format!("Answer,Why\n{rows}")).unwrap_err().code, ErrorCode::AmbiguousColumn);
    assert_eq!(read(format!("Answer,Comment\n{rows}")).unwrap().columns, ["Comment"]);
}

#[test]
fn options_spread_over_a_survey_s_columns_make_one_attribute() {
    let file =
        format!("RespondentID,Why?,Age,\n,Open-Ended Response,Young,Old\n11,\"{A}\",Young,\n12,{B},,Old\n");
    let options = Options { attributes: vec!["age".into()], ..Options::default() };
    let batch = responses::read(File::new(file.as_bytes()), &options).unwrap();
    assert_eq!((texts(&batch), &batch.columns[0][..]), (vec![A, B], "Why?"));
    assert_eq!((&batch.entries[1].attributes[0][..], batch.people[1].as_deref()), ("Old", Some("12")));
}

#[test]
fn tags_anonymity_and_moderation_are_read_and_equal_texts_are_kept() {
    let batch = read("text,Tag,anonymous,moderated\nSame,NEED,no,1\nSame,roads,,−1\n").unwrap();
    let flags: Vec<_> =
        batch.entries.iter().map(|entry| (entry.tag, entry.anonymous, entry.hidden)).collect();
    assert_eq!(flags, [(Some(Tag::Need), false, false), (None, true, true)]);
    assert!(batch.notes[0].english().contains("“roads” in row 3"));
}

#[test]
fn the_limit_on_responses_is_exact() {
    let file = |count| "text\n".to_owned() + &"x\n".repeat(count);
    assert_eq!(read(file(limits::IMPORT_RESPONSES)).unwrap().entries.len(), limits::IMPORT_RESPONSES);
    let refusal = read(file(limits::IMPORT_RESPONSES + 1)).unwrap_err();
    assert!(refusal.code == ErrorCode::TooLarge && refusal.english().contains("100,000"));
}
