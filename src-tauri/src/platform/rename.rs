//! Replacing a file all at once.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// How the name of a file that is being written starts.
const TEMPORARY: &str = ".tmp";
const RANDOM_LETTERS: usize = 6;

/// Removes what writes that were killed have left in `dir`. None may be under way there.
pub fn remove_leftovers(dir: &Path) {
    let is_temporary =
        |name: &str| name.strip_prefix(TEMPORARY).map(str::len) == Some(RANDOM_LETTERS);
    for file in fs::read_dir(dir).into_iter().flatten().flatten() {
        if file.file_name().to_str().is_some_and(is_temporary) {
            // One that stays costs only its room.
            let _ = fs::remove_file(file.path());
        }
    }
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
