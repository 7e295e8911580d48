//! `sower-cli uci`. This thread reads and answers, and another thinks.

mod go;
mod search;
mod settings;
mod thinker;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::ops::ControlFlow;
use std::process::{self, ExitCode};

use crate::lines::{self, Line, MOST_BYTES, excerpt};
use crate::output::{Inert, complain};
use go::Go;
use settings::Settings;
use thinker::Thinker;

const COMMANDS: &str = "uci, setoption, isready, ucinewgame, position, go, stop, ponderhit or quit";

/// Why a line makes no sense.
type Nonsense = Box<dyn Error>;

pub fn run() -> ExitCode {
    let (mut settings, mut thinker) = (Settings::default(), Thinker::start());
    for line in lines::read(io::stdin()) {
        match obey(&line, &mut settings, &mut thinker) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(cause) => say(&format!("info string {cause}")),
        }
    }
    thinker.finish();
    ExitCode::SUCCESS
}

fn obey(
    line: &Line,
    settings: &mut Settings,
    thinker: &mut Thinker,
) -> Result<ControlFlow<()>, Nonsense> {
    let garbled = if line.is_cut {
        Some(format!("a line holds at most {MOST_BYTES} bytes"))
    } else {
        line.text
            .contains([char::REPLACEMENT_CHARACTER, '\0'])
            .then(|| "the line is not UTF-8 text".into())
    };
    let words: Vec<&str> = line.text.split_whitespace().collect();
    let (command, words) = words.split_first().unwrap_or((&"", &[]));
    match (command.to_ascii_lowercase().as_str(), words) {
        ("go", _) => {
            let (go, fault) = Go::read(words, &settings.game);
            garbled.or(fault).inspect(|cause| say(&format!("info string {cause}")));
            thinker.go(settings, go)?;
        }
        _ if garbled.is_some() => return Err(garbled.unwrap_or_default().into()),
        ("", _) => {}
        ("uci", []) => say(&format!(
            "id name Sower {}\nid author The Sower project\n{}uciok",
            env!("CARGO_PKG_VERSION"),
            settings::declarations()
        )),
        ("isready", []) => say("readyok"),
        ("debug", [] | ["on" | "off"]) => {}
        ("setoption", _) => settings.set_option(words)?,
        ("ucinewgame", []) => settings.new_game(),
        ("position", _) => settings.set_position(words)?,
        ("stop", []) => thinker.stop(),
        ("ponderhit", []) => thinker.ponder_hit()?,
        ("quit", []) => {
            thinker.stop();
            return Ok(ControlFlow::Break(()));
        }
        ("debug", _) => return Err("debug takes on or off".into()),
        ("uci" | "isready" | "ucinewgame" | "stop" | "ponderhit" | "quit", [extra, ..]) => {
            return Err(format!("{command} takes nothing after it, not {}", excerpt(extra)).into());
        }
        _ => return Err(format!("{} is not a command: {COMMANDS}", excerpt(command)).into()),
    }
    Ok(ControlFlow::Continue(()))
}

/// Ends the program if nobody is listening, since thinking on would serve no one.
fn say(lines: &str) {
    if let Err(error) = writeln!(io::stdout(), "{}", Inert(lines)) {
        if error.kind() == ErrorKind::BrokenPipe {
            process::exit(0);
        }
        complain(&error.to_string(), 1);
        process::exit(1);
    }
}
