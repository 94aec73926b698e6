someone = jemand
just-now = gerade eben
days-ago =
    vor { $count } { $count ->
        [one] Tag
       *[other] Tagen
    }
hours-ago =
    vor { $count } { $count ->
        [one] Stunde
       *[other] Stunden
    }
minutes-ago =
    vor { $count } { $count ->
        [one] Minute
       *[other] Minuten
    }
option-secret = Die Antwort nur dir zeigen
option-ties = Wer bei Gleichstand gewinnt
remedy-choose-dialect = Um es wie { $dialects } zu lesen, wähle das mit `/settings dialect` ({ $flags } auf der Kommandozeile).
remedy-break-macro-cycle = Ändere eines davon mit `/macro save` oder lösche das, das ein anderes verdeckt.
remedy-restore-name = Leg `{ $missing }` wieder an oder ändere `{ $caller }` mit `/macro save`.
option-to = Nur der SL und dir zeigen (gm) oder der SL allein (blind)
options-problem-in =
    { $option ->
        [attacker] Beim Angreifer: { $problem }
       *[defender] Beim Verteidiger: { $problem }
    }
options-missing = Die Option `{ $name }` fehlt.
options-missing-hint = `/help` hat Beispiele.
options-not-a-choice = Das steht für `{ $name }` nicht zur Wahl.
options-choose-from = Zur Wahl stehen { $choices }.
options-file-too-large =
    { $unit ->
        [kilobytes] Die Datei ist zu groß: Erlaubt sind { $size } KB. Nichts wurde geändert.
       *[megabytes] Die Datei ist zu groß: Erlaubt sind { $size } MB. Nichts wurde geändert.
    }
