//! In every game, any text is either played whole or refused with nothing changed.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sower_core::{Game, Rules};

fuzz_target!(|text: &str| {
    for rules in Rules::all() {
        let start = Game::new(rules, rules.variant().default_seeds()).expect("the usual start");
        let mut game = start.clone();
        match game.play_letters(text) {
            Ok(()) => assert_eq!(game.letters(), text.split_whitespace().collect::<String>()),
            Err(error) => {
                assert_eq!(game, start);
                assert!(!error.to_string().contains('\n'), "{error}");
            }
        }
    }
});
