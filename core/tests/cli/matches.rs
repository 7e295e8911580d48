//! `sower-cli match`, with levels, the documented bot, and bots that misbehave.

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use crate::common::{assert_cli_refuses, cli_json};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder to play in.
struct Hall(TempDir);

impl Hall {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    /// `sower-cli` with arguments that are split as a shell would.
    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sower-cli"));
        command.env("SOWER_CACHE_DIR", env!("CARGO_TARGET_TMPDIR")).current_dir(&self.0);
        command.args(shlex::split(args).unwrap());
        command
    }

    fn json(&self, args: &str) -> Value {
        let output = self.command(args).arg("--json").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    fn refusal(&self, args: &str) -> String {
        let output = self.command(args).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args}");
        String::from_utf8(output.stderr).unwrap()
    }

    fn games(&self) -> Vec<Value> {
        self.json("open games.ogn")["games"].as_array().unwrap().clone()
    }
}

#[test]
fn the_score_is_that_of_the_games_written() {
    let hall = Hall::new();
    let command = "match --game kalah --seeds 5 --rule empty-capture reed Brook --games 41 \
                   --random-seed 1 --out games.ogn";
    let (score, games) = (hall.json(command), hall.games());
    let (mut results, mut openings) = ([0; 3], HashSet::new());
    for (index, game) in games.iter().enumerate() {
        let (seat, side) = [("South", "ember"), ("North", "tide")][index % 2];
        assert_eq!(game["tags"][seat], "Sower (reed)");
        assert_eq!((&game["rule"], &game["over"]), (&json!("empty-capture"), &json!(true)));
        assert_eq!(game["start"], "5-5-5-5-5-5-5-5-5-5-5-5-0-0-S");
        let opening = &game["moves"].as_str().unwrap()[..4];
        assert_eq!(openings.insert(opening), index % 2 == 0, "game {index}");
        let won_or_lost = if game["winner"] == side { 0 } else { 2 };
        results[if game["winner"] == "draw" { 1 } else { won_or_lost }] += 1;
    }
    assert_eq!(json!([score["won"], score["drawn"], score["lost"]]), json!(results));
    assert_eq!(score["score"], (f64::from(results[0]) + f64::from(results[1]) / 2.0) / 41.0);

    hall.json(command);
    assert_eq!(hall.games(), [games.clone(), games].concat(), "the same games are added");
}

#[test]
fn openings_come_from_where_they_are_asked() {
    let starts = |args: &str| {
        let hall = Hall::new();
        hall.write("book.txt", "startpos moves CF\r\nstartpos moves Ab\r\n");
        hall.write("lines.txt", "\u{feff}\r\nC F\rAb");
        hall.json(&format!("match {args} pebble pebble --games 6 --out games.ogn"));
        let start = |game: &Value| json!([game["start"], game["tags"]["Opening"]]);
        hall.games().iter().map(start).collect::<Vec<_>>()
    };
    let usual = |opening| json!(["4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", opening]);
    assert_eq!(starts("--game kalah C F"), ["CF"; 6].map(usual));
    let listed = ["CF", "CF", "Ab", "Ab", "CF", "CF"].map(usual);
    assert_eq!(starts("--game kalah --openings book.txt"), listed);
    assert_eq!(starts("--game kalah --rule empty-capture --openings lines.txt"), listed);
    let commented = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games/misread/openings-merged.txt");
    let listed = ["Be", "Be", "Da", "Da", "Ac", "Ac"].map(usual);
    assert_eq!(starts(&format!("--game oware --openings '{commented}'")), listed);
    let position = "1-1-2-0-0-0-1-1-0-0-1-1-25-15-N";
    assert_eq!(starts(&format!("--game ayo --position {position}"))[5], json!([position, null]));
    for (setup, flag) in [("--game oware", "--openings fair"), ("--game avalanche --seeds 4", "")] {
        let fair = cli_json(&format!("starts {setup}"))["starts"].as_array().unwrap().clone();
        for start in starts(&format!("{setup} {flag}")) {
            assert!(fair.iter().any(|fair| fair["position"] == start[0]), "{start}");
        }
    }
}

#[test]
fn repeated_games_add_no_certainty() {
    let forced = "match --game kalah --position 0-0-0-0-0-1-1-0-0-0-0-0-9-0-S river river";
    let [few, many] = [2, 201].map(|games| cli_json(&format!("{forced} --games {games}")));
    assert_eq!((&few["score"], &many["differentGames"]), (&json!(0.5), &json!(1)));
    for score in [few, many] {
        let [least, most] = [0, 1].map(|end| score["interval"][end].as_f64().unwrap());
        assert!((0.09..0.11).contains(&least) && (0.89..0.91).contains(&most), "{score}");
    }
}

#[test]
fn sower_can_be_seated_as_a_program() {
    let sower = format!("\"'{}' uci\"", env!("CARGO_BIN_EXE_sower-cli"));
    for setup in ["storehouse --seeds 6 --rule no-empty-capture", "ayo --openings fair"] {
        let hall = Hall::new();
        let score = hall.json(&format!(
            "match --game {setup} pebble {sower} --second-option Level=forest --games 4 \
             --grace-ms 60000 --log talk"
        ));
        assert_eq!((&score["games"], &score["forfeits"]), (&json!(4), &json!([])));
        let talk = hall.read("talk");
        assert!(
            talk.contains("2< setoption name Level value forest\n") && talk.contains("2> best")
        );
        assert!(!talk.contains("info string"), "{talk}");
    }
    let typo = format!("match --game ayo river {sower} --second-option Lvl=forest");
    assert!(Hall::new().refusal(&typo).contains("has no option Lvl"));
}

#[test]
fn bad_input_is_named_before_any_game() {
    for (args, cause) in [
        ("kalah river", "two players"),
        ("kalah river rivver", "\"rivver\" is neither a level (pebble, "),
        ("kalah python3 bot.py river", "quoted with its arguments"),
        ("kalah CC river river", "move 2, C"),
        ("kalah river river --games 0", "--games"),
        ("kalah river river --first-option Hash=1", "only a program has options"),
        ("kalah river river --out no/such/folder", "no/such/folder"),
        ("kalah river river --openings nowhere", "--openings nowhere"),
        ("kalah C river river --openings fair", "no room for a position or moves"),
        ("oware river river --openings tests/games/released.ogn", "other rules"),
        ("kalah --position 0-0-0-0-0-0-1-0-0-0-0-0-3-2-S river river", "the game is over"),
    ] {
        assert_cli_refuses(&format!("match --game {args}"), cause);
    }
    let hall = Hall::new();
    hall.write("bot.py", "import sys\n");
    assert!(hall.refusal("match --game ayo river river --out bot.py").contains("other than games"));
    assert_eq!(hall.read("bot.py"), "import sys\n");
}

#[cfg(target_os = "linux")]
mod scripts {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Stdio;
    use std::time::Duration;

    use super::*;

    /// A bot that starts a child, writes down both their ids, and does `on_go` for its move.
    fn hall_with_bot(on_go: &str) -> Hall {
        let hall = Hall::new();
        let script = format!(
            "sleep 600 & echo $$ $! >> ids\nwhile read -r word rest; do case $word in\n\
             uci) echo 'id name Bot'; echo uciok;; isready) echo readyok;; go) {on_go};; esac; done"
        );
        hall.write("my bot.sh", &script);
        hall
    }
    const BOT: &str = "\"sh 'my bot.sh'\"";

    fn wait_until(what: &str, is_so: impl Fn() -> bool) {
        let pause = || std::thread::sleep(Duration::from_millis(10));
        assert!((0..6000).any(|_| is_so() || (pause(), false).1), "never {what}");
    }

    fn assert_none_left(hall: &Hall) {
        let ids = hall.read("ids");
        assert!(!ids.is_empty());
        for id in ids.split_whitespace() {
            let stat = || fs::read_to_string(format!("/proc/{id}/stat"));
            wait_until("ended", || stat().ok().is_none_or(|stat| stat.contains(") Z ")));
        }
    }

    #[test]
    fn the_documented_bot_plays_as_shown() {
        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/bots.md");
        let (page, hall) = (fs::read_to_string(page).unwrap(), Hall::new());
        let block = |start| page.split_once(start).unwrap().1.split_once("```").unwrap().0;
        assert_eq!(block("```python\n").lines().count(), 20);
        hall.write("bot.py", block("```python\n"));
        let mut shown = block("```console\n$ sower-cli ").lines();
        let output = hall.command(shown.next().unwrap()).arg("--grace-ms=60000").output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().lines().next(), shown.next());
        assert!(hall.games().iter().all(|game| game["over"] == true));
    }

    #[test]
    fn a_fault_forfeits_the_game_and_leaves_no_process() {
        for (on_go, grace, cause) in [
            (
                "echo Oops >&2; exit 3",
                60_000,
                "(exit status: 3) before it answered go; it last said: Oops",
            ),
            ("sleep 600", 100, "did not answer go with bestmove in 101 ms"),
            ("yes info", 100, "did not answer go with bestmove"),
            ("cat /dev/zero", 100, "did not answer go with bestmove"),
            ("exec >&- 2>&-; sleep 600", 100, "did not answer go with bestmove"),
            ("echo bestmove A", 60_000, "played A in "),
            (r"printf 'bestmove 3\033\042]\n'", 60_000, "but a move is one of"),
        ] {
            let hall = hall_with_bot(on_go);
            let score = hall.json(&format!(
                "match --game oware river {BOT} --games 2 --time-ms 1 --grace-ms {grace} \
                 --openings none --random-seed 1 --out games.ogn"
            ));
            assert_eq!(
                (&score["won"], &score["forfeits"][1]["player"]),
                (&json!(2), &json!("second"))
            );
            for (game, winner) in hall.games().iter().zip(["ember", "tide"]) {
                assert_eq!(game["winner"], winner);
                assert!(game["tags"]["Termination"].as_str().unwrap().contains(cause), "{game}");
            }
            assert_none_left(&hall);
        }
    }

    #[test]
    fn chatter_and_a_second_answer_do_no_harm() {
        let hall =
            hall_with_bot("seq 30000; seq 30000 >&2; printf 'bestmove F\\r\\nbestmove A\\n'");
        hall.write("my bot", "#!/bin/sh\n. './my bot.sh'");
        fs::set_permissions(hall.0.path().join("my bot"), fs::Permissions::from_mode(0o755))
            .unwrap();
        let score = hall.json(
            "match --game kalah --position 0-0-0-0-0-2-0-0-0-0-0-9-0-0-S 'my bot' river --games 1 \
             --grace-ms 60000",
        );
        assert_eq!(score["forfeits"], json!([]));
        assert_none_left(&hall);
    }

    #[test]
    fn a_clean_sweep_leaves_doubt() {
        let hall = hall_with_bot("echo bestmove 0000");
        // The Agresti-Coull interval of ten in ten.
        for (players, interval) in
            [(format!("river {BOT}"), [68, 100]), (format!("{BOT} river"), [0, 32])]
        {
            let score = hall.json(&format!("match --game ayo {players} --games 20"));
            let percent = |end: usize| (100.0 * score["interval"][end].as_f64().unwrap()).round();
            assert_eq!([0, 1].map(percent), interval.map(f64::from));
        }
    }

    #[test]
    fn a_stopped_match_keeps_its_games_and_gives_their_score() {
        for signal in ["INT", "TERM"] {
            let hall = hall_with_bot("[ -e once ] && touch hung && sleep 600; touch once; exit");
            let args =
                format!("match --game ayo river {BOT} --time-ms 600000 --out games.ogn --json");
            let referee = hall.command(&args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
            let referee = referee.unwrap();
            wait_until("hung", || hall.0.path().join("hung").exists());
            let kill = format!("kill -{signal} {}", referee.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            let output = referee.wait_with_output().unwrap();
            let score: Value = serde_json::from_slice(&output.stdout).unwrap();
            assert_eq!((output.status.code(), &score["games"]), (Some(130), &json!(1)));
            assert_eq!(hall.games().len(), 1);
            assert_none_left(&hall);
        }
    }
}
