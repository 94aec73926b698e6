need-command = Würfelzahl, Bonus oder Zielwert für eine gewünschte Chance
need-option-dice = Ein Buchstabe ist die gesuchte Zahl, etwa d20+n mindestens 15 oder Nd6 Erfolge ab 5 mindestens 3
need-option-chance = Die gewünschte Chance in Prozent
need-found =
    { $rises ->
        [yes] **{ $name } = { $value }** ist der kleinste Wert, der in `{ $line }` { $goal } erreicht: Er ergibt { $chance }.
       *[no] **{ $name } = { $value }** ist der größte Wert, der in `{ $line }` { $goal } erreicht: Er ergibt { $chance }.
    }
need-not-found =
    { $all_tried ->
        [yes] **Kein { $name } von 0 bis 1.000** erreicht { $goal } in `{ $line }`.
       *[no] **Kein getesteter Wert für { $name }** erreicht { $goal } in `{ $line }`.
    }
need-nearest = Am nächsten kommt { $name } = { $value } mit { $chance }.
need-value-gives = { $name } = { $value } ergibt { $chance }
need-reading-ruled = { $reading }, nach der Regel des Spiels
need-reading-ties =
    { $ties ->
        [attacker] { $reading }, Gleichstand gewinnt
        [defender] { $reading }, Gleichstand verliert
        [reroll] { $reading }, Neuwurf bei Gleichstand
       *[tie] { $reading }, Gleichstand ist kein Erfolg
    }
need-chart-curve = Chance
need-chart-not-found =
    { $all_tried ->
        [yes] Kein { $name } von 0 bis 1.000 erreicht { $goal }
       *[no] Kein getesteter Wert für { $name } erreicht { $goal }
    }
need-chart-alt = Diagramm. { $answer }
need-field-chance = Chance in Prozent
need-field-not-a-chance = Die Chance ist eine Zahl von 0 bis 100.
need-field-not-a-chance-hint = Drück noch mal „Bearbeiten“, um sie zu ändern.
