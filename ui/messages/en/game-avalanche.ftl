game-avalanche-name = Avalanche
game-avalanche-aliases =
    Avalanche Mancala
game-avalanche-blurb = Relays, extra moves and no captures.
game-avalanche-origin = A playground favourite that joins Kalah’s board to the relay sowing of games such as Congkak from South-East Asia.
game-avalanche-steps =
    Sow as in Kalah, your own store included. There are no captures.
    If your last stone falls in an occupied pit, on either side, lift that pit and sow on.
    If it falls in your store, move again. If it falls in an empty pit, your turn ends.
    The game ends as Kalah does, judged once the move’s last stone is down.†
game-avalanche-example = { -ember } sows 2 from pit 2 into pit 4, lifts its 3 and sows on into the store, earning another move.
game-avalanche-notes = With four stones a pit or more, { -ember } can win before { -tide } has moved at all. That is why the usual start is three.
game-avalanche-tips =
    { tip-count }

    { tip-nearest }
game-avalanche-ending = { game-kalah-ending }

## Its own words in the lessons. See lessons.ftl.

game-avalanche-lesson-sowing-blurb = { game-kalah-lesson-sowing-blurb }
game-avalanche-lesson-sowing-rule = { game-kalah-lesson-sowing-rule }
game-avalanche-lesson-sowing-moral = { game-kalah-lesson-sowing-moral }
# It has no lesson on capturing.
game-avalanche-lesson-capture-blurb = { "" }
game-avalanche-lesson-capture-rule = { "" }
game-avalanche-lesson-capture-moral = { "" }
game-avalanche-lesson-ending-blurb = { game-kalah-lesson-ending-blurb }
game-avalanche-lesson-ending-rule = { game-kalah-lesson-ending-rule }
game-avalanche-lesson-ending-moral = { game-kalah-lesson-ending-moral }
