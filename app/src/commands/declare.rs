//! Declaring commands. Each is declared once, and its TypeScript is generated from that.

/// Declares a file's commands, as their `NAMES` and the functions `run` and `declare`.
///
/// The first line names what they act on, what `run` gives, and the function that makes that of
/// what a body gives, if that is `Ok`. That function is told the command's answer as a type.
#[macro_export]
macro_rules! declare_commands {
    (
        $context:ident: $Context:ty => $Output:ty, $finish:ident;
        $($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $Argument:ty),* $(,)?) -> $Answer:ty $body:block)*
    ) => {
        #[allow(dead_code, reason = "only a host with commands of its own needs to know")]
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];

        /// Runs the command `name`, if it is one of these.
        pub fn run(
            $context: $Context,
            name: &str,
            arguments: &serde_json::Value,
        ) -> Option<$crate::Result<$Output>> {
            let command: fn($Context, &serde_json::Value) -> $crate::Result<$Output> = match name {
                $(stringify!($name) => |$context, arguments| {
                    #[derive(serde::Deserialize)]
                    #[serde(rename_all = "camelCase")]
                    struct Arguments { $($argument: $Argument),* }

                    let _ = &$context;
                    // The error is not logged, since it may quote what somebody typed.
                    let Arguments { $($argument),* } = serde::Deserialize::deserialize(arguments)
                        .map_err(|_| $crate::AppError::BadRequest.because(stringify!($name)))?;
                    let answer: $crate::Result<_> = $body;
                    $finish::<$Answer>(answer?)
                },)*
                _ => return None,
            };
            Some(command($context, arguments))
        }

        #[allow(dead_code, reason = "only the generating of bindings calls it")]
        pub fn declare(declarations: &mut $crate::commands::typescript::Declarations) {
            $(
                let arguments = [$((stringify!($argument), declarations.name::<$Argument>())),*];
                let answer = declarations.name::<$Answer>();
                declarations.command(stringify!($name), &[$($doc),*], &arguments, &answer);
            )*
        }
    };
    ($app:ident; $($commands:tt)*) => {
        use $crate::commands::outcome::finish;

        $crate::declare_commands! {
            $app: &mut $crate::app::App => $crate::commands::outcome::Outcome<String>, finish;
            $($commands)*
        }
    };
}
