//! What a command prints, and how the program exits.

use std::error::Error;
use std::fmt;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::error::ErrorKind as UsageKind;

const BAD_INPUT: u8 = 2;

/// A command's result, for people and for programs.
pub struct Report {
    pub text: String,
    pub json: serde_json::Value,
}

/// A report, or what was wrong with the input.
pub type Answer = Result<Report, Box<dyn Error>>;

/// Text that cannot steer a terminal, or reverse the words around it. Such characters are spelled
/// as in JSON, where they therefore keep their value.
pub struct Inert<'a>(pub &'a str);

impl fmt::Display for Inert<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steers = |char: char| match char {
            '\n' => false,
            '\u{61c}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}' => true,
            _ => char.is_control(),
        };
        let mut done = 0;
        for (at, char) in self.0.char_indices().filter(|&(_, char)| steers(char)) {
            write!(f, "{}\\u{:04x}", &self.0[done..at], u32::from(char))?;
            done = at + char.len_utf8();
        }
        f.write_str(&self.0[done..])
    }
}

pub fn print(answer: Answer, json: bool) -> ExitCode {
    let report = match answer {
        Ok(report) => report,
        Err(error) => return complain(&error.to_string(), BAD_INPUT),
    };
    let text = if json { report.json.to_string() } else { report.text };
    printed(writeln!(io::stdout(), "{}", Inert(text.trim_end())))
}

/// How to exit once the answer has been written, or could not be.
pub fn printed(written: io::Result<()>) -> ExitCode {
    match written {
        // A reader such as `head` may stop listening.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => complain(&error.to_string(), 1),
        _ => ExitCode::SUCCESS,
    }
}

/// Prints help as it is, and cuts clap's several lines about a mistake down to one.
pub fn print_usage_error(error: &clap::Error) -> ExitCode {
    match error.kind() {
        UsageKind::DisplayHelp | UsageKind::DisplayVersion => error.exit(),
        UsageKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            complain("a command is needed; --help lists them", BAD_INPUT)
        }
        _ => {
            let message = error.to_string();
            let cause = message.split("\n\n").next().unwrap_or_default();
            complain(cause.trim_start_matches("error: "), BAD_INPUT)
        }
    }
}

pub fn complain(message: &str, code: u8) -> ExitCode {
    warn(message);
    ExitCode::from(code)
}

pub fn warn(message: &str) {
    let line = message.split_whitespace().collect::<Vec<_>>().join(" ");
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "sower-cli: {}", Inert(&line));
}
