history-title = Historial
history-loading = Leyendo tus partidas…
history-empty-title = Aún no hay partidas
history-empty = Cada partida que termines o dejes a medias se queda aquí, para continuarla, analizarla, guardarla o compartirla.
history-own-start = Posición propia
history-fair-start = Inicio justo
history-match = Duelo, partida { $number }
history-match-verdict =
    { $winner ->
        [nobody] Duelo empatado
        [you] Ganaste el duelo
       *[named] { $name } ganó el duelo
    }
history-continue = Continuar
history-you-resigned = Te rendiste
history-date = { DATETIME($started, dateStyle: "medium", timeStyle: "short") }
history-you-lost = Perdiste
history-you-won =
    { $hint ->
        [true]
            { $undo ->
                [true] Ganaste, con pistas y jugadas deshechas
               *[false] Ganaste, con pistas
            }
       *[false]
            { $undo ->
                [true] Ganaste, con jugadas deshechas
               *[false] Ganaste
            }
    }

history-delete = Eliminar
history-delete-title = ¿Eliminar esta partida?
history-delete-text = Desaparecerá de tu historial, de tus resultados y de tu puntuación. No se puede deshacer.
history-delete-yes = Eliminar partida
history-delete-no = Conservar
history-deleted = Partida eliminada.

history-analyses =
    { $count ->
        [one] { $count } análisis
       *[other] { $count } análisis
    }
history-analysis = Análisis de { $title }
history-changed = Modificado: { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
history-delete-analysis-title = ¿Eliminar este análisis?
history-delete-analysis-text = Se eliminarán sus jugadas, variantes y comentarios. Si jugaste la partida en { -sower }, seguirá en tu historial. No se puede deshacer.
history-delete-analysis-yes = Eliminar análisis
history-analysis-deleted = Análisis eliminado.
history-missing-analyses =
    { $count ->
        [one] No se puede leer { $count } análisis. Su archivo se dejó como estaba.
       *[other] No se pueden leer { $count } análisis. Sus archivos se dejaron como estaban.
    }

history-missing-damaged =
    { $count ->
        [one] No se puede leer { $count } partida. Su archivo se dejó como estaba.
       *[other] No se pueden leer { $count } partidas. Sus archivos se dejaron como estaban.
    }
history-missing-newer =
    { $count ->
        [one] { $count } partida se guardó con una versión más reciente de { -sower } y aparecerá cuando actualices.
       *[other] { $count } partidas se guardaron con una versión más reciente de { -sower } y aparecerán cuando actualices.
    }
history-missing-unreadable =
    { $count ->
        [one] Por ahora no se puede leer { $count } partida; aparecerá en cuanto se pueda.
       *[other] Por ahora no se pueden leer { $count } partidas; aparecerán en cuanto se pueda.
    }

tally-title = Resultados contra la máquina
tally-game = Juego
tally-won = Ganadas
tally-lost = Perdidas
tally-drawn = Empates
tally-helped = { $count } con ayuda
tally-helped-hint = En una victoria con ayuda se pidió una pista o se deshizo una jugada.
