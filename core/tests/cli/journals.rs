//! `sower-cli solve --journal`.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::common::{assert_cli_refuses, cli, cli_json};

const SOLVE: &str =
    "solve --game mangala --position 3-3-2-2-2-2-2-2-2-2-2-3-10-11-S --table-seeds 8";

#[test]
fn a_proof_that_is_killed_resumes_from_its_journal() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("proof");
    let args = format!("{SOLVE} --journal {}", path.display());
    let mut command = Command::new(env!("CARGO_BIN_EXE_sower-cli"));
    command.env("SOWER_CACHE_DIR", dir.path()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.args(args.split(' ')).spawn().unwrap();
    while fs::metadata(&path).map_or(0, |it| it.len()) < 1000 {
        assert!(child.try_wait().unwrap().is_none(), "it ended with nothing kept");
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();

    let resumed = cli(&args);
    assert!(resumed.status.success() && resumed.stdout == cli(SOLVE).stdout, "{resumed:?}");
    assert!(String::from_utf8(resumed.stderr).unwrap().contains("resuming"));
    let nodes = |args: &str| cli_json(args)["nodes"].as_u64().unwrap();
    assert!(nodes(&args) < nodes(SOLVE) / 10);
}

#[test]
fn a_file_that_is_no_journal_of_the_game_is_refused_and_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().display();
    for (text, game, cause) in [
        ("[Variant \"Kalah\"]\n\n1. CF", "kalah", "not a journal"),
        ("Sower journal 2 kalah\n", "kalah", "this version of Sower"),
        ("Sower journal 1 mangala\n", "kalah", "another game"),
        ("", "oware", "leave out --journal"),
        ("", "congkak", "leave out --journal"),
    ] {
        fs::write(&file, text).unwrap();
        assert_cli_refuses(&format!("solve --game {game} --journal {path}"), cause);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
    assert_cli_refuses("solve --game kalah --journal no/such/folder", "no/such/folder");
}

#[cfg(target_os = "linux")]
#[test]
fn a_proof_stops_when_its_journal_cannot_grow() {
    let dir = tempfile::tempdir().unwrap();
    let limited = format!(r#"trap '' XFSZ; ulimit -f 1 && exec "$0" {SOLVE} --journal proof"#);
    let mut shell = Command::new("sh");
    shell.current_dir(&dir).env("SOWER_CACHE_DIR", dir.path());
    let output = shell.args(["-c", &limited, env!("CARGO_BIN_EXE_sower-cli")]).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{complaint}");
    assert!(complaint.contains("run again to resume") && output.stdout.is_empty());
}
