game-oware-name = Oware
game-oware-aliases =
    Awalé
    Awélé
    Awari
    Wari
    Warri
    Ouril
    Abapa
    Ayò Ọlọ́pọ́n
game-oware-blurb = Capture twos and threes, by tournament rules.
game-oware-origin = The Akan game of Ghana, played under many names across West Africa and the Caribbean. These are the Abapa rules used in tournaments.
game-oware-steps =
    Sow into the pits only. Twelve seeds or more pass over the pit they left.
    If your last seed brings a pit of your opponent’s to 2 or 3, capture it. Capture each pit before it too, while they are your opponent’s and hold 2 or 3.
    A move that would capture all your opponent’s seeds may be played, but captures nothing.
    If your opponent’s row is empty, you must choose a move that reaches it.
    A store of { $majority } wins at once. If there is no move to make, or the same position comes round twice, each player stores their own row.
game-oware-example = { -ember } sows 4 from pit 5, bringing { -tide }’s first three pits to 2, 3 and 2, and captures all 7.
game-oware-notes = { "" }
game-oware-ending =
    { $reason ->
        [majority] A store reached { $majority } seeds, more than half of all there are.
        [repetition] The same position came round twice, so each player stored their own row.
       *[other] There was no move to make, so each player stored their own row.
    }
