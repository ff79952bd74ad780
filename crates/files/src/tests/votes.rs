//! Polis exports.

use waggle_core::responses::Feedback::{Agree, Disagree, Pass};

use super::*;
use crate::polis;

const COMMENTS: &str =
    "comment-id,author-id,agrees,moderated,comment-body\n7,1,99,1,More buses\n3,1,99,-1,Spam\n";

fn polis(votes: &str) -> Result<polis::Export, Refusal> {
    polis::read(File::new(COMMENTS.as_bytes()), File::new(votes.as_bytes()))
}

#[test]
fn the_latest_vote_counts_wherever_its_row_stands() {
    let export =
        polis("timestamp,comment-id,voter-id,vote\n20,7,5,-1\n10,7,5,1\n10,3,1,0\n10,9,1,1\n").unwrap();
    let votes: Vec<_> = export.votes.iter().map(|vote| (vote.person, vote.entry, vote.choice)).collect();
    assert_eq!(votes, [(0, 1, Pass), (1, 0, Disagree)]);
    assert_eq!((skipped_rows(&export.batch), export.batch.entries[1].hidden), (vec![5], true));
}

#[test]
fn a_table_of_votes_is_read_by_its_headers() {
    let export = polis("participant,group-id,n-votes,3,7\n1,0,2,-1,1\n5,,1,,0\n").unwrap();
    let votes: Vec<_> = export.votes.iter().map(|vote| (vote.person, vote.entry, vote.choice)).collect();
    assert_eq!(votes, [(0, 0, Agree), (0, 1, Disagree), (1, 0, Pass)]);
}

#[test]
fn a_wrong_file_or_vote_is_named() {
    assert!(
        polis(COMMENTS)
            .unwrap_err()
            .english()
            .starts_with("In the votes file: This is not Polis's votes.csv")
    );
    assert!(
        polis("comment-id,voter-id,vote\n7,1,1\n7,2,5\n")
            .unwrap_err()
            .english()
            .contains("Row 3 has the vote “5”")
    );
}

#[test]
fn the_table_of_importance_is_refused_by_name() {
    let refusal =
        polis("participant,group-id,n-comments,n-votes,n-important,3,7\n1,0,0,2,1,0,1\n").unwrap_err();
    assert!(refusal.english().contains("participant-importance.csv"));
}

#[test]
fn a_meta_statement_is_marked_however_true_is_written() {
    let comments =
        "comment-id,is-meta,comment-body\n1,true,I rent\n2,1,I drive\n3,False,More buses\n4,,More trees\n";
    let export = polis::read(File::new(comments.as_bytes()), File::new(b"participant,1\n1,1\n")).unwrap();
    assert_eq!(
        export.batch.entries.iter().map(|entry| entry.meta).collect::<Vec<_>>(),
        [true, true, false, false]
    );
}
