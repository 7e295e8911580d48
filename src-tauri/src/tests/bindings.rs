//! Generates the page's types and commands, and fails when they have drifted.

use std::fs;
use std::path::Path;

use sower_app::commands::typescript::Declarations;

#[test]
fn typescript_bindings_are_up_to_date() {
    let mut declarations = Declarations::default();
    sower_app::commands::declare(&mut declarations);
    crate::commands::declare(&mut declarations);

    let ipc = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/src/ipc");
    for (name, expected) in
        [("bindings.ts", declarations.types()), ("commands.ts", declarations.commands())]
    {
        if std::env::var_os("UPDATE_BINDINGS").is_some() {
            fs::write(ipc.join(name), &expected).unwrap();
        }
        let found = fs::read_to_string(ipc.join(name)).unwrap().replace("\r\n", "\n");
        assert!(found == expected, "{name} is out of date: run `npm run bindings`");
    }
}
