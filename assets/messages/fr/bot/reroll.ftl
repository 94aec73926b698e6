reroll-command = Quels dés relancer, et ce qu'on y gagne
reroll-option-dice = Des dés pour un gros total, ou un objectif, comme 4d6, ou 4d6 au moins 19
reroll-option-have = Les faces obtenues, dans l'ordre des dés, comme 1,3,4,5
reroll-option-limit = Le maximum de dés à relancer à la fois
reroll-option-rerolls = Combien de tours de relance

reroll-game-dice-button-hint = Écris en clair les dés que tu peux relancer, comme `5d10t6`, ou fais le jet et appuie sur Relancer des dés.
reroll-no-dice = `{ $line }` ne désigne aucun dé.
reroll-no-dice-hint = Indique les dés à étudier, comme `4d6`, ou une macro. Pour changer un jet, appuie sur Relancer des dés en dessous.
reroll-field-have = Les faces obtenues

reroll-advice-keep-all = **Garde ce que tu as.**
reroll-advice-all = **Relance tout.**
reroll-advice-some = **Relance { $reroll }** et garde { $keep }.
reroll-advice-named = **Relance { $dice }.**
reroll-advice-showing =
    { $count ->
        [one] le { $die } qui montre { $faces }
       *[other] les { $die } qui montrent { $faces }
    }
reroll-advice-cutoff = chaque { $die } à { $up_to } ou moins
reroll-advice-only-add = **Garde tes dés, et lance celui qu'ajoute la relance.**
reroll-advice-keep-first = **Garde le premier jet.**
reroll-advice-up-to = **Relance sur { $up_to } ou moins.**
reroll-advice-no-gain =
    { $aim ->
        [mean] En jouant au mieux, la moyenne de `{ $notation }` reste à { $after }.
       *[chance] En jouant au mieux, la probabilité de `{ $notation }` reste à { $after }.
    }
reroll-advice-gain =
    { $aim ->
        [mean] En jouant au mieux, la moyenne de `{ $notation }` passe de { $before } à { $after }.
       *[chance] En jouant au mieux, la probabilité de `{ $notation }` passe de { $before } à { $after }.
    }
reroll-advice-no-simple-rule = Toujours relancer les faces basses n'aide pas.
reroll-advice-simple-rule = La meilleure règle simple, relancer sur { $up_to } ou moins, donne { $figure }.
reroll-advice-give-faces = Le meilleur choix dépend du jet : donne ses faces dans `have` pour le voir.
reroll-advice-give-faces-in-order = Le meilleur choix dépend du jet : donne ses faces dans `have`, dans l'ordre { $order }.
reroll-advice-game-limit = { $name } : { $about }.
reroll-advice-allowing =
    Avec { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    } de relance.
reroll-advice-allowing-limit =
    Avec { $rounds } { $rounds ->
        [one] tour
       *[other] tours
    } de relance, de { $limit } { $limit ->
        [one] dé
       *[other] dés
    } au plus.

reroll-table-up-to = relance ≤
reroll-table-aim =
    { $aim ->
        [mean] moyenne
       *[chance] chances
    }
reroll-table-none = aucune
reroll-table-best = au mieux
reroll-table-best-simple = règle simple

reroll-chart-before = Garder
reroll-chart-after = Au mieux
reroll-chart-subtitle =
    { $aim ->
        [mean] Relancer fait passer la moyenne de { $before } à { $after }
       *[chance] Relancer fait passer les chances de { $before } à { $after }
    }
reroll-chart-alt = Diagramme en barres, avant et après. { $answer }
