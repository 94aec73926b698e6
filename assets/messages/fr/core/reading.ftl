reading-result-of = { $result } pour { $call }
reading-bracketed = ({ $value })
reading-tagged = { $value } [{ $tag }]
reading-total = total de { $pool }
reading-negative = moins { $value }
reading-not = le contraire de ({ $value })
reading-in = { $value } donne { $test }
reading-if = si { $condition }, alors { $then }, sinon { $otherwise }
reading-where = { $value }, où { $definitions }
reading-advantage = { $call } avec avantage
reading-disadvantage = { $call } avec désavantage
reading-definition = { $name } = { $value }
reading-argument = { $name } { $value }
reading-game = { $title } ({ $arguments })
reading-dice-of = dés de { $pools }
reading-results-of = résultats de { $rolls }
reading-rolls-of =
    { $times } { $times ->
        [one] jet
       *[other] jets
    } de ({ $roll })
reading-listed-dice =
    { $count ->
        [1] 1 dé dont les faces sont { $faces }
       *[other] { $count } dés dont les faces sont { $faces }
    }
reading-dice = { $count }d{ $sides }
reading-fate-dice =
    { $count ->
        [1] 1 dé Fate
       *[other] { $count } dés Fate
    }
reading-rare-fate-dice =
    { $count ->
        [1] 1 dé Fate à quatre faces vierges
       *[other] { $count } dés Fate à quatre faces vierges
    }
reading-symbol = « { $name } »
reading-symbol-dice =
    { $count ->
        [1] 1 dé à symboles
       *[other] { $count } dés à symboles
    }
reading-counting = en comptant les dés qui font { $test }
reading-counting-twice = en comptant double ceux qui font { $test }
reading-counting-against = moins un par dé qui fait { $test }
reading-added-up = { $pool }, en additionnant
reading-keeping-faces = en gardant les dés qui font { $test }
reading-dropping-faces = en retirant les dés qui font { $test }
reading-marking-critical = avec critique sur { $test }
reading-marking-fumble = avec échec critique sur { $test }
reading-lowest-face = la face la plus basse
reading-unique = sans doublon
reading-rerolling-limited =
    { $most ->
        [1] en relançant sur { $test } au plus une fois en tout
       *[other] { $chains ->
            [yes] en relançant sur { $test } au plus { $most } fois en tout
           *[no] en relançant les premiers dés sur { $test } au plus { $most } fois en tout
        }
    }
reading-exploding-limited =
    { $most ->
        [1] avec explosion sur { $test } au plus une fois en tout
       *[other] { $chains ->
            [yes] avec explosion sur { $test } au plus { $most } fois en tout
           *[no] avec explosion des premiers dés sur { $test } au plus { $most } fois en tout
        }
    }
reading-rerolling = en relançant tant qu'un dé fait { $test }
reading-rerolling-once = en relançant une fois sur { $test }
reading-highest-face = la face la plus haute
reading-raised = chaque dé valant au moins { $limit }
reading-capped = chaque dé valant au plus { $limit }
reading-even-number = un nombre pair
reading-odd-number = un nombre impair
reading-blank = une face vierge
reading-range = { $first } à { $last }
reading-least = minimum de ({ $values })
reading-greatest = maximum de ({ $values })
reading-is-even = { $value } donne un nombre pair
reading-is-odd = { $value } donne un nombre impair
reading-loop-start = { $name } = { $value }
reading-loop-change = { $name } devient { $value }
reading-loop = partir de { $starts } ; à chaque étape, { $steps } ; s'arrêter quand { $until } ; puis donner { $result }
reading-plus = { $left } plus { $right }
reading-minus = { $left } moins { $right }
reading-times = { $left } fois { $right }
reading-divided = { $left } divisé par { $right }
reading-modulo = { $left } modulo { $right }
reading-power = { $left } puissance { $right }
reading-is-less = { $left } fait moins de { $right }
reading-is-at-most = { $left } fait au plus { $right }
reading-is-more = { $left } fait plus de { $right }
reading-is-at-least = { $left } fait au moins { $right }
reading-is-exactly = { $left } fait exactement { $right }
reading-is-not = { $left } ne fait pas { $right }
reading-and = { $left } et { $right }
reading-or = { $left } ou { $right }
reading-against = { $left } contre { $right }
reading-less-than = moins de { $target }
reading-or-less = { $target } ou moins
reading-more-than = plus de { $target }
reading-or-more = { $target } ou plus
reading-anything-but = tout sauf { $target }
reading-count = nombre de faces qui font { $test } parmi { $pool }
reading-keep = ceux qui font { $test } parmi { $pool }
reading-drop = ceux qui ne font pas { $test } parmi { $pool }
reading-keeping-highest =
    { $count ->
        [1] en gardant le plus haut
       *[other] en gardant les { $count } plus hauts
    }
reading-keeping-lowest =
    { $count ->
        [1] en gardant le plus bas
       *[other] en gardant les { $count } plus bas
    }
reading-dropping-highest =
    { $count ->
        [1] en retirant le plus haut
       *[other] en retirant les { $count } plus hauts
    }
reading-dropping-lowest =
    { $count ->
        [1] en retirant le plus bas
       *[other] en retirant les { $count } plus bas
    }
reading-keeping-middle =
    { $count ->
        [1] en gardant celui du milieu
       *[other] en gardant les { $count } du milieu
    }
reading-exploding = avec explosion sur { $test }
reading-exploding-once = avec une seule explosion sur { $test }
reading-compounding = avec explosion cumulée dans le même dé sur { $test }
reading-penetrating = avec explosion (les dés ajoutés valent 1 de moins) sur { $test }
reading-adding-one-die = en ajoutant un seul dé sur { $test }
reading-compounding-once = avec une seule explosion cumulée dans le même dé sur { $test }
reading-compounding-penetrating = avec explosion cumulée dans le même dé (les ajouts valent 1 de moins) sur { $test }
reading-imploding = en soustrayant un nouveau dé pour chacun qui fait { $test }
reading-size = nombre de dés dans { $pool }
reading-highest =
    { $count ->
        [1] plus haut dé de { $pool }
       *[other] { $count } plus hauts dés de { $pool }
    }
reading-lowest =
    { $count ->
        [1] plus bas dé de { $pool }
       *[other] { $count } plus bas dés de { $pool }
    }
reading-nth = dé de rang { $place }, en partant du plus haut, dans { $pool }
reading-matches = taille du plus grand groupe de dés identiques dans { $pool }
reading-matched = face du plus grand groupe de dés identiques dans { $pool }
reading-straight = longueur de la plus longue suite dans { $pool }
reading-distinct = nombre de faces différentes dans { $pool }
reading-sets = tailles des groupes identiques dans { $pool }
reading-pairs = paires gagnées par { $pool } contre { $other }, en partant des plus hauts
reading-cancel = reste de { $pool } après annulation des dés égaux par { $other }
reading-lowest-die = plus bas dé de { $pool }
reading-highest-die = plus haut dé de { $pool }
reading-abs = { $value } sans son signe
reading-floor = { $value } arrondi à l'inférieur
reading-ceil = { $value } arrondi au supérieur
reading-round = { $value } arrondi au plus proche
reading-crit = { $value } avec deux fois plus de dés
reading-modified = { $pool }, { $clauses }
reading-nothing = rien
reading-mixed-face = { $number } avec { $symbols }
reading-copies = { $face } ({ $copies } fois)
card-joker = Joker
reading-deck = un paquet composé de { $faces }
reading-shared-deck = les cartes non vues de ce paquet
reading-playing-cards = un jeu de 52 cartes (de 2 à 14, l'as au plus haut)
reading-playing-cards-with-jokers = un jeu de 52 cartes (de 2 à 14, l'as au plus haut) et 2 jokers (valant 15)
reading-draw =
    { $count ->
        [1] 1 carte tirée dans { $deck }
       *[other] { $count } cartes tirées dans { $deck }
    }
reading-each = { $body } pour chaque { $name } dans { $pool }
reading-lookup = { $value } sur une table où { $entries }
reading-entry = { $key } donne { $value }
reading-last-entry = tout le reste donne { $value }
reading-groups = maximum de groupes totalisant chacun { $target } ou plus dans { $pool }
reading-choose = choix parmi { $options } qui donne le résultat le plus haut
reading-choose-min = choix parmi { $options } qui donne le résultat le plus bas
