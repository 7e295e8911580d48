//! The released cargo features and npm tasks.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const CORE: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn the_features_and_targets_remain() {
    let args = ["metadata", "--no-deps", "--offline", "--format-version", "1"];
    let output = Command::new(env!("CARGO")).args(args).current_dir(CORE).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let named = |list: &Value, name: &str| {
        let found = list.as_array().unwrap().iter().find(|it| it["name"] == name);
        found.unwrap_or_else(|| panic!("{name} is gone")).clone()
    };
    let core = named(&metadata["packages"], "sower-core");
    for feature in ["default", "cli", "ts", "workshop"] {
        assert!(core["features"][feature].is_array(), "{feature} is gone");
    }
    for feature in ["default", "workshop"] {
        assert!(core["features"][feature].as_array().unwrap().contains(&json!("cli")), "{feature}");
    }
    assert_eq!(named(&core["targets"], "sower-cli")["required-features"], json!(["cli"]));
}

#[test]
fn the_npm_tasks_remain() {
    let root = Path::new(CORE).join("..");
    let package = std::fs::read(root.join("package.json")).unwrap();
    let package: Value = serde_json::from_slice(&package).unwrap();
    let tasks = "bench bindings bundle check:platforms ios lint print puzzles screenshots start \
        tauri test test:installed";
    for task in tasks.split(' ') {
        let command = package["scripts"][task].as_str().unwrap_or_else(|| panic!("{task} is gone"));
        if let Some(script) = command.strip_prefix("node scripts/task.js ") {
            assert!(root.join(format!("scripts/{script}.ts")).is_file(), "{task} has no script");
        }
    }
}

#[cfg(feature = "ts")]
mod ts {
    use ts_rs::TS;

    use crate::pins::*;

    macro_rules! declared {
        ($($type:ident)*) => {
            $(assert_eq!($type::name(), stringify!($type));)*
        };
    }

    #[test]
    fn the_types_keep_their_typescript_names() {
        declared! {
            Level FileError FileFault EndReason Outcome Pit Place MoveError Position Side
            MoveSummary Variant HouseRule Rules Reason Hint Idea Difficulty Value Prospect PitValue
            Grade Swing Verdict
        }
        assert_eq!([Event::name(), Notice::name()], ["MoveEvent", "FileNotice"]);
        assert_eq!(BySide::<u8>::name(), "BySide<number>");
    }
}

#[cfg(feature = "workshop")]
fn _workshop(dir: &std::path::Path, rules: sower_core::Rules) -> std::io::Result<()> {
    sower_core::workshop::write_book(&sower_core::EngineOptions::default(), dir, |_: usize| {})?;
    sower_core::workshop::write_network(rules, 1_u16, dir, |_: f32| {})
}
