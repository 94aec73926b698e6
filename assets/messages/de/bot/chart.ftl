chart-empty = Nichts darzustellen
chart-chance = Chance
chart-chance-in-percent = Chance in %
chart-mean = Schnitt
chart-numbered = Nr. { $number }
chart-success = Erfolg { $chance }
chart-failure = Fehlschlag { $chance }
chart-win = Sieg { $chance }
chart-tie = Patt { $chance }
chart-lose = Niederlage { $chance }
chart-target = Ziel { $target }
chart-each = je { $figure }
chart-results-caption =
    { $opening ->
        [percent] Chance in %
        [after-axis] Chance
       *[plain] Chance
    } { $bars ->
        [at-least] auf diesen Wert oder mehr
        [at-most] auf diesen Wert oder weniger
        [groups] je Gruppe von { $count } Werten
       *[each] je Ergebnis
    }
chart-margins-caption =
    { $opening ->
        [percent] Chance in %
       *[plain] Chance
    } { $bars ->
        [at-least] auf diese Differenz oder mehr
        [at-most] auf diese Differenz oder weniger
        [groups] je Gruppe von { $count } Differenzen
       *[each] je Differenz
    }
chart-axis-caption = { $axis }: { $caption }
chart-gaps-closed = ohne Lücken
chart-tie-alone = Patt einzeln
chart-tails-cut = ohne die seltensten
chart-more = und { $count } weitere
chart-more-none-likelier = und { $count } weitere, keins häufiger
chart-more-not-shown = { $count } weitere nicht gezeigt
chart-chance-for-each = Chance je { $name }
chart-mean-for-each = Schnitt je { $name }
chart-goal = Ziel { $figure }
chart-values-shown = { $shown } von { $all } Werten für { $name }
chart-cannot-happen = Unmöglich
chart-certain = Sicher
chart-best-choice = Beste Wahl
chart-lettered = { $letter }: { $name }
chart-alt-impossible =
    { $count ->
        [one] 1 Zelle ist
       *[other] { $count } Zellen sind
    } unmöglich.
chart-alt-rare =
    { $count ->
        [one] 1 Zelle ist
       *[other] { $count } Zellen sind
    } möglich, aber unter 0,5 %.
chart-alt-nearly-certain =
    { $count ->
        [one] 1 Zelle ist
       *[other] { $count } Zellen sind
    } über 99,5 %, aber nicht sicher.
chart-alt-certain =
    { $count ->
        [one] 1 Zelle ist
       *[other] { $count } Zellen sind
    } sicher.
chart-alt-policy = Raster der besten Wahl je { $rows } und { $columns }.
chart-alt-policy-option =
    „{ $option }“ ist in { $count ->
        [one] 1 Zelle
       *[other] { $count } Zellen
    } am besten, im Bereich { $rows } { $least_row } bis { $most_row } und { $columns } { $least_column } bis { $most_column }.
chart-alt-policy-ramp = Es reicht von „{ $first }“ bis „{ $last }“.
chart-expected = Erwartet
chart-outside-range = Außerhalb
chart-outside-range-mark = ! liegt außerhalb
chart-values-per-bar = Jeder Balken fasst { $count } Werte
chart-error-font = die eingebaute Schrift ist nicht lesbar
chart-error-drawing = das Diagramm lässt sich nicht zeichnen
chart-error-encoding = das Diagramm lässt sich nicht kodieren: { $error }
