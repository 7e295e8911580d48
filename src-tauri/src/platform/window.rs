//! The app's one window.

use std::path::PathBuf;
use std::{fs, io};

use sower_app::{AppError, Result};
use tauri::utils::config::WindowConfig;
use tauri::{AppHandle, Config, Manager, WebviewWindow, WebviewWindowBuilder};

pub fn main(handle: &AppHandle) -> Result<WebviewWindow> {
    handle.get_webview_window("main").ok_or(AppError::SystemRefused)
}

/// Leaves the window to [`create`], whose failure can be told.
pub fn defer(config: &mut Config) {
    config.app.windows.iter_mut().for_each(|window| window.create = false);
}

pub fn create(handle: &AppHandle) -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    super::webkitgtk::composite_only_changes();
    handle.config().app.windows.iter().try_for_each(|config| {
        // See `drops`.
        let config =
            WindowConfig { drag_drop_enabled: cfg!(target_os = "linux"), ..config.clone() };
        let window = WebviewWindowBuilder::from_config(handle, &config)?
            .data_directory(web_view_folder(handle)?)
            .build();
        #[cfg(target_os = "ios")]
        let window = window?.with_webview(leave_safe_area_to_page);
        #[cfg(windows)]
        let window = super::mnemonics::pass_to_menu_bar(&window?);
        window.map(drop)
    })
}

/// The web view cannot do without a folder. On Linux its usual one is that of the saves, and where
/// that cannot be made the window must still open, to say so.
fn web_view_folder(handle: &AppHandle) -> tauri::Result<PathBuf> {
    let usual = handle.path().app_local_data_dir()?;
    let spare = handle.path().app_cache_dir()?.join("web-view");
    let make = |folder: &PathBuf| fs::create_dir_all(folder).map(|()| folder.clone());
    make(&usual).or_else(|error| {
        let named = format!("the folder {} cannot be made: {error}", usual.display());
        make(&spare).map_err(|_| io::Error::other(named).into())
    })
}

/// The page keeps clear of the notch by itself, and the scroll view would inset it a second time.
#[cfg(target_os = "ios")]
fn leave_safe_area_to_page(webview: tauri::webview::PlatformWebview) {
    use objc2::msg_send;
    use objc2::rc::Retained;
    use objc2::runtime::AnyObject;
    use objc2_ui_kit::{UIScrollView, UIScrollViewContentInsetAdjustmentBehavior as Adjustment};

    // SAFETY: Tauri calls this on the main thread with a live WKWebView, which on iOS always has
    // a scroll view.
    let scroll_view: Retained<UIScrollView> =
        unsafe { msg_send![webview.inner().cast::<AnyObject>(), scrollView] };
    scroll_view.setContentInsetAdjustmentBehavior(Adjustment::Never);
}
