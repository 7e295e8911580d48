### Game files, and lists of games.

files-title = Game files
files-open-heading = Open a game
files-open-hint = From { -sower }, Aualé or PlayStrategy. Your game in progress stays as it is.
files-open = Open a file…
files-paste-label = Or paste a game here
files-open-pasted = Open pasted game
files-nothing-pasted = Paste a game into the box first.
files-pasted-title =
    { $count ->
        [one] Pasted game
       *[other] Pasted games
    }
files-current-heading = Current game
files-unreadable = Cannot be opened
files-refused = { $file } was not opened.
files-numbered = Game { $number }
files-players = { $ember } against { $tide }

files-notice-movesAfterEnd =
    { $moves ->
        [one] The game was over before the last move, on line { $line }, so it is left out.
       *[other] The game was over before the last { $moves } moves, from line { $line }, so they are left out.
    }
files-notice-gameGuessed = No tag names the game, so it was read as { $game }.
files-notice-resultDiffers = The moves do not lead to the stated result, { $ember }–{ $tide }.

## The system's dialogs.

dialog-open = Open a game
dialog-save = Save the game
dialog-game-files = Game files
dialog-all-files = All files

## One game of a file or of the history.

sheet-replay = Replay
sheet-save = Save…
sheet-saved = Saved as { $file }.
sheet-copy = Copy
sheet-copied = Game copied.
sheet-not-copied = The clipboard could not be used. You can copy the game from here:
sheet-last-position = The last position: { $ember } { $emberStore }, { $tide } { $tideStore }
sheet-unfinished = Unfinished
sheet-won = { $name } won
sheet-drawn = Drawn
sheet-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

## A list of games.

list-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
list-pages = Pages
list-first-page = First page
list-previous-page = Previous page
list-next-page = Next page
list-last-page = Last page
list-page = Page { $page } of { $pages }
