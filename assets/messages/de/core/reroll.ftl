reroll-advice-grouped = { $dice } ({ $group })
reroll-advice-group = Gruppe { $number }
reroll-advice-thresholds-past-limit = Auch noch jede Schwelle zu testen sprengt das Rechenlimit.
reroll-advice-plays-for-chance =
    { $ties_succeed ->
        [yes] Das zielt auf die Chance, dass die linke Seite die rechte erreicht oder schlägt, nicht auf den Vorsprung.
       *[no] Das zielt auf die Chance, dass die linke Seite die rechte schlägt, nicht auf den Vorsprung.
    }
reroll-advice-opposing-dice = Die Würfel der Gegenseite kannst du nicht neu würfeln. Sind sie schon gefallen, schreib ihr Ergebnis als Zahl.
reroll-advice-later-dice = Weitere Würfel, zu denen dieser Wurf führt, fallen erst nach deiner Wahl.
reroll-advice-keeps-better = Diese Zahlen gelten für den neuen Wurf. Mit { $name } behältst du den besseren, es kann also mehr bringen.
reroll-advice-limit-ignored = { $name } würfelt alle erlaubten Würfel neu, `limit` gilt also nicht.
reroll-advice-rounds-capped =
    { $most ->
        [one] { $name } geht nur einmal pro Wurf.
       *[other] { $name } geht nur { $most }-mal pro Wurf.
    }
reroll-advice-too-many-dice = Neuwurf-Tipps gibt es für höchstens 1.000 Würfel in 40 Termen, mit höchstens 10.000 Seiten.
reroll-advice-too-many-dice-hint = Nimm weniger oder kleinere Würfel.
reroll-advice-past-limit = Die beste Strategie für diese Würfel sprengt das Rechenlimit von etwa einer Sekunde pro Befehl.
reroll-advice-past-limit-hint = Nimm weniger Würfel, Seiten oder Runden oder gib `have` und ein `limit` an. Eine einfache Summe oder Zählung ohne Limit darf viel größer sein.
reroll-advice-inexact = Die beste Strategie für diese explodierenden Würfel lässt sich im Rechenlimit nicht exakt bestimmen.
reroll-advice-inexact-hint = Spiel mit weniger Würfeln auf einen festen Zielwert wie `>= 12`. Wenn du welche behältst oder streichst, lass sie mit `!!` explodieren.
reroll-advice-has-sweep = Neuwurf-Tipps gibt es nicht als Wertereihe.
reroll-advice-has-sweep-hint = Entferne das `for` und schreib für seinen Namen eine Zahl.
reroll-advice-has-given = Neuwurf-Tipps gehen nicht mit `given`.
reroll-advice-has-given-hint = Entferne es. Schon gefallene Würfel gehören in `have`.
reroll-advice-several-items = Neuwurf-Tipps gelten immer nur einem Abschnitt.
reroll-advice-several-items-hint = Behalte nur den, um den es geht.
reroll-advice-repeated = Neuwurf-Tipps gelten immer nur einem Wurf.
reroll-advice-repeated-hint = Entferne die Wiederholung davor.
reroll-advice-text = Ein Text sagt nicht, welches Ergebnis besser ist.
reroll-advice-text-hint = Gib eine Zahl an, die steigen soll, wie `4d6`, oder ein Ziel, wie `4d6 >= 19`.
reroll-advice-choice = Neuwurf-Tipps gehen nicht mit `choose`.
reroll-advice-choice-hint = Schreib stattdessen die gewählte Option oder frag nach den Chancen der Zeile, um die beste Strategie zu sehen.
reroll-advice-cards = Neuwurf-Tipps sind für Würfel, und das hier zieht Karten.
reroll-advice-cards-hint = Um das Nachziehen abzuwägen, schreib es mit `choose` und frag nach den Chancen.
reroll-advice-looped = Neuwurf-Tipps sind für Würfel, die einmal fallen.
reroll-advice-looped-hint = Schreib sie aus, etwa `4d6`, außerhalb von `repeat` oder `loop`.
reroll-advice-already-rerolls = Neuwurf-Tipps können nicht abbilden, wie diese Würfel schon neu fallen oder explodieren.
reroll-advice-already-rerolls-hint = Nimm ein `ro` oder `rr` oder `!` beim Höchstwert, vor jedem anderen Modifikator.
reroll-advice-explodes = Tipps zu explodierenden Würfeln brauchen ihre Augenzahlen als `have` und gelten für eine Runde.
reroll-advice-no-dice = Hier gibt es keine Würfel zum Neuwürfeln.
reroll-advice-no-dice-hint = Gib Würfel an, wie `4d6` oder `4d6 >= 19`.
reroll-advice-game-dice = Neuwurf-Tipps können nicht abbilden, wie `{ $game }` hier nachwürfelt.
reroll-advice-game-dice-hint = Schreib die Würfel aus, die du neu würfeln darfst, wie `5d10t6`.
reroll-advice-two-calls = { $name } gilt für einen Wurf eines Spiels, und diese Zeile hat mehr.
reroll-advice-two-calls-hint = Behalte einen Aufruf oder setz den des Gegners hinter `vs`.
reroll-advice-opposed = { $name } ist in einer vergleichenden Probe nicht erlaubt.
reroll-advice-opposed-hint = Frag nur nach dem Wurf einer Seite.
reroll-advice-barred = { $name } ist mit diesen Optionen nicht erlaubt oder für den Wurf schon verbraucht.
reroll-advice-barred-hint = Gib den reinen Wurf an, bevor etwas dafür ausgegeben wurde.
reroll-advice-not-for = Neuwurf-Tipps können nicht sagen, wie { $name } auf `{ $result }` wirkt.
reroll-advice-not-for-hint = Spiel nur auf `{ $first }`.
reroll-advice-negative-limit = `limit` kann nicht negativ sein.
reroll-advice-negative-limit-hint = Gib an, wie viele Würfel pro Runde neu fallen dürfen, oder lass es weg, um alle zu erlauben.
reroll-advice-negative-rounds = `rerolls` kann nicht negativ sein.
reroll-advice-negative-rounds-hint = Gib die Zahl der Runden nach dem ersten Wurf an oder lass es für eine Runde weg.
reroll-advice-too-many-rounds = Es gibt höchstens 100 Neuwurf-Runden.
reroll-advice-too-many-rounds-hint = Verringere `rerolls`.
reroll-advice-have-not-numbers = In `have` dürfen nur ganze Zahlen stehen.
reroll-advice-have-wrong-count = `have` nennt { $listed } Würfel, die Zeile wirft aber { $rolled }.
reroll-advice-have-wrong-face = `have` nennt { $value }, doch diese Würfel haben keine solche Seite.
reroll-advice-have-wrong-die = `have` nennt { $value } für { $die }, doch diese Seite gibt es dort nicht.
reroll-advice-have-unexploded = `have` nennt { $value }, und das explodiert.
reroll-advice-have-hint = Nenne jeden Würfel, wie er fiel, auch gestrichene, wie in `{ $example }`.
reroll-advice-have-order-hint = Nenne jede Augenzahl in der Reihenfolge { $order }, wie in `{ $example }`.
reroll-advice-have-total-hint = Nenne für einen explodierten Würfel die Summe: { $total } für { $first } und dann { $then }.
