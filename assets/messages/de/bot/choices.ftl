choices-chosen = Wahl für `{ $name }`: { $options }
choices-repeated = { $option } ×{ $times }
choices-strong = **{ $words }**
choices-see-chart = Siehe Diagramm.
choices-see-file = Die CSV enthält jeden Fall.
choices-gain-chance = Das ergibt { $best }, gegenüber { $others }.
choices-gain-mean = Das ergibt im Schnitt { $best }, gegenüber { $others }.
choices-gain-beside = { $way } ergibt { $figure }.
choices-other = { $figure } bei „{ $way }“
choices-more =
    { $count ->
        [one] Es gibt noch eine Entscheidung.
       *[other] Es gibt noch { $count } Entscheidungen.
    }
choices-button-chart = Beste Strategie
choices-chart-title = Beste Strategie für { $name }
choices-chart-chance = Chance { $figure }
choices-chart-mean = Schnitt { $figure }
choices-chart-any = egal
choices-cli-file = `--policy` gibt die CSV aus.
choices-cli-none = In dieser Zeile gibt es nichts zu wählen.
choices-cli-none-hint = `--policy` ist für Zeilen mit `choose`. Für die Ergebnisse nimm `--csv`.
choices-cli-json = `--policy` und `--json` gehen nicht zusammen.
choices-cli-json-hint = `--json` allein enthält jeden Fall, unter "choices".
