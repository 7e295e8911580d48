//! The file in which a long proof keeps its finished parts, so that it can be stopped and resumed.
//!
//! After a line that names the format and the rules, the file only ever grows by whole lemmas. So
//! it may be cut off at any moment, and a damaged lemma costs only the time to prove it again.
//!
//! ```text
//! byte  0                 7    8       9       10      11       14
//!      ┌───────────────────┬───────┬───────┬────────┬────────────┐
//!      │    board's key    │ least │ most  │ weight │   CRC-32   │
//!      └───────────────────┴───────┴───────┴────────┴────────────┘
//! ```

use std::fs::{File, TryLockError};
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use thiserror::Error;

use super::backend::Backend;
use super::bounds::Bounds;
use super::{Cancel, Engine, EngineError};
use crate::games::{Rules, Variant};

const FORMAT: &str = "Sower journal 1 ";
const BODY_BYTES: usize = 11;
const LEMMA_BYTES: usize = BODY_BYTES + size_of::<u32>();

/// Why a proof cannot keep a journal in a file.
#[derive(Debug, Error)]
pub enum JournalError {
    /// Only the solver's proofs hold however their positions were reached.
    #[error("a proof of {0} cannot keep a journal")]
    NoSolver(Variant),
    /// The file holds something else.
    #[error("it is not a journal that this version of Sower can read")]
    Foreign,
    /// What it has proven need not hold under these rules.
    #[error("it is the journal of another game, or of other house rules")]
    OtherRules,
    /// A journal has one writer at a time.
    #[error("another proof is using it")]
    InUse,
    /// The file cannot be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The engine could not take up the rules.
    #[error(transparent)]
    Engine(#[from] EngineError),
}

/// What is proven of the gain from one board, and the weight of the work that it took.
#[derive(Clone, Copy)]
pub(super) struct Lemma {
    pub key: u64,
    pub bounds: Bounds,
    pub weight: i32,
}

/// An open journal, from [`Engine::keep_journal`]. As a [`Cancel`], it calls off a proof whose work
/// can no longer be kept.
#[derive(Debug)]
pub struct Journal {
    file: File,
    /// Every checksum covers it, so a lemma of other rules cannot pass for one of these.
    heading: String,
    failure: OnceLock<io::Error>,
    /// How many finished parts of proofs it held when it was opened.
    pub resumed: u64,
    /// How many more were damaged, and so passed over.
    pub damaged: u64,
}

impl Engine {
    /// Takes up all that the journal at `path` has proven, and adds the larger parts of every proof
    /// to it, until the engine rests or is asked about other rules. A missing file is made.
    ///
    /// # Errors
    /// If the game has no solver, or the file is no journal of these `rules` that is free to write to.
    pub fn keep_journal(
        &mut self,
        rules: Rules,
        path: &Path,
    ) -> Result<Arc<Journal>, JournalError> {
        let context = match Self::take_up(&mut self.backend, rules, &self.options)? {
            Backend::Packed(context) if !context.model.rules.can_repeat() => context,
            _ => return Err(JournalError::NoSolver(rules.variant())),
        };
        context.journal = None;
        let journal = Journal::open(path, rules.unmirrored(), |lemma| context.recall(lemma))?;
        Ok(context.journal.insert(Arc::new(journal)).clone())
    }
}

impl Journal {
    fn open(path: &Path, rules: Rules, recall: impl FnMut(Lemma)) -> Result<Self, JournalError> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => JournalError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        let (heading, mut found) = (format!("{FORMAT}{}\n", rules.name()), Vec::new());
        (&file).take(heading.len() as u64).read_to_end(&mut found)?;
        if found.is_empty() {
            file.write_all(heading.as_bytes())?;
        } else if !found.starts_with(FORMAT.as_bytes()) {
            return Err(JournalError::Foreign);
        } else if found != heading.as_bytes() {
            return Err(JournalError::OtherRules);
        }
        let mut journal = Self { file, heading, failure: OnceLock::new(), resumed: 0, damaged: 0 };
        journal.read_lemmas(recall)?;
        Ok(journal)
    }

    fn read_lemmas(&mut self, mut recall: impl FnMut(Lemma)) -> io::Result<()> {
        let bytes = self.file.metadata()?.len().saturating_sub(self.heading.len() as u64);
        let (mut reader, mut found) = (BufReader::new(&self.file), [0; LEMMA_BYTES]);
        for _ in 0..bytes / LEMMA_BYTES as u64 {
            reader.read_exact(&mut found)?;
            let lemma = decode(found);
            if self.encode(lemma) == found {
                recall(lemma);
                self.resumed += 1;
            } else {
                self.damaged += 1;
            }
        }
        // A lemma that was cut short is filled out, to keep those after it in step.
        let missing = bytes.next_multiple_of(LEMMA_BYTES as u64) - bytes;
        self.file.write_all(&[0; LEMMA_BYTES][..missing as usize])
    }

    /// Why it has stopped taking what is proven, if it has.
    pub fn failure(&self) -> Option<&io::Error> {
        self.failure.get()
    }

    /// One write a lemma, so threads need no lock and a stopped process holds nothing back.
    #[cold]
    pub(super) fn add(&self, lemma: Lemma) {
        if !self.is_set()
            && let Err(error) = (&self.file).write_all(&self.encode(lemma))
        {
            self.failure.get_or_init(|| error);
        }
    }

    fn encode(&self, Lemma { key, bounds, weight }: Lemma) -> [u8; LEMMA_BYTES] {
        let mut bytes = [0; LEMMA_BYTES];
        let (body, sum) = bytes.split_at_mut(BODY_BYTES);
        let (board, rest) = body.split_at_mut(size_of::<u64>());
        board.copy_from_slice(&key.to_le_bytes());
        rest.copy_from_slice(&[bounds.least as u8, bounds.most as u8, weight as u8]);
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(self.heading.as_bytes());
        checksum.update(body);
        sum.copy_from_slice(&checksum.finalize().to_le_bytes());
        bytes
    }
}

fn decode([key @ .., least, most, weight, _, _, _, _]: [u8; LEMMA_BYTES]) -> Lemma {
    let bounds = Bounds { least: (least as i8).into(), most: (most as i8).into() };
    Lemma { key: u64::from_le_bytes(key), bounds, weight: weight.into() }
}

impl Cancel for Journal {
    fn is_set(&self) -> bool {
        self.failure().is_some()
    }
}
