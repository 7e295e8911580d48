### The best move, and why. $pit is a pit's number.

hint-name = Hint
hint-tag = Sow
hint-tag-spoken = Sow this one.
hint-thinking = Thinking…
hint-wait = A hint has to wait for your turn.

hint-best =
    { $proven ->
        [true] Pit { $pit } is best.
       *[false] Pit { $pit } looks best.
    }

hint-only-move = It is the only move.
hint-averts = Stops a capture of { $count }.
hint-threatens = Threatens to capture { $count } from pit { $pit }.
hint-quiet =
    { $proven ->
        [true] A quiet move, and no other does better.
       *[false] A quiet move, and no other looks better.
    }
hint-quiet-better =
    { $pieces ->
        [seeds]
            { $count ->
                [one] A quiet move that ends about { $count } seed better than any other.
               *[other] A quiet move that ends about { $count } seeds better than any other.
            }
       *[stones]
            { $count ->
                [one] A quiet move that ends about { $count } stone better than any other.
               *[other] A quiet move that ends about { $count } stones better than any other.
            }
    }

## What the move gains.

# A move that earns no extra move.
hint-gain =
    { $gain ->
       *[captures]
            { $ends ->
                [true] Captures { $count } and ends the game.
               *[false] Captures { $count }.
            }
        [stores]
            { $ends ->
                [true] Stores { $count } and ends the game.
               *[false] Stores { $count }.
            }
        [ends] Ends the game.
    }
# An extra move and what follows it, said to its player. A chain has three extra moves or more.
hint-extra-move-yours =
    { $relays ->
        [true]
            { $then ->
               *[nothing] Relays into your store.
                [again] Relays into your store, then pit { $pit } does too.
                [captures] Relays into your store, then pit { $pit } captures { $count }.
                [stores] Relays into your store, then pit { $pit } stores { $count }.
                [ends] Relays into your store, then pit { $pit } ends the game.
                [chain] Relays into your store, the first of { $extras } extra moves in a turn that takes { $count }.
            }
       *[false]
            { $then ->
               *[nothing] Ends in your store.
                [again] Ends in your store, then pit { $pit } does too.
                [captures] Ends in your store, then pit { $pit } captures { $count }.
                [stores] Ends in your store, then pit { $pit } stores { $count }.
                [ends] Ends in your store, then pit { $pit } ends the game.
                [chain] Ends in your store, the first of { $extras } extra moves in a turn that takes { $count }.
            }
    }
# The same, said to somebody who is looking on.
hint-extra-move =
    { $relays ->
        [true]
            { $then ->
               *[nothing] Relays into the store.
                [again] Relays into the store, then pit { $pit } does too.
                [captures] Relays into the store, then pit { $pit } captures { $count }.
                [stores] Relays into the store, then pit { $pit } stores { $count }.
                [ends] Relays into the store, then pit { $pit } ends the game.
                [chain] Relays into the store, the first of { $extras } extra moves in a turn that takes { $count }.
            }
       *[false]
            { $then ->
               *[nothing] Ends in the store.
                [again] Ends in the store, then pit { $pit } does too.
                [captures] Ends in the store, then pit { $pit } captures { $count }.
                [stores] Ends in the store, then pit { $pit } stores { $count }.
                [ends] Ends in the store, then pit { $pit } ends the game.
                [chain] Ends in the store, the first of { $extras } extra moves in a turn that takes { $count }.
            }
    }
# The third move of a turn.
hint-third-move =
    { $gain ->
       *[again] Then pit { $pit } does too.
        [captures] Then pit { $pit } captures { $count }.
        [stores] Then pit { $pit } stores { $count }.
        [ends] Then pit { $pit } ends the game.
    }
