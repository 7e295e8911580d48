//! What a review's numbers come to, so that the page has only to word it.

use serde::Serialize;
use sower_core::{Grade, Hint, Pit, PitValue, Value, Verdict};
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct JudgedMove {
    #[serde(flatten)]
    verdict: Verdict,
    /// Whether it is worth a second look.
    error: bool,
}

impl From<Verdict> for JudgedMove {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, error: verdict.grade >= Grade::Inaccuracy }
    }
}

#[derive(Debug, Serialize, TS)]
pub struct JudgedPit {
    pit: Pit,
    value: Value,
    /// Whether it is a best pit, and how surely.
    best: Option<Certainty>,
    /// How it does as a second try.
    retry: Retry,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Certainty {
    Proven,
    Likely,
}

#[derive(Debug, Serialize, TS)]
pub struct Retry {
    kind: RetryKind,
    /// How much more the best pit gains.
    short: i32,
    /// Whether every pit's value is proven.
    exact: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RetryKind {
    Best,
    /// Not the best, where there was no mistake to compare it with.
    Short,
    Better,
    NoBetter,
}

/// Judges every pit of a position against the `best` one, and against the `mistake` made there.
pub fn judge_pits(
    values: &[PitValue],
    best: Option<&Hint>,
    mistake: Option<Pit>,
) -> Vec<JudgedPit> {
    let most = values.iter().map(|sown| sown.value.margin).max().unwrap_or_default();
    let to_beat = values.iter().find(|sown| Some(sown.pit) == mistake).map(|it| it.value.margin);
    let exact = values.iter().all(|sown| sown.value.exact);
    let judge = |&PitValue { pit, value, .. }: &PitValue| {
        let kind = match to_beat {
            _ if value.margin == most => RetryKind::Best,
            None => RetryKind::Short,
            Some(margin) if value.margin > margin => RetryKind::Better,
            Some(_) => RetryKind::NoBetter,
        };
        let best = best.filter(|best| value.margin == best.value.margin).map(|best| {
            let proven = best.proven && (pit == best.pit || value.exact);
            if proven { Certainty::Proven } else { Certainty::Likely }
        });
        JudgedPit { pit, value, best, retry: Retry { kind, short: most - value.margin, exact } }
    };
    values.iter().map(judge).collect()
}
