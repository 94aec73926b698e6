odds-command = Pergunte as chances exatas com suas palavras e receba um gráfico
odds-option-dice = Ex.: pelo menos um 6 em 4d6, 15+ em d20+5, ou 4d6 descarta o menor
odds-option-view = Qual chance o gráfico dá para cada resultado
vs-command = Quem vence uma rolagem resistida, e por quanto
vs-option-attacker = Dados, ou um número de d6 com sucesso em 5 ou 6
vs-option-defender = Idem; contra dados, um número é um alvo a alcançar

odds-button-roll = Rolar
odds-button-working = Ver cálculo
odds-button-exactly = Exatamente
odds-button-means = Médias
odds-button-at-least = Pelo menos
odds-button-at-most = No máximo
odds-button-resize =
    { $side ->
        [attacker] Atacante { $sign }1 dado
       *[defender] Defensor { $sign }1 dado
    }
odds-not-a-kill = Esta não é a chance de matar. Para isso, compare o dano com os PV, como em `>= 7` ou `>= goblin_1.hp`.

odds-not-halved = Estas são as chances de `{ $notation }` inteiro, não da metade.
odds-not-halved-hint = Para a metade, escreva `{ $halved }`.
odds-not-halved-purpose = usar a metade
odds-one-of-repeats = Estas são as chances de uma só rolagem. Para somar todas, use `{ $parameter }: { $rolls }`.

odds-labelled = { $label }: { $answer }
odds-constant = { $subject } sempre dá **{ $value }**.
odds-constant-result = { $subject } sempre dá { $result } **{ $value }**.
odds-mean = { $subject } dá em média { $mean }.
odds-mean-result = { $subject }: média de { $result } { $mean }.
odds-no-mean = { $subject } tem cauda longa demais para dar a média.
odds-chance = A chance de { $subject } é { $chance }.
odds-chance-result = A chance de { $result } em { $subject } é { $chance }.
odds-lead-chance = { $result } { $chance }
odds-likeliest =
    { $shared ->
        [yes] Nenhum resultado é mais provável que **{ $text }**, com { $chance }
       *[no] O resultado mais provável é **{ $text }**, com { $chance }
    }

odds-vs-outcomes = { $name } vence { $win }, empata { $tie } e perde { $lose }
odds-vs-success =
    { $ties ->
        [attacker] Vencendo os empates, a chance de sucesso é { $success }
        [defender] Perdendo os empates, a chance de sucesso é { $success }
       *[reroll] Rerrolando os empates, a chance de sucesso é { $success }
    }
odds-vs-game-success =
    { $ties ->
        [attacker] O empate é do atacante, então a chance de sucesso é { $success }.
        [defender] O empate é do defensor, então a chance de sucesso é { $success }.
        [reroll] Empates são rerrolados, então a chance de sucesso é { $success }.
       *[tie] Empate não é vitória, então a chance de sucesso é { $success }.
    }
odds-vs-ruled = A chance de sucesso é { $success }
odds-vs-on-margin = Só pela margem, { $outcomes }.
odds-vs-both-fail = Ambos falham em { $chance } das vezes.
odds-vs-margin = Margem de { $subject }: { $figures }
odds-vs-net = Saldo de { $result } em { $subject }: { $figures }

odds-figure-constant = sempre { $value }
odds-figure-mean = média { $mean }
odds-figure-deviation =
    { $first ->
        [yes] Desvio padrão { $deviation }
       *[no] desvio padrão { $deviation }
    }
odds-figure-median =
    { $first ->
        [yes] Mediana { $median }
       *[no] mediana { $median }
    }
odds-figure-middle =
    { $first ->
        [yes] 80% centrais: { $range }
       *[no] 80% centrais: { $range }
    }
odds-figure-range = { $low } a { $high }
odds-figure-result-mean =
    { $first ->
        [yes] Média de { $result } **{ $mean }**
       *[no] média de { $result } **{ $mean }**
    }
odds-figure-unknown = desconhecida

odds-caption-simulated = { $caption } (simulação)
odds-caption-constant = Sempre { $value }
odds-caption-constant-result = Sempre { $result } { $value }
odds-caption-mean = Média { $mean }
odds-caption-mean-result = Média de { $result } { $mean }
odds-caption-chance = Chance { $chance }
odds-caption-side-mean = { $subject } dá em média { $mean }
odds-caption-margin = Margem média { $mean }
odds-caption-likeliest = Mais provável: { $text }, { $chance }
odds-caption-ruled = Sucesso { $success }, pela regra do jogo
odds-caption-success =
    { $ties ->
        [attacker] Sucesso { $success }, vencendo empates
        [defender] Sucesso { $success }, perdendo empates
       *[reroll] Sucesso { $success }, rerrolando empates
    }
odds-caption-named-mean = { $name }: média { $mean }
odds-caption-means = Médias { $means }
odds-caption-outcomes = A chance de cada resultado
odds-caption-chances = A chance de cada um
odds-caption-some-simulated = { $caption }, por simulação

odds-chart-success = Sucesso
odds-chart-failure = Falha
odds-chart-yes = Sim
odds-chart-no = Não
odds-chart-incomplete = São resultados demais para caberem todos no gráfico.
odds-chart-only-numbers = O gráfico só mostra os resultados numéricos.
odds-chart-no-numbers = O gráfico não mostra os resultados numéricos.
odds-alt-bars = Gráfico de barras. { $answer }
odds-alt-lines = Gráfico. { $answer }
odds-alt-tails = Mapa de calor. { $caption }. { $answer }
odds-alt-heat-map = Mapa de calor. { $answer }

odds-sweep-mean-of = A média de { $notation }
odds-sweep-chance-of = A chance de { $notation }
odds-sweep-chance-of-text = A chance de “{ $text }” em { $notation }
odds-sweep-chance-to-win = A chance de vencer { $notation }
odds-sweep-chance-of-success = A chance de sucesso em { $notation }
odds-sweep-unknown = { $subject } é desconhecida: a cauda é longa demais.
odds-sweep-steady = { $subject } fica em **{ $figure }**.
odds-sweep-range = { $subject } vai de **{ $first }** ({ $first_cell }) a **{ $last }** ({ $last_cell }).
odds-sweep-simulated = Alguns valores são simulados: as chances têm margem de ± { $error }.
odds-sweep-mean-for-each = Média para cada { $name }
odds-sweep-chance-for-each = Chance para cada { $name }

odds-heat-mean = Média
odds-heat-chance = Chance
odds-heat-win = Chance de vencer
odds-heat-success = Chance de sucesso
odds-heat-at-least = Chance de cada valor ou mais
odds-heat-at-most = Chance de cada valor ou menos
odds-heat-at-least-axis = mínimo
odds-heat-at-most-axis = máximo

odds-working-for = **Cálculo** de { $subject }
odds-working-for-cell = **Cálculo** de { $subject } com { $cell }
