//! The rules and the game, as released.

use crate::pins::*;

traits!(SetupError: Clone, Copy, Debug, Display, Eq, Error, PartialEq);
variants!(SetupError: SeedsPerPit { variant: Variant, seeds: u8 }, OwareSeeds { seeds: u8 });

traits!(Game: Clone, Debug, Eq, PartialEq);
functions! { Game:
    new(Rules, u8) -> Result<Game, SetupError>;
    from_position(Rules, Position) -> Result<Game, SetupError>;
    const rules(self: &Game) -> Rules;
    const start(self: &Game) -> &Position;
    seeds_per_pit(self: &Game) -> Option<u8>;
    moves(self: &Game) -> &[Pit];
    earlier_positions(self: &Game) -> &[Position];
    const position(self: &Game) -> &Position;
    const outcome(self: &Game) -> Option<Outcome>;
    legal_moves(self: &Game) -> Vec<Pit>;
    check(self: &Game, Pit) -> Result<(), MoveError>;
    preview(self: &Game, Pit) -> Result<MoveSummary, MoveError>;
    play(self: &mut Game, Pit) -> Result<Vec<Event>, MoveError>;
    undo(self: &mut Game) -> Option<Pit>;
    rewound_to(self: &Game, usize) -> Game;
    summaries(self: &Game) -> Vec<MoveSummary>;
    perft(self: &Game, u8) -> u64;
    letters(self: &Game) -> String;
    play_letters(self: &mut Game, &str) -> Result<(), MovesError>;
}

traits!(EndReason: Clone, Copy, Debug, DeserializeOwned, Eq, PartialEq, Serialize);
discriminants!(EndReason: RowEmpty = 0, NoMove = 1, Majority = 2, Repetition = 3);

traits!(Outcome: Clone, Copy, Debug, Eq, PartialEq, Serialize);
fields!(Outcome: winner: Option<Side>, reason: EndReason);

traits!(Event: Clone, Debug, Eq, PartialEq, Serialize);
variants!(Event:
    Lap { from: Pit, drops: Vec<Place> }, RelayStopped,
    Capture { side: Side, pits: Vec<Pit>, seeds: u8 }, CaptureSpared, ExtraMove,
    Sweep { side: Side, pits: Vec<Pit>, seeds: u8 }, End { outcome: Outcome }
);

traits!(Pit:
    Clone, Copy, Debug, DeserializeOwned, Display, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize,
    TryFrom<char, Error = LetterError>
);
functions! { Pit:
    const letter(self: Pit) -> char;
    const from_index(usize) -> Option<Pit>;
    const index(self: Pit) -> usize;
    const number(self: Pit) -> u8;
    const side(self: Pit) -> Side;
    const opposite(self: Pit) -> Pit;
}

traits!(Place: Clone, Copy, Debug, Eq, Hash, PartialEq, Serialize);
variants!(Place: Pit(Pit), Store(Side));
functions! { Place:
    const index(self: Place) -> usize;
}

traits!(MoveError: Clone, Copy, Debug, Display, Eq, Error, PartialEq, Serialize);
discriminants!(MoveError: GameOver = 0, OpponentsPit = 1, EmptyPit = 2, MustFeed = 3);

traits!(Position:
    Clone, Copy, Debug, Display, Eq, FromStr<Err = ParsePositionError>, Hash, PartialEq, Serialize
);
const _: u8 = Position::MAX_SEEDS;
functions! { Position:
    new([u8; 12], BySide<u8>, Side) -> Result<Position, SeedCountError>;
    const pits(self: &Position) -> [u8; 12];
    const seeds(self: &Position, Pit) -> u8;
    const stores(self: &Position) -> BySide<u8>;
    const turn(self: &Position) -> Side;
    seeds_on_board(self: &Position) -> u8;
    total_seeds(self: &Position) -> u8;
    lead(self: &Position, Side) -> i32;
}

traits!(SeedCountError: Clone, Copy, Debug, Display, Eq, Error, PartialEq);
fields!(SeedCountError: seeds: u32);

traits!(Side: Clone, Copy, Debug, DeserializeOwned, Eq, Hash, PartialEq, Serialize);
discriminants!(Side: Ember = 0, Tide = 1);
const _: [Side; 2] = Side::ALL;
functions! { Side:
    const opponent(self: Side) -> Side;
}

traits!(BySide<u8>:
    Clone, Copy, Debug, Default, DeserializeOwned, Eq, Hash, Index<Side, Output = u8>,
    IndexMut<Side>, PartialEq, Serialize
);

traits!(MoveSummary: Clone, Debug, Eq, PartialEq, Serialize);
fields!(MoveSummary:
    pit: Pit, seeds: u8, laps: u32, last: Place, banked: u8, captured: u8, captured_pits: Vec<Pit>,
    spared: bool, stopped: bool, extra_move: bool, swept: BySide<u8>, outcome: Option<Outcome>
);
functions! { MoveSummary:
    new(Pit, &[Event]) -> MoveSummary;
}

traits!(Variant:
    Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = NameError>, Hash, Ord,
    PartialEq, PartialOrd, Serialize
);
discriminants!(Variant: Kalah = 0, Storehouse = 1, Ayo = 2, Oware = 3, Avalanche = 4);
const _: &[Variant] = Variant::ALL;
functions! { Variant:
    const id(self: Variant) -> &'static str;
    const seed_range(self: Variant) -> RangeInclusive<u8>;
    const default_seeds(self: Variant) -> u8;
    const house_rule(self: Variant) -> Option<HouseRule>;
    const ends_on_repetition(self: Variant) -> bool;
}

traits!(HouseRule:
    Clone, Copy, Debug, DeserializeOwned, Display, Eq, FromStr<Err = NameError>, Hash, PartialEq,
    Serialize
);
discriminants!(HouseRule: EmptyCapture = 0, NoEmptyCapture = 1, TakeLandingSeed = 2);
const _: &[HouseRule] = HouseRule::ALL;
functions! { HouseRule:
    const id(self: HouseRule) -> &'static str;
}

traits!(Rules: Clone, Copy, Debug, Eq, Hash, PartialEq, Serialize);
functions! { Rules:
    const standard(Variant) -> Rules;
    new(Variant, Option<HouseRule>) -> Result<Rules, RulesError>;
    const variant(self: Rules) -> Variant;
    const house_rule(self: Rules) -> Option<HouseRule>;
}

traits!(RulesError: Clone, Copy, Debug, Display, Eq, Error, PartialEq);
fields!(RulesError: variant: Variant, house_rule: HouseRule);

fn _exhaustive(side: Side, place: Place, BySide { ember, tide }: BySide<u8>) -> BySide<u8> {
    let (Side::Ember | Side::Tide) = side;
    let (Place::Pit(_) | Place::Store(_)) = place;
    BySide { ember, tide }
}

fn _any_value_by_side<T>(both: &mut BySide<T>) -> &mut T {
    &mut both[Side::Tide]
}

fn _constants_as_patterns(rules: Rules, pit: Option<Pit>) -> bool {
    const OWARE: Rules = Rules::standard(Variant::Oware);
    const FIRST: Option<Pit> = Pit::from_index(0);
    matches!((rules, pit), (OWARE, FIRST))
}

fn _iterators() {
    yields::<Rules>(Rules::all());
    yields::<Pit>(Pit::all());
    yields::<Pit>(Pit::row(Side::Ember).rev());
}
