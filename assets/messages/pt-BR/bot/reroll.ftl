reroll-command = Quais dados rerrolar, e o que se ganha com isso
reroll-option-dice = Dados para um total alto, ou uma meta, como 4d6 ou 4d6 pelo menos 19
reroll-option-have = As faces que você tirou, na ordem dos dados, como 1,3,4,5
reroll-option-limit = O máximo de dados a rerrolar por vez
reroll-option-rerolls = Quantas rodadas de rerrolagem

reroll-game-dice-button-hint = Escreva os dados que você pode rerrolar, como `5d10t6`, ou role e aperte Rerrolar alguns.
reroll-no-dice = `{ $line }` não indica nenhum dado.
reroll-no-dice-hint = Informe os dados a analisar, como `4d6`, ou uma macro. Para mudar uma rolagem, aperte Rerrolar alguns embaixo dela.
reroll-field-have = As faces que você tirou

reroll-advice-keep-all = **Fique com o que tem.**
reroll-advice-all = **Rerrole tudo.**
reroll-advice-some = **Rerrole { $reroll }** e mantenha { $keep }.
reroll-advice-named = **Rerrole { $dice }.**
reroll-advice-showing =
    { $count ->
        [1] o { $die } com { $faces }
       *[other] os { $die } com { $faces }
    }
reroll-advice-cutoff = cada { $die } com { $up_to } ou menos
reroll-advice-only-add = **Mantenha seus dados e role o que a rerrolagem adiciona.**
reroll-advice-keep-first = **Fique com a primeira rolagem.**
reroll-advice-up-to = **Rerrole { $up_to } ou menos.**
reroll-advice-no-gain =
    { $aim ->
        [mean] Com a melhor jogada, a média de `{ $notation }` fica em { $after }.
       *[chance] Com a melhor jogada, a chance de `{ $notation }` fica em { $after }.
    }
reroll-advice-gain =
    { $aim ->
        [mean] Com a melhor jogada, a média de `{ $notation }` sobe de { $before } para { $after }.
       *[chance] Com a melhor jogada, a chance de `{ $notation }` sobe de { $before } para { $after }.
    }
reroll-advice-no-simple-rule = Sempre rerrolar as faces baixas não ajuda.
reroll-advice-simple-rule = A melhor regra simples, rerrolar { $up_to } ou menos, dá { $figure }.
reroll-advice-give-faces = A melhor jogada depende da rolagem: informe as faces em `have` para vê-la.
reroll-advice-give-faces-in-order = A melhor jogada depende da rolagem: informe as faces em `have`, na ordem { $order }.
reroll-advice-game-limit = { $name }: { $about }.
reroll-advice-allowing =
    { $rounds ->
        [1] Com { $rounds } rodada de rerrolagem.
       *[other] Com { $rounds } rodadas de rerrolagem.
    }
reroll-advice-allowing-limit =
    Com { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    } de rerrolagem, de até { $limit ->
        [1] { $limit } dado
       *[other] { $limit } dados
    }.

reroll-table-up-to = rerrolar até
reroll-table-aim =
    { $aim ->
        [mean] média
       *[chance] chance
    }
reroll-table-none = nada
reroll-table-best = melhor
reroll-table-best-simple = melhor corte

reroll-chart-before = Manter
reroll-chart-after = Melhor jogada
reroll-chart-subtitle =
    { $aim ->
        [mean] Rerrolar leva a média de { $before } a { $after }
       *[chance] Rerrolar leva a chance de { $before } a { $after }
    }
reroll-chart-alt = Gráfico de barras de antes e depois. { $answer }
