need-command = Os dados, o bônus ou o alvo para alcançar uma chance
need-option-dice = A letra é o número a achar, como d20+n pelo menos 15, ou Nd6 sucessos com 5+ pelo menos 3
need-option-chance = A chance a alcançar, em porcentagem

need-found =
    { $rises ->
        [yes] **{ $name } = { $value }** é o menor que alcança { $goal } em `{ $line }`: dá { $chance }.
       *[no] **{ $name } = { $value }** é o maior que alcança { $goal } em `{ $line }`: dá { $chance }.
    }
need-not-found =
    { $all_tried ->
        [yes] **Nenhum { $name } de 0 a 1.000** alcança { $goal } em `{ $line }`.
       *[no] **Nenhum valor testado de { $name }** alcança { $goal } em `{ $line }`.
    }
need-nearest = O mais próximo é { $chance }, com { $name } = { $value }.
need-value-gives = { $name } = { $value } dá { $chance }
need-reading-ruled = { $reading }, pela regra do jogo
need-reading-ties =
    { $ties ->
        [attacker] { $reading }, vencendo os empates
        [defender] { $reading }, perdendo os empates
        [reroll] { $reading }, rerrolando os empates
       *[tie] { $reading }, sem contar empate como sucesso
    }

need-chart-curve = chance
need-chart-not-found =
    { $all_tried ->
        [yes] Nenhum { $name } de 0 a 1.000 alcança { $goal }
       *[no] Nenhum valor testado de { $name } alcança { $goal }
    }
need-chart-alt = Gráfico. { $answer }

need-field-chance = Chance, em porcentagem
need-field-not-a-chance = A chance é um número de 0 a 100.
need-field-not-a-chance-hint = Aperte Editar de novo para mudar.
