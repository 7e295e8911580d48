//! The engine, as released.

use crate::pins::*;

traits!(EngineError: Clone, Copy, Debug, Display, Eq, Error, PartialEq);
discriminants!(EngineError: GameOver = 0, Cancelled = 1);

traits!(Choice: Clone, Copy, Debug, Eq, PartialEq);
fields!(Choice: pit: Pit, proven: bool);

traits!(MoveValue: Clone, Copy, Debug, Eq, PartialEq);
fields!(MoveValue: pit: Pit, margin: i32, exact: bool, at_least: i32, at_most: i32);

traits!(Analysis: Clone, Debug, Eq, PartialEq);
fields!(Analysis: moves: Vec<MoveValue>, line: Vec<Pit>);

traits!(Solution: Clone, Copy, Debug, Eq, PartialEq);
fields!(Solution: pit: Pit, margin: i32, nodes: u64);

traits!(Level:
    Clone, Copy, Debug, Default, DeserializeOwned, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize
);
discriminants!(Level: Pebble = 0, River = 1, Mountain = 2);
const _: &[Level] = Level::ALL;
functions! { Level:
    const id(self: Level) -> &'static str;
    const proven_seeds(Variant) -> Option<u8>;
}

traits!(Limits: Clone, Copy, Debug, Default, Eq, PartialEq);
variants!(Limits: App, Time(Duration), Nodes(u64), UntilProven);

traits!(Engine: Debug, Default);
functions! { Engine:
    new(EngineOptions) -> Engine;
    choose(self: &mut Engine, &Game, Level, Limits, u64, &AtomicBool)
        -> Result<Choice, EngineError>;
    analyse(self: &mut Engine, &Game, Limits, &AtomicBool) -> Result<Analysis, EngineError>;
    solve(self: &mut Engine, &Game, &AtomicBool) -> Result<Solution, EngineError>;
    prepare(self: &mut Engine, Rules, &AtomicBool) -> Result<usize, EngineError>;
}

traits!(EngineOptions: Clone, Debug, Default, Eq, PartialEq);
functions! { EngineOptions:
    search_megabytes(self: EngineOptions, u16) -> EngineOptions;
    threads(self: EngineOptions, u8) -> EngineOptions;
    book(self: EngineOptions, bool) -> EngineOptions;
    table_seeds(self: EngineOptions, u8) -> EngineOptions;
}

fn _cache_dir(dir: impl Into<std::path::PathBuf>) -> EngineOptions {
    EngineOptions::default().cache_dir(dir)
}
