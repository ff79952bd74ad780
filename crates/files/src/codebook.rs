//! A list of codes, from a spreadsheet or from pasted lines.

use waggle_core::{Refusal, limits, phrase};

use crate::{
    refusals::unreadable,
    source::{self, File},
    table::Table,
};

const NAMES: [&str; 3] = ["name", "code", "theme"];

#[derive(Debug, Default, PartialEq)]
pub struct Listed {
    pub name: String,
    pub description: String,
    /// The name of the code that it is under.
    pub parent: String,
    pub question: String,
}

/// A name on each line, and after a tab its description. A first line that names the columns makes it a table.
pub fn pasted(text: &str) -> Result<Vec<Listed>, Refusal> {
    let opening = text.trim_start().split(['\n', '\t', ',', ';']).next().unwrap_or_default().trim();
    if NAMES.iter().any(|name| name.eq_ignore_ascii_case(opening.trim_matches('"'))) {
        return read(File { name: Some("pasted.csv"), ..File::new(text.as_bytes()) });
    }
    let listed = |line: &str| {
        let (name, description) = line.split_once('\t').unwrap_or((line, ""));
        Listed { name: name.into(), description: description.into(), ..Listed::default() }
    };
    Ok(text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(listed)
        .take(limits::CODES + 1)
        .collect())
}

pub fn read(file: File<'_>) -> Result<Vec<Listed>, Refusal> {
    let (wanted, mut codes) = (NAMES.map(String::from), Vec::new());
    let skipped = source::with_rows(file, &wanted, |_, rows| {
        let table = Table::read(rows, &wanted)?;
        let header = NAMES.into_iter().find(|name| table.field(name).is_some()).unwrap_or(NAMES[0]);
        let name = table.required(header, &phrase!("file-kind-codebook"))?;
        let others = ["description", "parent", "question"].map(|header| table.field(header).cloned());
        table.each_strictly(|row| {
            let [description, parent, question] = others
                .each_ref()
                .map(|field| field.as_ref().map(|field| field.value(row).into()).unwrap_or_default());
            let name = name.written(row).into_owned();
            codes.extend((!name.is_empty()).then_some(Listed { name, description, parent, question }));
            limits::check_total(codes.len(), limits::CODES, |most| phrase!("codes-too-many", most = most))
        })
    })?;
    match skipped {
        Some(skipped) => {
            Err(unreadable(phrase!("codes-row-unreadable", row = skipped.row, reason = skipped.reason)))
        }
        None => Ok(codes),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_and_tables_give_the_same_codes() {
        let parts = |text| {
            Vec::from_iter(pasted(text).unwrap().into_iter().map(|code| [code.name, code.description]))
        };
        let expected = [["Cost, fares", "What it costs"], ["Safety", ""]];
        assert_eq!(parts("Cost, fares\tWhat it costs\r\n\r\nSafety\r\n"), expected);
        assert_eq!(parts("Code;Description\nCost, fares;What it costs\nSafety;\n"), expected);
    }
}
