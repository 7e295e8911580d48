//! Analyses that belong in the history but could not be written there.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::saved::SavedAnalysis;
use crate::storage::format::Format;
use crate::storage::notice::Subject;
use crate::storage::saved::Document;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Waiting(pub Vec<SavedAnalysis>);

impl Format for Waiting {
    /// It holds nothing but analyses, so it has their version and their migrations.
    const VERSION: u32 = SavedAnalysis::VERSION;

    fn upgrade(data: &mut Value, from: u32) -> Option<()> {
        data.as_array_mut()?.iter_mut().try_for_each(|it| SavedAnalysis::upgrade(it, from))
    }

    fn is_valid(&self) -> bool {
        self.0.iter().all(SavedAnalysis::is_valid)
    }
}

impl Document for Waiting {
    const NAME: &'static str = "analyses";
    const SUBJECT: Subject = Subject::Analyses;

    fn merge(mut self, later: Self) -> Self {
        self.0.retain(|earlier| later.0.iter().all(|it| it.key != earlier.key));
        self.0.extend(later.0);
        self
    }
}
