### A phrase that can follow "de" or "em" starts with no definite article, which would have to contract with them.

reading-result-of = { $result } de { $call }
reading-bracketed = ({ $value })
reading-tagged = { $value } [{ $tag }]
reading-total = total de { $pool }
reading-negative = menos { $value }
reading-not = não ({ $value })
reading-in = { $value } tem como resultado { $test }
reading-if = se { $condition }, então { $then }, senão { $otherwise }
reading-where = { $value }, em que { $definitions }
reading-advantage = { $call } com vantagem
reading-disadvantage = { $call } com desvantagem
reading-definition = { $name } é { $value }
reading-argument = { $name } { $value }
reading-game = { $title } ({ $arguments })
reading-dice-of = dados de { $pools }
reading-results-of = resultados de { $rolls }
reading-rolls-of = { $times } rolagens de ({ $roll })
reading-listed-dice =
    { $count ->
        [1] um dado com faces { $faces }
       *[other] { $count } dados com faces { $faces }
    }
reading-dice =
    { $count ->
        [1] um d{ $sides }
       *[other] { $count }d{ $sides }
    }
reading-fate-dice =
    { $count ->
        [1] um dado Fate
       *[other] { $count } dados Fate
    }
reading-rare-fate-dice =
    { $count ->
        [1] um dado Fate com quatro faces em branco
       *[other] { $count } dados Fate com quatro faces em branco
    }
reading-symbol = "{ $name }"
reading-symbol-dice =
    { $count ->
        [1] um dado de símbolos
       *[other] { $count } dados de símbolos
    }
reading-counting = contando os dados com { $test }
reading-counting-twice = com { $test } valendo dois
reading-counting-against = menos um por dado com { $test }
reading-added-up = soma de { $pool }
reading-keeping-faces = mantendo os dados com { $test }
reading-dropping-faces = descartando os dados com { $test }
reading-marking-critical = marcando { $test } como crítico
reading-marking-fumble = marcando { $test } como falha crítica
reading-lowest-face = a menor face
reading-unique = sem repetir faces
reading-rerolling-limited =
    { $most ->
        [1] rerrolando { $test } no máximo uma vez ao todo
       *[other] { $chains ->
            [yes] rerrolando { $test } no máximo { $most } vezes ao todo
           *[no] rerrolando { $test } nos dados iniciais, no máximo { $most } vezes ao todo
        }
    }
reading-exploding-limited =
    { $most ->
        [1] explodindo com { $test } no máximo uma vez ao todo
       *[other] { $chains ->
            [yes] explodindo com { $test } no máximo { $most } vezes ao todo
           *[no] explodindo com { $test } nos dados iniciais, no máximo { $most } vezes ao todo
        }
    }
reading-rerolling = rerrolando { $test } até não sair mais
reading-rerolling-once = rerrolando { $test } uma vez
reading-highest-face = a maior face
reading-raised = cada um valendo no mínimo { $limit }
reading-capped = cada um valendo no máximo { $limit }
reading-even-number = um número par
reading-odd-number = um número ímpar
reading-blank = uma face em branco
reading-range = { $first } a { $last }
reading-least = menor valor entre ({ $values })
reading-greatest = maior valor entre ({ $values })
reading-is-even = { $value } dá par
reading-is-odd = { $value } dá ímpar
reading-loop-start = { $name } em { $value }
reading-loop-change = { $name } vira { $value }
reading-loop = começa com { $starts }; até chegar a ({ $until }), { $steps }; no fim, dá { $result }
reading-plus = { $left } mais { $right }
reading-minus = { $left } menos { $right }
reading-times = { $left } vezes { $right }
reading-divided = { $left } dividido por { $right }
reading-modulo = { $left } módulo { $right }
reading-power = { $left } elevado a { $right }
reading-is-less = { $left } dá menos que { $right }
reading-is-at-most = { $left } dá no máximo { $right }
reading-is-more = { $left } dá mais que { $right }
reading-is-at-least = { $left } dá pelo menos { $right }
reading-is-exactly = { $left } dá exatamente { $right }
reading-is-not = { $left } não dá { $right }
reading-and = { $left } e { $right }
reading-or = { $left } ou { $right }
reading-against = { $left } contra { $right }
reading-less-than = menos de { $target }
reading-or-less = { $target } ou menos
reading-more-than = mais de { $target }
reading-or-more = { $target } ou mais
reading-anything-but = qualquer valor exceto { $target }
reading-count = número de dados com { $test } em { $pool }
reading-keep = dados de { $pool } que mostram { $test }
reading-drop = dados de { $pool } que não mostram { $test }
reading-keeping-highest =
    { $count ->
        [1] mantendo o maior
       *[other] mantendo os { $count } maiores
    }
reading-keeping-lowest =
    { $count ->
        [1] mantendo o menor
       *[other] mantendo os { $count } menores
    }
reading-dropping-highest =
    { $count ->
        [1] descartando o maior
       *[other] descartando os { $count } maiores
    }
reading-dropping-lowest =
    { $count ->
        [1] descartando o menor
       *[other] descartando os { $count } menores
    }
reading-keeping-middle =
    { $count ->
        [1] mantendo o do meio
       *[other] mantendo os { $count } do meio
    }
reading-exploding = explodindo com { $test }
reading-exploding-once = explodindo uma vez com { $test }
reading-compounding = explodindo no mesmo dado com { $test }
reading-penetrating = explodindo (dados extras valem 1 a menos) com { $test }
reading-adding-one-die = ganhando um único dado extra com { $test }
reading-compounding-once = explodindo uma vez no mesmo dado com { $test }
reading-compounding-penetrating = explodindo no mesmo dado (rolagens extras valem 1 a menos) com { $test }
reading-imploding = subtraindo um novo dado para cada um com { $test }
reading-size = número de dados em { $pool }
reading-highest =
    { $count ->
        [1] maior de { $pool }
       *[other] { $count } maiores de { $pool }
    }
reading-lowest =
    { $count ->
        [1] menor de { $pool }
       *[other] { $count } menores de { $pool }
    }
reading-nth = dado nº { $place }, a partir do maior, de { $pool }
reading-matches = tamanho do maior conjunto de dados iguais em { $pool }
reading-matched = face do maior conjunto de dados iguais em { $pool }
reading-straight = maior sequência de faces em { $pool }
reading-distinct = número de faces diferentes em { $pool }
reading-sets = tamanhos dos conjuntos em { $pool }
reading-pairs = duelos vencidos por { $pool } contra { $other }, maior com maior
reading-cancel = sobra de { $pool } depois de anular os dados iguais aos de { $other }
reading-lowest-die = menor dado de { $pool }
reading-highest-die = maior dado de { $pool }
reading-abs = { $value } sem o sinal
reading-floor = { $value }, arredondando para baixo
reading-ceil = { $value }, arredondando para cima
reading-round = { $value }, arredondando para o mais próximo
reading-crit = { $value } com o dobro de dados
reading-modified = { $pool }, { $clauses }
reading-nothing = nada
reading-mixed-face = { $number } com { $symbols }
reading-copies = { $face } ({ $copies } vezes)
card-joker = Curinga
reading-deck = um baralho de { $faces }
reading-shared-deck = cartas não vistas deste baralho
reading-playing-cards = um baralho de 52 cartas (de 2 a 14, ás alto)
reading-playing-cards-with-jokers = um baralho de 52 cartas (de 2 a 14, ás alto) e 2 curingas (valendo 15)
reading-draw =
    { $count ->
        [1] uma carta de { $deck }
       *[other] { $count } cartas de { $deck }
    }
reading-each = { $body } para cada { $name } em { $pool }
reading-lookup = { $value } em uma tabela na qual { $entries }
reading-entry = { $key } dá { $value }
reading-last-entry = o resto dá { $value }
reading-groups = máximo de grupos em { $pool } somando { $target } ou mais cada
reading-choose = escolha de { $options } que dá o maior resultado
reading-choose-min = escolha de { $options } que dá o menor resultado
