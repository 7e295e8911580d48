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
    Walé
    Adji
game-oware-blurb = Capturez par deux et par trois, comme en tournoi.
game-oware-origin = Le jeu des Akan du Ghana, qui l’appellent Oware. On y joue sous bien des noms en Afrique de l’Ouest et aux Caraïbes. Voici les règles Abapa, celles des tournois.
game-oware-steps =
    Ne semez que dans les trous. Avec douze graines ou plus, sautez le trou de départ.
    Si votre dernière graine porte un trou adverse à 2 ou 3 graines, capturez-les. Capturez aussi celles des trous précédents, tant qu’ils sont chez l’adversaire et en contiennent 2 ou 3.
    Un coup qui capturerait toutes les graines de l’adversaire est permis, mais ne capture rien.
    Si la rangée adverse est vide, vous devez la nourrir : choisissez un coup qui l’atteint.
    Un grenier qui atteint { $majority } graines gagne aussitôt. Si aucun coup n’est possible, ou si la même position se présente pour la deuxième fois, chacun met dans son grenier les graines de sa propre rangée.
game-oware-example = { -ember } sème 4 graines du trou 5, porte les trois premiers trous de { -tide } à 2, 3 et 2, et capture ces 7 graines.
game-oware-notes = { "" }
game-oware-tips =
    Surveillez les trous d’une ou deux graines
    Un trou adverse d’une ou deux graines peut être capturé, et l’un des vôtres aussi. Avant de jouer, comptez pour voir si une dernière graine peut y tomber.
game-oware-ending =
    { $reason ->
        [majority] Un grenier a atteint { $majority } graines, plus de la moitié du total.
        [repetition] La même position s’est présentée deux fois.
       *[other] Plus aucun coup n’était possible.
    }

game-oware-lesson-sowing-blurb = { game-ayo-lesson-sowing-blurb }
game-oware-lesson-sowing-rule = { game-ayo-lesson-sowing-rule }
game-oware-lesson-sowing-moral = { game-ayo-lesson-sowing-moral }
game-oware-lesson-capture-blurb = Portez un trou à deux ou trois graines.
game-oware-lesson-capture-rule = Si votre dernière graine porte un trou de { -tide } à deux ou trois graines, vous les capturez.
game-oware-lesson-capture-moral = Votre dernière graine a porté le trou à { $captured } graines : elles sont à vous.
game-oware-lesson-ending-blurb = Atteignez { $majority } graines.
game-oware-lesson-ending-rule = Il y a { $totalSeeds } graines : le premier grenier qui en contient { $majority } gagne donc aussitôt.
game-oware-lesson-ending-moral = Vous en avez plus de la moitié. Les graines encore en jeu ne comptent plus.
