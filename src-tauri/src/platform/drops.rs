//! Files that are dropped on the window, on Linux, where WebKitGTK does not give them to the page.
//! Elsewhere the page takes them itself, because Tauri's handler would swallow dropped text too.

use tauri::{DragDropEvent, Manager, Window, WindowEvent};

use super::handover;

/// Opens a dropped file as a double click would. Of several it opens the first.
pub fn open_dropped(window: &Window, event: &WindowEvent) {
    // A dropped link comes as a path too, but never as an absolute one.
    if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event
        && let Some(path) = paths.iter().find(|path| path.is_absolute())
    {
        handover::open_path(window.app_handle(), path.clone());
    }
}
