//! The menu bar of macOS and Windows.

use tauri::menu::{
    AboutMetadata, HELP_SUBMENU_ID, Menu, MenuEvent, MenuItem, PredefinedMenuItem as Item, Submenu,
    WINDOW_SUBMENU_ID,
};
use tauri::{AppHandle, Emitter, Result, Wry};

use super::menu::{MenuEntry, MenuRole, NativeMenu, SystemItem};

/// Starts the id of each of the page's items.
const ACTION: &str = "action:";

pub fn pass_to_page(handle: &AppHandle, event: MenuEvent) {
    if let Some(action) = event.id().0.strip_prefix(ACTION) {
        // This fails only when the window has gone.
        let _ = handle.emit("menu", action);
    }
}

/// Holds the bar's place until the page has words for it. Windows takes a bar's height from the
/// page, so a window whose size was restored without one would shrink at every launch.
pub fn blank(handle: &AppHandle) -> Result<Menu<Wry>> {
    Menu::with_items(handle, &[&Submenu::new(handle, " ", false)?])
}

pub fn show(handle: &AppHandle, menus: &[NativeMenu]) -> Result<()> {
    let bar = Menu::new(handle)?;
    for NativeMenu { label, role, entries } in menus {
        let menu = match role {
            Some(MenuRole::Window) => Submenu::with_id(handle, WINDOW_SUBMENU_ID, label, true),
            Some(MenuRole::Help) => Submenu::with_id(handle, HELP_SUBMENU_ID, label, true),
            None => Submenu::new(handle, label, true),
        }?;
        entries.iter().try_for_each(|entry| append(handle, &menu, entry))?;
        bar.append(&menu)?;
    }
    handle.set_menu(bar).map(drop)
}

fn append(handle: &AppHandle, menu: &Submenu<Wry>, entry: &MenuEntry) -> Result<()> {
    match entry {
        MenuEntry::Action { action, label, shortcut } => {
            let id = format!("{ACTION}{action}");
            menu.append(&MenuItem::with_id(handle, id, label, true, shortcut.as_ref())?)
        }
        MenuEntry::Separator => menu.append(&Item::separator(handle)?),
        MenuEntry::System { item, label } => menu.append(&system(handle, *item, Some(label))?),
    }
}

fn system(handle: &AppHandle, item: SystemItem, label: Option<&str>) -> Result<Item<Wry>> {
    match item {
        SystemItem::About => Item::about(handle, label, Some(about(handle))),
        SystemItem::Services => Item::services(handle, label),
        SystemItem::Hide => Item::hide(handle, label),
        SystemItem::HideOthers => Item::hide_others(handle, label),
        SystemItem::ShowAll => Item::show_all(handle, label),
        SystemItem::Quit => Item::quit(handle, label),
        SystemItem::Cut => Item::cut(handle, label),
        SystemItem::Copy => Item::copy(handle, label),
        SystemItem::Paste => Item::paste(handle, label),
        SystemItem::SelectAll => Item::select_all(handle, label),
        SystemItem::CloseWindow => Item::close_window(handle, label),
        SystemItem::Fullscreen => Item::fullscreen(handle, label),
        SystemItem::Minimize => Item::minimize(handle, label),
        SystemItem::Maximize => Item::maximize(handle, label),
    }
}

fn about(handle: &AppHandle) -> AboutMetadata<'static> {
    let package = handle.package_info();
    AboutMetadata {
        name: Some(package.name.clone()),
        version: Some(package.version.to_string()),
        license: Some(env!("CARGO_PKG_LICENSE").into()),
        ..AboutMetadata::default()
    }
}
