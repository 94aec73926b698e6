### No phrase starts with "el", since it could follow "de" or "a" and would have to contract.

reading-result-of = { $result } de { $call }
reading-bracketed = ({ $value })
reading-tagged = { $value } [{ $tag }]
reading-total = la suma de { $pool }
reading-negative = menos { $value }
reading-not = no ({ $value })
reading-in = { $value } da { $test }
reading-if = si { $condition }, entonces { $then }, y si no, { $otherwise }
reading-where = { $value }, donde { $definitions }
reading-advantage = { $call } con ventaja
reading-disadvantage = { $call } con desventaja
reading-definition = { $name } es { $value }
reading-argument = { $name } { $value }
reading-game = { $title } ({ $arguments })
reading-dice-of = los dados de { $pools }
reading-results-of = los resultados de { $rolls }
reading-rolls-of = { $times } tiradas de ({ $roll })
reading-listed-dice =
    { $count ->
        [1] un dado con caras { $faces }
       *[other] { $count } dados con caras { $faces }
    }
reading-dice =
    { $count ->
        [1] un d{ $sides }
       *[other] { $count }d{ $sides }
    }
reading-fate-dice =
    { $count ->
        [1] un dado Fate
       *[other] { $count } dados Fate
    }
reading-rare-fate-dice =
    { $count ->
        [1] un dado Fate con cuatro caras en blanco
       *[other] { $count } dados Fate con cuatro caras en blanco
    }
reading-symbol = "{ $name }"
reading-symbol-dice =
    { $count ->
        [1] un dado de símbolos
       *[other] { $count } dados de símbolos
    }
reading-counting = contando los dados con { $test }
reading-counting-twice = donde { $test } cuenta doble
reading-counting-against = menos uno por cada dado con { $test }
reading-added-up = { $pool }, y se suma todo
reading-keeping-faces = conservando los dados con { $test }
reading-dropping-faces = descartando los dados con { $test }
reading-marking-critical = marcando { $test } como crítico
reading-marking-fumble = marcando { $test } como pifia
reading-lowest-face = la cara más baja
reading-unique = sin dos iguales
reading-rerolling-limited =
    { $most ->
        [1] relanzando con { $test } una sola vez en total
       *[other] { $chains ->
            [yes] relanzando con { $test } hasta { $most } veces en total
           *[no] relanzando con { $test } en los primeros dados hasta { $most } veces en total
        }
    }
reading-exploding-limited =
    { $most ->
        [1] explotando con { $test } una sola vez en total
       *[other] { $chains ->
            [yes] explotando con { $test } hasta { $most } veces en total
           *[no] explotando con { $test } en los primeros dados hasta { $most } veces en total
        }
    }
reading-rerolling = relanzando mientras salga { $test }
reading-rerolling-once = relanzando una vez si sale { $test }
reading-highest-face = su valor máximo
reading-raised = con un mínimo de { $limit } por dado
reading-capped = con un máximo de { $limit } por dado
reading-even-number = un número par
reading-odd-number = un número impar
reading-blank = una cara en blanco
reading-range = entre { $first } y { $last }
reading-least = el menor de ({ $values })
reading-greatest = el mayor de ({ $values })
reading-is-even = { $value } es par
reading-is-odd = { $value } es impar
reading-loop-start = { $name } en { $value }
reading-loop-change = { $name } pasa a ser { $value }
reading-loop = empezar con { $starts }; hasta que { $until }, { $steps }; luego dar { $result }
reading-plus = { $left } más { $right }
reading-minus = { $left } menos { $right }
reading-times = { $left } por { $right }
reading-divided = { $left } dividido entre { $right }
reading-modulo = { $left } módulo { $right }
reading-power = { $left } elevado a { $right }
reading-is-less = { $left } es menor que { $right }
reading-is-at-most = { $left } es como máximo { $right }
reading-is-more = { $left } es mayor que { $right }
reading-is-at-least = { $left } es al menos { $right }
reading-is-exactly = { $left } es exactamente { $right }
reading-is-not = { $left } no es { $right }
reading-and = { $left } y { $right }
reading-or = { $left } o { $right }
reading-against = { $left } contra { $right }
reading-less-than = menos de { $target }
reading-or-less = { $target } o menos
reading-more-than = más de { $target }
reading-or-more = { $target } o más
reading-anything-but = algo distinto de { $target }
reading-count = la cantidad de resultados de { $pool } con { $test }
reading-keep = los resultados de { $pool } con { $test }
reading-drop = los resultados de { $pool } que no sean { $test }
reading-keeping-highest =
    { $count ->
        [1] conservando el mayor
       *[other] conservando los { $count } mayores
    }
reading-keeping-lowest =
    { $count ->
        [1] conservando el menor
       *[other] conservando los { $count } menores
    }
reading-dropping-highest =
    { $count ->
        [1] descartando el mayor
       *[other] descartando los { $count } mayores
    }
reading-dropping-lowest =
    { $count ->
        [1] descartando el menor
       *[other] descartando los { $count } menores
    }
reading-keeping-middle =
    { $count ->
        [1] conservando el del medio
       *[other] conservando los { $count } del medio
    }
reading-exploding = tirando otro dado cada vez que sale { $test }
reading-exploding-once = explotando una vez con { $test }
reading-compounding = explotando en el mismo dado con { $test }
reading-penetrating = explotando (los dados añadidos valen 1 menos) con { $test }
reading-adding-one-die = añadiendo un solo dado con { $test }
reading-compounding-once = explotando una vez en el mismo dado con { $test }
reading-compounding-penetrating = explotando en el mismo dado (lo añadido vale 1 menos) con { $test }
reading-imploding = restando un dado nuevo por cada uno con { $test }
reading-size = la cantidad de dados de { $pool }
reading-highest =
    { $count ->
        [1] la cara más alta de { $pool }
       *[other] los { $count } mayores de { $pool }
    }
reading-lowest =
    { $count ->
        [1] la cara más baja de { $pool }
       *[other] los { $count } menores de { $pool }
    }
reading-nth = la cara número { $place }, de mayor a menor, de { $pool }
reading-matches = la mayor cantidad de dados iguales en { $pool }
reading-matched = la cara más repetida en { $pool }
reading-straight = la escalera más larga en { $pool }
reading-distinct = la cantidad de caras distintas en { $pool }
reading-sets = los tamaños de los grupos de iguales en { $pool }
reading-pairs = los pares que gana { $pool } contra { $other }, mayor contra mayor
reading-cancel = lo que queda de { $pool } tras anular los dados iguales a { $other }
reading-lowest-die = la cara más baja de { $pool }
reading-highest-die = la cara más alta de { $pool }
reading-abs = { $value } sin su signo
reading-floor = { $value } redondeando hacia abajo
reading-ceil = { $value } redondeando hacia arriba
reading-round = { $value } redondeando al más cercano
reading-crit = { $value } con el doble de dados
reading-modified = { $pool }, { $clauses }
reading-nothing = nada
reading-mixed-face = { $number } con { $symbols }
reading-copies = { $face } ({ $copies } veces)
card-joker = Comodín
reading-deck = un mazo de { $faces }
reading-shared-deck = las cartas no vistas de este mazo
reading-playing-cards = una baraja de 52 cartas (del 2 al 14, con el as alto)
reading-playing-cards-with-jokers = una baraja de 52 cartas (del 2 al 14, con el as alto) y 2 comodines (valen 15)
reading-draw =
    { $count ->
        [1] una carta de { $deck }
       *[other] { $count } cartas de { $deck }
    }
reading-each = { $body } por cada { $name } en { $pool }
reading-lookup = { $value } en una tabla donde { $entries }
reading-entry = { $key } da { $value }
reading-last-entry = lo demás da { $value }
reading-groups = la mayor cantidad de grupos de { $pool } que sumen { $target } o más cada uno
reading-choose = la opción de { $options } que dé el resultado más alto
reading-choose-min = la opción de { $options } que dé el resultado más bajo
