//! The text that goes with a move.

use crate::notation::ogn::{FileError, words};

/// A variation that cannot be played. It is kept, and saved again, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FaultyVariation {
    /// The variation in its brackets, on one line.
    pub text: String,
    /// Its first fault, without a line.
    pub error: FileError,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    pub(super) comment: String,
    /// Such as `[%clk 0:05:00]`.
    pub(super) commands: String,
    pub(super) faulty: Vec<FaultyVariation>,
}

impl Notes {
    pub(super) fn add_comment(&mut self, text: &str) {
        let text = words::tidy_comment(text);
        let mut rest = text.as_str();
        while let Some(start) = rest.find("[%") {
            let Some(length) = rest[start..].find(']') else { break };
            words::append(&mut self.comment, rest[..start].trim());
            words::append(&mut self.commands, &rest[start..=start + length]);
            rest = &rest[start + length + 1..];
        }
        words::append(&mut self.comment, rest.trim());
    }

    /// The comment as a file holds it.
    pub(super) fn written(&self) -> String {
        let mut text = self.commands.clone();
        words::append(&mut text, &self.comment);
        text
    }
}
