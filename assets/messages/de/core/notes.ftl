note-alternative = Willst du { $purpose }, schreib `{ $spelling }`.
note-counts-dice = `{ $written }` zählt Würfel.
note-names-exploding-faces = `{ $written }` sagt, welche Augenzahlen explodieren.
note-given-in-label = `{ $written }` gehört zur Beschriftung. Als Bedingung muss es vor das `#`.
note-compares-total = `{ $written }` vergleicht die Summe.
note-rerolls-once = `{ $written }` würfelt einmal neu.
note-explodes = `{ $written }` explodiert.
note-explodes-endlessly = `{ $written }` explodiert unbegrenzt.
note-strict-sign = `{ $written }` schließt den Zielwert aus, weil das Zeichen keine Würfel berührt.
note-only-highlights = `{ $written }` ist eine Summe: `cs` und `cf` markieren Würfel nur. Zum Zählen lass sie weg, wie in `5d10>6`.
note-mark-explodes = `{ $written }` explodiert, wo es Würfel berührt.
note-negative-argument = `{ $written }` übergibt `{ $name }` { $number } als `{ $parameter }`.
note-compares-first-result = `{ $written }` vergleicht nur das erste Ergebnis mit dieser Zahl.
note-fixed-target = `{ $written }` ist ein Zielwert.
note-macro-in-label = `{ $written }` ist hier nur Beschriftung. Um es zu würfeln, schreib `+ { $written }` oder `; { $written }`.
note-idle-choice = `{ $name }` wird für den ersten Abschnitt gewählt, der es nicht nutzt, und nimmt daher die erste Option. Stell den gemeinten Abschnitt nach vorn.
note-absent-symbol = Kein Würfel hier hat das Symbol `"{ $symbol }"`.
note-changes-result = `{ $written }` ändert das Ergebnis nach dem Wurf.
note-game-margin = `{ $written }` stellt das Ergebnis einer Zahl gegenüber.
note-opposed-no-verdict = `{ $written }` ist eine vergleichende Probe: Es zählt das Ergebnis, nicht ob der Zielwert erreicht wird.
note-game-argument = `{ $written }` übergibt { $number } als `{ $parameter }`.
note-game-refuses = `{ $written }` ist nur Beschriftung. { $reason }.
note-game-move = `{ $written }` ist nur Beschriftung. Würfle erst und drück dann „{ $button }“.
note-part-of-label = `{ $written }` gehört zur Beschriftung.
note-label-changes-nothing = `{ $written }` ist nur Beschriftung und ändert nichts.
note-game-not-applied = `{ $written }` folgt keiner Regel von `{ $game }`.
note-result-in-label = `{ $written }` ist nur Beschriftung.
note-game-only-label = `{ $written }` ist hier nur Beschriftung und würfelt nicht `{ $game }`.
note-nickname = `{ $written }` ist das Spiel `{ $game }`.
note-two-readings = `{ $written }` lässt sich auf zwei Arten lesen.
note-read-as-rule = `{ $written }` gilt als Regel.
note-argument-rolled-once = `{ $written }` wird einmal gewürfelt, und diese Zahl gilt jedes Mal.
note-doubles-one-face = `{ $written }` zählt nur die { $face } doppelt.
note-advantage-cancels = `{ $written }` und das Gegenteil heben sich auf, es fällt also ein W20.
note-repeats-number = `{ $written }` addiert die Zahl { $each }, und zwar `{ $times }`-mal.
note-has-sides = `{ $written }` hat { $sides } Seiten.
note-rolls-for-sides = `{ $written }` würfelt zuerst die Seitenzahl aus.
note-adds-to-total = `{ $written }` addiert { $number } zur Summe.
note-only-a-tag = In `{ $written }` ist `[{ $tag }]` nur ein Tag.
note-only-label = `{ $written }` ist nur Beschriftung.
note-avrae-lone-equals = `{ $written }` vergleicht, in Avrae ist es ein Kommentar.
note-avrae-both-ends = `{ $written }` behält beide Enden, auch wenn sie gleich sind und Avrae weniger Würfel behielte.
note-foundry-rolls-after-count = `{ $written }` wirft Würfel, die mitzählen. Foundry zählt nur die Würfel vor der Zählung.
note-foundry-counts-after-clamp = `{ $written }` zählt die Würfel nach ihrem `min` oder `max`. Foundry zählt sie, wie sie fielen.
note-foundry-sort-failures = `{ $written }` sortiert, und das `f` zieht pro Würfel eins ab. Foundrys `sf` zieht die Augenzahl ab.
note-foundry-deducts-misses = `{ $written }` zieht für jeden Misserfolg eins ab.
note-foundry-ones-negative = `{ $written }` addiert die Würfel, jede 1 als −1.
note-foundry-limit = `{ $written }` nimmt { $most } als Limit, wie Foundry.
note-foundry-remainder = `{ $written }` ist nie negativ, anders als in Foundry.
note-rounds-at-end = `{ $written }` rundet bei jedem Schritt ab, { $dialect } erst am Ende.
note-keeps-fraction = `{ $written }` rundet bei jedem Schritt ab, { $dialect } behält den Bruchteil.
note-roll20-divides = `{ $written }` teilt, weil eine Zahl folgt.
note-roll20-one-total = `{ $written }` ist hier eine Summe, Roll20 prüft womöglich jeden Würfel.
note-roll20-order = `{ $written }` würfelt neu und explodiert in der geschriebenen Reihenfolge, Roll20 tut beides gleich bei jedem Würfel.
note-roll20-not-equal = `{ $written }` fragt, ob die Summe nicht { $face } ist.
note-roll20-compares-total = `{ $written }` vergleicht die Summe, Roll20 prüft jeden Würfel.
note-maiden-left-to-right = `{ $written }` wird von links nach rechts gerechnet.
note-maiden-not-private = `{ $written }` verbirgt hier keinen Wurf: Das tut die Option `secret`.
note-maiden-one-roll = `{ $written }` ist ein Wurf mit { $times } Würfeln.
note-maiden-mark-explodes = `{ $written }` explodiert hier, in Dice Maiden nicht.
note-maiden-signed-die = `{ $written }` ist ein normaler Würfel mit Vorzeichen: Vorteil muss am Anfang stehen.
note-maiden-game-as-modifier = `{ $written }` ist hier ein Modifikator, Dice Maiden liest einen Spielnamen.
note-maiden-alias =
    { $difference ->
        [critical-injury] `{ $written }` würfelt nicht die kritische Verletzung aus, die zwei 6en auslösen.
        [no-target] `{ $written }` hat keinen Zielwert und addiert die W20 nur. Für Erfolge schreib `modiphius 12` mit deiner Zahl.
        [only-damage] `{ $written }` liefert den Schaden. Für die W20, die Dice Maiden als Erfolge addiert, fehlt der Zielwert.
        [marvel-die] `{ $written }` kann den Marvel-Würfel zu einem M neu würfeln, das Dice Maiden als 1 zählt.
        [level-beaten] `{ $written }` liefert die Stufe, die der W20 schlägt, Dice Maiden den W20 selbst.
        [wild-one] `{ $written }` verliert bei einer 1 auf dem Wild Die einen Erfolg, wie Dice Maiden es beschreibt, aber nicht würfelt.
        [adds-bonus] `{ $written }` addiert den Bonus, den Dice Maiden übergeht.
        [all-body] `{ $written }` multipliziert den ganzen BODY, wie Dice Maiden es beschreibt, aber nicht würfelt.
        [from-zero] `{ $written }` würfelt 00 bis 99 wie das Spiel, Dice Maiden 1 bis 100.
        [degrees] `{ $written }` liefert Erfolgsgrade gegen 10, unter 0 Misserfolgsgrade.
        [total] `{ $written }` liefert die Summe, wie Dice Maiden es beschreibt, aber nicht würfelt.
       *[no-verdict] `{ $written }` liefert die Summe, ohne Wertung.
    }
note-maiden-changes-result = `{ $written }` ändert das Ergebnis, anders als in Dice Maiden.
note-maiden-no-botches = `{ $written }` zeigt hier keine Patzer.
note-maiden-implodes-count = `{ $written }` bewirkt beim Zählen nichts.
note-maiden-cancel-without-failures = `{ $written }` bewirkt ohne `f` nichts.
note-maiden-cancel-first = `{ $written }` hebt 1en auf, Dice Maiden übergeht es vor `f`.
note-maiden-nearest-dice = `{ $written }` wirkt auf die Würfel davor, in Dice Maiden auf die ersten.
note-maiden-separate-counts = `{ $written }` zählt jede Würfelgruppe nach ihrer eigenen Regel, anders als Dice Maiden.
note-maiden-arithmetic-on-count = `{ $written }` rechnet mit der Anzahl, anders als Dice Maiden.
note-maiden-every-number = `{ $written }` nutzt jede Zahl vor den Würfeln, Dice Maiden nur die erste.
note-maiden-times-zero = `{ $written }` multipliziert mit 0, was Dice Maiden übergeht.
note-maiden-rounds-down = `{ $written }` rundet auch unter 0 ab, Dice Maiden rundet zur 0 hin.
note-maiden-only-label =
    { $offered ->
        [yes] `{ $written }` ist hier nur Beschriftung.
       *[no] `{ $written }` ist hier nur Beschriftung, anders als in Dice Maiden.
    }
note-maiden-arithmetic =
    { $offered ->
        [yes] `{ $written }` ist hier eine Rechnung.
       *[no] `{ $written }` ist hier eine Rechnung, anders als in Dice Maiden.
    }
note-maiden-negative-roll =
    { $offered ->
        [yes] `{ $written }` ist hier ein negativer Wurf.
       *[no] `{ $written }` ist hier ein negativer Wurf, anders als in Dice Maiden.
    }
note-maiden-plain-roll =
    { $offered ->
        [yes] `{ $written }` ist hier ein normaler Wurf.
       *[no] `{ $written }` ist hier ein normaler Wurf, anders als in Dice Maiden.
    }
note-explodes-dice = `{ $written }` lässt die Würfel explodieren.
note-maiden-rule-in-label = `{ $written }` ist hier nur Beschriftung, auch wenn Dice Maiden so eine Regel hat.
note-added = `{ $written }` wird addiert.
note-leaves-out = `{ $written }` schließt { $number } aus.
note-any-die = `{ $written }` fragt, ob irgendein Würfel das zeigt.
note-exactly = `{ $written }` fragt nach genau { $number }.
note-counts-fives = `{ $written }` zählt 5en und 6en.
note-at-least = `{ $written }` fragt nach mindestens { $number }.
note-includes = `{ $written }` schließt { $number } ein.
note-counts-fives-on-d6s = `{ $written }` zählt 5en und 6en auf W6.
note-rolls-d10s = `{ $written }` würfelt mit W10.
note-adds-d6s = `{ $written }` addiert W6.
note-adds-rolls = `{ $written }` addiert die Würfe.
note-starts-another-roll = `{ $written }` beginnt einen weiteren Wurf.
note-read-as = `{ $written }` wird als `{ $notation }` gelesen.
note-roll-under = `{ $written }` ist ein Wert zum Unterwürfeln.
note-number-of-dice = `{ $written }` ist die Anzahl der Würfel.
note-only-part-of-label = `{ $written }` gehört nur zur Beschriftung.
note-rolls-times = `{ $written }` würfelt es { $times }-mal.
note-about-one-term = `{ $written }` gilt nur für `{ $dice }`.
note-about-each-die = `{ $written }` gilt für jeden Würfel.
note-counts-eights = `{ $written }` zählt Würfel ab 8.
note-no-dice = `{ $written }` ist nur eine Zahl, es wird nicht gewürfelt.
note-rolled-once = `{ $written }` wird einmal gewürfelt.
note-unused-number = `{ $written }` nutzt die { $number } in der Beschriftung nicht.
note-game-in-label = `{ $written }` folgt keiner Regel von `{ $game }`. Dafür muss `{ $game }` vorn stehen.
note-adds-dice-up = `{ $written }` addiert die Würfel.
note-needs-or-more = `{ $written }` braucht mindestens { $target }.
note-divides = `{ $written }` teilt.
note-decimal-point = Der Punkt in `{ $written }` gilt als Komma.
note-no-crit-dice = `{ $written }` hat keine Extrawürfel für einen Krit.
note-not-doubled = `{ $written }` wird nicht verdoppelt.
note-only-truth = `{ $written }` ergibt keine Zahl, sondern nur Erfolg oder Fehlschlag.
note-label-not-question = `{ $written }` ist nur Beschriftung und kein Teil der Frage.
note-each-try-alone = `{ $written }` wertet jeden Versuch einzeln.
note-last-term = `{ $written }` gilt nur für den letzten Term.
note-leaves-out-tie = `{ $written }` schließt Gleichstand aus.
note-roll-of-game = `{ $written }` ist ein Wurf in `{ $game }`.
note-roll-under-d100 = `{ $written }` ist ein Wert zum Unterwürfeln mit W100.
note-rolls-d6s = `{ $written }` würfelt mit W6.
note-added-to-d20 = `{ $written }` wird zu einem W20 addiert.
note-adds-to-target = `{ $written }` ändert den Zielwert.
note-bonus-once = `{ $written }` addiert den Bonus einmal.
note-rerolls-endlessly = `{ $written }` würfelt neu, bis keiner mehr übrig ist.
note-ones-ignored = `{ $written }` zählt Würfel, und 1en ziehen nichts ab.
note-asks-question = `{ $written }` fragt, ob es fällt.
note-sanity-lost = `{ $written }` ist der Stabilitätsverlust bei Erfolg und bei Fehlschlag.
note-range = `{ $written }` wählt eine Zahl aus diesem Bereich.
note-opponent-bonus = `{ $written }` wird zu deinem eigenen Wurf addiert.
note-coin-as-die = `{ $written }` ist eine 1 auf einem W2.
note-counts-totals = `{ $written }` prüft die Summe jedes Wurfs, nicht seine Würfel.
note-that-many-cards = `{ $written }` heißt so viele oder mehr.
note-only-that-hand = `{ $written }` schließt bessere Hände aus.
note-draws-no-cards = `{ $written }` zieht keine Karten. Schreib dafür etwa `{ $example }`.
note-decides-nothing = `{ $written }` entscheidet nichts. Für die beste Strategie schreib die Optionen mit `choose`, wie in `{ $example }`.
