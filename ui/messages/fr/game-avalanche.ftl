game-avalanche-name = Avalanche
game-avalanche-aliases =
    Avalanche Mancala
    Mancala avalanche
game-avalanche-blurb = Des relais, des coups bonus et aucune capture.
game-avalanche-origin = Un classique des cours de récréation, qui marie le plateau du Kalah aux semis en relais de jeux comme le Congkak d’Asie du Sud-Est.
game-avalanche-steps =
    Semez comme au Kalah, y compris dans votre grenier. Il n’y a pas de capture.
    Si votre dernière pierre tombe dans un trou occupé, d’un côté ou de l’autre, prenez tout son contenu et continuez à semer.
    Si elle tombe dans votre grenier, rejouez. Si elle tombe dans un trou vide, votre tour est fini.
    La partie se termine comme au Kalah, mais seulement après la toute dernière pierre du coup.†
game-avalanche-example = { -ember } sème 2 pierres du trou 2 jusqu’au trou 4, prend les 3 pierres de ce trou et les sème jusqu’au grenier, ce qui lui permet de rejouer.
game-avalanche-notes = Avec quatre pierres par trou ou plus, { -ember } peut gagner sans que { -tide } ait joué une seule fois. C’est pourquoi on commence d’habitude avec trois.
game-avalanche-tips =
    { tip-count }

    { tip-nearest }
game-avalanche-ending = { game-kalah-ending }

game-avalanche-lesson-sowing-blurb = { game-kalah-lesson-sowing-blurb }
game-avalanche-lesson-sowing-rule = { game-kalah-lesson-sowing-rule }
game-avalanche-lesson-sowing-moral = { game-kalah-lesson-sowing-moral }
game-avalanche-lesson-capture-blurb = { "" }
game-avalanche-lesson-capture-rule = { "" }
game-avalanche-lesson-capture-moral = { "" }
game-avalanche-lesson-ending-blurb = { game-kalah-lesson-ending-blurb }
game-avalanche-lesson-ending-rule = { game-kalah-lesson-ending-rule }
game-avalanche-lesson-ending-moral = { game-kalah-lesson-ending-moral }
