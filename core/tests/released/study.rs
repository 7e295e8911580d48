//! Hints, reviews, puzzles and lessons, as released.

use crate::pins::*;

traits!(Reason: Clone, Copy, Debug, Eq, PartialEq, Serialize);
variants!(Reason:
    OnlyMove, Gains, Averts { seeds: u8 }, Threatens { pit: Pit, seeds: u8 }, Quiet { edge: i32 }
);

traits!(Hint: Clone, Debug, Eq, PartialEq, Serialize);
fields!(Hint: pit: Pit, value: Value, proven: bool, turn: Vec<MoveSummary>, reason: Reason);
functions! { Hint:
    find(&mut Engine, &Game, Limits, &AtomicBool) -> Result<Hint, EngineError>;
}

traits!(Idea: Clone, Copy, Debug, DeserializeOwned, Eq, Ord, PartialEq, PartialOrd, Serialize);
discriminants!(Idea:
    Sowing = 0, ExtraMove = 1, Chain = 2, Capture = 3, EmptyCapture = 4, CaptureRun = 5,
    Defence = 6, Relay = 7, RelayHome = 8, Feeding = 9, GrandSlam = 10, Ending = 11
);

traits!(Lesson: Clone, Debug, Eq, PartialEq);
functions! { Lesson:
    all(Variant) -> Vec<Lesson>;
    const idea(self: &Lesson) -> Idea;
    const solution(self: &Lesson) -> &Game;
}

traits!(Difficulty: Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd, Serialize);
discriminants!(Difficulty: Easy = 0, Medium = 1, Hard = 2);

traits!(Puzzle: Clone, Debug, Eq, PartialEq);
functions! { Puzzle:
    all(Variant) -> Vec<Puzzle>;
    daily(u32) -> (Variant, usize);
    const solution(self: &Puzzle) -> &Game;
    const difficulty(self: &Puzzle) -> Difficulty;
}

traits!(ReviewPass: Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd);
discriminants!(ReviewPass: First = 0, Closer = 1);

traits!(Review: Clone, Debug);
functions! { Review:
    new(Game) -> Review;
    const game(self: &Review) -> &Game;
    const positions(self: &Review) -> usize;
    limits(self: &Review, ReviewPass) -> Limits;
    analyse(self: &mut Review, usize, &mut Engine, Limits, &AtomicBool) -> Result<(), EngineError>;
    pit_values(self: &Review, usize) -> &[PitValue];
    margin(self: &Review, usize, Side) -> Option<Value>;
    verdict(self: &Review, usize) -> Option<Verdict>;
    hint(self: &Review, usize) -> Option<Hint>;
    turning_point(self: &Review) -> Option<usize>;
}

traits!(Value: Clone, Copy, Debug, Eq, PartialEq, Serialize);
fields!(Value: margin: i32, exact: bool, certain: Option<Prospect>);

traits!(Prospect: Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd, Serialize);
discriminants!(Prospect: Loss = 0, Draw = 1, Win = 2);

traits!(PitValue: Clone, Copy, Debug, Eq, PartialEq, Serialize);
fields!(PitValue: pit: Pit, value: Value);

traits!(Grade: Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd, Serialize);
discriminants!(Grade: Forced = 0, Best = 1, Good = 2, Inaccuracy = 3, Mistake = 4, Blunder = 5);

traits!(Swing: Clone, Copy, Debug, Eq, PartialEq, Serialize);
fields!(Swing: from: Prospect, to: Prospect, proven: bool);

traits!(Verdict: Clone, Copy, Debug, Eq, PartialEq, Serialize);
fields!(Verdict: pit: Pit, best: Pit, loss: i32, proven: bool, grade: Grade, swing: Option<Swing>);

fn _exhaustive(prospect: Prospect) {
    let (Prospect::Loss | Prospect::Draw | Prospect::Win) = prospect;
}
