//! Election files: real ones, untidy ones, and those that Waggle writes.

use proptest::prelude::*;
use waggle_core::{results::Results, rules::Method};
use waggle_count::count;
use waggle_language::Language;
use waggle_test_data::public_data;

use super::*;

const BUDGET: &str = "META\nkey;value\nbudget;100\nvote_type;approval\nrule;greedy\nnum_votes;3\n\
    PROJECTS\nproject_id;cost;votes;name;selected\na;60;0;Pool;0\nb;50.50;99;\"Park; north\";1\nc;40;0;Bus;0\n\
    VOTES\nvoter_id;vote;age\n1;a,c;30\n2;a,b;41\n3;a,b,b;52\n";
const WARD: &str = "3 1\n4 1 0\n3 2 0\n2 3 2 0\n0\n\"Ann\"\n\"Bo\"\n\"Cy\"\n\"Ward\"\n";

fn ids(results: &Results) -> Vec<String> {
    let mut ids: Vec<_> =
        results.winner_ids.iter().flat_map(|&id| results.item(id)?.external_id.clone()).collect();
    ids.sort();
    ids
}

fn winners(bytes: impl AsRef<[u8]>) -> Vec<String> {
    ids(&count(&read(bytes.as_ref(), None).unwrap().election))
}

fn refusal(text: &str) -> String {
    Language::english().say(&read(text.as_bytes(), None).unwrap_err().phrase)
}

/// The same file, as editors and spreadsheets save it.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let each_line = |end: &str| text.lines().map(|line| format!("{line}{end}")).collect::<String>();
    let utf16 = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let padding = if pabulib::is_one(text) { ";;\n" } else { ",,\n" };
    let texts = [
        each_line("\r\n"),
        each_line("\r"),
        each_line("\n\n"),
        each_line(padding),
        format!("\u{feff}\n{}", text.trim_end()),
    ];
    texts.map(String::into_bytes).into_iter().chain([utf16]).collect()
}

#[test]
fn a_file_is_counted_from_its_ballots_however_it_was_saved() {
    for (text, expected) in [(BUDGET, &["a", "c"][..]), (WARD, &["2"])] {
        resaved(text).into_iter().for_each(|bytes| assert_eq!(winners(bytes), expected));
    }
    assert_eq!(
        winners(BUDGET.replace(';', "\t").replace("50.50", "50,5").replace("META", "meta")),
        ["a", "c"]
    );
}

#[test]
fn points_and_places_score_as_pabulib_says() {
    let votes = |kind: &str, rows: &str| {
        let head = BUDGET
            .split("VOTES")
            .next()
            .unwrap()
            .replace("approval", kind)
            .replace("num_votes;3", "max_length;3");
        let results = count(
            &read(format!("{head}VOTES\nvoter_id;vote;points\n{rows}").as_bytes(), None).unwrap().election,
        );
        results.items.unwrap().iter().map(|item| item.votes).collect::<Vec<_>>()
    };
    assert_eq!(votes("ordinal", "1;c,a\n2;c\n3;\n"), [6, 2, 0]);
    assert_eq!(votes("cumulative", "1;c,a,b;7,3,0\n2;a;1\n"), [7, 4, 0]);
}

#[test]
fn what_cannot_be_counted_is_refused_by_name_and_line() {
    let cases = [
        (BUDGET.replace("greedy", "greedy-threshold"), "“greedy-threshold”"),
        (BUDGET.replace("approval", "scoring"), "“scoring”"),
        (BUDGET.replace("2;a,b", "\n2;a,z").replace('\n', "\r\n"), "Line 16 names “z”"),
        (BUDGET.replace("60", "1.500"), "Line 9 has “1.500”"),
        (BUDGET.replace("3;a,b,b;52\n", ""), "2 of the 3"),
        (BUDGET.replace("cost;", "price;"), "`cost`"),
        (WARD.replace("3 2 0\n2", "3 2\n2"), "Line 3 "),
        (WARD.replace("4 1 0", "4 7 0"), "Line 2 names “7”"),
        (WARD.replace("4 1 0", "4 1 0\n0"), "Line 4 "),
        (WARD.replace("4 1 0", "500000 1 0"), "500,000"),
        ("3 1\n4 1 0\n".into(), "cut short"),
    ];
    for (text, expected) in cases {
        assert!(refusal(&text).contains(expected), "{}: {expected}", refusal(&text));
    }
    assert!(read(BUDGET.replace("greedy", "other").as_bytes(), Some(Allocation::Greedy)).is_ok());
}

#[test]
fn a_withdrawn_candidate_is_passed_over_and_the_others_keep_their_numbers() {
    let file =
        read(b"# A ward\n3 1\n-1\n(7) 4 1 3 0\n3 2 2 0\n1 2=3 0\n0\n\"Ann\" \"Bo\" \"Cy\" \"Ward\"", None)
            .unwrap();
    let results = count(&file.election);
    assert_eq!(
        (ids(&results), results.quota, file.title.as_deref()),
        (vec!["3".into()], Some(4), Some("Ward"))
    );
    assert_eq!(results.items.unwrap()[0].text, "Cy");
}

#[test]
fn a_first_releases_ballots_csv_is_totalled_and_a_ballot_over_budget_is_named() {
    let file = read(b"receipt,response_id,votes\nA,p,7\nA,q,7\nA,r,1\nB,r,6\nB,s,8\n", None).unwrap();
    let items = count(&file.election).items.unwrap();
    let totals: Vec<_> =
        items.iter().map(|item| (item.rank, item.votes, item.voters, item.credits)).collect();
    assert_eq!(totals, [(1, 8, 1, 64), (2, 7, 1, 49), (2, 7, 1, 49), (2, 7, 2, 37)]);
    assert_eq!(file.broken.iter().map(|(receipt, _)| receipt.as_str()).collect::<Vec<_>>(), ["B"]);
    for row in ["A,p,5", "A,q,-1", "A,q,1.5", ",q,1", "A,q,1,9"] {
        assert!(
            refusal(&format!("receipt,response_id,votes\nA,p,5\n{row}\n")).starts_with("Row 3 "),
            "{row}"
        );
    }
}

#[test]
fn what_is_written_reads_back_with_its_quorum_and_its_lot() {
    for text in [BUDGET, WARD] {
        let mut election = read(text.as_bytes(), None).unwrap().election;
        (election.lot, election.rules.quorum) = (Some(vec![2, 0, 1]), Some(2));
        election.proposals[0].text = "=1;\"two\"\nVOTES".into();
        election.ballots.iter_mut().for_each(|ballot| ballot.copies = 1);
        let own = ballots::write(&election, &["A", "B", "C"].map(String::from));
        for written in
            [pabulib::write("A; title", &election, &[]).or(blt::write("A title", &election)).unwrap(), own]
        {
            let again = read(written.as_bytes(), None).unwrap().election;
            assert_eq!((again.rules, &again.lot), (election.rules, &election.lot), "{written}");
            assert_eq!(count(&again).winner_ids, count(&election).winner_ids);
        }
    }
}

#[test]
fn paper_needs_a_column_for_every_proposal() {
    let listed = |number: i64| paper::Listed {
        id: Uuid::from_u128(number as u128).into(),
        number,
        text: format!("Idea {number}"),
    };
    let (proposals, say) = ([1, 2].map(listed), |refusal: Refusal| Language::english().say(&refusal.phrase));
    let read = |text: &str| paper::read(File::new(text.as_bytes()), Method::Approval, &proposals);
    let ballots = read("Library;;\nPaper;idea 2;1. Idea\n7;X;\n8;;\n9;1;x\n").unwrap();
    assert_eq!(
        ballots.iter().map(|(row, ballot)| (*row, ballot.len())).collect::<Vec<_>>(),
        [(3, 1), (5, 2)]
    );
    assert_eq!(ballots[0].1.on(proposals[1].id), 1);
    assert!(say(read("1,Ideas 2\nx,x\n").unwrap_err()).contains("proposal 2"));
    assert!(say(read("1,2\nx,maybe\n").unwrap_err()).starts_with("Row 2 "));
    for ranks in ["Idea 1,Ideas 2\n1,\n2,1\n1,2\n", "2,1\n1,2\n"] {
        assert!(paper::read(File::new(ranks.as_bytes()), Method::Ranked, &proposals).is_err(), "{ranks}");
    }
}

#[test]
fn paper_rankings_for_a_vote_without_candidates_are_refused() {
    assert!(paper::read(File::new(b"2,1\n1,2\n"), Method::Ranked, &[]).is_err());
}

#[test]
fn a_project_with_fewer_votes_than_the_city_asks_is_not_funded() {
    for rule in ["greedy", "equalshares/add1"] {
        let plain = BUDGET.replace("greedy", rule).replace("budget;100", "budget;900");
        assert_eq!(winners(&plain), ["a", "b", "c"]);
        assert_eq!(winners(plain.replace("num_votes;3", "min_project_score_threshold;2")), ["a", "b"]);
    }
}

#[test]
fn a_quotation_mark_that_is_not_closed_loses_no_row() {
    let ballots = |text: String| read(text.as_bytes(), None).unwrap().ballots;
    assert_eq!(ballots(BUDGET.replace("num_votes;3\n", "").replace(";30", ";\"30")), 3);
    assert_eq!(winners(BUDGET.replace("\"Park; north\"", "\"Park")), winners(BUDGET));
    assert_eq!(winners(BUDGET.replace("budget;100", "description;\"Green\nbudget;100")), winners(BUDGET));
}

#[test]
fn a_candidate_may_be_called_meta() {
    assert_eq!(winners(WARD.replace("Bo", "Meta")), winners(WARD));
}

#[test]
#[ignore = "reads public data"]
fn every_city_s_budget_comes_out_as_it_was_funded() {
    let mut counted = 0;
    for path in std::fs::read_dir(public_data("budgets")).unwrap().map(|entry| entry.unwrap().path()) {
        let Some(text) =
            std::fs::read_to_string(&path).ok().filter(|text| !text.contains("greedy-threshold"))
        else {
            continue;
        };
        let projects = text.split("PROJECTS").nth(1).unwrap().split("\nVOTES").next().unwrap().trim();
        let mut table = csv::ReaderBuilder::new().delimiter(b';').from_reader(projects.as_bytes());
        let selected = table.headers().unwrap().iter().position(|name| name == "selected").unwrap();
        let mut funded: Vec<_> = table
            .records()
            .flatten()
            .filter(|row| &row[selected] == "1")
            .map(|row| row[0].to_owned())
            .collect();
        funded.sort();
        resaved(&text).into_iter().for_each(|bytes| assert_eq!(winners(bytes), funded, "{path:?}"));
        counted += 1;
    }
    assert_eq!(counted, 6);
}

/// Each ward's winners, and a digest of its quota and of every total at every stage.
const WARDS: [(&str, &[&str], u64); 10] = [
    ("aberdeen_2012_ward10", &["1", "4", "7", "8"], 0x93ee50baf6420d1b),
    ("argyll_bute_2017_ward5", &["10", "2", "4", "8"], 0xc9744bd01f218c6a),
    ("east_ayrshire_2012_ward8", &["3", "5", "6", "8"], 0xe7795b82a700bf54),
    ("east_dunbartonshire_2017_ward2", &["2", "5", "6"], 0xcfb2dc042c2e6423),
    ("edinburgh_2022_ward16", &["1", "3", "5", "6"], 0x82f0181f7582bbe8),
    ("glasgow_2007_calton", &["10", "8", "9"], 0xdb034988dc848997),
    ("north_lanarkshire_2017_ward2", &["1", "2", "3", "5"], 0x6284b14dcabc8294),
    ("north_lanarkshire_2017_ward20", &["3", "4", "7", "8"], 0x8afd2ca7bfb4b48b),
    ("shetland_2017_ward3", &["1", "2", "5"], 0x43078cf46d9dee53),
    ("south_lanarkshire_2017_ward2", &["3", "5", "6"], 0xd7b48bacfc8747),
];

#[test]
#[ignore = "reads public data"]
fn every_ward_has_its_winners_quota_and_stages() {
    for (name, elected, digest) in WARDS {
        for bytes in
            resaved(&std::fs::read_to_string(public_data("stv").join(name).with_extension("blt")).unwrap())
        {
            let election = read(&bytes, None).unwrap().election;
            let results = count(&election);
            let stages = results.stages.iter().flatten();
            let totals = stages
                .flat_map(|stage| election.proposals.iter().map(|item| stage.totals[&item.response_id]));
            let fold = |sum: u64, total: f64| sum.wrapping_mul(31).wrapping_add((total * 1e5).round() as u64);
            assert_eq!(ids(&results), elected, "{name}");
            assert_eq!(totals.fold(results.quota.unwrap() as u64, fold), digest, "{name}");
            assert!(
                election.proposals.iter().all(|item| item.text.len() > 5 && !item.text.contains(['"', '#']))
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(99), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_counted(
        text in prop::sample::select(&[BUDGET, WARD][..]), at: prop::sample::Index, damage in "[-0-9;,\"\n=é ]{0,12}",
    ) {
        let (before, after) = text.split_at(at.index(text.len()));
        if let Ok(file) = read(format!("{before}{damage}{}", &after[1..]).as_bytes(), None) {
            prop_assert_eq!(count(&file.election).voter_count as usize, file.ballots);
        }
    }
}
