chart-empty = Rien à tracer
chart-chance = Chances
chart-chance-in-percent = Chances en %
chart-mean = Moyenne
chart-numbered = No { $number }

chart-success = Réussite { $chance }
chart-failure = Échec { $chance }
chart-win = Victoire { $chance }
chart-tie = Égalité { $chance }
chart-lose = Défaite { $chance }
chart-target = Seuil { $target }
chart-each = { $figure } chacun
chart-results-caption =
    { $opening ->
        [percent] % de chances
        [after-axis] chances
       *[plain] Chances
    } { $bars ->
        [at-least] de faire au moins ce résultat
        [at-most] de faire au plus ce résultat
        [groups] par groupe de { $count } résultats
       *[each] par résultat
    }
chart-margins-caption =
    { $opening ->
        [percent] % de chances
       *[plain] Chances
    } { $bars ->
        [at-least] d'avoir au moins cette marge
        [at-most] d'avoir au plus cette marge
        [groups] par groupe de { $count } marges
       *[each] par marge
    }
chart-axis-caption = { $axis } : { $caption }

chart-gaps-closed = trous resserrés
chart-tie-alone = égalité à part
chart-tails-cut = sans les plus rares
chart-more = et { $count } de plus
chart-more-none-likelier = et { $count } de plus, pas plus probables
chart-more-not-shown = { $count } de plus hors graphique

chart-chance-for-each = Chances selon { $name }
chart-mean-for-each = Moyenne selon { $name }
chart-goal = Objectif { $figure }
chart-values-shown = { $name } : { $shown } valeurs sur { $all }
chart-cannot-happen = Impossible
chart-certain = Certain

chart-best-choice = Meilleur choix
chart-lettered = { $letter } : { $name }

chart-alt-impossible =
    { $count ->
        [one] { $count } case est impossible.
       *[other] { $count } cases sont impossibles.
    }
chart-alt-rare =
    { $count ->
        [one] { $count } case est possible, mais sous 0,5 %.
       *[other] { $count } cases sont possibles, mais sous 0,5 %.
    }
chart-alt-nearly-certain =
    { $count ->
        [one] { $count } case dépasse 99,5 % sans être certaine.
       *[other] { $count } cases dépassent 99,5 % sans être certaines.
    }
chart-alt-certain =
    { $count ->
        [one] { $count } case est certaine.
       *[other] { $count } cases sont certaines.
    }
chart-alt-policy = Grille du meilleur choix selon { $rows } et { $columns }.
chart-alt-policy-option =
    « { $option } » l'emporte dans { $count } { $count ->
        [one] case
       *[other] cases
    }, pour { $rows } de { $least_row } à { $most_row } et { $columns } de { $least_column } à { $most_column }.
chart-alt-policy-ramp = Il va de « { $first } » à « { $last } ».

chart-expected = Attendu
chart-outside-range = Hors plage
chart-outside-range-mark = ! : hors plage
chart-values-per-bar = { $count } valeurs par barre

chart-error-font = la police intégrée est illisible
chart-error-drawing = le graphique ne peut pas être tracé
chart-error-encoding = le graphique ne peut pas être encodé : { $error }
