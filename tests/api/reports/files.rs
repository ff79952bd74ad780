//! The Word file and the workbook.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, Xlsx};
use reqwest::Method;

use super::*;

async fn bytes(conversation: &Conversation, file: &str) -> Cursor<Vec<u8>> {
    let request =
        conversation.facilitator.request(Method::GET, &conversation.path(&format!("/exports/{file}")));
    let reply = request.send().await.unwrap().error_for_status().unwrap();
    assert!(reply.headers()["content-type"].to_str().unwrap().starts_with("application/vnd.openxmlformats"));
    Cursor::new(reply.bytes().await.unwrap().into())
}

/// Every part of an exported Office file, one after another.
pub async fn words_of(conversation: &Conversation, file: &str) -> String {
    let (mut zip, mut all) = (zip::ZipArchive::new(bytes(conversation, file).await).unwrap(), String::new());
    for place in 0..zip.len() {
        zip.by_index(place).unwrap().read_to_string(&mut all).unwrap();
    }
    all
}

#[tokio::test]
async fn the_workbook_holds_each_text_whole_and_as_text_and_its_sheets_agree() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let (formula, letter) = ("=1+1 ring 07700 900123", "The bus is late. ".repeat(2_500) + "End");
    let rows = (0..12).map(|row| format!("{} ({row}),{}\n", SAID[row % 2 * 3], ["North", "=South"][row / 6]));
    let file = format!("Comment,Ward\n{}{formula},North\n{letter},North\n", String::from_iter(rows));
    conversation.import("?column=Comment&attribute=Ward", file).await.ok();

    let mut workbook = Xlsx::new(bytes(&conversation, "analysis.xlsx").await).unwrap();
    assert_eq!(workbook.sheet_names(), ["Responses", "Codebook", "Breakdowns"]);
    assert!(workbook.sheet_names().iter().all(|name| workbook.worksheet_formula(name).unwrap().is_empty()));
    let sheet = |(_, cells): (String, calamine::Range<Data>)| {
        cells.rows().skip(1).map(|row| row.iter().map(Data::to_string).collect()).collect()
    };
    let sheets: Vec<Vec<Vec<String>>> = workbook.worksheets().into_iter().map(sheet).collect();
    let [responses, codebook, breakdowns] = &sheets[..] else { panic!() };
    assert_eq!((responses.len(), &*responses[12][2], &*responses[6][8]), (14, formula, "=South"));
    assert_eq!(responses[13][2].clone() + &responses[13][10..].concat(), letter);

    let (code, count) = (&codebook[0][1], codebook[0][3].parse::<usize>().unwrap());
    assert_eq!(responses.iter().filter(|row| row[3].lines().any(|name| name == code)).count(), count);
    let by_ward = breakdowns.iter().filter(|row| row[3] == *code).map(|row| row[4].parse::<usize>().unwrap());
    assert_eq!((by_ward.sum::<usize>(), &*codebook[0][6]), (count, "unchecked"));
}
