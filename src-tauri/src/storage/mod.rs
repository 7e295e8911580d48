//! Saving that never endangers the only copy.

mod disk;
mod rename;
mod slot;
mod vault;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Result;
use crate::notices::Subject;

pub use disk::Disk;
pub use rename::write_by_rename;
pub use vault::Vault;

/// Something that is kept in a [`Vault`].
pub trait Document: Serialize + DeserializeOwned {
    /// The start of its files' names.
    const NAME: &'static str;
    /// What the player is told it is.
    const SUBJECT: Subject;
    /// Its format version. Raising it needs a migration in `slot::parse`, and a fixture.
    const VERSION: u32;

    /// Refuses a value that has the right shape but makes no sense.
    fn validate(&self) -> Result<()>;
}
