history-title = Histórico
history-loading = Lendo suas partidas…
history-empty-title = Ainda não há partidas
history-empty = Todas as partidas que você termina ou deixa ficam aqui, para continuar, analisar, salvar ou compartilhar.
history-own-start = Posição montada
history-fair-start = Início justo
history-match = Duelo, partida { $number }
history-match-verdict =
    { $winner ->
        [nobody] Duelo empatado
        [you] Você venceu o duelo
       *[named] { $name } venceu o duelo
    }
history-continue = Continuar
history-you-resigned = Você desistiu
history-date = { DATETIME($started, dateStyle: "medium", timeStyle: "short") }
history-you-lost = Você perdeu
history-you-won =
    { $hint ->
        [true]
            { $undo ->
                [true] Você venceu, com dicas e jogada desfeita
               *[false] Você venceu, com dicas
            }
       *[false]
            { $undo ->
                [true] Você venceu, com jogada desfeita
               *[false] Você venceu
            }
    }

history-delete = Apagar
history-delete-title = Apagar esta partida?
history-delete-text = Ela sairá do seu histórico, dos seus resultados e da sua classificação. Não é possível desfazer.
history-delete-yes = Apagar partida
history-delete-no = Manter
history-deleted = Partida apagada.

history-analyses =
    { $count ->
        [1] { $count } análise
       *[other] { $count } análises
    }
history-analysis = Análise de { $title }
history-changed = Alterada em { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
history-delete-analysis-title = Apagar esta análise?
history-delete-analysis-text = As jogadas, as variantes e os comentários dela serão apagados. Uma partida que você jogou no { -sower } continua no seu histórico. Não é possível desfazer.
history-delete-analysis-yes = Apagar análise
history-analysis-deleted = Análise apagada.
history-missing-analyses =
    { $count ->
        [1] Não é possível ler { $count } análise. O arquivo dela ficou como estava.
       *[other] Não é possível ler { $count } análises. Os arquivos delas ficaram como estavam.
    }

history-missing-damaged =
    { $count ->
        [1] Não é possível ler { $count } partida. O arquivo dela ficou como estava.
       *[other] Não é possível ler { $count } partidas. Os arquivos delas ficaram como estavam.
    }
history-missing-newer =
    { $count ->
        [1] { $count } partida foi salva por uma versão mais recente do { -sower } e aparecerá quando você atualizar.
       *[other] { $count } partidas foram salvas por uma versão mais recente do { -sower } e aparecerão quando você atualizar.
    }
history-missing-unreadable =
    { $count ->
        [1] { $count } partida não pôde ser lida agora e aparecerá assim que for possível.
       *[other] { $count } partidas não puderam ser lidas agora e aparecerão assim que for possível.
    }

tally-title = Resultados contra o computador
tally-game = Jogo
tally-won = Vitórias
tally-lost = Derrotas
tally-drawn = Empates
tally-helped = { $count } com ajuda
tally-helped-hint = Uma vitória com ajuda teve dica ou jogada desfeita.
