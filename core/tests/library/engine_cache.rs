//! Endgame tables on disk, and tables built a little at a time.

use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, SystemTime};

use sower_core::{Engine, EngineOptions, Game, Limits, Rules, TableCache, Variant};

static GO_ON: AtomicBool = AtomicBool::new(false);
const KALAH: Rules = Rules::standard(Variant::Kalah);
const DAY: Duration = Duration::from_hours(24);
const LAYER: &str = "kalah-8.table";
const FIXTURE: &[u8] = include_bytes!("../fixtures/kalah-8.table");

fn engine(dir: &Path) -> Engine {
    Engine::new(EngineOptions::default().table_seeds(9).cache_dir(dir))
}

fn margin(dir: &Path) -> i32 {
    let game = Game::from_position(KALAH, "1-1-2-0-0-0-1-1-0-0-1-1-25-15-S".parse().unwrap());
    engine(dir).solve(&game.unwrap(), &GO_ON).unwrap().margin
}

/// Stands in for a layer that was last used so many `days` ago. It is sparse, so it costs no disk.
fn leave(dir: &Path, name: &str, megabytes: u64, days: u32) {
    let file = fs::File::create(dir.join(name)).unwrap();
    file.set_len(megabytes * 1_000_000).unwrap();
    file.set_modified(SystemTime::now() - DAY * days).unwrap();
}

fn names(dir: &Path) -> String {
    let files = fs::read_dir(dir).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> = files.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names.join(" ").replace(".table", "")
}

#[test]
fn a_table_of_format_2_is_used_as_it_is() {
    // A layer that was built again would lose this change to its last board.
    let mut marked = FIXTURE.to_vec();
    *marked.last_mut().unwrap() ^= 1;
    let checksum = crc32fast::hash(&[LAYER.as_bytes(), &marked[5..]].concat());
    marked[1..5].copy_from_slice(&checksum.to_le_bytes());

    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join(LAYER), &marked).unwrap();
    assert_eq!(margin(dir.path()), 12);
    assert!(fs::read(dir.path().join(LAYER)).unwrap() == marked);
}

#[test]
fn the_cache_stays_under_600_megabytes_by_dropping_the_top_of_the_least_used_table() {
    // The second time, nothing is built: the folder is only read.
    let dir = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        leave(dir.path(), "storehouse-21.table", 100, 9);
        leave(dir.path(), "storehouse-22.table", 200, 8);
        leave(dir.path(), "mangala-22.table", 200, 2);
        leave(dir.path(), "avalanche-22.table", 200, 5);
        leave(dir.path(), "my-1.table", 700, 30);
        engine(dir.path()).prepare(KALAH, &GO_ON).unwrap();
        assert_eq!(names(dir.path()), "avalanche-22 kalah-8 kalah-9 mangala-22 my-1 storehouse-21");
    }
}

#[test]
fn reading_a_table_counts_as_using_it() {
    let dir = tempfile::tempdir().unwrap();
    engine(dir.path()).prepare(KALAH, &GO_ON).unwrap();
    for layer in [LAYER, "kalah-9.table"] {
        let file = fs::File::options().write(true).open(dir.path().join(layer)).unwrap();
        file.set_modified(SystemTime::now() - DAY * 9).unwrap();
    }
    engine(dir.path()).prepare(KALAH, &GO_ON).unwrap();
    leave(dir.path(), "mangala-22.table", 600, 1);
    engine(dir.path()).prepare(Rules::standard(Variant::Storehouse), &GO_ON).unwrap();
    assert_eq!(names(dir.path()), "kalah-8 kalah-9 storehouse-8 storehouse-9");
}

#[test]
fn a_table_larger_than_the_cache_is_kept_until_another_is_used() {
    let dir = tempfile::tempdir().unwrap();
    let options = EngineOptions::default().table_seeds(9).cache_dir(dir.path()).cache_megabytes(0);
    for variant in [Variant::Kalah, Variant::Mangala] {
        Engine::new(options.clone()).prepare(Rules::standard(variant), &GO_ON).unwrap();
        assert_eq!(names(dir.path()), format!("{variant}-8 {variant}-9"));
    }
}

#[test]
fn clearing_the_cache_removes_its_tables_and_nothing_else() {
    let dir = tempfile::tempdir().unwrap();
    let (cache, missing) = (TableCache::new(dir.path()), TableCache::new(dir.path().join("none")));
    assert_eq!((missing.bytes(), missing.clear().ok()), (0, Some(())));

    leave(dir.path(), "kalah-empty-capture-20.table", 3, 0);
    leave(dir.path(), "ayo-12.table", 2, 0);
    leave(dir.path(), "notes-1.table", 1, 0);
    assert_eq!(cache.bytes(), 5_000_000);
    cache.clear().unwrap();
    assert_eq!((cache.bytes(), names(dir.path())), (0, "notes-1".to_owned()));
}

#[test]
fn a_resting_engine_keeps_only_a_table_that_the_cache_lacks() {
    let whole_after_rest = |is_cached: bool| {
        let dir = tempfile::tempdir().unwrap();
        let (mut engine, layer) = (engine(dir.path()), dir.path().join(LAYER));
        engine.prepare(KALAH, &GO_ON).unwrap();
        if !is_cached {
            fs::remove_file(&layer).unwrap();
        }
        engine.rest();
        // A table that is made again writes the layers that it does not find.
        let _ = fs::remove_file(&layer);
        engine.prepare(KALAH, &GO_ON).unwrap();
        !layer.exists()
    };
    assert_eq!([whole_after_rest(true), whole_after_rest(false)], [false, true]);
}

#[test]
fn a_damaged_table_is_built_again() {
    let dir = tempfile::tempdir().unwrap();
    engine(dir.path()).prepare(Rules::standard(Variant::Storehouse), &GO_ON).unwrap();
    let flipped = |index: usize| {
        let mut bytes = FIXTURE.to_vec();
        bytes[index] ^= 2;
        bytes
    };
    for damaged in [
        Vec::new(),
        FIXTURE[..1000].to_vec(),
        [FIXTURE, &[0]].concat(),
        vec![0; FIXTURE.len()],
        flipped(0),
        flipped(FIXTURE.len() / 2),
        fs::read(dir.path().join("storehouse-8.table")).unwrap(),
    ] {
        fs::write(dir.path().join(LAYER), damaged).unwrap();
        assert_eq!(margin(dir.path()), 12);
        assert!(fs::read(dir.path().join(LAYER)).unwrap() == FIXTURE);
    }
}

/// A process can be stopped at any moment, so there must never be a file that it would have to tidy.
#[test]
fn a_build_never_makes_a_temporary_file() {
    let dir = tempfile::tempdir().unwrap();
    let options = EngineOptions::default().table_seeds(14).cache_dir(dir.path());
    std::thread::scope(|scope| {
        let build = scope.spawn(|| Engine::new(options).prepare(KALAH, &GO_ON));
        while !build.is_finished() {
            for file in fs::read_dir(dir.path()).unwrap() {
                assert_eq!(file.unwrap().path().extension(), Some("table".as_ref()));
            }
        }
    });
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 7);
}

#[test]
fn a_cache_that_cannot_be_written_is_done_without() {
    let not_a_directory = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(margin(not_a_directory.path()), 12);
}

#[test]
fn making_an_engine_touches_no_disk() {
    let dir = tempfile::tempdir().unwrap();
    let _engine = engine(&dir.path().join("tables"));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
}

#[test]
fn a_table_built_in_snatches_equals_one_built_at_once() {
    for variant in [Variant::Kalah, Variant::Ayo] {
        let start = "1-1-1-1-1-0-1-1-0-0-1-1-0-0-S".parse().unwrap();
        let game = Game::from_position(Rules::standard(variant), start).unwrap();
        let [at_once, in_snatches] = [Limits::UntilProven, Limits::Time(Duration::from_millis(1))]
            .map(|limits| {
                let dir = tempfile::tempdir().unwrap();
                let (mut engine, layer) =
                    (engine(dir.path()), dir.path().join(format!("{variant}-9.table")));
                while !layer.exists() {
                    engine.analyse(&game, limits, &GO_ON).unwrap();
                }
                fs::read(layer).unwrap()
            });
        assert!(at_once == in_snatches, "{variant}");
    }
}
