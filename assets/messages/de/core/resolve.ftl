resolve-nesting-limit = Samt ihren Aufrufen kann eine Zeile höchstens 64 Ebenen tief sein.
resolve-name-inner-parts = Benenne die inneren Teile mit `let`.
resolve-too-much-to-read = Samt ihren Aufrufen ist diese Zeile zu viel zum Lesen.
resolve-call-fewer-times = Ruf sie seltener auf oder nimm `repeat` oder `loop`.
resolve-too-many-parts = Samt ihren Aufrufen kann eine Zeile höchstens 20.000 Teile haben.
resolve-too-deep = Samt ihren Aufrufen kann eine Zeile höchstens 1.500 aufeinander aufbauende Schritte haben.
resolve-too-deep-hint = Wiederhole einen Schritt mit `loop` oder teile es auf zwei Befehle auf.
resolve-too-nested = Samt ihren Aufrufen kann eine Zeile höchstens 256 Teile ineinander haben.
resolve-second-given = Samt ihren Makros kann eine Zeile nur ein `given` haben.
resolve-split-line = Teile es auf zwei Befehle auf.
resolve-too-many-items = Samt ihren Makros kann eine Zeile höchstens 20 Abschnitte haben.
resolve-too-many-repeats = Samt seinen Makros lässt sich ein Abschnitt höchstens 100-mal wiederholen.
resolve-too-many-repeats-hint = Wiederhole ihn seltener.
resolve-given-without-name = `given` braucht einen Namen aus `let`: Erneut geschriebene Würfel fallen erneut.
resolve-given-without-name-hint = Benenne den Wurf zuerst, wie in `let a = 3d6; a given a > 10`.
resolve-macro-item-label = { $outer }: { $own }
resolve-negative-dice = Das kann { $number } Würfel verlangen.
resolve-negative-dice-hint = Eine Würfelanzahl kann nicht negativ sein. Mit `max(0, …)` ist bei null Schluss.
resolve-overflow = Das kann eine zu große Zahl ergeben.
resolve-overflow-hint = Zahlen reichen bis 9.223.372.036.854.775.807.
resolve-negative-power = Das kann einen negativen Exponenten verlangen.
resolve-negative-power-hint = Halte den Exponenten mit `max(0, …)` bei 0 oder mehr.
resolve-division-by-zero = Das kann durch null teilen.
resolve-division-by-zero-hint = Halte den Teiler mit `max(1, …)` oder einem `if` von 0 fern.
resolve-stray-decimal = Eine Dezimalzahl geht nur als Faktor einer ganzen Zahl.
resolve-stray-decimal-hint = Schreib es wie `2d6*1.5` oder teile ganze Zahlen, wie in `2d6/2`.
resolve-mixed-result = Ein Ergebnis kann Text, Zahlen und Symbole nicht mischen.
resolve-mixed-result-hint = Bleib bei einer Art, wie in `if d20 >= 10 then "Treffer" else "daneben"`.
resolve-text-as-number = Text geht nicht als Zahl.
resolve-text-as-number-hint = Text kann ein Ergebnis sein, wie in `if d20 >= 10 then "Treffer" else "daneben"`, oder mit `==` verglichen werden.
resolve-game-as-pool = Ein Spiel liefert seine Ergebnisse, nicht seine Würfel.
resolve-game-as-pool-hint = Wähle ein Ergebnis mit einem Punkt, wie in `sr5(12).glitch`, oder schreib die Würfel aus.
resolve-added-up = Diese Würfel sind schon addiert oder gezählt, nach einzelnen lässt sich nicht mehr fragen.
resolve-added-up-hint = Sammle sie mit `pool`, wie in `pool(2d6, 1d8)`, und zähle mit `count`.
resolve-symbols-no-total = Symbolwürfel haben keine Summe und keine Rangfolge.
resolve-symbols-no-total-hint = Zähle ein Symbol, wie in `count(p, "hit")`.
resolve-crit-already-rolled = `{ $name }` ist schon gewürfelt, `crit` kann die Würfel also nicht verdoppeln.
resolve-crit-already-rolled-hint = Setz die Würfel selbst in die Klammer, wie in `crit(2d6+3)`.
resolve-crit-of-game = `crit` kann die Würfel des Spiels `{ $game }` nicht verdoppeln.
resolve-crit-of-game-hint = Gib dem Spiel mehr Würfel oder schreib sie aus, wie in `crit(2d6+3)`.
resolve-advantage-without-d20 = Vorteil braucht einen `1d20`, und dieser Wurf hat keinen.
resolve-advantage-without-d20-hint = Lass das Wort weg oder würfle zweimal, wie in `max(schaden, schaden)`.
resolve-dice-as-rank = Das zweite Argument sagt, wie viele Würfel oder welcher, kann also kein Würfel sein.
resolve-dice-as-rank-hint = Schreib `max(d6, d8)` für den höheren von zweien oder `highest(pool(2d6, 1d8), 2)` für gemischte Würfel.
resolve-symbols-against-numbers = Symbole sind nie gleich Zahlen.
resolve-symbols-against-numbers-hint = Nimm auf beiden Seiten dieselbe Art Würfel.
resolve-symbols-modifier-hint = Nenne ein Symbol zum Neuwürfeln oder Explodieren, wie in `ro""` oder `!"crit"`.
resolve-symbol-test-on-numbers = Diese Würfel zeigen Zahlen, keine Symbole.
resolve-symbol-test-on-numbers-hint = Prüfe auf eine Zahl, wie in `>=5`.
resolve-number-test-on-symbols = Diese Würfel zeigen Symbole, keine Zahlen.
resolve-number-test-on-symbols-hint = Prüfe auf je ein Symbol, wie in `count(p, "hit")`.
resolve-highlight-not-fixed = `cs` und `cf` markieren Würfel nur und brauchen dafür eine feste Zahl.
resolve-highlight-not-fixed-hint = Zum Zählen schreib es wie `count(8d10, >=t)`.
resolve-mixed-pool = Ein Pool kann nicht Symbole und Zahlen zugleich enthalten.
resolve-mixed-pool-hint = Verteile sie auf zwei Pools.
resolve-idle-test = Keine Seite dieses Würfels erfüllt die Bedingung, sie bliebe also wirkungslos.
resolve-idle-test-symbol-hint = Prüfe die Schreibweise des Symbols.
resolve-idle-test-hint =
    { $strict ->
        [yes] Seine Seiten reichen von { $lowest } bis { $highest }; `<` und `>` schließen den Wert selbst aus.
       *[no] Seine Seiten reichen von { $lowest } bis { $highest }.
    }
resolve-reroll-on-group = Neuwürfe und Explosionen gehen nur bei Würfeln, nicht bei einer Gruppe.
resolve-reroll-on-group-hint = Setz den Modifikator an jeden Term, wie in `{ "{" }1d8!, 1d6!{ "}" }`.
resolve-reroll-after-filter = Dieses Neuwürfeln oder Explodieren kann nicht auf `k` oder `p` mit Bedingung folgen.
resolve-reroll-after-filter-hint = Setz es davor, wie in `4d6e6p1`.
resolve-reordered-faces = Zwei Seiten haben hier dieselben Wörter in anderer Reihenfolge.
resolve-reordered-faces-hint = Ändere bei einer davon ein Wort.
resolve-no-such-face = Auf keiner Seite steht `"{ $written }"`.
resolve-no-such-face-hint = Schreib die ganze Seite oder such mit `count` nach einem Wort davon.
resolve-symbols-lost-hint = Rechnungen, `mi`, `ma`, `!!` und die meisten Funktionen behalten nur die Zahlen. Frag die Würfel oder Karten selbst, wie in `count(p, "ace")`.
resolve-mixed-range = Ein Bereich von Seiten mit Symbolen braucht feste Grenzen.
resolve-mixed-range-hint = Schreib es wie `d{ "{" }1..5, 6 "crit"{ "}" }`.
resolve-mixed-range-copies = Auf einem Würfel mit Symbolen muss die Anzahl für einen Bereich eine Zahl oder ein Name sein.
resolve-mixed-range-copies-hint = Berechne sie vorher mit `let`.
resolve-too-many-mixed-faces = Ein Würfel oder Deck mit Zahlen und Symbolen kann höchstens 1.000 Seiten aufzählen.
resolve-too-many-mixed-faces-hint = Nimm kürzere Bereiche und gib die Anzahl mit Doppelpunkt an, wie in `0:500`.
resolve-mixed-trigger = Diese Seiten werden berechnet, ein Neuwurf oder eine Explosion muss also sagen, für welche.
resolve-mixed-trigger-hint = Gib eine Bedingung an, wie in `ro1` oder `!"crit"`.
resolve-mixed-against-text = Nur ein einzelner Würfel oder eine Karte lässt sich mit einem Symbol vergleichen, und nur mit einem ausgeschriebenen.
resolve-mixed-against-text-hint = Zähle das Symbol, wie in `count(p, "ace") >= 1`.
resolve-deck-as-number-hint = Schreib es wie `draw(1, k)`. `size(k)` und `count(k, "ace")` sagen, was übrig ist.
resolve-not-a-deck = `draw` braucht ein Deck zum Ziehen.
resolve-not-a-deck-hint = Schreib es wie `draw(5, cards)` oder `draw(7, { "{" }1:24, 0:36{ "}" })` oder benenne eins mit `let k = deck{ "{" }1..6{ "}" }`.
resolve-loop-total-as-pool = `{ $name }` enthält nur die Summe seiner Würfel.
resolve-loop-total-as-pool-hint = Um die Würfel zu behalten, beginne mit `pool { $name } = …`.
resolve-no-such-loop-name = Diese Schleife hat keinen Namen `{ $name }`.
resolve-no-such-loop-name-hint = Ihre Namen sind { $names }.
resolve-choice-misplaced = Eine Wahl muss der ganze Wert eines `let` sein, am Anfang der Zeile oder eines Schleifenschritts, damit klar ist, was sie weiß.
resolve-choice-misplaced-hint = Benenne sie zuerst, wie in `let x = choose(0, 1); 1d4 + x`.
resolve-choice-in-inner-loop = Eine Schleife, die wählt, muss ein ganzer Abschnitt oder der ganze Wert eines `let` der Zeile sein.
resolve-choice-in-inner-loop-hint = Benenne die Schleife zuerst, wie in `let t = loop … then n; t + 1`.
resolve-choice-in-macro = `{ $name }` trifft eine Wahl, kann also nicht Teil von etwas anderem sein.
resolve-choice-in-macro-hint = Nutze es als ganzen Abschnitt, wie in `{ $call }; 1d6`, oder setz den Rest hinein.
resolve-choice-with-dice = Die Optionen einer Wahl können nicht würfeln.
resolve-choice-with-dice-hint = Erst wählen, dann würfeln, wie in `let viel = choose(0, 1); if viel then 1d12 else 2d6`.
resolve-choice-with-given = Eine Zeile kann nicht eine Wahl und `given` zugleich haben, denn die Wahl würde das Gegebene ändern.
resolve-choice-with-given-hint = Lass `given` weg und schreib den bekannten Wert in sein `let`.
resolve-choice-for-text = Eine Wahl braucht ein Ziel, das höher oder niedriger sein kann, und das ist ein Text.
resolve-choice-for-text-hint = Mach eine Zahl daraus oder vergleiche mit dem gewünschten Text, wie in `… == "Sieg"`.
resolve-unknown-name = Der Name `{ $name }` ist hier unbekannt.
resolve-call-form-hint = Schreib es wie `{ $call }`.
resolve-no-such-parameter = `{ $function }` hat keinen Parameter `{ $name }`.
resolve-named-argument-first = Benannte Argumente gehören ans Ende.
resolve-too-many-arguments = `{ $function }` hat zu viele Argumente.
resolve-argument-twice = `{ $name }` ist doppelt angegeben.
resolve-missing-argument = `{ $function }` braucht einen Wert für `{ $name }`.
resolve-result-needs-argument = Das Ergebnis `{ $name }` braucht `{ $parameter }`.
resolve-result-needs-argument-hint = Ergänze es im Aufruf, wie in `{ $parameter }: 2`.
resolve-roll-replaces = `{ $roll }` ersetzt `{ $part }`.
resolve-roll-replaces-hint = Gib nur eins von beiden an.
resolve-game-in-roll = `{ $name }` nimmt Würfel und kann kein Spiel aufrufen.
resolve-game-in-roll-hint = Schreib die Würfel aus, wie `2d6+4`.
resolve-impossible-text = `{ $name }` ist nie `"{ $text }"`.
resolve-impossible-text-hint = Möglich sind { $texts }.
resolve-dot-without-game = Nur ein Spiel oder eine Schleife hat wählbare Ergebnisse wie `.{ $name }`.
resolve-dot-without-game-hint = Schreib es wie `sr5(12).glitch` oder `let r = sr5(12); r.glitch`.
resolve-no-such-result = `{ $game }` hat kein Ergebnis `{ $name }`.
resolve-no-such-result-hint = Die Ergebnisse sind { $results }.
resolve-too-many-macro-terms = Makros, die einander aufrufen, können zusammen höchstens 1.000 Terme haben.
resolve-too-many-macro-terms-hint = Ruf sie nebeneinander auf oder kürze sie.
resolve-macro-calls-itself = `{ $name }` kann sich nicht selbst aufrufen.
resolve-macro-calls-itself-hint = Nenne es anders oder wiederhole einen Schritt mit `loop`. Vor eine Beschriftung gehört `#`.
resolve-macro-cycle = `{ $name }` würde sich über { $others } selbst aufrufen.
resolve-macro-not-one-value = `{ $name }` hat mehrere Würfe oder ein `given`, ist also kein einzelner Wert.
resolve-macro-not-one-value-hint = Nutze es als ganzen Abschnitt, wie in `{ $call }; 1d6`, oder speichere jeden Wurf unter eigenem Namen.
resolve-missing-macro = Es nutzt das Makro `{ $name }`, das es hier nicht gibt.
resolve-missing-game = Es nutzt das Spiel `{ $name }`, das es hier nicht gibt.
resolve-macro-bad-names = Seine Namen müssen einzelne kleingeschriebene Wörter sein.
resolve-macro-bad-text = Sein Text muss 1 bis 1.000 Zeichen haben und alles enthalten, was es aufruft.
resolve-macro-named-as-game = `{ $name }` ist der Name des Spiels { $title }.
resolve-macro-named-as-game-hint = Wähle einen anderen, etwa `mein_{ $name }`.
resolve-reading-from = { $reading } (aus { $call })
resolve-reading-where = { $reading }, dabei gilt: { $definitions }
resolve-reading-definition = { $name } ist { $reading }
resolve-reading-macro = { $name } ist ({ $reading }, dabei gilt: { $definitions })
resolve-reading-given = { $reading }, sofern { $condition }
resolve-reading-separator = { "; " }
resolve-result-symbols = Das Ergebnis `{ $name }` ist ein Pool aus Symbolwürfeln. Zähle stattdessen ein Symbol.
resolve-result-order-unknown-text = Das Ergebnis `{ $name }` nennt „{ $text }“ in `order`, doch das Skript hat keinen solchen Text.
resolve-result-order-not-text = Das Ergebnis `{ $name }` ist kein Text, hat also keine `order`.
resolve-result-in-vs-not-truth = Das Ergebnis `{ $name }` ist nicht wahr oder falsch, kann also nicht `in_vs` sein.
resolve-result-verdict-not-truth = Das Ergebnis `{ $name }` ist nicht wahr oder falsch, kann also nicht das `verdict` sein.
resolve-result-order-incomplete = Das Ergebnis `{ $name }` kann „{ $text }“ sein, was in `order` fehlt.
resolve-dice-in-description = Das beschreibt einen Wurf nur, kann also nicht würfeln.
resolve-dice-in-description-hint = Würfle im Skript und nutze hier den Namen.
