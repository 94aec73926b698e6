chart-empty = Nada para mostrar
chart-chance = Chance
chart-chance-in-percent = Chance em %
chart-mean = Média
chart-numbered = Nº { $number }

chart-success = Sucesso { $chance }
chart-failure = Falha { $chance }
chart-win = Vitória { $chance }
chart-tie = Empate { $chance }
chart-lose = Derrota { $chance }
chart-target = Alvo { $target }
chart-each = { $figure } cada
chart-results-caption =
    { $opening ->
        [percent] % de chance
        [after-axis] chance
       *[plain] Chance
    } { $bars ->
        [at-least] deste valor ou mais
        [at-most] deste valor ou menos
        [groups] por grupo de { $count } valores
       *[each] de cada valor
    }
chart-margins-caption =
    { $opening ->
        [percent] % de chance
       *[plain] Chance
    } { $bars ->
        [at-least] desta margem ou mais
        [at-most] desta margem ou menos
        [groups] por grupo de { $count } margens
       *[each] de cada margem
    }
chart-axis-caption = { $axis }: { $caption }

chart-gaps-closed = sem as lacunas
chart-tie-alone = empate à parte
chart-tails-cut = sem os mais raros
chart-more = e mais { $count }
chart-more-none-likelier = e mais { $count }, sem chance maior
chart-more-not-shown = mais { $count } de fora

chart-chance-for-each = Chance para cada { $name }
chart-mean-for-each = Média para cada { $name }
chart-goal = Meta { $figure }
chart-values-shown = { $shown } de { $all } valores de { $name }
chart-cannot-happen = Impossível
chart-certain = Certo

chart-best-choice = Melhor escolha
chart-lettered = { $letter }: { $name }

chart-alt-impossible =
    { $count ->
        [1] 1 célula é impossível.
       *[other] { $count } células são impossíveis.
    }
chart-alt-rare =
    { $count ->
        [1] 1 célula é possível, mas fica abaixo de 0,5%.
       *[other] { $count } células são possíveis, mas ficam abaixo de 0,5%.
    }
chart-alt-nearly-certain =
    { $count ->
        [1] 1 célula passa de 99,5%, mas não é certa.
       *[other] { $count } células passam de 99,5%, mas não são certas.
    }
chart-alt-certain =
    { $count ->
        [1] 1 célula é certa.
       *[other] { $count } células são certas.
    }
chart-alt-policy = Grade da melhor escolha para cada { $rows } e { $columns }.
chart-alt-policy-option =
    “{ $option }” é a melhor em { $count ->
        [1] 1 célula
       *[other] { $count } células
    }, com { $rows } de { $least_row } a { $most_row } e { $columns } de { $least_column } a { $most_column }.
chart-alt-policy-ramp = Vai de “{ $first }” a “{ $last }”.

chart-expected = Esperado
chart-outside-range = Fora dela
chart-outside-range-mark = ! está fora dela
chart-values-per-bar = Cada barra reúne { $count } valores

chart-error-font = não foi possível ler a fonte embutida
chart-error-drawing = não foi possível desenhar o gráfico
chart-error-encoding = não foi possível codificar o gráfico: { $error }
