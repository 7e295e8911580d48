game-avalanche-name = Avalancha
game-avalanche-aliases =
    Avalanche Mancala
    Avalanche
    Mancala Avalancha
game-avalanche-blurb = Con relevos y jugadas extra, sin capturas.
game-avalanche-origin = Un favorito del recreo, que une el tablero del Kalah con la siembra por relevos de juegos como el Congkak, del Sudeste Asiático.
game-avalanche-steps =
    Siembra como en el Kalah, también en tu almacén. No hay capturas.
    Si tu última piedra cae en un hoyo ocupado, de cualquiera de las dos filas, toma todas las de ese hoyo y sigue sembrando.
    Si cae en tu almacén, vuelves a jugar. Si cae en un hoyo vacío, tu turno termina.
    La partida termina como en el Kalah, y eso se comprueba cuando ya cayó la última piedra de la jugada.†
game-avalanche-example = { -ember } siembra 2 desde el hoyo 2 hasta el 4, toma las 3 que hay allí y sigue hasta el almacén, con lo que gana una jugada extra.
game-avalanche-notes = Con cuatro piedras o más por hoyo, { -ember } puede ganar antes de que { -tide } llegue a jugar. Por eso lo normal es empezar con tres.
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
