//! Released constants, orders, names and defaults.

use crate::pins::*;

/// Whether `all` holds `released` in that order, whatever has come between them.
fn keeps<T: PartialEq>(all: &[T], released: &[T]) -> bool {
    all.iter().filter(|it| released.contains(it)).eq(released)
}

fn rises<T: Ord>(values: &[T]) -> bool {
    values.windows(2).all(|pair| pair[0] < pair[1] && pair[0].cmp(&pair[1]).is_lt())
}

#[test]
fn constants_and_defaults_hold() {
    assert_eq!(Position::MAX_SEEDS, 84);
    assert_eq!((GameFile::MAX_BYTES, GameFile::MAX_DEPTH), (20 << 20, 100));
    assert_eq!(Side::ALL, [Side::Ember, Side::Tide]);
    assert_eq!((Level::default(), Limits::default()), (Level::River, Limits::App));
}

#[test]
fn orders_hold() {
    use {Grade::*, Idea::*, Variant::*};
    let games = [Kalah, Storehouse, Ayo, Oware, Avalanche];
    let levels = [Level::Pebble, Level::River, Level::Mountain];
    let rules = [HouseRule::EmptyCapture, HouseRule::NoEmptyCapture, HouseRule::TakeLandingSeed];
    assert!(keeps(Variant::ALL, &games) && rises(&games));
    assert!(keeps(Level::ALL, &levels) && rises(&levels));
    assert!(keeps(HouseRule::ALL, &rules));
    assert!(rises(&Pit::all().collect::<Vec<_>>()));
    assert!(rises(&[Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]));
    assert!(rises(&[ReviewPass::First, ReviewPass::Closer]));
    assert!(rises(&[Prospect::Loss, Prospect::Draw, Prospect::Win]));
    assert!(rises(&[Forced, Best, Good, Inaccuracy, Mistake, Blunder]));
    assert!(rises(&[Sowing, ExtraMove, Chain, Capture, EmptyCapture, CaptureRun, Defence]));
    assert!(rises(&[Defence, Relay, RelayHome, Feeding, GrandSlam, Ending]));
}

#[test]
fn each_game_keeps_its_facts() {
    const AT_COMPILE_TIME: (&str, u8) = (Variant::Ayo.id(), Variant::Ayo.default_seeds());
    assert_eq!(AT_COMPILE_TIME, ("ayo", 4));
    for (id, seeds, usual, rule, repeats, proven) in [
        ("kalah", 3..=6, 4, Some("empty-capture"), false, Some(32)),
        ("storehouse", 4..=7, 5, Some("no-empty-capture"), false, Some(32)),
        ("ayo", 4..=4, 4, Some("take-landing-seed"), true, Some(12)),
        ("oware", 4..=4, 4, None, true, None),
        ("avalanche", 3..=6, 3, None, false, Some(24)),
    ] {
        let game: Variant = id.parse().unwrap();
        assert_eq!((game.id(), game.to_string()), (id, id.to_owned()));
        assert_eq!((game.seed_range(), game.default_seeds()), (seeds, usual), "{id}");
        assert_eq!(game.house_rule().map(HouseRule::id), rule);
        assert_eq!(game.ends_on_repetition(), repeats, "{id}");
        assert!(Level::proven_seeds(game) >= proven, "{id}");
    }
}

#[test]
fn each_day_keeps_its_puzzle() {
    use Variant::*;
    let days = [0, 1, 7, 20_453, 20_454, u32::MAX].map(Puzzle::daily);
    assert_eq!(
        days,
        [(Kalah, 0), (Storehouse, 0), (Ayo, 119), (Oware, 110), (Avalanche, 110), (Kalah, 21)]
    );
}
