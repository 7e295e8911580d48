### Lessons. Each has a name and a blurb for the list, a task and a rule to begin with, and a moral
### for when it is done. Their numbers are those of the lesson's last move.

lessons-title = Lessons
lessons-tally = { $done } of { $count } done
lessons-heading = { $game } lesson { $number } of { $count }
lessons-numbered = { $number }. { $name }
lessons-show = Show me
lessons-next = Next lesson
lessons-done = Lesson done
lessons-well-done = Well done.
lessons-not-quite = Not quite.
lessons-instead = Sow pit { $pit } instead.
lessons-move-again = Good. Move again.

lesson-sowing-name = Sowing
lesson-sowing-blurb =
    { $pieces ->
        [seeds] One seed a pit, around the board.
       *[stones] One stone a pit, around the board.
    }
lesson-sowing-task = Sow your pit { $pit }.
lesson-sowing-rule =
    { $pieces ->
        [seeds] You are { -ember }. Choose a pit in your row, and its seeds are dropped one by one, counter-clockwise.
       *[stones] You are { -ember }. Choose a pit in your row, and its stones are dropped one by one, counter-clockwise.
    }
# $last is the number of the pit where it ended, and so how many fell in that row.
lesson-sowing-moral =
    { $banked ->
        [0] The last { $last } seeds went past your store and into { -tide }’s row. In this game nothing is sown into the stores.
       *[other] One stone fell in your store, where it is yours for good. The last { $last } went on into { -tide }’s row.
    }

lesson-extraMove-name = The extra move
lesson-extraMove-blurb = End in your store and go again.
lesson-extraMove-task = Earn an extra move.
lesson-extraMove-rule = If your last stone falls in your store, you move again. Find the pit with just enough stones to get there.
lesson-extraMove-moral = The last stone fell in your store, so you would move again. Always count to your store first.

lesson-chain-name = A chain of extra moves
lesson-chain-blurb = Nearest the store first.
lesson-chain-task = Earn three extra moves in a row.
lesson-chain-rule = When two pits can end in your store, the order matters: sowing one may spoil the other.
lesson-chain-moral = Playing the pit nearest your store first leaves the others as they are.

lesson-capture-name = Capturing
lesson-capture-blurb =
    { $variant ->
        [oware] Make a two or a three.
       *[other] End in an empty pit of your own.
    }
lesson-capture-task = Find the capture.
lesson-capture-rule =
    { $variant ->
        [oware] If your last seed brings one of { -tide }’s pits to two or three, you capture them.
        [ayo] If your last seed falls in an empty pit of yours, you capture the seeds opposite.
       *[other] If your last stone falls in an empty pit of yours with stones opposite, you capture it and them.
    }
lesson-capture-moral =
    { $variant ->
        [oware] Your last seed made { $captured }, and they are yours.
        [ayo]
            { $captured ->
                [one] You captured { $captured } seed, and your last seed stayed where it fell. Watch for empty pits on both sides.
               *[other] You captured { $captured } seeds, and your last seed stayed where it fell. Watch for empty pits on both sides.
            }
       *[other] You captured { $captured } stones. Watch for empty pits on both sides.
    }

lesson-emptyCapture-name = The empty capture
lesson-emptyCapture-blurb = Even one stone counts.
lesson-emptyCapture-task = Capture a single stone.
lesson-emptyCapture-rule = Here a last stone in an empty pit of yours goes to your store even with nothing opposite.
lesson-emptyCapture-moral = There was nothing opposite, and you still stored your own stone.

lesson-captureRun-name = A run of captures
lesson-captureRun-blurb = Take several pits at once.
lesson-captureRun-task = Capture more than two pits.
lesson-captureRun-rule = After a capture you also take each pit before it, for as long as they are { -tide }’s and hold two or three.
lesson-captureRun-moral = You took { $capturedPits } pits and { $captured } seeds. A row of ones and twos is in danger.

lesson-defence-name = Defending
lesson-defence-blurb = See the capture coming.
lesson-defence-task = Save your stones.
lesson-defence-rule = { -tide } can end in an empty pit that faces your fullest one. Move those stones before they are captured.
lesson-defence-moral = You emptied the pit before { -tide } could capture its { $seeds } stones. Before every move, ask what { -tide } could capture.

lesson-relay-name = The relay
lesson-relay-blurb = Land in a full pit and sow on.
lesson-relay-task = Start a relay.
lesson-relay-rule =
    { $pieces ->
        [seeds] If your last seed falls in a pit that is not empty, on either side, you lift that whole pit and sow on.
       *[stones] If your last stone falls in a pit that is not empty, on either side, you lift that whole pit and sow on.
    }
lesson-relay-moral =
    { $pieces ->
        [seeds] That move took { $laps } laps, and stopped when a last seed fell in an empty pit.
       *[stones] That move took { $laps } laps, and stopped when a last stone fell in an empty pit.
    }

lesson-relayHome-name = A relay to the store
lesson-relayHome-blurb = Count one lap further.
lesson-relayHome-task = Relay into your store.
lesson-relayHome-rule = A relay that ends in your store earns an extra move too. Remember to count the stone that you add.
lesson-relayHome-moral = After { $laps } laps the last stone fell in your store, so you would move again.

lesson-feeding-name = Feeding
lesson-feeding-blurb = Never leave the other row empty.
lesson-feeding-task = Feed { -tide }.
lesson-feeding-rule = When { -tide }’s row is empty, you must choose a pit that reaches it.
lesson-feeding-moral = { -tide } has seeds to sow again. Had no pit reached, the game would have ended.

lesson-grandSlam-name = All or nothing
lesson-grandSlam-blurb = Taking everything takes nothing.
lesson-grandSlam-task = Try to take every seed { -tide } has.
lesson-grandSlam-rule = One of your moves would capture all of { -tide }’s seeds. See what happens.
lesson-grandSlam-moral = A move that would take everything is allowed, but it captures nothing.

lesson-ending-name = The ending
lesson-ending-blurb =
    { $variant ->
        [storehouse] Empty your row first.
        [ayo] Leave the other row empty.
        [oware] Reach { $majority } seeds.
       *[other] The larger store wins.
    }
lesson-ending-task = End the game and win.
lesson-ending-rule =
    { $variant ->
        [storehouse] Empty your own row and you take all that is left in the other. Start with an extra move.
        [ayo] If { -tide } has no seeds to sow, the game ends and you take all that are left.
        [oware] There are { $totalSeeds } seeds, so the first store to hold { $majority } wins at once.
       *[other] The game ends when either row is empty. Each player then stores what is left in their own row.
    }
lesson-ending-moral =
    { $variant ->
        [storehouse]
            { $emberSwept ->
                [one] Your row ran out, so you took { -tide }’s last stone. The larger store wins.
               *[other] Your row ran out, so you took { -tide }’s last { $emberSwept } stones. The larger store wins.
            }
        [ayo]
            { $emberSwept ->
                [one] { -tide } could not move, so you took the last seed. The larger store wins.
               *[other] { -tide } could not move, so you took the last { $emberSwept } seeds. The larger store wins.
            }
        [oware] You hold more than half. The seeds on the board no longer matter.
       *[other]
            { $tideSwept ->
                [one] { -tide } stored the last stone, but your store is the larger.
               *[other] { -tide } stored the last { $tideSwept } stones, but your store is the larger.
            }
    }
