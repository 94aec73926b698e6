reading-result-of = { $result } von { $call }
reading-bracketed = ({ $value })
reading-tagged = { $value } [{ $tag }]
reading-total = Summe aus { $pool }
reading-negative = minus { $value }
reading-not = nicht ({ $value })
reading-in = { $value } ergibt { $test }
reading-if = wenn ({ $condition }), dann { $then }, sonst { $otherwise }
reading-where = { $value }, dabei gilt: { $definitions }
reading-advantage = { $call } mit Vorteil
reading-disadvantage = { $call } mit Nachteil
reading-definition = { $name } ist { $value }
reading-argument = { $name } { $value }
reading-game = { $title } ({ $arguments })
reading-dice-of = Pool aus { $pools }
reading-results-of = Ergebnisliste aus { $rolls }
reading-rolls-of = { $times }-mal ({ $roll })
reading-listed-dice =
    { $count ->
        [1] Würfel mit den Seiten { $faces }
       *[other] { $count }× Würfel mit den Seiten { $faces }
    }
reading-dice = { $count }W{ $sides }
reading-fate-dice =
    { $count ->
        [1] Fate-Würfel
       *[other] { $count }× Fate-Würfel
    }
reading-rare-fate-dice =
    { $count ->
        [1] Fate-Würfel mit vier Leerseiten
       *[other] { $count }× Fate-Würfel mit vier Leerseiten
    }
reading-symbol = „{ $name }“
reading-symbol-dice =
    { $count ->
        [1] Symbolwürfel
       *[other] { $count }× Symbolwürfel
    }
reading-counting = Würfel mit { $test } zählen
reading-counting-twice = { $test } zählt doppelt
reading-counting-against = je eins abziehen bei { $test }
reading-added-up = { $pool }, addiert
reading-keeping-faces = Würfel mit { $test } behalten
reading-dropping-faces = Würfel mit { $test } streichen
reading-marking-critical = { $test } als kritisch markieren
reading-marking-fumble = { $test } als Patzer markieren
reading-lowest-face = Tiefstwert
reading-unique = alle verschieden
reading-rerolling-limited =
    { $most ->
        [1] bei { $test } insgesamt höchstens einmal neu würfeln
       *[other]
            { $chains ->
                [yes] bei { $test } insgesamt höchstens { $most }-mal neu würfeln
               *[no] die ersten Würfel bei { $test } insgesamt höchstens { $most }-mal neu würfeln
            }
    }
reading-exploding-limited =
    { $most ->
        [1] explodiert bei { $test } insgesamt höchstens einmal
       *[other]
            { $chains ->
                [yes] explodiert bei { $test } insgesamt höchstens { $most }-mal
               *[no] die ersten Würfel explodieren bei { $test } insgesamt höchstens { $most }-mal
            }
    }
reading-rerolling = bei { $test } immer wieder neu würfeln
reading-rerolling-once = bei { $test } einmal neu würfeln
reading-highest-face = Höchstwert
reading-raised = jeder zählt mindestens { $limit }
reading-capped = jeder zählt höchstens { $limit }
reading-even-number = „gerade“
reading-odd-number = „ungerade“
reading-blank = Leerseite
reading-range = { $first } bis { $last }
reading-least = Minimum von ({ $values })
reading-greatest = Maximum von ({ $values })
reading-is-even = { $value } ist gerade
reading-is-odd = { $value } ist ungerade
reading-loop-start = { $name } = { $value }
reading-loop-change = { $name } wird { $value }
reading-loop = Start mit { $starts }; Ende bei ({ $until }); je Schritt: { $steps }; Ergebnis: { $result }
reading-plus = { $left } plus { $right }
reading-minus = { $left } minus { $right }
reading-times = { $left } mal { $right }
reading-divided = { $left } geteilt durch { $right }
reading-modulo = { $left } modulo { $right }
reading-power = { $left } hoch { $right }
reading-is-less = { $left } ist kleiner als { $right }
reading-is-at-most = { $left } ist höchstens { $right }
reading-is-more = { $left } ist größer als { $right }
reading-is-at-least = { $left } ist mindestens { $right }
reading-is-exactly = { $left } ist genau { $right }
reading-is-not = { $left } ist nicht { $right }
reading-and = { $left } und { $right }
reading-or = { $left } oder { $right }
reading-against = { $left } gegen { $right }
reading-less-than = weniger als { $target }
reading-or-less = { $target } oder weniger
reading-more-than = mehr als { $target }
reading-or-more = { $target } oder mehr
reading-anything-but = ungleich { $target }
reading-count = Anzahl der Würfel mit { $test } bei { $pool }
reading-keep = Auswahl mit { $test } aus { $pool }
reading-drop = Auswahl ohne { $test } aus { $pool }
reading-keeping-highest =
    { $count ->
        [1] den höchsten behalten
       *[other] die { $count } höchsten behalten
    }
reading-keeping-lowest =
    { $count ->
        [1] den niedrigsten behalten
       *[other] die { $count } niedrigsten behalten
    }
reading-dropping-highest =
    { $count ->
        [1] ohne den höchsten
       *[other] ohne die { $count } höchsten
    }
reading-dropping-lowest =
    { $count ->
        [1] ohne den niedrigsten
       *[other] ohne die { $count } niedrigsten
    }
reading-keeping-middle =
    { $count ->
        [1] den mittleren behalten
       *[other] die { $count } mittleren behalten
    }
reading-exploding = explodiert bei { $test }
reading-exploding-once = explodiert einmal bei { $test }
reading-compounding = explodiert bei { $test } in denselben Würfel
reading-penetrating = explodiert bei { $test } (neue Würfel zählen 1 weniger)
reading-adding-one-die = nur ein Zusatzwürfel bei { $test }
reading-compounding-once = explodiert bei { $test } einmal in denselben Würfel
reading-compounding-penetrating = explodiert bei { $test } in denselben Würfel (neue Würfe zählen 1 weniger)
reading-imploding = bei { $test } je einen neuen Würfel abziehen
reading-size = Würfelanzahl in { $pool }
reading-highest =
    { $count ->
        [1] Höchstwert aus { $pool }
       *[other] Auswahl der { $count } höchsten aus { $pool }
    }
reading-lowest =
    { $count ->
        [1] Tiefstwert aus { $pool }
       *[other] Auswahl der { $count } niedrigsten aus { $pool }
    }
reading-nth = Würfel Nr. { $place } von oben aus { $pool }
reading-matches = Größe des größten Paschs in { $pool }
reading-matched = Augenzahl des größten Paschs in { $pool }
reading-straight = Länge der längsten Straße in { $pool }
reading-distinct = Anzahl verschiedener Augenzahlen in { $pool }
reading-sets = Paschgrößen in { $pool }
reading-pairs = Anzahl der Siege von { $pool } gegen { $other }, paarweise von oben
reading-cancel = Rest von { $pool } nach Streichen gleicher Würfel aus { $other }
reading-lowest-die = Tiefstwert aus { $pool }
reading-highest-die = Höchstwert aus { $pool }
reading-abs = { $value } ohne Vorzeichen
reading-floor = { $value } abgerundet
reading-ceil = { $value } aufgerundet
reading-round = { $value } gerundet
reading-crit = { $value } mit doppelt so vielen Würfeln
reading-modified = { $pool }, { $clauses }
reading-nothing = nichts
reading-mixed-face = { $number } mit { $symbols }
reading-copies = { $face } ({ $copies }-mal)
card-joker = Joker
reading-deck = Deck aus { $faces }
reading-shared-deck = Deck der noch nicht gesehenen Karten
reading-playing-cards = Deck mit 52 Spielkarten (Werte 2 bis 14, Ass hoch)
reading-playing-cards-with-jokers = Deck mit 52 Spielkarten (Werte 2 bis 14, Ass hoch) und 2 Jokern (Wert 15)
reading-draw =
    { $count ->
        [1] 1 Karte aus { $deck }
       *[other] { $count } Karten aus { $deck }
    }
reading-each = { $body } für jedes { $name } in { $pool }
reading-lookup = { $value } laut Tabelle: { $entries }
reading-entry = { $key } ergibt { $value }
reading-last-entry = alles andere ergibt { $value }
reading-groups = Höchstzahl an Gruppen aus { $pool }, die je mindestens { $target } ergeben
reading-choose = Wahl aus { $options } für das höchste Ergebnis
reading-choose-min = Wahl aus { $options } für das niedrigste Ergebnis
