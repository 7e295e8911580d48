//! The menu bar of macOS and Windows. Its items trigger the same actions as the page's keys.

use serde::Serialize;
use tauri::menu::{
    AboutMetadata, HELP_SUBMENU_ID, Menu, MenuEvent, MenuItem, Submenu, SubmenuBuilder,
    WINDOW_SUBMENU_ID,
};
use tauri::{AppHandle, Emitter, Result, Wry};
use ts_rs::TS;

const MACOS: bool = cfg!(target_os = "macos");

/// What the menu bar can ask of the page.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MenuAction {
    NewGame,
    Open,
    Undo,
    Hint,
    Moves,
    ReadBoard,
    RepeatMove,
    Settings,
    Help,
    Keys,
}

use MenuAction::{Help, Hint, Keys, Moves, NewGame, Open, ReadBoard, RepeatMove, Settings, Undo};

impl MenuAction {
    const ALL: [Self; 10] =
        [NewGame, Open, Undo, Hint, Moves, ReadBoard, RepeatMove, Settings, Help, Keys];

    /// The label, with `&` before the letter that Windows underlines, and the shortcut. A plain
    /// letter is never one, since the menu would take it from text fields.
    fn wording(self) -> (&'static str, Option<&'static str>) {
        match self {
            NewGame => ("&New Game…", Some("CmdOrCtrl+N")),
            Open => ("&Open…", Some("CmdOrCtrl+O")),
            Undo => ("&Undo", Some("CmdOrCtrl+Z")),
            Hint => ("&Hint", None),
            Moves => ("&Moves", None),
            ReadBoard => ("Read the &Board", None),
            RepeatMove => ("&Repeat the Last Move", None),
            Settings => ("&Settings…", Some("CmdOrCtrl+,")),
            Help => ("Sower &Help", Some(if MACOS { "Cmd+Shift+/" } else { "F1" })),
            Keys => ("&Keyboard Shortcuts", None),
        }
    }

    fn id(self) -> String {
        format!("action-{}", self as u8)
    }

    fn item(self, app: &AppHandle) -> Result<MenuItem<Wry>> {
        let (label, shortcut) = self.wording();
        MenuItem::with_id(app, self.id(), label, true, shortcut)
    }
}

pub fn build(app: &AppHandle) -> Result<Menu<Wry>> {
    if MACOS { macos(app) } else { windows(app) }
}

pub fn pass_to_page(app: &AppHandle, event: MenuEvent) {
    if let Some(action) = MenuAction::ALL.into_iter().find(|action| *event.id() == action.id()) {
        // This fails only when the window has gone.
        let _ = app.emit("menu", action);
    }
}

fn macos(app: &AppHandle) -> Result<Menu<Wry>> {
    let sower = SubmenuBuilder::new(app, "Sower")
        .about(Some(about(app)))
        .separator()
        .item(&Settings.item(app)?)
        .separator()
        .services()
        .separator()
        .hide()
        .hide_others()
        .show_all()
        .separator()
        .quit()
        .build()?;
    // Without these items, their shortcuts do nothing in a text field.
    let edit = SubmenuBuilder::new(app, "Edit")
        .item(&Undo.item(app)?)
        .separator()
        .cut()
        .copy()
        .paste()
        .select_all()
        .build()?;
    let file = file(app)?.separator().close_window().build()?;
    let view = SubmenuBuilder::new(app, "View").fullscreen().build()?;
    let window =
        SubmenuBuilder::with_id(app, WINDOW_SUBMENU_ID, "Window").minimize().maximize().build()?;
    Menu::with_items(
        app,
        &[&sower, &file, &edit, &view, &game(app)?, &window, &help(app)?.build()?],
    )
}

fn windows(app: &AppHandle) -> Result<Menu<Wry>> {
    let file = file(app)?.separator().item(&Settings.item(app)?).separator().quit().build()?;
    let game = game(app)?;
    game.prepend(&Undo.item(app)?)?;
    let help = help(app)?.separator().about(Some(about(app))).build()?;
    Menu::with_items(app, &[&file, &game, &help])
}

fn file(app: &AppHandle) -> Result<SubmenuBuilder<'_, Wry, AppHandle>> {
    Ok(SubmenuBuilder::new(app, "&File").items(&[&NewGame.item(app)?, &Open.item(app)?]))
}

fn game(app: &AppHandle) -> Result<Submenu<Wry>> {
    SubmenuBuilder::new(app, "&Game")
        .items(&[&Hint.item(app)?, &Moves.item(app)?])
        .separator()
        .items(&[&ReadBoard.item(app)?, &RepeatMove.item(app)?])
        .build()
}

fn help(app: &AppHandle) -> Result<SubmenuBuilder<'_, Wry, AppHandle>> {
    let help = SubmenuBuilder::with_id(app, HELP_SUBMENU_ID, "&Help");
    Ok(help.items(&[&Help.item(app)?, &Keys.item(app)?]))
}

fn about(app: &AppHandle) -> AboutMetadata<'static> {
    let package = app.package_info();
    AboutMetadata {
        name: Some(package.name.clone()),
        version: Some(package.version.to_string()),
        license: Some(env!("CARGO_PKG_LICENSE").into()),
        ..AboutMetadata::default()
    }
}
