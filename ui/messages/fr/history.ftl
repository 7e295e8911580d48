history-title = Historique
history-loading = Lecture de vos parties…
history-empty-title = Pas encore de partie
history-empty = Chaque partie que vous terminez ou quittez est conservée ici : vous pouvez la continuer, l’analyser, l’enregistrer ou la partager.
history-own-start = Position composée
history-fair-start = Départ équitable
history-match = Match, partie { $number }
history-match-verdict =
    { $winner ->
        [nobody] Match nul
        [you] Vous avez gagné le match
       *[named] { $name } a gagné le match
    }
history-continue = Continuer
history-you-resigned = Vous avez abandonné
history-date = { DATETIME($started, dateStyle: "medium", timeStyle: "short") }
history-you-lost = Vous avez perdu
history-you-won =
    { $hint ->
        [true]
            { $undo ->
                [true] Vous avez gagné, avec indices et annulation
               *[false] Vous avez gagné, avec indices
            }
       *[false]
            { $undo ->
                [true] Vous avez gagné, avec annulation
               *[false] Vous avez gagné
            }
    }

history-delete = Supprimer
history-delete-title = Supprimer cette partie ?
history-delete-text = Elle sera retirée de votre historique, de vos résultats et de votre classement. Cette action est définitive.
history-delete-yes = Supprimer la partie
history-delete-no = Conserver
history-deleted = Partie supprimée.

history-analyses =
    { $count ->
        [one] { $count } analyse
       *[other] { $count } analyses
    }
history-analysis = Analyse : { $title }
history-changed = Modifiée le { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
history-delete-analysis-title = Supprimer cette analyse ?
history-delete-analysis-text = Ses coups, ses variantes et ses commentaires seront supprimés. Une partie que vous avez jouée dans { -sower } reste dans votre historique. Cette action est définitive.
history-delete-analysis-yes = Supprimer l’analyse
history-analysis-deleted = Analyse supprimée.
history-missing-analyses =
    { $count ->
        [one] { $count } analyse est illisible. Son fichier a été laissé tel quel.
       *[other] { $count } analyses sont illisibles. Leurs fichiers ont été laissés tels quels.
    }

history-missing-damaged =
    { $count ->
        [one] { $count } partie est illisible. Son fichier a été laissé tel quel.
       *[other] { $count } parties sont illisibles. Leurs fichiers ont été laissés tels quels.
    }
history-missing-newer =
    { $count ->
        [one] { $count } partie a été enregistrée par une version plus récente de { -sower }, et apparaîtra après la mise à jour.
       *[other] { $count } parties ont été enregistrées par une version plus récente de { -sower }, et apparaîtront après la mise à jour.
    }
history-missing-unreadable =
    { $count ->
        [one] { $count } partie n’a pas pu être lue pour l’instant, et apparaîtra dès que possible.
       *[other] { $count } parties n’ont pas pu être lues pour l’instant, et apparaîtront dès que possible.
    }

tally-title = Résultats contre l’ordinateur
tally-game = Jeu
tally-won = Gagnées
tally-lost = Perdues
tally-drawn = Nulles
tally-helped = { $count } avec aide
tally-helped-hint = Avec aide : gagnée avec un indice ou une annulation.
