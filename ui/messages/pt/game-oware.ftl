game-oware-name = Awelé
game-oware-aliases =
    Oware
    Ouri
    Uril
    Urim
    Oril
    Awalé
    Awélé
    Awari
    Wari
    Warri
    Ouril
    Abapa
    Ayò Ọlọ́pọ́n
    Mancala Awelé
game-oware-blurb = Capture duas ou três, pelas regras de torneio.
game-oware-origin = É o Oware do povo akan, de Gana, jogado com muitos nomes na África Ocidental e no Caribe, entre eles Ouri e Uril. Estas são as regras Abapa, usadas em torneios.
game-oware-steps =
    Semeie só nas casas. Com doze sementes ou mais, salte a casa de onde elas saíram.
    Se a sua última semente deixar uma casa do adversário com 2 ou 3, capture tudo dessa casa. Capture também as casas anteriores, uma a uma, enquanto forem do adversário e tiverem 2 ou 3.
    Uma jogada que capturaria todas as sementes do adversário é permitida, mas não captura nada.
    Se a fileira do adversário estiver vazia, você tem de escolher uma jogada que a alcance.
    Quem chega a { $majority } no depósito vence de imediato. Se não houver jogada possível, ou se a mesma posição aparecer pela segunda vez, cada jogador guarda o que há na própria fileira.
game-oware-example = { -ember } semeia 4 da casa 5, deixa as três primeiras casas de { -tide } com 2, 3 e 2, e captura todas as 7.
game-oware-notes = { "" }
game-oware-tips =
    Atenção às casas com uma ou duas
    Uma casa do adversário com uma ou duas sementes pode ser capturada, e uma sua também. Antes de jogar, conte para ver se uma última semente pode cair ali.
game-oware-ending =
    { $reason ->
        [majority] Um depósito chegou a { $majority } sementes, mais da metade do total.
        [repetition] A mesma posição apareceu pela segunda vez.
       *[other] Não havia jogada possível.
    }

game-oware-lesson-sowing-blurb = { game-ayo-lesson-sowing-blurb }
game-oware-lesson-sowing-rule = { game-ayo-lesson-sowing-rule }
game-oware-lesson-sowing-moral = { game-ayo-lesson-sowing-moral }
game-oware-lesson-capture-blurb = Forme um grupo de duas ou três.
game-oware-lesson-capture-rule = Se a sua última semente deixar uma casa de { -tide } com duas ou três sementes, você as captura.
game-oware-lesson-capture-moral = Sua última semente deixou a casa com { $captured } sementes, que agora são suas.
game-oware-lesson-ending-blurb = Chegue a { $majority } sementes.
game-oware-lesson-ending-rule = Há { $totalSeeds } sementes, por isso quem chegar primeiro a { $majority } no depósito vence de imediato.
game-oware-lesson-ending-moral = Você tem mais da metade. As sementes que estão nas casas já não importam.
