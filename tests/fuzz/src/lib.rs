//! What must hold for any bytes. `cases/NAME` has each target's seeds, and every input that once broke it.

#![allow(clippy::unwrap_used, reason = "in test code, a panic is how to fail")]

use std::io::{Cursor, Write};

use waggle_core::rules::{Method, Rules};
use waggle_draft::Draft;
use waggle_files::{
    File,
    elections::{self, blt, pabulib, paper::Listed},
    polis,
    responses::{self, Batch, Options},
};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

pub type Target = fn(&[u8]);

pub const TARGETS: [(&str, Target); 8] = [
    ("table", table),
    ("workbook", workbook),
    ("polis", polis),
    ("ballots", ballots),
    ("pabulib", foreign),
    ("blt", foreign),
    ("paper", paper),
    ("brief", brief),
];

/// An input that stands for several files has this between them.
const BETWEEN: u8 = b'~';

/// It can be stored as it is.
fn check(batch: &Batch) {
    for entry in &batch.entries {
        assert!(!entry.text.trim().is_empty() && !entry.text.contains('\0'), "{:?}", entry.text);
        assert!(entry.person < batch.people.len() && entry.column < batch.questions().len());
        assert_eq!(entry.attributes.len(), batch.attributes.len());
        assert!(!entry.attributes.iter().chain(&batch.people[entry.person]).any(|text| text.contains('\0')));
    }
    assert!(!batch.questions().iter().flatten().chain(&batch.attributes).any(|text| text.contains('\0')));
}

fn table(bytes: &[u8]) {
    let chosen =
        Options { columns: vec!["Why".into()], attributes: vec!["Ward".into()], ..Options::default() };
    for (name, options) in
        [(None, Options::default()), (Some("a.txt"), Options::default()), (Some("a.csv"), chosen)]
    {
        responses::read(File { name, ..File::new(bytes) }, &options).iter().for_each(check);
    }
}

/// The input is a workbook's XML, since random changes to a zip file would stop at its checksums.
fn workbook(bytes: &[u8]) {
    let names = [
        "xl/worksheets/1.xml",
        "xl/sharedStrings.xml",
        "xl/styles.xml",
        "xl/workbook.xml",
        "xl/_rels/workbook.xml.rels",
        "_rels/.rels",
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in names.into_iter().zip(bytes.split(|&byte| byte == BETWEEN)) {
        archive
            .start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .unwrap();
        archive.write_all(part).unwrap();
    }
    responses::read(File::new(archive.finish().unwrap().get_ref()), &Options::default())
        .iter()
        .for_each(check);
}

fn polis(bytes: &[u8]) {
    let mut files = bytes.split(|&byte| byte == BETWEEN).map(File::new);
    if let Ok(export) = polis::read(files.next().unwrap(), files.next().unwrap_or_default()) {
        check(&export.batch);
        let (people, entries) = (export.batch.people.len(), export.batch.entries.len());
        assert!(
            export
                .votes
                .iter()
                .all(|vote| (vote.person as usize) < people && (vote.entry as usize) < entries)
        );
    }
}

fn voters(election: &waggle_count::Election) -> i64 {
    election.ballots.iter().map(|ballot| ballot.copies).sum()
}

fn ballots(bytes: &[u8]) {
    if let Ok(file) = elections::read(bytes, None) {
        let results = waggle_count::count(&file.election);
        assert_eq!(results.voter_count, voters(&file.election));
        assert!(results.spent <= results.rules.funds.map(|funds| funds.amount));
    }
}

/// A Pabulib or BLT file, by its target's seeds. Written out and read again, it has the same voters and totals.
fn foreign(bytes: &[u8]) {
    let Ok(file) = elections::read_foreign(bytes, None) else { return };
    let totals = |election| {
        let results = waggle_count::count(election);
        let mut votes: Vec<_> = results.items.into_iter().flatten().map(|item| item.votes).collect();
        votes.sort_unstable();
        (results.voter_count, votes)
    };
    let before = totals(&file.election);
    assert_eq!(before.0, voters(&file.election));
    if let Some(written) =
        blt::write("Sample", &file.election).or_else(|| pabulib::write("Sample", &file.election, &[]))
    {
        let again = elections::read_foreign(written.as_bytes(), None).unwrap();
        assert_eq!(totals(&again.election), before);
    }
}

/// Each paper marks only proposals of the vote, and the rules can judge it.
fn paper(bytes: &[u8]) {
    let listed = |(number, text): (u8, &str)| Listed {
        id: uuid::Uuid::from_u128(number.into()).into(),
        number: number.into(),
        text: text.into(),
    };
    let proposals = [(1, "Trees"), (2, "Buses"), (3, "Benches")].map(listed);
    for method in [Method::Quadratic, Method::Approval, Method::Ranked, Method::Motion] {
        for (_, ballot) in elections::paper::read(File::new(bytes), method, &proposals).into_iter().flatten()
        {
            assert!(ballot.iter().all(|(id, _)| proposals.iter().any(|proposal| proposal.id == id)));
            let rules = Rules { method, ..Rules::default() };
            if let Ok(valid) = ballot.checked(rules, &Default::default()) {
                assert!(valid.spent() <= rules.credits.into() && valid.iter().all(|(_, mark)| mark >= -1));
            }
        }
    }
}

/// Whatever is accepted can be stored, read by a browser's copy, and edited further.
fn brief(bytes: &[u8]) {
    let start = Draft::new(1);
    start.rewrite("What do 🐝 co-ops charge?", 0);
    let mut state = start.checked_state().unwrap();
    for update in bytes.split(|&byte| byte == BETWEEN) {
        start.changes_since(update).ok();
        let Ok(merged) = Draft::merged(&state, update) else { continue };
        state = merged.checked_state().unwrap();
        let copy = Draft::load(u32::MAX, &state).unwrap();
        assert_eq!(copy.text(), merged.text());
        let wanted = format!("{}!", copy.text().chars().skip(1).collect::<String>());
        copy.rewrite(&wanted, 0);
        assert_eq!(copy.text(), wanted);
    }
}

#[test]
fn every_kept_case_passes() {
    for (name, target) in TARGETS {
        for case in std::fs::read_dir(format!("{}/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
            let path = case.unwrap().path();
            println!("{}", path.display());
            target(&std::fs::read(path).unwrap());
        }
    }
}
