choices-chosen = Choix pour `{ $name }` : { $options }
choices-repeated = { $option } ×{ $times }

choices-strong = **{ $words }**
choices-see-chart = Vois le graphique.
choices-see-file = Le CSV contient tous les cas.
choices-gain-chance = Cela donne { $best }, contre { $others }.
choices-gain-mean = Cela donne en moyenne { $best }, contre { $others }.
choices-gain-beside = { $way } donne { $figure }.
choices-other = { $figure } pour « { $way } »
choices-more =
    { $count ->
        [one] Il y a { $count } autre choix.
       *[other] Il y a { $count } autres choix.
    }
choices-button-chart = Stratégie

choices-chart-title = Meilleur choix pour { $name }
choices-chart-chance = Chances { $figure }
choices-chart-mean = Moyenne { $figure }
choices-chart-any = peu importe

choices-cli-file = `--policy` affiche le CSV.
choices-cli-none = Cette ligne n'a aucun choix.
choices-cli-none-hint = `--policy` sert pour une ligne avec `choose`. Pour ses résultats, utilise `--csv`.
choices-cli-json = `--policy` et `--json` ne vont pas ensemble.
choices-cli-json-hint = `--json` seul contient tous les cas, sous "choices".
