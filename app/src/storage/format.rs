//! The one way in which everything saved is versioned, checked and migrated.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::DiskFault;

/// No run of saves gets near this, and counting on from the very top would wrap.
const MOST_SAVES: u64 = 1 << 53;

/// Something that is saved.
pub trait Format: Serialize + DeserializeOwned {
    /// Any change of shape raises this, and brings a step in `upgrade` and a fixture.
    const VERSION: u32;

    /// Rewrites the data of version `from` as the next version has it. `None` if it is nonsense.
    fn upgrade(data: &mut Value, from: u32) -> Option<()>;

    /// Whether a value that has the right shape also makes sense.
    fn is_valid(&self) -> bool;
}

/// What a file holds.
pub struct Contents<T> {
    /// Of two files that are written by turns, the later has the higher.
    pub sequence: u64,
    pub value: T,
}

/// Why a file yields nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    Missing,
    /// The disk would not give it up, so nothing is known of what it holds.
    Unreadable(DiskFault),
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Envelope {
    version: u32,
    #[serde(default)]
    sequence: u64,
    #[serde(default)]
    data: Value,
    checksum: Option<u32>,
}

/// Reads a file of this version or any before it.
pub fn decode<T: Format>(bytes: &[u8]) -> Result<Contents<T>, Unread> {
    let Envelope { version, sequence, data, checksum: written } =
        serde_json::from_slice(bytes).map_err(|_| Unread::Damaged)?;
    if version > T::VERSION {
        return Err(Unread::Newer);
    }
    let is_altered = written.is_some_and(|written| written != checksum(version, sequence, &data));
    if version == 0 || sequence >= MOST_SAVES || is_altered {
        return Err(Unread::Damaged);
    }
    // What is just as it was written, and still makes no sense, speaks of a game or a level that
    // came later. So neither of those needs a new version.
    let is_intact = version == T::VERSION && written.is_some();
    let value =
        migrated(data, version).ok_or(if is_intact { Unread::Newer } else { Unread::Damaged });
    Ok(Contents { sequence, value: value? })
}

fn migrated<T: Format>(mut data: Value, version: u32) -> Option<T> {
    (version..T::VERSION).try_for_each(|from| T::upgrade(&mut data, from))?;
    serde_json::from_value(data).ok().filter(T::is_valid)
}

/// The JSON object that [`decode`] reads.
pub fn encode<T: Format>(sequence: u64, value: &T) -> Result<Vec<u8>, DiskFault> {
    let data = serde_json::to_value(value).map_err(|_| DiskFault::Other)?;
    let checksum = checksum(T::VERSION, sequence, &data);
    let mut file = json!({"version": T::VERSION, "sequence": sequence, "checksum": checksum});
    file["data"] = data;
    Ok(file.to_string().into_bytes())
}

/// Version 1 had none, and that of version 2 leaves out the sequence.
pub fn checksum(version: u32, sequence: u64, data: &Value) -> u32 {
    let text = if version <= 2 { data.to_string() } else { format!("{sequence} {data}") };
    crc32fast::hash(text.as_bytes())
}
