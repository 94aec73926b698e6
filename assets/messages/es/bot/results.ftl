result-read-as = Se lee: { $words }
result-read-as-notation = Se lee como `{ $notation }`: { $words }
result-hits =
    { $count ->
        [1] { $count } éxito
       *[other] { $count } éxitos
    }
result-success = Éxito
result-failure = Fallo
result-truth-as-number = Un éxito vale 1, y un fallo 0.
result-half = (mitad **{ $half }**)
result-natural-hit = **pero un 20 natural acierta**
result-natural-miss = **pero un 1 natural falla**
result-attempts =
    { $count ->
        [one] Hizo falta { $count } tirada para cumplir la condición.
       *[other] Hicieron falta { $count } tiradas para cumplir la condición.
    }
result-did-not-happen = Sin { $name }

result-wins-by = { $name } gana por { $margin }
result-wins-tie = { $name } gana el empate
result-wins-tie-on = { $name } gana el empate por { $tie_break }
result-wins-by-failure = { $name } gana, porque { $other } falló
result-though-both-fail = { $wins }, aunque fallan ambos
result-both-fail = Fallan ambos, y no gana nadie
result-tie-both-fail = Empate, y fallan ambos
result-tie = Empate
result-tie-rerolled = Empate: se vuelve a tirar
result-scores = ({ $left } a { $right })
result-side = { $name }: `{ $notation }`
result-sides = { $attacker } vs { $defender }

result-repeat-number = { $number }.
result-repeats-total = Total **{ $total }**
result-repeats-hits = Total de éxitos **{ $total }**
result-repeats-named-total = Total de { $name } **{ $total }**
result-repeats-succeeded = **{ $count } de { $rolls }** con éxito
result-repeats-with-naturals = { $summary }, o **{ $count }** con los 20 y 1 naturales
result-repeats-named = { $name }: **{ $count } de { $rolls }**
result-repeats-won = { $name } ganó **{ $count } de { $rolls }**
result-tally = { $text } **×{ $count }**

result-luck-chance = { $share } de prob. de { $name }
result-luck-success = { $share } de prob. de éxito
result-luck-middling = normal
result-luck-top = en el { $share } más alto
result-luck-bottom = en el { $share } más bajo

result-natural = { $face } natural
result-blank-face = en blanco
result-hand-total = total { $total }
result-more-dice =
    { $count ->
        [one] y { $count } dado más
       *[other] y { $count } dados más
    }
result-more-rolls =
    { $count ->
        [one] y { $count } tirada más
       *[other] y { $count } tiradas más
    }
result-loop-steps =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
