working-equation = { $name } { $steps }
working-conclusion = { $name } { $steps } ({ $percent })
working-chance-of = P({ $event })
working-values-run = { $first } à { $last }
working-values-none = rien
working-values-many = une valeur parmi { $count }
working-chance-win = P(victoire)
working-chance-tie = P(égalité)
working-chance-lose = P(défaite)
working-chance-ruled-win = P(la règle fait gagner l'attaquant)
working-chance-ruled-defeat = P(la règle fait gagner le défenseur)
working-chance-ruled-tie = P(encore égalité)
working-chance-ruled-no-winner = P(les deux échouent)
working-chance-success = P(réussite)
working-mean = Moyenne

working-hit-chance = Chaque dé réussit avec la probabilité p
working-miss-chance = Il échoue avec la probabilité q
working-other-counts = On fait de même pour les comptes moins probables.
working-chance-failure = P(échec)
working-at-least-one-hit = Il y a au moins un succès, sauf si tous les dés échouent.
working-chance-no-hits = P(aucun succès)
working-chance-at-least-one = P(au moins un)
working-counts-add = Ces cas sont incompatibles : on les additionne.
working-failing-hits = Échec si le nombre de succès vaut { $values } : moins de cas.
working-succeeding-hits = Réussite si le nombre de succès vaut { $values }.
working-binomial-formula = Par la loi binomiale, P(k) vaut C({ $dice },k)·p^k·q^({ $dice }−k).
working-chance-other-counts = P(autres cas, { $count } en tout)

working-deck = Cartes : { $cards }. Bonnes : { $hits }. Autres : { $misses }. Tirées : { $drawn }.
working-hypergeometric-formula = On choisit les bonnes et les autres, puis on divise par le nombre de mains.
working-at-least-one-card = Au moins une carte est bonne, sauf si aucune ne l'est.
working-count-hands = On compte les mains possibles, toutes équiprobables.
working-count-ways-and-hands = On compte les issues des dés et des cartes, toutes équiprobables.

working-weigh-options =
    { $low ->
        [yes] { $chance ->
            [yes] On calcule la probabilité pour chaque option de { $name }, et on prend la plus basse.
           *[no] On calcule la moyenne pour chaque option de { $name }, et on prend la plus basse.
        }
       *[no] { $chance ->
            [yes] On calcule la probabilité pour chaque option de { $name }, et on prend la plus haute.
           *[no] On calcule la moyenne pour chaque option de { $name }, et on prend la plus haute.
        }
    }
working-later-choices = Chaque valeur suppose les meilleurs choix par la suite.
working-case = P({ $case })
working-name-is = { $name } vaut { $value }
working-option-worth =
    { $taken ->
        [yes] – Avec { $option } (le mieux)
       *[no] – Avec { $option }
    }
working-weigh-cases = On pondère le meilleur de chaque cas par sa probabilité.
working-induction = La stratégie est trouvée à rebours, en partant de la fin.
working-induction-chance = Avant un jet, un état vaut la moyenne de ses suites.
working-induction-choice = Devant un choix, il vaut sa meilleure option.
working-first-choice = Cela donne, pour le premier choix de { $name } :
working-play-followed = Les choix ont visé leur propre objectif, et cette ligne en découle.

working-condition = B est { $notation } : P(B)
working-event-and-condition = A est { $notation } : P(A et B)
working-divide-by-condition = Seuls les jets de B comptent : on divise par P(B).
working-chance-given-condition = P({ $event } sachant B)
working-win-given-condition = P(victoire sachant B)
working-tie-given-condition = P(égalité sachant B)
working-lose-given-condition = P(défaite sachant B)
working-each-given-first-line = Seuls les jets de B comptent : chaque probabilité est
working-each-given-second-line = celle du résultat et de B à la fois, divisée par P(B).
working-other-results-given = On fait de même pour les résultats moins probables.

working-count-ways = On compte les issues des dés, toutes équiprobables.
working-ways-in-all = Issues possibles
working-ways-succeeding = Issues favorables
working-ways-to-each = Issues pour chacun
working-chance-from-ways = Chaque probabilité est son nombre d'issues sur ce total.
working-mean-from-ways = On additionne le résultat de chaque issue, et on divise.
working-succeeding-values = Réussite si { $notation } vaut { $values }.
working-ways-to = Issues donnant { $value }
working-other-results = On fait de même pour les autres résultats ({ $count }).

working-event = { $letter } est { $notation } : P({ $letter })
working-not-event = non { $event }
working-not-events = le contraire de ({ $events })
working-complement = L'événement contraire a ce qui manque pour faire 1.
working-events-add = Ils sont incompatibles (jamais ensemble) : on additionne.
working-at-least-one-event = Au moins un se produit, sauf si aucun ne se produit.
working-chance-none = P(aucun)
working-already-impossible = Une fois la probabilité à 0, la suite n'y change rien.
working-events-multiply = Chacun est indépendant des précédents : on multiplie.
working-events-depend = Ils sont dépendants : on prend chacun sachant les précédents.
working-events-overlap = Ils se recoupent : on applique la formule du crible.
working-overlap-of-two = On additionne les deux, moins ce qui est compté deux fois.
working-overlap-of-three = On ajoute les simples, ôte les paires, rajoute le triplet.
working-singles = Simples
working-pairs = Paires
working-chance-given-event = P({ $event } sachant { $earlier })
working-chance-given-earlier = P({ $event } sachant les précédents)

working-attacker = A est { $notation }.
working-defender = D est { $notation }.
working-attacker-compared =
    { $comparison ->
        [less] A < { $other }
        [at-most] A ≤ { $other }
        [greater] A > { $other }
        [at-least] A ≥ { $other }
        [unequal] A ≠ { $other }
       *[equal] A vaut { $other }
    }
working-add-results = On additionne les probabilités des résultats où { $compared }.
working-chance-attacker-is = P(A vaut { $value })
working-each-defence = Pour chaque valeur k de D, on prend P(D vaut k) · P({ $compared }).
working-term = Terme { $value }
working-other-terms = Autres termes ({ $count })
working-chance-attacker-other = P(A vaut une autre de ces valeurs)
working-cases-add = Les cas sont incompatibles : on les additionne.
working-ties-likewise = On fait de même pour les égalités, avec A égal à k.
working-ties-won = L'égalité profite à l'attaquant.
working-ties-rerolled = À égalité on relance : on divise par P(victoire ou défaite).

working-rerolled-endlessly = Un dé est relancé tant qu'il fait { $values }.
working-rerolled-once = Un dé est relancé une fois s'il fait { $values }.
working-succeeding-faces = Réussite si le dé finit sur { $values }.
working-dice-combined = Les lois de { $count } de ces dés sont ensuite combinées exactement.
working-chance-each-face = Pour { $values }, P(face)
working-ends-on-other-side = Il finit donc sur une autre face, toutes équiprobables.
working-chance-reroll = P(relance)
working-two-ways-to-a-face = Une face sort à la relance, ou sort d'emblée et reste.
working-mean-from-faces = On somme les faces de même probabilité, et on pondère.
working-mean-of-one-die = Moyenne d'un dé

working-simulated = Le calcul dépasse la limite : il a été simulé.
working-samples = La ligne a été lancée { $samples } fois, et les résultats comptés.
working-sampling-error = 99 fois sur 100, l'écart en points ne dépasse pas { $points }.
working-no-dice = Ce résultat ne dépend d'aucun dé : il est certain.
working-loop = Pas de calcul court à montrer pour une boucle.
working-loop-method = Ses états forment une chaîne, avec des probabilités de transition.
working-cards = Pas de calcul court à montrer pour ces cartes.
working-cards-method = Face par face, on a compté les façons de choisir les cartes.
working-explosion = Pas de calcul court à montrer pour des explosions sans fin.
working-explosion-method = Les probabilités viennent de la série infinie de chaque dé.
working-pool = Pas de calcul court à montrer pour cette réserve.
working-pool-method = Les jets ont été groupés par faces, pas listés un à un.
working-arithmetic = Pas de calcul court à montrer pour cette ligne.
working-arithmetic-method = Les lois de ses parties sont combinées, par convolution pour les sommes.
working-divided-by-condition = On a ensuite divisé par la probabilité de la condition.
working-exact = Le résultat est exact.
working-exact-with-unlisted = Chaque valeur est exacte. Les résultats très rares sont omis.
working-bounded = Pas exact, mais chaque probabilité est juste au milliardième.
working-result = { $name } : { $figure }
