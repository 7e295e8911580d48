//! Replacing a file all at once.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Writes beside `path` and renames, so that it holds either all the old bytes or all the new.
pub fn write_by_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let dir = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    // Created as any other file is: a temporary file's usual permissions shut everybody else out.
    let mut file = tempfile::Builder::new().make_in(dir, |path| fs::File::create_new(path))?;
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
