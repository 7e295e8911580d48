//! Replacing a file all at once.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// How the name of a file that is being written starts.
const TEMPORARY: &str = ".tmp";
const RANDOM_LETTERS: usize = 6;

/// Removes `file` if a write that was killed has left it, and says whether it was such a one. No
/// write may be under way in its folder.
pub fn remove_if_leftover(file: &fs::DirEntry) -> bool {
    let name = file.file_name();
    let letters = name.to_str().and_then(|name| name.strip_prefix(TEMPORARY)).map(str::len);
    let is_leftover = letters == Some(RANDOM_LETTERS);
    if is_leftover {
        // One that stays costs only its room.
        let _ = fs::remove_file(file.path());
    }
    is_leftover
}

/// Writes beside `path` and renames, so that it holds either all the old bytes or all the new.
pub fn write_by_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let dir = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    // Created as any other file is: a temporary file's usual permissions shut everybody else out.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY)
        .rand_bytes(RANDOM_LETTERS)
        .make_in(dir, |path| fs::File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // The rename lasts through a power cut once the folder is synced, where the system allows that.
    let _ = fs::File::open(dir).and_then(|dir| dir.sync_all());
    Ok(())
}
