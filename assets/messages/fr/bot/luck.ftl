luck-command = Vérifie si les dés sont équilibrés, et vois qui a de la chance ce soir
luck-option-player = Les dés de qui tester, si ce ne sont pas les tiens
luck-option-secret = Ne montre la réponse qu'à toi, et compte tes jets secrets

luck-custom-die = d{ $sides } sur mesure
luck-no-rolls =
    { $player } : **Trop peu de jets pour juger.** { $with_secret ->
        [yes] Il n'y a encore aucun jet public ou secret à tester dans ce salon.
       *[no] Il n'y a encore aucun jet public à tester dans ce salon.
    }
luck-too-few = { $player } : **Trop peu de jets pour juger.** Rien d'anormal jusqu'ici, mais il faut { $needed } lancers pour juger un { $die }.
luck-fair = { $player } : **Aucun signe de trucage.** Ces dés se comportent comme des dés équilibrés.
luck-unusual =
    { $player } : **Inhabituel.** { $verdict ->
        [low] Le { $die } a été anormalement bas.
        [high] Le { $die } a été anormalement haut.
       *[uneven] Le { $die } a été anormalement irrégulier.
    } Avec des dés équilibrés, cela arrive au plus 1 fois sur { $odds }. Si ça continue, préviens la personne qui héberge le bot.
luck-die = **{ $die }** · { $count } { $count ->
        [one] lancer
       *[other] lancers
    } · { $average } · { $verdict ->
        [too-few] trop peu pour juger
        [low] anormalement bas
        [high] anormalement haut
        [uneven] anormalement irrégulier
       *[fair] semble équilibré
    }
luck-average =
    { $is_custom ->
        [yes] face moyenne { $average }
       *[no] moyenne { $average }
    } (normale : { $lowest } à { $highest })
luck-untested =
    { $count ->
        [one] et { $count } autre type, non testé
       *[other] et { $count } autres types, non testés
    }
luck-method =
    D'après tous les dés tirés ici en { $count } { $with_secret ->
        [yes] { $count ->
            [one] jet public ou secret
           *[other] jets publics et secrets
        }
       *[no] { $count ->
            [one] jet public
           *[other] jets publics
        }
    }, même retirés ou relancés. Le test cherche des dés trop hauts, trop bas ou irréguliers, et accuse à tort des dés équilibrés au plus 1 fois sur { $odds }.

luck-chart-title =
    { $die } : { $count } { $count ->
        [one] lancer
       *[other] lancers
    } par { $player }
luck-chart-subtitle =
    { $verdict ->
        [too-few] Trop peu pour juger
        [low] Anormalement bas
        [high] Anormalement haut
        [uneven] Anormalement irrégulier
       *[fair] Semble équilibré
    } · { $average }
luck-chart-alt = { $title }. { $subtitle }. Barres hors de la plage normale : { $outside } sur { $bars }.
luck-chart-custom-sides = Les faces sont numérotées dans l'ordre où le dé les liste
luck-chart-confidence = Un dé équilibré reste dans la plage { $percent } fois sur 100
luck-chart-counted = Sorties
luck-chart-range = Plage normale

luck-ranking-heading = **La chance du soir** (jets publics, { $hours } dernières heures)
luck-ranking-empty = Aucun jet à classer ici ces { $hours } dernières heures.
luck-ranking-row =
    { $rank }. { $player } · **{ $score }** { $level ->
        [very-lucky] très en veine
        [lucky] en veine
        [unlucky] pas de chance
        [very-unlucky] la poisse
       *[ordinary] dans la norme
    } · { $count } { $count ->
        [one] jet
       *[other] jets
    }
luck-ranking-gap = et { $count } de plus entre les deux
luck-ranking-method = Le score situe chaque résultat parmi tous ceux que sa ligne pouvait donner : 0 est banal, et au-delà de ±2, c'est rare. Une réussite ou un total plus haut compte comme de la chance : écris donc un jet sous un seuil comme `1d100 <= 45`.
