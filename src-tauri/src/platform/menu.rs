//! What is in a menu bar. The page says, from its one table of actions.

#![cfg_attr(mobile, allow(dead_code, reason = "a phone has no menu bar to put these in"))]

use serde::Deserialize;
use ts_rs::TS;

#[derive(Deserialize, TS)]
pub struct NativeMenu {
    /// With `&` before the letter that Windows underlines.
    pub label: String,
    pub role: Option<MenuRole>,
    pub entries: Vec<MenuEntry>,
}

/// The menus that macOS adds items of its own to.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MenuRole {
    Window,
    Help,
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MenuEntry {
    /// Choosing it sends `action` back to the page.
    Action {
        action: String,
        label: String,
        shortcut: Option<String>,
    },
    Separator,
    System {
        item: SystemItem,
        label: String,
    },
}

/// An item that the system carries out by itself.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SystemItem {
    About,
    Services,
    Hide,
    HideOthers,
    ShowAll,
    Quit,
    Cut,
    Copy,
    Paste,
    SelectAll,
    CloseWindow,
    Fullscreen,
    Minimize,
    Maximize,
}
