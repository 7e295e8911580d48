### Each line of the aliases is a name, and of the steps and the notes a paragraph. $houseRule says whether the house rule is on.
### A step with † is a ruling of Sower’s own.

game-kalah-name = Kalah
game-kalah-aliases =
    Kalaha
    Mancala
game-kalah-blurb = The classic, with extra moves and captures.
game-kalah-origin = The game most people mean by “Mancala”. William Julius Champion Jr. put it on sale in the United States in the 1940s, drawing on much older sowing games.
game-kalah-steps =
    Sow one stone into each pit and into your own store. Pass over the other store.
    If your last stone falls in your store, move again.
    { $houseRule ->
        [true] If it falls in an empty pit of yours, store it and whatever lies opposite, even if that is nothing.
       *[false] If it falls in an empty pit of yours and there are stones opposite, store it and them.
    } Thirteen stones come right round to the pit they left, which counts as empty.
    The game ends the moment either row is empty, even if you had earned another move. Each player stores what is left in their own row.
game-kalah-example = { -ember } sows 3 from pit 2. The last falls in empty pit 5, and captures itself and the 6 opposite.
game-kalah-notes = { "" }
game-kalah-ending = A row ran out of stones, and the other row went to its owner’s store.
