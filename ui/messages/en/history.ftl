history-title = History
history-loading = Reading your games…
history-empty-title = No games yet
history-empty = Every game you finish or leave is kept here, to continue, analyse, save or share.
history-own-start = Own position
history-fair-start = Fair start
history-match = Match, game { $number }
history-match-verdict =
    { $winner ->
        [nobody] Match drawn
        [you] You won the match
       *[named] { $name } won the match
    }
history-continue = Continue
history-you-resigned = You resigned
history-date = { DATETIME($started, dateStyle: "medium", timeStyle: "short") }
history-you-lost = You lost
history-you-won =
    { $hint ->
        [true]
            { $undo ->
                [true] You won, with hints and undo
               *[false] You won, with hints
            }
       *[false]
            { $undo ->
                [true] You won, with undo
               *[false] You won
            }
    }

history-delete = Delete
history-delete-title = Delete this game?
history-delete-text = It will leave your history, your record and your rating. This cannot be undone.
history-delete-yes = Delete game
history-delete-no = Keep it
history-deleted = Game deleted.

## Work that was saved from the analysis board.

history-analyses =
    { $count ->
        [one] { $count } analysis
       *[other] { $count } analyses
    }
history-analysis = Analysis of { $title }
history-changed = Changed { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
history-delete-analysis-title = Delete this analysis?
history-delete-analysis-text = Its moves, variations and comments will go. A game that you played in { -sower } stays in your history. This cannot be undone.
history-delete-analysis-yes = Delete analysis
history-analysis-deleted = Analysis deleted.
history-missing-analyses =
    { $count ->
        [one] { $count } analysis cannot be read. Its file has been left as it is.
       *[other] { $count } analyses cannot be read. Their files have been left as they are.
    }

## Games that are not listed.

history-missing-damaged =
    { $count ->
        [one] { $count } game cannot be read. Its file has been left as it is.
       *[other] { $count } games cannot be read. Their files have been left as they are.
    }
history-missing-newer =
    { $count ->
        [one] { $count } game was saved by a newer version of { -sower }, and will show once you update.
       *[other] { $count } games were saved by a newer version of { -sower }, and will show once you update.
    }
history-missing-unreadable =
    { $count ->
        [one] { $count } game could not be read just now, and will show as soon as it can be.
       *[other] { $count } games could not be read just now, and will show as soon as they can be.
    }

## The table of results.

tally-title = Record against the computer
tally-game = Game
tally-won = Won
tally-lost = Lost
tally-drawn = Drawn
tally-helped = { $count } helped
tally-helped-hint = A helped win had a hint or an undo.
