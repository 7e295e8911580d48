//! The desktop entry point.

// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    // The page does little reckoning, so WebKitGTK can do without its compilers, and need not let
    // 32 MB of garbage gather. It has no settings for these but the environment.
    #[cfg(target_os = "linux")]
    for (name, value) in [("JSC_useJIT", "0"), ("JSC_largeHeapSize", "8000000")] {
        if std::env::var_os(name).is_none() {
            // SAFETY: no other thread has been started that could be reading the environment.
            unsafe { std::env::set_var(name, value) };
        }
    }
    sower_lib::run();
}
