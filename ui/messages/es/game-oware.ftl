game-oware-name = Awalé
game-oware-aliases =
    Oware
    Awalé
    Awélé
    Awari
    Wari
    Warri
    Ouril
    Abapa
    Ayò Ọlọ́pọ́n
    Aualé
game-oware-blurb = Capturas de dos y de tres, con reglas de torneo.
game-oware-origin = El oware de los akan de Ghana, que se juega con muchos nombres por toda África Occidental y el Caribe. Estas son las reglas Abapa, las de los torneos.
game-oware-steps =
    Siembra solo en los hoyos. Con doce semillas o más, se salta el hoyo del que salieron.
    Si tu última semilla deja un hoyo de tu rival con 2 o 3, las capturas. Capturas también los hoyos anteriores, uno tras otro, mientras sean de tu rival y tengan 2 o 3.
    Una jugada que capturaría todas las semillas de tu rival está permitida, pero no captura nada.
    Si la fila de tu rival está vacía, debes elegir una jugada que llegue hasta ella.
    Un almacén que llega a { $majority } gana de inmediato. Si no hay jugada posible, o la misma posición se da por segunda vez, cada jugador almacena lo que hay en su propia fila.
game-oware-example = { -ember } siembra 4 desde el hoyo 5, deja los tres primeros hoyos de { -tide } con 2, 3 y 2, y captura las 7.
game-oware-notes = { "" }
game-oware-tips =
    Vigila los hoyos con una o dos
    Un hoyo de tu rival con una o dos semillas se puede capturar, y uno tuyo también. Antes de jugar, cuenta si una última semilla puede caer ahí.
game-oware-ending =
    { $reason ->
        [majority] Un almacén llegó a { $majority } semillas, más de la mitad del total.
        [repetition] La misma posición se dio por segunda vez.
       *[other] No había jugada posible.
    }

game-oware-lesson-sowing-blurb = { game-ayo-lesson-sowing-blurb }
game-oware-lesson-sowing-rule = { game-ayo-lesson-sowing-rule }
game-oware-lesson-sowing-moral = { game-ayo-lesson-sowing-moral }
game-oware-lesson-capture-blurb = Deja un hoyo con dos o tres.
game-oware-lesson-capture-rule = Si tu última semilla deja un hoyo de { -tide } con dos o tres, las capturas.
game-oware-lesson-capture-moral = Con tu última semilla sumaron { $captured }, y son tuyas.
game-oware-lesson-ending-blurb = Llega a { $majority } semillas.
game-oware-lesson-ending-rule = Hay { $totalSeeds } semillas, así que el primer almacén que llega a { $majority } gana de inmediato.
game-oware-lesson-ending-moral = Tienes más de la mitad. Las semillas del tablero ya no importan.
