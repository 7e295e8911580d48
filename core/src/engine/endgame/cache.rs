//! Keeps a table's larger layers on disk, a file each.
//!
//! A file is a format version, a checksum and the layer. The cache only saves time, so a file
//! that fails its check is built again and one that cannot be written is done without.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::engine::data;
use crate::engine::memory::Pages;
use crate::rules::Rules;

const FORMAT_VERSION: u8 = 2;
/// Smaller layers are built in a few milliseconds.
const FEWEST_SEEDS: usize = 8;

pub struct Cache {
    dir: PathBuf,
    rules: String,
}

impl Cache {
    pub fn new(dir: &Path, rules: Rules) -> Self {
        Self { dir: dir.to_owned(), rules: data::name(rules) }
    }

    fn file_name(&self, seeds: usize) -> String {
        format!("{}-{seeds}.table", self.rules)
    }

    /// The checksum covers the name too, so a layer of other rules cannot pass for this one.
    fn header(&self, seeds: usize, layer: &[u8]) -> [u8; 5] {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(self.file_name(seeds).as_bytes());
        checksum.update(layer);
        let [a, b, c, d] = checksum.finalize().to_le_bytes();
        [FORMAT_VERSION, a, b, c, d]
    }

    pub fn read(&self, seeds: usize, bytes: usize) -> Option<Pages<u8>> {
        let mut file = File::open(self.dir.join(self.file_name(seeds))).ok()?;
        let (mut header, mut layer) = ([0; 5], Pages::new(bytes).huge());
        file.read_exact(&mut header).ok()?;
        file.read_exact(&mut layer).ok()?;
        let ends_here = file.read(&mut [0]).ok()? == 0;
        (ends_here && header == self.header(seeds, &layer)).then_some(layer)
    }

    pub fn write(&self, seeds: usize, layer: &[u8]) {
        if seeds >= FEWEST_SEEDS {
            let _ = self.try_write(seeds, layer);
        }
    }

    /// Writes by rename, since another process may be reading.
    fn try_write(&self, seeds: usize, layer: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.dir)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.dir)?;
        file.write_all(&self.header(seeds, layer))?;
        file.write_all(layer)?;
        file.persist(self.dir.join(self.file_name(seeds)))?;
        Ok(())
    }
}
