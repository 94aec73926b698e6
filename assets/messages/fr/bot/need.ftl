need-command = Les dés, le bonus ou le seuil qu'il faut pour atteindre une probabilité
need-option-dice = Une lettre est le nombre à trouver : d20+n au moins 15, ou Nd6 succès sur 5+ au moins 3
need-option-chance = La probabilité à atteindre, en pourcentage

need-found =
    { $rises ->
        [yes] **{ $name } = { $value }** est le minimum pour atteindre { $goal } avec `{ $line }` : cela donne { $chance }.
       *[no] **{ $name } = { $value }** est le maximum pour atteindre { $goal } avec `{ $line }` : cela donne { $chance }.
    }
need-not-found =
    { $all_tried ->
        [yes] **Aucun { $name } de 0 à 1 000** n'atteint { $goal } avec `{ $line }`.
       *[no] **Aucune valeur essayée pour { $name }** n'atteint { $goal } avec `{ $line }`.
    }
need-nearest = Le plus proche est { $chance }, pour { $name } = { $value }.
need-value-gives = { $name } = { $value } donne { $chance }
need-reading-ruled = { $reading }, selon la règle du jeu
need-reading-ties =
    { $ties ->
        [attacker] { $reading }, égalités gagnées
        [defender] { $reading }, égalités perdues
        [reroll] { $reading }, égalités relancées
       *[tie] { $reading }, où une égalité n'est pas une réussite
    }

need-chart-curve = chances
need-chart-not-found =
    { $all_tried ->
        [yes] Aucun { $name } de 0 à 1 000 n'atteint { $goal }
       *[no] Aucune valeur essayée pour { $name } n'atteint { $goal }
    }
need-chart-alt = Graphique. { $answer }

need-field-chance = Probabilité, en pourcentage
need-field-not-a-chance = La probabilité est un nombre de 0 à 100.
need-field-not-a-chance-hint = Rappuie sur Modifier pour la changer.
