choices-chosen = Elección de `{ $name }`: { $options }
choices-repeated = { $option } ×{ $times }

choices-strong = **{ $words }**
choices-see-chart = Mira el gráfico.
choices-see-file = El CSV tiene todos los casos.
choices-gain-chance = Eso da { $best }, frente a { $others }.
choices-gain-mean = Eso da una media de { $best }, frente a { $others }.
choices-gain-beside = { $way } da { $figure }.
choices-other = { $figure } con «{ $way }»
choices-more =
    { $count ->
        [one] Hay una elección más.
       *[other] Hay { $count } elecciones más.
    }
choices-button-chart = Mejor jugada

choices-chart-title = Mejor jugada para { $name }
choices-chart-chance = Probabilidad { $figure }
choices-chart-mean = Media { $figure }
choices-chart-any = da igual

choices-cli-file = `--policy` imprime el CSV.
choices-cli-none = Esta línea no tiene elecciones.
choices-cli-none-hint = `--policy` es para una línea con `choose`. Para sus resultados, usa `--csv`.
choices-cli-json = `--policy` y `--json` no se pueden usar juntos.
choices-cli-json-hint = `--json` ya trae todos los casos, en "choices".
