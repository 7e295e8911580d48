### The board, and the controls around it. $name is a player's name, and $game a game's.

table-controls = Game controls
table-undo = Undo
table-moves = Moves
table-read-board = Read board
table-repeat-move = Last move
table-no-moves = No moves yet.
table-how-to-skip = Press the board to skip ahead.
table-commentary = Commentary

title-friend = { $game }, Pass & Play
title-machine = { $game } against { $level }

status-your-turn = Your turn
status-turn = { $name }’s turn
status-you-sow = You sow
status-sows = { $name } sows
status-thinks = { $name } thinks…

result-title = Result
result-you = You
result-rematch = Rematch
result-swap-sides = Swap sides
result-verdict =
    { $winner ->
        [nobody] A draw
        [you] You win
       *[named] { $name } wins
    }

## Why a pit cannot be sown.

refusal-store = Stores only collect. Choose a pit to sow.
refusal-thinking = The computer is thinking.
refusal-gameOver = The game is over.
refusal-opponentsPit = That pit is in the other row. { $name } is to move.
refusal-emptyPit =
    { $pieces ->
        [seeds] That pit has no seeds to sow.
       *[stones] That pit has no stones to sow.
    }
refusal-mustFeed = The other row is empty, so you must choose a pit that reaches it.

## Written over the board.

board-lap = Lap
# What a move would add to its player's store.
board-gain = +{ $count }
callout-extraMove = Extra move
callout-capture = { $name } captures { $count }
callout-captureSpared = All or nothing: no capture
callout-relayStopped = Endless relay stopped
callout-sweep = { $name } gathers { $count }

## For a screen reader.

board-role = mancala board
board-pit = { $name }’s pit { $pit }
board-store = { $name }’s store
board-pit-holds =
    { $count ->
        [0] { board-pit }, empty
        [one]
            { $pieces ->
                [seeds] { board-pit }, { $count } seed
               *[stones] { board-pit }, { $count } stone
            }
       *[other]
            { $pieces ->
                [seeds] { board-pit }, { $count } seeds
               *[stones] { board-pit }, { $count } stones
            }
    }
board-store-holds =
    { $count ->
        [0] { board-store }, empty
        [one]
            { $pieces ->
                [seeds] { board-store }, { $count } seed
               *[stones] { board-store }, { $count } stone
            }
       *[other]
            { $pieces ->
                [seeds] { board-store }, { $count } seeds
               *[stones] { board-store }, { $count } stones
            }
    }

# $counts is a list of numbers.
spoken-row = { $name }’s pits 1 to { $pits }: { $counts }.
spoken-score = { $ember } { $emberStore }, { $tide } { $tideStore }.
spoken-stores = Stores: { spoken-score }
spoken-title-friend = { title-friend }.
spoken-title-machine = { title-machine }. You are { $name }.
spoken-your-turn = { status-your-turn }.
spoken-turn = { status-turn }.
spoken-verdict = { result-verdict }.
spoken-undone = Move taken back.
