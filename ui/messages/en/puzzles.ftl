### Puzzles, and what they share with lessons. $pit is a pit's number, and $game a game's name.

exercise-restart = Restart
exercise-finish = Done
exercise-not-that = Not that one.
exercise-over = This one is finished.
exercise-sow = Sow pit { $pit }.

puzzles-title = Puzzles
puzzles-tally = { $solved } of { $count } solved
puzzles-difficulty-easy = Easy
puzzles-difficulty-medium = Medium
puzzles-difficulty-hard = Hard
puzzles-tile =
    { $solved ->
       *[no] Puzzle { $number }
        [helped] Puzzle { $number }, solved with help
        [unaided] Puzzle { $number }, solved unaided
    }

daily-title = Today’s puzzle
# $state is its difficulty, or that it is solved. $streak counts days in a row.
daily-details =
    { $streak ->
        [0] { $game } · { $state }
        [1] { $game } · { $state }
       *[other] { $game } · { $state } · { $streak } days in a row
    }
daily-solve = Solve it
daily-solved = Solved
daily-again = See it again

puzzle-heading =
    { $daily ->
        [true] Today’s { $game } puzzle · { $difficulty }
       *[false] { $game } puzzle { $number } · { $difficulty }
    }
puzzle-next = Next puzzle
puzzle-solved = Solved
puzzle-task = { -ember } to move and win.
puzzle-task-text =
    { $moves ->
        [one] Find { $moves } move. Only one pit wins.
       *[other] Find { $moves } moves. Only one pit wins each time.
    }
puzzle-right = That’s the one.
puzzle-right-text =
    { $moves ->
        [0] Now { -tide } has no way out.
        [one] Keep going: { $moves } move left to find.
       *[other] Keep going: { $moves } moves left to find.
    }
puzzle-wrong = Pit { $pit } lets the win slip.
puzzle-wrong-text = With best play, { -tide } would draw or win. Try another pit.
puzzle-won = That wins the game.
puzzle-won-text =
    { $helped ->
        [true] { -tide } cannot catch up. Solve it unaided for a star.
       *[false] { -tide } cannot catch up, and you needed no help.
    }
