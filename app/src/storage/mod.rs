//! Saving that never endangers the only copy. `docs/saves.md` has the formats.

pub(crate) mod collection;
mod fault;
pub(crate) mod format;
mod memory;
pub(crate) mod notice;
mod pair;
pub(crate) mod saved;
pub(crate) mod saves;

pub use fault::DiskFault;
pub use memory::MemoryStorage;

/// A file's length and the moment it was written, which tell that it has changed.
pub type Stamp = (u64, u64);

/// What must be left if a write is cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteMode {
    /// Anything, since the file has a twin. The bytes are a JSON object.
    InPlace,
    /// All the old bytes or all the new.
    Atomic,
}

/// Where a host keeps the saves. A name is a relative path with `/` between its parts.
pub trait Storage {
    /// Makes the saves this copy's own until it ends, as they must be before any is changed.
    /// It fails with [`DiskFault::InUse`] while another copy of the app has them.
    fn claim(&self) -> Result<(), DiskFault>;

    /// Fails with [`DiskFault::Missing`] only if there is surely no such file.
    fn read(&self, name: &str) -> Result<Vec<u8>, DiskFault>;

    /// Returns once the bytes would outlast a power cut.
    fn write(&self, name: &str, bytes: &[u8], mode: WriteMode) -> Result<(), DiskFault>;

    /// The files directly in a folder, each by the last part of its name. A folder that is not
    /// there has none.
    fn list(&self, folder: &str) -> Result<Vec<(String, Stamp)>, DiskFault>;

    /// A file that is not there counts as removed.
    fn remove(&self, name: &str) -> Result<(), DiskFault>;

    /// A host that can do this without room for a copy should.
    fn rename(&self, from: &str, to: &str) -> Result<(), DiskFault> {
        self.write(to, &self.read(from)?, WriteMode::Atomic)?;
        self.remove(from)
    }
}
