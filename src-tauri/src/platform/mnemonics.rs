//! Alt with an underlined letter opens a menu on Windows. A focused WebView2 keeps those keys from
//! its window (tauri-apps/wry 451), so they are passed on here.

use tauri::WebviewWindow;
use webview2_com::AcceleratorKeyPressedEventHandler;
use webview2_com::Microsoft::Web::WebView2::Win32::{
    COREWEBVIEW2_KEY_EVENT_KIND, COREWEBVIEW2_KEY_EVENT_KIND_SYSTEM_KEY_DOWN,
    ICoreWebView2AcceleratorKeyPressedEventArgs as KeyPress,
};
use windows::Win32::Foundation::{HWND, LPARAM, WPARAM};
use windows::Win32::UI::WindowsAndMessaging::{PostMessageW, SC_KEYMENU, WM_SYSCOMMAND};

pub fn pass_to_menu_bar(window: &WebviewWindow) -> tauri::Result<()> {
    // A handle is a pointer, which could not be sent to the main thread.
    let frame = window.hwnd()?.0 as usize;
    window.with_webview(move |webview| {
        let handler = AcceleratorKeyPressedEventHandler::create(Box::new(move |_, press| {
            press.map_or(Ok(()), |press| open_menu(HWND(frame as _), &press))
        }));
        // SAFETY: Tauri calls this on the main thread with a live controller.
        // If it refuses, the menus still open with the mouse.
        let _ = unsafe { webview.controller().add_AcceleratorKeyPressed(&handler, &mut 0) };
    })
}

fn open_menu(frame: HWND, press: &KeyPress) -> windows::core::Result<()> {
    let (mut kind, mut key) = (COREWEBVIEW2_KEY_EVENT_KIND::default(), 0);
    // SAFETY: the event is live during its handler, and so is the window that holds the web view.
    unsafe {
        press.KeyEventKind(&mut kind)?;
        press.VirtualKey(&mut key)?;
        // A letter's key has the code of its capital. AltGr makes no system key, so it still types.
        if kind == COREWEBVIEW2_KEY_EVENT_KIND_SYSTEM_KEY_DOWN
            && let Ok(letter @ b'A'..=b'Z') = u8::try_from(key)
        {
            press.SetHandled(true)?;
            let letter = LPARAM(letter.to_ascii_lowercase().into());
            // Posted, because the page is blocked until this returns and an open menu would not.
            PostMessageW(Some(frame), WM_SYSCOMMAND, WPARAM(SC_KEYMENU as usize), letter)?;
        }
    }
    Ok(())
}
