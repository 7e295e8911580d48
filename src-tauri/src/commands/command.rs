//! What a command is. Each is declared once, and its TypeScript is generated from that.

use serde_json::Value;

use crate::app::error::Result;

/// Something that the page can ask of a `Context`.
pub struct Command<Context> {
    pub name: &'static str,
    /// Takes the arguments as an object, and gives the answer as JSON. It may block.
    pub run: fn(&Context, Value) -> Result<String>,
    #[cfg(test)]
    pub declare: fn(&mut super::typescript::Declarations),
}

/// Declares a file's `COMMANDS`. The first line names what they act on, and each body is a `Result`.
macro_rules! commands {
    (
        $context:ident: $Context:ty;
        $($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $Argument:ty),* $(,)?) -> $Answer:ty $body:block)*
    ) => {
        pub const COMMANDS: &[$crate::commands::command::Command<$Context>] = &[$(
            $crate::commands::command::Command {
                name: stringify!($name),
                run: |$context, arguments| {
                    use $crate::app::error::{AppError, Result};
                    #[derive(serde::Deserialize)]
                    #[serde(rename_all = "camelCase")]
                    struct Arguments { $($argument: $Argument),* }

                    let _ = $context;
                    let Arguments { $($argument),* } = serde_json::from_value(arguments)
                        .map_err(|error| AppError::BadRequest.because(error))?;
                    let answer: Result<$Answer> = $body;
                    serde_json::to_string(&answer?).map_err(|error| AppError::Internal.because(error))
                },
                #[cfg(test)]
                declare: |declarations| {
                    let arguments = [$((stringify!($argument), declarations.name::<$Argument>())),*];
                    let answer = declarations.name::<$Answer>();
                    declarations.command(stringify!($name), &[$($doc),*], &arguments, &answer);
                },
            }
        ),*];
    };
}

pub(super) use commands;
