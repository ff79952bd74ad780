//! The Word file, read back as XML. The API's tests read the workbook back.

use std::io::{Cursor, Read};

use quick_xml::{Reader, events::Event};
use waggle_core::conversations::Rules;

use super::*;
use crate::{docx, understand::write};

/// Every part by its name, once each is known to be well-formed.
fn parts(document: &Document, texts: &Texts) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(docx::write(document, texts).unwrap())).unwrap();
    let count = zip.len();
    let part = |place| {
        let (mut file, mut xml) = (zip.by_index(place).unwrap(), String::new());
        file.read_to_string(&mut xml).unwrap();
        let mut reader = Reader::from_str(&xml);
        while reader.read_event().unwrap() != Event::Eof {}
        assert!(!xml.contains(|c: char| c < ' ' && !"\n\t".contains(c)));
        (file.name().unwrap().to_string(), xml)
    };
    (0..count).map(part).collect()
}

fn values<'a>(xml: &'a str, before: &str) -> BTreeSet<&'a str> {
    xml.split(before).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn every_style_bookmark_and_chart_that_a_word_file_refers_to_is_in_it() {
    let understood =
        [questions::survey(), snapshots::consultation()].map(|facts| (write(&facts), texts(&facts)));
    let vote = snapshots::vote(Rules::default(), true, [(12, 6), (17, 2), (0, 0)]);
    for (document, texts) in understood.into_iter().chain([vote]) {
        let parts = parts(&document, &texts);
        let part = |name: &str| &parts.iter().find(|part| part.0 == name).unwrap().1;
        let body = part("word/document.xml");
        assert!(values(body, "Style w:val=\"").is_subset(&values(part("word/styles.xml"), "w:styleId=\"")));
        assert!(values(body, "w:anchor=\"").is_subset(&values(body, "w:name=\"")));
        assert!(values(body, "r:id=\"").is_subset(&values(part("word/_rels/document.xml.rels"), " Id=\"")));
        assert_eq!(body.matches("\"Heading1\"").count(), document.sections.len());
        assert!(body.contains("<w:tblHeader/>") && part("word/charts/chart1.xml").contains("<c:barChart>"));
    }
}

#[test]
fn markup_and_control_characters_stay_text_in_a_word_file() {
    const ODD: &str = "</w:t><w:br/> & \"{body}\" {series} \u{1}\u{b}";
    let mut facts = facts(ODD, &[(ODD, [9, 0, 0])]);
    facts.heading =
        Heading { hive: ODD.into(), title: ODD.into(), description: Some(ODD.into()), ..heading() };
    let parts = parts(&write(&facts), &texts(&facts));
    let holding = parts
        .iter()
        .filter(|(_, xml)| xml.contains("&lt;/w:t&gt;&lt;w:br/&gt; &amp; &quot;{body}&quot; {series}"));
    let names: Vec<_> = holding.map(|(name, _)| name.as_str()).collect();
    assert_eq!(
        names,
        ["docProps/core.xml", "word/document.xml", "word/footer.xml", "word/charts/chart1.xml"]
    );
}
