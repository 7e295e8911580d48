//! Notation and game files, as released.

use crate::pins::*;

traits!(LetterError: Clone, Copy, Debug, Display, Eq, Error, PartialEq);

traits!(MovesError: Clone, Copy, Debug, Display, Eq, Error, PartialEq);
variants!(MovesError:
    NotAPit { number: usize, letter: char }, Illegal { number: usize, pit: Pit, reason: MoveError }
);

traits!(NameError: Clone, Debug, Display, Eq, Error, PartialEq);

traits!(FileError: Clone, Debug, Display, Eq, Error, From<FileFault>, PartialEq, Serialize);
fields!(FileError: line: Option<usize>, fault: FileFault);

traits!(FileFault: Clone, Debug, Display, Eq, Error, PartialEq, Serialize);
variants!(FileFault:
    Unreadable { reason: String }, TooLarge, TooDeep, NoGame, BadTag, OpenComment, OpenVariation,
    NotAMove { text: String }, UnknownVariant { name: String }, UnknownRule { name: String },
    BadSeeds { text: String }, BadPosition { reason: String },
    IllegalMove { number: usize, pit: Pit, reason: MoveError }
);

traits!(GameFile: Clone, Debug);
const _: usize = GameFile::MAX_BYTES;
const _: usize = GameFile::MAX_DEPTH;
functions! { GameFile:
    from_bytes(&[u8]) -> Result<GameFile, FileError>;
    const count(self: &GameFile) -> usize;
    first(self: &GameFile) -> Result<Record, FileError>;
    get(self: &GameFile, usize) -> Option<Result<Record, FileError>>;
}

traits!(Notice: Clone, Copy, Debug, Display, Eq, PartialEq, Serialize);
variants!(Notice:
    MovesAfterEnd { line: usize, moves: usize }, GameGuessed { variant: Variant },
    ResultDiffers { ember: u8, tide: u8 }
);

traits!(Record: Clone, Debug, Display, Eq, PartialEq);
functions! { Record:
    new(Game) -> Record;
    const game(self: &Record) -> &Game;
    tag(self: &'a Record, &str) -> Option<&'a str>;
    set_tag(self: &mut Record, &str, &str) -> ();
    comment(self: &Record, usize) -> Option<&str>;
    variations(self: &Record, usize) -> Option<&str>;
    notices(self: &Record) -> &[Notice];
}

traits!(ParsePositionError: Clone, Debug, Display, Eq, Error, From<SeedCountError>, PartialEq);
variants!(ParsePositionError:
    FieldCount { found: usize }, Count { field: usize }, Turn, Seeds(SeedCountError)
);

fn _open(path: impl AsRef<std::path::Path>) -> Result<GameFile, FileError> {
    GameFile::open(path)
}

fn _iterators(file: &GameFile, record: &Record) {
    yields::<Result<Record, FileError>>(file.records());
    yields::<(&str, &str)>(record.tags());
}
