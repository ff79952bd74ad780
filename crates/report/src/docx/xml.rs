//! The few elements that the body of a Word file is made of.

use crate::html;

/// Between the margins of an A4 page, in twentieths of a point.
pub const WIDTH: usize = 9_026;

/// XML has no way to write most control characters, and one of them would spoil the whole file.
pub fn escape(text: &str) -> String {
    html::escape(
        &text.replace(|c| matches!(c, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}'), " "),
    )
}

/// Words in a character style, or with `""` in none.
pub fn run(style: &str, text: &str) -> String {
    let style = if style.is_empty() { String::new() } else { format!(r#"<w:rStyle w:val="{style}"/>"#) };
    let is_right_to_left = text.contains(|c| matches!(c, '\u{590}'..='\u{8ff}'));
    let direction = if is_right_to_left { "<w:rtl/>" } else { "" };
    let lines: Vec<_> =
        text.lines().map(|line| format!(r#"<w:t xml:space="preserve">{}</w:t>"#, escape(line))).collect();
    format!("<w:r><w:rPr>{style}{direction}</w:rPr>{}</w:r>", lines.join("<w:br/>"))
}

pub fn paragraph(style: &str, runs: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>"#)
}

/// A bookmark's name has at most 40 letters, digits and underscores.
fn name(anchor: &str) -> String {
    anchor.replace("question-", "q").replace('-', "_").chars().take(40).collect()
}

pub fn bookmark(id: usize, anchor: &str, runs: &str) -> String {
    format!(r#"<w:bookmarkStart w:id="{id}" w:name="{}"/>{runs}<w:bookmarkEnd w:id="{id}"/>"#, name(anchor))
}

/// To an anchor, which starts with `#`, or to an address.
pub fn link(to: &str, runs: &str) -> String {
    match to.strip_prefix('#') {
        Some(anchor) => format!(r#"<w:hyperlink w:anchor="{}">{runs}</w:hyperlink>"#, name(anchor)),
        None => {
            format!(r#"<w:fldSimple w:instr="HYPERLINK &quot;{}&quot;">{runs}</w:fldSimple>"#, escape(to))
        }
    }
}

/// Each cell is one or more paragraphs. A `head` is repeated on each page, and the rows under it are not split.
pub fn table(
    style: &str,
    widths: &[usize],
    head: Option<Vec<String>>,
    rows: Vec<Vec<String>>,
    is_right_to_left: bool,
) -> String {
    let row = |properties: &str, cells: Vec<String>| {
        let cell = |(cell, width): (String, &usize)| {
            format!(r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>{cell}</w:tc>"#)
        };
        format!("<w:tr>{properties}{}</w:tr>", cells.into_iter().zip(widths).map(cell).collect::<String>())
    };
    let (whole, has_head) =
        (if head.is_some() { "<w:trPr><w:cantSplit/></w:trPr>" } else { "" }, u8::from(head.is_some()));
    let head = head.map(|cells| row("<w:trPr><w:cantSplit/><w:tblHeader/></w:trPr>", cells));
    let rows: String = head.into_iter().chain(rows.into_iter().map(|cells| row(whole, cells))).collect();
    let grid: String = widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect();
    let direction = if is_right_to_left { "<w:bidiVisual/>" } else { "" };
    // Two tables with no paragraph between them would become one.
    format!(
        r#"<w:tbl><w:tblPr><w:tblStyle w:val="{style}"/>{direction}<w:tblW w:w="{WIDTH}" w:type="dxa"/><w:tblLayout w:type="fixed"/><w:tblLook w:firstRow="{has_head}"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>{}"#,
        paragraph("Gap", "")
    )
}
