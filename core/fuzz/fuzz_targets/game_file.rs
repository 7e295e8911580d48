//! Any bytes are read or refused, and a game that is read comes back from the file written of it.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sower_core::{GameFile, Record};

fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = GameFile::from_bytes(bytes) else { return };
    for record in file.records() {
        match record {
            Ok(record) => check_round_trip(&record),
            Err(error) => assert!(!error.to_string().contains('\n'), "{error}"),
        }
    }
});

fn check_round_trip(record: &Record) {
    let text = record.to_string();
    let file = GameFile::from_bytes(text.as_bytes()).expect(&text);
    assert_eq!(file.count(), 1, "{text}");
    let copy = file.first().expect(&text);
    assert_eq!(copy.game(), record.game(), "{text}");
    assert!(copy.tags().eq(record.tags()), "{record:?} became {copy:?}");
    assert_eq!(copy.to_string(), text);
}
