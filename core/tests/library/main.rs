//! The library, through its public items. One program builds much sooner than one for each file.

#[path = "../common/mod.rs"]
mod common;

mod bestemshe;
mod catalogue;
mod congkak;
mod dressed_games;
mod engine_book;
mod engine_cache;
mod engine_journal;
mod engine_play;
mod engine_proofs;
mod engine_proving;
mod fair_starts;
mod game_tree;
mod geometry;
mod house_rules;
mod levels;
mod links;
mod rules_conformance;
mod rules_properties;
mod study;
mod study_coach;
mod study_consequences;
mod study_estimates;
mod study_lessons;
mod study_middle_games;
mod study_openings;
mod togyzqumalaq;
mod togyzqumalaq_files;
