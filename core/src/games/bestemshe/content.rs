//! Bestemshe's lessons, diagram and data.

use super::Bestemshe;
use crate::games::{Content, Diagram, Idea, LessonScript};

impl Content for Bestemshe {
    const LESSONS: &'static [LessonScript] = &[
        (Idea::Sowing, "5-5-5-5-5-4-6-4-6-5-0-0-S", "D"),
        (Idea::EvenCapture, "2-3-1-5-2-4-2-5-3-3-10-10-S", "D"),
        (Idea::LoneSeed, "3-4-2-2-1-3-4-2-2-4-12-11-S", "E"),
        (Idea::Ending, "1-0-2-0-3-2-3-1-0-2-22-14-S", "E"),
    ];
    const DIAGRAM: Option<Diagram> = Some(("2-3-1-5-2-4-2-5-3-3-10-10-S", 'D'));
}
