//! Thinking that is stopped, or overtaken by a change to the game.

use serde_json::{Value, json};

use super::harness::{Sower, computer, friend};
use crate::Effect;

fn about_to_reply() -> Sower {
    let sower = Sower::new();
    sower.new_game("oware", computer("river", "ember"));
    sower.play("A");
    sower
}

fn job(sower: &Sower, job: u32) -> Value {
    let mut arguments = sower.now();
    arguments["job"] = job.into();
    arguments
}

/// Sends each command in turn before the engine has answered any. Gives how each went, in the
/// order of sending.
fn overlap(sower: &Sower, commands: &[(&str, Value)]) -> Vec<String> {
    let send = |(caller, (name, arguments)): (u32, &(&str, Value))| {
        sower.send(caller, name, arguments.clone())
    };
    let mut replies = sower.settle((0..).zip(commands).flat_map(send).collect());
    replies.sort_by_key(|&(caller, _)| caller);
    let went = |reply: Result<Value, Value>| {
        reply.map_or_else(|error| error["kind"].as_str().unwrap().into(), |_| "ok".into())
    };
    replies.into_iter().map(|(_, reply)| went(reply)).collect()
}

/// A position that a hint proves at once.
fn endgame() -> Sower {
    let sower = Sower::new();
    let start = "0-0-0-0-1-1-7-0-0-0-1-1-19-18-S";
    let record = json!({"variant": "kalah", "houseRule": null, "start": start, "moves": ""});
    sower.call("start_game", json!({"mode": "main", "record": record, "opponent": friend()}));
    sower
}

#[test]
fn a_reply_never_lands_after_an_undo() {
    let sower = about_to_reply();
    let thinking = sower.send(1, "reply", sower.now());
    // With the same move played again, nothing but the revision speaks against the reply.
    sower.call("undo", sower.now());
    sower.play("A");
    assert_eq!(sower.settle(thinking), [(1, Err(json!({"kind": "stale"})))]);
    assert_eq!(sower.moves(), "A");
    assert!(sower.try_call("reply", sower.now()).is_ok());
}

#[test]
fn an_undo_is_answered_at_once_and_cancels_the_reply_in_flight() {
    let sower = about_to_reply();
    let mut effects = sower.send(1, "reply", sower.now());
    let undo = sower.send(2, "undo", sower.now());
    assert!(matches!(undo[..], [Effect::StopThinking, Effect::Reply(2, Ok(_))]));
    effects.extend(undo);
    assert!(sower.settle(effects).contains(&(1, Err(json!({"kind": "cancelled"})))));
    assert_eq!(sower.moves(), "");
}

#[test]
fn only_the_latest_job_is_thought_about() {
    let sower = endgame();
    let hints = [1, 2, 3].map(|number| ("hint", job(&sower, number)));
    assert_eq!(overlap(&sower, &hints), ["cancelled", "cancelled", "ok"]);
}

#[test]
fn a_stop_cancels_its_own_job_and_no_other() {
    let sower = endgame();
    let (hint, stop) = (|it| ("hint", job(&sower, it)), |it| ("stop_thinking", job(&sower, it)));
    assert_eq!(overlap(&sower, &[hint(1), hint(2), stop(1)]), ["cancelled", "ok", "ok"]);
    assert_eq!(overlap(&sower, &[hint(3), stop(4)]), ["ok", "ok"]);
    assert_eq!(overlap(&sower, &[hint(5), stop(5)]), ["cancelled", "ok"]);
    assert_eq!(overlap(&sower, &[hint(6), hint(7), stop(7)]), ["cancelled", "cancelled", "ok"]);
}

#[test]
fn a_job_that_was_stopped_before_it_came_cancels_nothing() {
    let sower = endgame();
    let commands = [("stop_thinking", 1), ("hint", 2), ("hint", 1)];
    let commands = commands.map(|(name, number)| (name, job(&sower, number)));
    assert_eq!(overlap(&sower, &commands), ["ok", "ok", "cancelled"]);
}

#[test]
fn leaving_analysis_cancels_no_reply() {
    let sower = about_to_reply();
    let (leave, reply) = (("leave_analysis", json!({})), ("reply", sower.now()));
    assert_eq!(overlap(&sower, &[leave.clone(), reply, leave]), ["ok", "ok", "ok"]);
}

#[test]
fn the_large_table_grows_a_stretch_at_a_time_and_is_dropped_on_leaving() {
    let sower = Sower::new();
    sower.new_game("kalah", friend());
    sower.analyse(json!({"kind": "current"}));
    let grow = || sower.call("grow_table", json!({"job": 1})).as_f64().unwrap();
    let first = grow();
    assert!((0..20).any(|_| grow() > first));

    let during = sower.engine();
    sower.call("leave_analysis", json!({}));
    assert_eq!(sower.engine(), Sower::new().engine());
    assert_ne!(sower.engine(), during);
}
