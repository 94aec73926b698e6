choices-chosen = Escolha de `{ $name }`: { $options }
choices-repeated = { $option } ×{ $times }

choices-strong = **{ $words }**
choices-see-chart = Veja o gráfico.
choices-see-file = O CSV tem todos os casos.
choices-gain-chance = Isso dá { $best }, contra { $others }.
choices-gain-mean = Isso dá média { $best }, contra { $others }.
choices-gain-beside = { $way } dá { $figure }.
choices-other = { $figure } com “{ $way }”
choices-more =
    { $count ->
        [1] Há mais uma escolha.
       *[other] Há mais { $count } escolhas.
    }
choices-button-chart = Melhor jogada

choices-chart-title = Melhor jogada para { $name }
choices-chart-chance = Chance { $figure }
choices-chart-mean = Média { $figure }
choices-chart-any = tanto faz

choices-cli-file = `--policy` imprime o CSV.
choices-cli-none = Esta linha não tem escolhas.
choices-cli-none-hint = `--policy` é para linhas com `choose`. Para os resultados, use `--csv`.
choices-cli-json = `--policy` e `--json` não podem ser usados juntos.
choices-cli-json-hint = `--json` sozinho traz todos os casos, em "choices".
