luck-command = Teste se os dados têm sido honestos e veja quem está com sorte hoje
luck-option-player = De quem são os dados a testar, se não forem os seus
luck-option-secret = Mostrar a resposta só para você e contar suas rolagens secretas

luck-custom-die = d{ $sides } personalizado
luck-no-rolls =
    { $player }: **Poucas rolagens para dizer.** { $with_secret ->
        [yes] Ainda não há rolagens públicas nem secretas para testar neste canal.
       *[no] Ainda não há rolagens públicas para testar neste canal.
    }
luck-too-few = { $player }: **Poucas rolagens para dizer.** Nada de estranho até aqui, mas julgar um { $die } exige { $needed } lances.
luck-fair = { $player }: **Nenhum sinal de dado viciado.** Estes dados agem como dados honestos.
luck-unusual =
    { $player }: **Incomum.** { $verdict ->
        [low] O { $die } anda mais baixo que o normal.
        [high] O { $die } anda mais alto que o normal.
       *[uneven] O { $die } anda mais irregular que o normal.
    } Dados honestos ficam assim no máximo 1 vez em { $odds }. Se continuar em novas rolagens, avise quem hospeda o bot.
luck-die = **{ $die }** · { $count ->
        [1] { $count } lance
       *[other] { $count } lances
    } · { $average } · { $verdict ->
        [too-few] pouco para dizer
        [low] baixo demais
        [high] alto demais
        [uneven] irregular demais
       *[fair] parece honesto
    }
luck-average =
    { $is_custom ->
        [yes] lado médio { $average }
       *[no] média { $average }
    } (normal: { $lowest } a { $highest })
luck-untested =
    { $count ->
        [1] e mais { $count } tipo, não testado
       *[other] e mais { $count } tipos, não testados
    }
luck-method =
    Com base em todos os dados de { $with_secret ->
        [yes] { $count ->
                [1] { $count } rolagem pública ou secreta
               *[other] { $count } rolagens públicas e secretas
            }
       *[no] { $count ->
                [1] { $count } rolagem pública
               *[other] { $count } rolagens públicas
            }
    } daqui, inclusive descartados e rerrolados. O teste procura dados altos, baixos ou irregulares, e acusa dados honestos por engano no máximo 1 vez em { $odds }.

luck-chart-title =
    { $count ->
        [1] { $die }: { $count } lance de { $player }
       *[other] { $die }: { $count } lances de { $player }
    }
luck-chart-subtitle =
    { $verdict ->
        [too-few] Pouco para dizer
        [low] Baixo demais
        [high] Alto demais
        [uneven] Irregular demais
       *[fair] Parece honesto
    } · { $average }
luck-chart-alt = { $title }. { $subtitle }. Barras fora da faixa normal: { $outside } de { $bars }.
luck-chart-custom-sides = Os lados seguem a ordem em que o dado os lista
luck-chart-confidence = Dados honestos ficam todos na faixa { $percent } vezes em 100
luck-chart-counted = Vezes que saiu
luck-chart-range = Faixa normal

luck-ranking-heading = **Sorte da noite** (rolagens públicas, últimas { $hours } horas)
luck-ranking-empty = Nenhuma rolagem para classificar aqui nas últimas { $hours } horas.
luck-ranking-row =
    #{ $rank } { $player } · **{ $score }** { $level ->
        [very-lucky] muita sorte
        [lucky] sorte
        [unlucky] azar
        [very-unlucky] muito azar
       *[ordinary] normal
    } · { $count ->
        [1] { $count } rolagem
       *[other] { $count } rolagens
    }
luck-ranking-gap = e mais { $count } no meio
luck-ranking-method = A nota pesa a posição de cada resultado entre todos os que a linha podia dar: 0 é normal, e além de ±2 é raro. Sucesso ou total maior conta como mais sorte, então escreva um teste de rolar abaixo como `1d100 <= 45`.
