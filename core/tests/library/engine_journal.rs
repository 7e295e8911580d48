//! A proof that keeps a journal can be stopped and resumed.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use sower_core::{Engine, EngineOptions, Game, JournalError, Limits, Proof, ProofOf};

use crate::common::{cached_engine, rules};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// The first version of the format, from proving every move of [`game`].
const FIRST_VERSION: &[u8] = include_bytes!("../fixtures/journal-v1");
const LEMMA_BYTES: usize = 15;

fn game() -> Game {
    let start = "2-2-2-2-2-2-2-2-2-2-2-2-12-12-S".parse().unwrap();
    Game::from_position(rules("mangala", "-"), start).unwrap()
}

fn margins(proof: &Proof) -> Vec<Option<i32>> {
    proof.analysis.moves.iter().map(|it| it.exact.then_some(it.margin)).collect()
}

fn prove(mut engine: Engine, journal: Option<&Path>, limits: Limits) -> Proof {
    if let Some(path) = journal {
        engine.keep_journal(game().rules(), path).unwrap();
    }
    engine.prove(&game(), ProofOf::EveryMove, limits, &GO_ON, |_| ()).unwrap()
}

static UNBROKEN: LazyLock<Proof> =
    LazyLock::new(|| prove(cached_engine(), None, Limits::UntilProven));

#[test]
fn runs_that_are_each_too_short_finish_a_proof_together() {
    let dir = tempfile::tempdir().unwrap();
    let (path, limits) = (dir.path().join("proof"), Limits::Nodes(UNBROKEN.nodes / 4));
    assert!(!prove(cached_engine(), None, limits).complete);

    let finished =
        (0..10).map(|_| prove(cached_engine(), Some(&path), limits)).find(|it| it.complete);
    assert_eq!(margins(&finished.unwrap()), margins(&UNBROKEN));
}

#[test]
fn the_first_version_of_the_format_resumes_whole() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, FIRST_VERSION).unwrap();
    let journal = cached_engine().keep_journal(game().rules(), file.path()).unwrap();
    let lemmas = (FIRST_VERSION.len() - "Sower journal 1 mangala\n".len()) / LEMMA_BYTES;
    assert_eq!((journal.resumed, journal.damaged), (lemmas as u64, 0));
    drop(journal);

    let resumed = prove(cached_engine(), Some(file.path()), Limits::UntilProven);
    assert_eq!(margins(&resumed), margins(&UNBROKEN));
    assert!(resumed.nodes < UNBROKEN.nodes / 10, "{} of {}", resumed.nodes, UNBROKEN.nodes);
}

#[test]
fn a_journal_that_was_cut_short_keeps_what_is_added_to_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &FIRST_VERSION[..100]).unwrap();
    prove(cached_engine(), Some(file.path()), Limits::Nodes(UNBROKEN.nodes / 4));
    let journal = cached_engine().keep_journal(game().rules(), file.path()).unwrap();
    assert!(journal.resumed > 10 && journal.damaged == 1, "{journal:?}");
}

#[test]
fn what_was_proven_under_other_rules_is_never_taken_up() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let open = |game, rule| cached_engine().keep_journal(rules(game, rule), file.path());
    open("kalah", "-").unwrap();
    assert!(matches!(open("kalah", "play-on"), Err(JournalError::OtherRules)));
    assert!(open("kalah", "clockwise").is_ok());

    let lemmas = FIRST_VERSION.strip_prefix(b"Sower journal 1 mangala\n").unwrap();
    fs::write(&file, [b"Sower journal 1 kalah\n", lemmas].concat()).unwrap();
    assert_eq!(open("kalah", "-").unwrap().resumed, 0);
}

#[test]
fn a_journal_has_one_writer_at_a_time() {
    let (file, mut first) = (tempfile::NamedTempFile::new().unwrap(), cached_engine());
    let open = |engine: &mut Engine| engine.keep_journal(game().rules(), file.path()).map(drop);
    open(&mut first).unwrap();
    assert!(matches!(open(&mut cached_engine()), Err(JournalError::InUse)));
    first.rest();
    assert!(open(&mut cached_engine()).is_ok());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(8))]

    #[test]
    fn no_series_of_stops_options_and_damage_changes_a_result(
        runs in prop::collection::vec((1..3_u8, 4..11_u8, 0.0..0.3, 0..40_usize, any::<prop::sample::Index>()), 1..5)
    ) {
        let file = tempfile::NamedTempFile::new().unwrap();
        for (threads, table_seeds, part, cut, flipped) in runs {
            let options = EngineOptions::default().threads(threads).table_seeds(table_seeds);
            let limits = Limits::Nodes((part * UNBROKEN.nodes as f64) as u64);
            let proof = prove(Engine::new(options.search_megabytes(9)), Some(file.path()), limits);
            for (found, known) in proof.analysis.moves.iter().zip(&UNBROKEN.analysis.moves) {
                prop_assert!((found.at_least..=found.at_most).contains(&known.margin));
            }
            let mut bytes = fs::read(&file).unwrap();
            if bytes.len() > 100 {
                let at = 50 + flipped.index(bytes.len() - 50);
                bytes[at] ^= 1;
                fs::write(&file, &bytes[..bytes.len() - cut]).unwrap();
            }
        }
        let last = prove(cached_engine(), Some(file.path()), Limits::UntilProven);
        prop_assert_eq!(margins(&last), margins(&UNBROKEN));
    }
}
