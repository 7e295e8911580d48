//! The desktop entry point.

// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    return_paint_buffers();
    sower_lib::run();
}

/// Left alone, glibc keeps the buffers that WebKit has finished painting in, about 15 MB of them.
/// WebKit's processes inherit this setting, which has it hand large blocks back when freed.
#[cfg(target_os = "linux")]
fn return_paint_buffers() {
    const THRESHOLD: &str = "MALLOC_MMAP_THRESHOLD_";
    if std::env::var_os(THRESHOLD).is_none() {
        // SAFETY: no other thread has been started.
        unsafe { std::env::set_var(THRESHOLD, "65536") };
    }
}
