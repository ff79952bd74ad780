//! A report as a Word file, with named styles, tables that repeat their headings, and Word's own charts.
//!
//! The XML is written here because `docx-rs` has no charts, and the rest is a few kinds of paragraph.

mod body;
mod charts;
mod xml;

use std::io::{self, Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use self::{body::Body, xml::escape};
use crate::{Document, Texts};

pub const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

pub fn write(document: &Document, texts: &Texts) -> io::Result<Vec<u8>> {
    let (heading, mut body) = (&document.heading, Body::new(document, texts));
    let content = body.whole();
    let each_chart = |entry: &str| {
        (1..=body.charts.len()).map(|number| entry.replace("{n}", &number.to_string())).collect::<String>()
    };
    let direction = if heading.language.direction() == "rtl" { "<w:bidi/>" } else { "" };
    let styles = include_str!("parts/styles.xml").replace("{language}", heading.language.tag());
    let parts = [
        (
            "[Content_Types].xml",
            include_str!("parts/types.xml").replace("{charts}", &each_chart(charts::TYPE)),
        ),
        ("_rels/.rels", include_str!("parts/package.xml").into()),
        (
            "docProps/core.xml",
            include_str!("parts/properties.xml").replace("{title}", &escape(&heading.title)),
        ),
        ("word/document.xml", include_str!("parts/document.xml").replace("{body}", &content)),
        (
            "word/_rels/document.xml.rels",
            include_str!("parts/relations.xml").replace("{charts}", &each_chart(charts::RELATION)),
        ),
        ("word/styles.xml", styles.replace("{direction}", direction)),
        ("word/numbering.xml", include_str!("parts/numbering.xml").into()),
        ("word/settings.xml", include_str!("parts/settings.xml").into()),
        ("word/footer.xml", include_str!("parts/footer.xml").replace("{words}", &body.footer())),
    ];
    let charts =
        (1..).zip(body.charts).map(|(number, chart)| (format!("word/charts/chart{number}.xml"), chart));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts.into_iter().map(|(name, xml)| (name.to_owned(), xml)).chain(charts) {
        zip.start_file(name, SimpleFileOptions::default())?;
        write!(zip, r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>{xml}"#)?;
    }
    Ok(zip.finish()?.into_inner())
}
