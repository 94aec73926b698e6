result-read-as = Gelesen als: { $words }
result-read-as-notation = Gelesen als `{ $notation }`: { $words }
result-hits =
    { $count ->
        [1] { $count } Erfolg
       *[other] { $count } Erfolge
    }
result-success = Erfolg
result-failure = Fehlschlag
result-truth-as-number = Ein Erfolg zählt als 1, ein Fehlschlag als 0.
result-half = (Hälfte **{ $half }**)
result-natural-hit = **aber eine natürliche 20 trifft**
result-natural-miss = **aber eine natürliche 1 verfehlt**
result-attempts =
    Die Bedingung traf nach { $count } { $count ->
        [one] Wurf
       *[other] Würfen
    } zu.
result-did-not-happen = { $name }: nein
result-wins-by = { $name } gewinnt mit { $margin } Vorsprung
result-wins-tie = { $name } gewinnt den Gleichstand
result-wins-tie-on = { $name } gewinnt den Gleichstand ({ $tie_break })
result-wins-by-failure = { $name } gewinnt, da { $other } scheitert
result-though-both-fail = { $wins }, obwohl beide scheitern
result-both-fail = Beide scheitern, niemand gewinnt
result-tie-both-fail = Gleichstand, und beide scheitern
result-tie = Gleichstand
result-tie-rerolled = Gleichstand, also noch mal
result-scores = ({ $left } zu { $right })
result-side = { $name }: `{ $notation }`
result-sides = { $attacker } gegen { $defender }
result-repeat-number = { $number }.
result-repeats-total = Summe **{ $total }**
result-repeats-hits = Erfolge gesamt **{ $total }**
result-repeats-named-total = { $name } gesamt **{ $total }**
result-repeats-succeeded = **{ $count } von { $rolls }** gelungen
result-repeats-with-naturals = { $summary }, oder **{ $count }** mit natürlichen 20en und 1en
result-repeats-named = { $name }: **{ $count } von { $rolls }**
result-repeats-won = { $name } gewinnt **{ $count } von { $rolls }**
result-tally = { $text } **×{ $count }**
result-luck-chance = { $share } Chance auf „{ $name }“
result-luck-success = { $share } Erfolgschance
result-luck-middling = Mittelfeld
result-luck-top = obere { $share }
result-luck-bottom = untere { $share }
result-natural = nat. { $face }
result-blank-face = leer
result-hand-total = Summe { $total }
result-more-dice = und noch { $count } Würfel
result-more-rolls =
    und noch { $count } { $count ->
        [one] Wurf
       *[other] Würfe
    }
result-loop-steps =
    { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    }
