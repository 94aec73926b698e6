odds-command = In einfachen Worten nach exakten Chancen fragen, mit Diagramm
odds-option-dice = Etwa mindestens eine 6 mit 4W6, 15+ mit W20+5 oder 4W6 ohne den niedrigsten
odds-option-view = Welche Chance das Diagramm je Ergebnis zeigt
vs-command = Wer eine vergleichende Probe gewinnt, und wie hoch
vs-option-attacker = Würfel, oder eine Anzahl W6 mit Erfolgen bei 5 und 6
vs-option-defender = Ebenso; gegen Würfel ist eine Zahl der Zielwert
odds-button-roll = Würfeln
odds-button-working = Rechenweg
odds-button-exactly = Genau
odds-button-means = Mittelwerte
odds-button-at-least = Mindestens
odds-button-at-most = Höchstens
odds-button-resize =
    { $side ->
        [attacker] Angreifer { $sign }1 Würfel
       *[defender] Verteidiger { $sign }1 Würfel
    }
odds-not-a-kill = Das ist nicht die Chance zu töten. Vergleiche dafür den Schaden mit den TP, wie in `>= 7` oder `>= goblin_1.hp`.
odds-not-halved = Das sind die Chancen für `{ $notation }` im Ganzen, nicht für die Hälfte.
odds-not-halved-hint = Zum Halbieren schreib `{ $halved }`.
odds-not-halved-purpose = halbieren
odds-one-of-repeats = Das sind die Chancen für einen Wurf. Um sie zu addieren, gib `{ $parameter }: { $rolls }` an.
odds-labelled = { $label }: { $answer }
odds-constant = { $subject } ist immer **{ $value }**.
odds-constant-result = { $subject } ergibt immer { $result } **{ $value }**.
odds-mean = { $subject } ergibt im Schnitt { $mean }.
odds-mean-result = { $subject }: { $result } im Schnitt { $mean }.
odds-no-mean = { $subject } streut zu weit, um einen Schnitt anzugeben.
odds-chance = Die Chance auf { $subject } ist { $chance }.
odds-chance-result = Die Chance auf „{ $result }“ bei { $subject } ist { $chance }.
odds-lead-chance = { $result } { $chance }
odds-likeliest =
    { $shared ->
        [yes] Kein Ergebnis ist häufiger als **{ $text }** mit { $chance }
       *[no] Am häufigsten ist **{ $text }** mit { $chance }
    }
odds-vs-outcomes = { $name }: Sieg { $win }, Gleichstand { $tie }, Niederlage { $lose }
odds-vs-success =
    { $ties ->
        [attacker] Gewinnt Gleichstand, ist die Erfolgschance { $success }
        [defender] Verliert Gleichstand, ist die Erfolgschance { $success }
       *[reroll] Mit Neuwurf bei Gleichstand ist die Erfolgschance { $success }
    }
odds-vs-game-success =
    { $ties ->
        [attacker] Gleichstand geht an den Angreifer, die Erfolgschance ist also { $success }.
        [defender] Gleichstand geht an den Verteidiger, die Erfolgschance ist also { $success }.
        [reroll] Bei Gleichstand wird neu gewürfelt, die Erfolgschance ist also { $success }.
       *[tie] Gleichstand ist kein Sieg, die Erfolgschance ist also { $success }.
    }
odds-vs-ruled = Die Erfolgschance ist { $success }
odds-vs-on-margin = Allein nach der Differenz gilt für { $outcomes }.
odds-vs-both-fail = Zu { $chance } scheitern beide.
odds-vs-margin = Differenz bei { $subject }: { $figures }
odds-vs-net = { $result } netto bei { $subject }: { $figures }
odds-figure-constant = immer { $value }
odds-figure-mean = Schnitt { $mean }
odds-figure-deviation =
    { $first ->
        [yes] Standardabweichung { $deviation }
       *[no] Standardabweichung { $deviation }
    }
odds-figure-median =
    { $first ->
        [yes] Median { $median }
       *[no] Median { $median }
    }
odds-figure-middle =
    { $first ->
        [yes] Mittlere 80 %: { $range }
       *[no] mittlere 80 %: { $range }
    }
odds-figure-range = { $low } bis { $high }
odds-figure-result-mean =
    { $first ->
        [yes] Im Schnitt { $result } **{ $mean }**
       *[no] { $result } im Schnitt **{ $mean }**
    }
odds-figure-unknown = unbekannt
odds-caption-simulated = { $caption } (simuliert)
odds-caption-constant = Immer { $value }
odds-caption-constant-result = Immer { $result } { $value }
odds-caption-mean = Schnitt { $mean }
odds-caption-mean-result = { $result } im Schnitt { $mean }
odds-caption-chance = Chance { $chance }
odds-caption-side-mean = { $subject } im Schnitt { $mean }
odds-caption-margin = Differenz im Schnitt { $mean }
odds-caption-likeliest = Am häufigsten: { $text }, { $chance }
odds-caption-ruled = Erfolg { $success }, nach der Regel des Spiels
odds-caption-success =
    { $ties ->
        [attacker] Erfolg { $success }, Gleichstand gewinnt
        [defender] Erfolg { $success }, Gleichstand verliert
       *[reroll] Erfolg { $success }, Neuwurf bei Gleichstand
    }
odds-caption-named-mean = { $name }: Schnitt { $mean }
odds-caption-means = Mittelwerte { $means }
odds-caption-outcomes = Die Chance je Ausgang
odds-caption-chances = Die jeweilige Chance
odds-caption-some-simulated = { $caption }, simuliert
odds-chart-success = Erfolg
odds-chart-failure = Fehlschlag
odds-chart-yes = Ja
odds-chart-no = Nein
odds-chart-incomplete = Es sind zu viele Ergebnisse, um alle darzustellen.
odds-chart-only-numbers = Das Diagramm zeigt nur Ergebnisse, die Zahlen sind.
odds-chart-no-numbers = Das Diagramm lässt Ergebnisse aus, die Zahlen sind.
odds-alt-bars = Balkendiagramm. { $answer }
odds-alt-lines = Diagramm. { $answer }
odds-alt-tails = Heatmap. { $caption }. { $answer }
odds-alt-heat-map = Heatmap. { $answer }
odds-sweep-mean-of = Der Schnitt von { $notation }
odds-sweep-chance-of = Die Chance auf { $notation }
odds-sweep-chance-of-text = Die Chance auf „{ $text }“ bei { $notation }
odds-sweep-chance-to-win = Die Siegchance bei { $notation }
odds-sweep-chance-of-success = Die Erfolgschance bei { $notation }
odds-sweep-unknown = { $subject } ist unbekannt: Die Werte streuen zu weit.
odds-sweep-steady = { $subject } bleibt bei **{ $figure }**.
odds-sweep-range = { $subject } reicht von **{ $first }** ({ $first_cell }) bis **{ $last }** ({ $last_cell }).
odds-sweep-simulated = Einige Zahlen sind simuliert: Chancen ± { $error }.
odds-sweep-mean-for-each = Schnitt je { $name }
odds-sweep-chance-for-each = Chance je { $name }
odds-heat-mean = Schnitt
odds-heat-chance = Chance
odds-heat-win = Siegchance
odds-heat-success = Erfolgschance
odds-heat-at-least = Chance auf mindestens diesen Wert
odds-heat-at-most = Chance auf höchstens diesen Wert
odds-heat-at-least-axis = mindestens
odds-heat-at-most-axis = höchstens
odds-working-for = **Rechenweg** für { $subject }
odds-working-for-cell = **Rechenweg** für { $subject } bei { $cell }
