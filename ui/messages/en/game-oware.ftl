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
game-oware-tips =
    Watch the ones and twos
    A pit of your opponent’s with one or two seeds can be captured, and so can one of yours. Before you move, count whether a last seed can land there.
game-oware-ending =
    { $reason ->
        [majority] A store reached { $majority } seeds, more than half of all there are.
        [repetition] The same position came round twice.
       *[other] There was no move to make.
    }

## Its own words in the lessons. See lessons.ftl.

game-oware-lesson-sowing-blurb = { game-ayo-lesson-sowing-blurb }
game-oware-lesson-sowing-rule = { game-ayo-lesson-sowing-rule }
game-oware-lesson-sowing-moral = { game-ayo-lesson-sowing-moral }
game-oware-lesson-capture-blurb = Make a two or a three.
game-oware-lesson-capture-rule = If your last seed brings one of { -tide }’s pits to two or three, you capture them.
game-oware-lesson-capture-moral = Your last seed made { $captured }, and they are yours.
game-oware-lesson-ending-blurb = Reach { $majority } seeds.
game-oware-lesson-ending-rule = There are { $totalSeeds } seeds, so the first store to hold { $majority } wins at once.
game-oware-lesson-ending-moral = You hold more than half. The seeds on the board no longer matter.
