### The main menu, and choosing a new game.

home-label = Main menu
home-tagline =
    { $games ->
        [5] Five games of mancala
        [one] { $games } game of mancala
       *[other] { $games } games of mancala
    }
home-resume = Resume
home-setup = Set up
home-offer-title = New to mancala?
home-offer-text = Learn it in six short lessons.
home-offer-decline = No lessons, thanks

new-game-title = New game
new-game-start = Start
new-game-game = Game
new-game-players = Players
new-game-opponent = Opponent
new-game-opponent-machine = Vs Machine
new-game-opponent-friend = Pass & Play
new-game-level = Level
new-game-side = You play
new-game-side-ember = Moves first
new-game-side-tide = Moves second
new-game-rules = Rules
new-game-seeds =
    { $pieces ->
        [seeds] Starting seeds a pit
       *[stones] Starting stones a pit
    }

abandon-title = Start a new game?
abandon-text = The game in progress is not finished, and will be replaced.
abandon-yes = Start new game
abandon-no = Keep my game
