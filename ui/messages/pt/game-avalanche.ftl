game-avalanche-name = Avalanche
game-avalanche-aliases =
    Avalanche Mancala
    Avalancha
game-avalanche-blurb = Semeadura contínua e jogadas extras, sem capturas.
game-avalanche-origin = Um favorito do recreio, que junta o tabuleiro do Kalah à semeadura contínua de jogos como o Congkak, do Sudeste Asiático.
game-avalanche-steps =
    Semeie como no Kalah, inclusive no seu depósito. Não há capturas.
    Se a sua última pedra cair em uma casa ocupada, de qualquer lado, tire tudo dessa casa e continue a semear.
    Se ela cair no seu depósito, jogue de novo. Se cair em uma casa vazia, sua vez termina.
    A partida termina como no Kalah, mas isso só se verifica depois de cair a última pedra da jogada.†
game-avalanche-example = { -ember } semeia 2 da casa 2 até a casa 4, tira as 3 dessa casa e continua até o depósito, ganhando outra jogada.
game-avalanche-notes = Com quatro pedras ou mais por casa, { -ember } pode vencer antes mesmo de { -tide } jogar. Por isso o início habitual tem três.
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
