result-read-as = Se lit : { $words }
result-read-as-notation = Se lit `{ $notation }` : { $words }
result-hits = { $count } succès
result-success = Réussite
result-failure = Échec
result-truth-as-number = Une réussite compte pour 1, et un échec pour 0.
result-half = (moitié **{ $half }**)
result-natural-hit = **mais un 20 naturel touche**
result-natural-miss = **mais un 1 naturel rate**
result-attempts =
    Il a fallu { $count } { $count ->
        [one] jet
       *[other] jets
    } pour remplir la condition.
result-did-not-happen = Sans { $name }

result-wins-by = { $name } gagne de { $margin }
result-wins-tie = { $name } gagne à égalité
result-wins-tie-on = { $name } gagne au départage ({ $tie_break })
result-wins-by-failure = { $name } gagne, car { $other } a échoué
result-though-both-fail = { $wins }, malgré un double échec
result-both-fail = Double échec : personne ne gagne
result-tie-both-fail = Égalité, et double échec
result-tie = Égalité
result-tie-rerolled = Égalité : on relance
result-scores = ({ $left } à { $right })
result-side = { $name } : `{ $notation }`
result-sides = { $attacker } contre { $defender }

result-repeat-number = { $number }.
result-repeats-total = Total **{ $total }**
result-repeats-hits = Total des succès **{ $total }**
result-repeats-named-total = Total ({ $name }) **{ $total }**
result-repeats-succeeded = Réussites : **{ $count } sur { $rolls }**
result-repeats-with-naturals = { $summary }, ou **{ $count }** avec les 20 et 1 naturels
result-repeats-named = { $name } : **{ $count } sur { $rolls }**
result-repeats-won = { $name } gagne **{ $count } fois sur { $rolls }**
result-tally = { $text } **×{ $count }**

result-luck-chance = { $name } : { $share } de chances
result-luck-success = { $share } de chances de réussite
result-luck-middling = dans la moyenne
result-luck-top = top { $share }
result-luck-bottom = parmi les { $share } les plus bas

result-natural = { $face } nat.
result-blank-face = vierge
result-hand-total = total { $total }
result-more-dice =
    et { $count } { $count ->
        [one] autre dé
       *[other] autres dés
    }
result-more-rolls =
    et { $count } { $count ->
        [one] autre jet
       *[other] autres jets
    }
result-loop-steps =
    { $count } { $count ->
        [one] étape
       *[other] étapes
    }
