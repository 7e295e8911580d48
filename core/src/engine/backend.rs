//! The tables of the rule set in hand, in whichever model it is searched.

use super::answers::EngineError;
use super::limits::Budget;
use super::options::EngineOptions;
use super::packed::PackedContext;
use super::readable::ReadableContext;
use super::search::Context;
use crate::games::Rules;

pub enum Backend {
    Packed(Box<PackedContext>),
    Readable(ReadableContext),
}

/// Evaluates `$body` with the backend's [`Context`]. It is compiled once for each, so that search
/// makes no dynamic call.
macro_rules! with_context {
    ($backend:expr, |$context:ident| $body:expr) => {
        match $backend {
            $crate::engine::backend::Backend::Packed(packed) => {
                let $context = &**packed;
                $body
            }
            $crate::engine::backend::Backend::Readable($context) => $body,
        }
    };
}

pub(super) use with_context;

impl Backend {
    pub fn new(rules: Rules, options: &EngineOptions) -> Result<Self, EngineError> {
        Ok(match PackedContext::new(rules, options)? {
            Some(context) => Self::Packed(Box::new(context)),
            None => Self::Readable(ReadableContext::new(rules, options)?),
        })
    }

    pub fn rules(&self) -> Rules {
        with_context!(self, |context| context.rules())
    }

    /// Marks the start of a request.
    pub fn next_generation(&mut self) {
        match self {
            Self::Packed(context) => context.transpositions.next_generation(),
            Self::Readable(context) => context.transpositions.next_generation(),
        }
    }

    /// Grows the endgame table for a board of `seeds` while `budget` allows, and returns how much
    /// of it is there. A game without one has all of it.
    pub fn grow_table(
        &mut self,
        seeds: usize,
        options: &EngineOptions,
        budget: &Budget,
    ) -> Result<f64, EngineError> {
        let Self::Packed(context) = self else { return Ok(1.0) };
        let wanted = options.table_for(context.model.rules, seeds);
        context.endgame.grow(wanted, budget)?;
        Ok(context.endgame.progress(wanted))
    }

    pub fn table_bytes(&self) -> usize {
        match self {
            Self::Packed(context) => context.endgame.bytes(),
            Self::Readable(_) => 0,
        }
    }

    /// Only what would be slow to get again: an endgame table that the cache lacks.
    pub fn at_rest(self, options: &EngineOptions) -> Option<Self> {
        let Self::Packed(old) = self else { return None };
        if old.endgame.is_cached() {
            return None;
        }
        let mut fresh = PackedContext::new(old.rules(), options).ok()??;
        fresh.endgame = old.endgame;
        Some(Self::Packed(Box::new(fresh)))
    }
}
