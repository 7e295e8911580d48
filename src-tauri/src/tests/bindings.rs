//! Generates the page's TypeScript types from the Rust ones, and fails when they have drifted.

use std::collections::BTreeMap;

use ts_rs::{TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/src/ipc/bindings.ts");

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_named = T::output_path().is_some();
        if is_named && !self.0.contains_key(&T::ident()) {
            let docs = T::docs().unwrap_or_default();
            self.0.insert(T::ident(), format!("\n{docs}export {}\n", T::decl()));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn typescript_bindings_are_up_to_date() {
    let mut types = Declarations::default();
    types.visit::<crate::about::About>();
    types.visit::<crate::error::AppError>();
    types.visit::<crate::files::Arrival>();
    types.visit::<crate::files::DialogWords>();
    types.visit::<crate::files::FileGame>();
    types.visit::<crate::files::FileView>();
    types.visit::<crate::files::GameSource>();
    types.visit::<crate::history::HistoryView>();
    types.visit::<crate::history::commands::KeptGame>();
    types.visit::<crate::notices::Notice>();
    types.visit::<crate::platform::menu::MenuAction>();
    types.visit::<crate::play::Step>();
    types.visit::<crate::play::TableId>();
    types.visit::<crate::settings::Settings>();
    types.visit::<crate::setup::SetupView>();
    types.visit::<crate::study::exercises::DailyPuzzle>();
    types.visit::<crate::study::exercises::LessonView>();
    types.visit::<crate::study::exercises::PuzzleView>();
    types.visit::<crate::study::review::ReviewPosition>();
    types.visit::<crate::study::review::ReviewView>();

    let header = "// Generated from the Rust types by `npm run bindings`. Do not edit.\n";
    let expected: String =
        std::iter::once(header.to_owned()).chain(types.0.into_values()).collect();
    if std::env::var_os("UPDATE_BINDINGS").is_some() {
        std::fs::write(PATH, &expected).unwrap();
    }
    let found = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(found == expected, "the bindings are out of date: run `npm run bindings`");
}
