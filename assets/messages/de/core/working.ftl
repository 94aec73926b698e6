working-equation = { $name } { $steps }
working-conclusion = { $name } { $steps } ({ $percent })
working-chance-of = P({ $event })
working-values-run = { $first } bis { $last }
working-values-none = nichts
working-values-many = einem von { $count } Werten
working-chance-win = P(Sieg)
working-chance-tie = P(Gleichstand)
working-chance-lose = P(Niederlage)
working-chance-ruled-win = P(Angreifer gewinnt laut Regel)
working-chance-ruled-defeat = P(Verteidiger gewinnt laut Regel)
working-chance-ruled-tie = P(weiter Gleichstand)
working-chance-ruled-no-winner = P(beide scheitern)
working-chance-success = P(Erfolg)
working-mean = Erwartungswert
working-hit-chance = Jeder Würfel trifft mit Chance p
working-miss-chance = Er verfehlt mit Chance q
working-other-counts = Die selteneren Anzahlen gehen genauso.
working-chance-failure = P(Fehlschlag)
working-at-least-one-hit = Mindestens einer trifft, außer alle verfehlen.
working-chance-no-hits = P(kein Treffer)
working-chance-at-least-one = P(mindestens eins)
working-counts-add = Sie schließen sich aus, also addieren.
working-failing-hits = Es scheitert bei Trefferzahl { $values }: weniger Fälle.
working-succeeding-hits = Es gelingt bei Trefferzahl { $values }.
working-binomial-formula = Nach der Bernoulli-Formel ist P(k) C({ $dice },k)·p^k·q^({ $dice }−k).
working-chance-other-counts = P(eine der übrigen { $count })
working-deck = Karten: { $cards }. Treffer: { $hits }. Nieten: { $misses }. Gezogen: { $drawn }.
working-hypergeometric-formula = Wähle Treffer und Nieten und teile durch die Zahl aller Hände.
working-at-least-one-card = Mindestens eine trifft, außer alle sind Nieten.
working-count-hands = Zähle die möglichen Hände, alle gleich wahrscheinlich.
working-count-ways-and-hands = Zähle die Fälle für Würfel und Karten, alle gleich wahrscheinlich.
working-weigh-options =
    { $low ->
        [yes]
            { $chance ->
                [yes] Bestimme die Chance je Option für { $name } und nimm die kleinste.
               *[no] Bestimme den Schnitt je Option für { $name } und nimm den kleinsten.
            }
       *[no]
            { $chance ->
                [yes] Bestimme die Chance je Option für { $name } und nimm die größte.
               *[no] Bestimme den Schnitt je Option für { $name } und nimm den größten.
            }
    }
working-later-choices = Jede Zahl setzt später die beste Strategie voraus.
working-case = P({ $case })
working-name-is = { $name } ist { $value }
working-option-worth =
    { $taken ->
        [yes] – Mit { $option } (am besten)
       *[no] – Mit { $option }
    }
working-weigh-cases = Gewichte je Fall das Beste mit seiner Chance und addiere.
working-induction = Die beste Strategie folgt per Rückwärtsinduktion vom Ende her.
working-induction-chance = Vor einem Wurf zählt der Schnitt der Folgezustände.
working-induction-choice = Bei einer Wahl zählt die beste Option.
working-first-choice = Das ergibt für die erste Wahl von { $name }:
working-play-followed = Gewählt wurde optimal fürs eigene Ziel, daraus folgt diese Zeile.
working-condition = B ist { $notation }: P(B)
working-event-and-condition = A ist { $notation }: P(A und B)
working-divide-by-condition = Nur die Würfe in B zählen, also teile durch P(B).
working-chance-given-condition = P({ $event } | B)
working-win-given-condition = P(Sieg | B)
working-tie-given-condition = P(Gleichstand | B)
working-lose-given-condition = P(Niederlage | B)
working-each-given-first-line = Nur die Würfe in B zählen, also ist jede Chance
working-each-given-second-line = die des Ergebnisses zusammen mit B, geteilt durch P(B).
working-other-results-given = Die selteneren Ergebnisse gehen genauso.
working-count-ways = Zähle die möglichen Würfe, alle gleich wahrscheinlich.
working-ways-in-all = Mögliche Fälle
working-ways-succeeding = Günstige Fälle
working-ways-to-each = Fälle je Ergebnis
working-chance-from-ways = Jede Chance ist ihre Fallzahl geteilt durch diese.
working-mean-from-ways = Addiere die Ergebnisse aller Fälle und teile.
working-succeeding-values = Es gelingt, wenn { $notation } gleich { $values } ist.
working-ways-to = Fälle für { $value }
working-other-results = Die übrigen { $count } Ergebnisse gehen genauso.
working-event = { $letter } ist { $notation }: P({ $letter })
working-not-event = nicht { $event }
working-not-events = nicht ({ $events })
working-complement = Das Gegenereignis ist der Rest bis 1.
working-events-add = Sie schließen sich gegenseitig aus, also addieren.
working-at-least-one-event = Mindestens eins tritt ein, außer keins tut es.
working-chance-none = P(keins)
working-already-impossible = Ist die Chance 0, ändern spätere Ereignisse nichts mehr.
working-events-multiply = Jedes ist von den vorigen unabhängig, also multiplizieren.
working-events-depend = Sie sind abhängig, also nimm jedes bedingt auf die vorigen.
working-events-overlap = Sie überschneiden sich, also gilt die Siebformel.
working-overlap-of-two = Addiere beide und zieh das doppelt Gezählte ab.
working-overlap-of-three = Einzelne addieren, Paare abziehen, das Tripel wieder dazu.
working-singles = Einzelne
working-pairs = Paare
working-chance-given-event = P({ $event } | { $earlier })
working-chance-given-earlier = P({ $event } | die vorigen)
working-attacker = A ist { $notation }.
working-defender = D ist { $notation }.
working-attacker-compared =
    { $comparison ->
        [less] A < { $other }
        [at-most] A ≤ { $other }
        [greater] A > { $other }
        [at-least] A ≥ { $other }
        [unequal] A ≠ { $other }
       *[equal] A gleich { $other }
    }
working-add-results = Addiere die Chancen aller Ergebnisse mit { $compared }.
working-chance-attacker-is = P(A ist { $value })
working-each-defence = Nimm für jeden Wert k von D: P(D ist k) · P({ $compared }).
working-term = Term { $value }
working-other-terms = Terme für die übrigen { $count }
working-chance-attacker-other = P(A ist eins der übrigen)
working-cases-add = Die Fälle schließen sich aus, also addieren.
working-ties-likewise = Gleichstand geht genauso, mit A gleich k.
working-ties-won = Bei Gleichstand gewinnt der Angreifer.
working-ties-rerolled = Gleichstand wird wiederholt: Teile durch P(Sieg oder Niederlage).
working-rerolled-endlessly = Ein Würfel fällt bei { $values } immer wieder neu.
working-rerolled-once = Ein Würfel fällt bei { $values } einmal neu.
working-succeeding-faces = Es gelingt, wenn der Würfel auf { $values } endet.
working-dice-combined = Dann wurden { $count } solche Würfel exakt kombiniert.
working-chance-each-face = Bei { $values }: P(Seite)
working-ends-on-other-side = Er endet also auf einer anderen Seite, jede gleich oft.
working-chance-reroll = P(Neuwurf)
working-two-ways-to-a-face = Eine Seite fällt im Neuwurf, oder sie fällt gleich und bleibt.
working-mean-from-faces = Addiere Seiten gleicher Chance und gewichte damit.
working-mean-of-one-die = Erwartungswert eines Würfels
working-simulated = Die Rechnung sprengt das Limit, daher wurde simuliert.
working-samples = Die Zeile wurde { $samples }-mal gewürfelt und ausgezählt.
working-sampling-error = In 99 von 100 Fällen stimmt das auf { $points } Prozentpunkte.
working-no-dice = Hinter diesem Ergebnis steckt kein Würfel, es ist sicher.
working-loop = Für eine Schleife gibt es keinen kurzen Rechenweg.
working-loop-method = Ihre Zustände bilden eine Kette mit Übergangschancen.
working-cards = Für diese Karten gibt es keinen kurzen Rechenweg.
working-cards-method = Wert für Wert wurden die möglichen Kartenauswahlen gezählt.
working-explosion = Für endlose Explosionen gibt es keinen kurzen Rechenweg.
working-explosion-method = Die Chancen folgen aus der unendlichen Reihe jedes Würfels.
working-pool = Für diesen Pool gibt es keinen kurzen Rechenweg.
working-pool-method = Die Würfe wurden nach Augenzahlen gruppiert, nicht aufgezählt.
working-arithmetic = Für diese Zeile gibt es keinen kurzen Rechenweg.
working-arithmetic-method = Die Chancen der Teile wurden kombiniert, Summen per Faltung.
working-divided-by-condition = Dann wurde durch die Chance der Bedingung geteilt.
working-exact = Das Ergebnis ist exakt.
working-exact-with-unlisted = Jede Zahl ist exakt. Sehr seltene Ergebnisse fehlen.
working-bounded = Nicht exakt, aber jede Chance stimmt auf ein Milliardstel.
working-result = { $name }: { $figure }
