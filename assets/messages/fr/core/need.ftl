need-unsteady = La probabilité ne varie pas régulièrement : elle est trop basse pour { $name } = { $value }.
need-search-stops = La recherche s'arrête à 1 000 : une valeur plus grande peut aussi convenir.
need-values-skipped = Essayer chaque { $name } de { $low } à { $high } dépasse la limite de calcul : des valeurs ont été sautées.
need-too-close = Pour { $name } = { $value }, la probabilité est trop proche de l'objectif pour savoir de quel côté elle tombe.
need-under-one-percent = La probabilité est en pourcentage : ceci fait moins de 1 %. Pour trois fois sur quatre, indique 75.

need-bad-chance = La probabilité doit aller de 0 à 100.
need-bad-chance-hint = Donne-la en pourcentage, comme `75`.
need-no-free-name = Cette ligne n'a pas d'inconnue à trouver.
need-no-free-name-hint = Mets une lettre à la place du nombre cherché, comme dans `Nd6>=5 >= 3` ou `1d20+b >= 15`.
need-has-sweep = Une recherche essaie elle-même les valeurs : elle ne peut pas avoir de balayage.
need-has-sweep-hint = Retire le `for`, ou demande les probabilités de la ligne pour voir tout le tableau.
need-several-items = Une recherche porte sur un seul élément à la fois.
need-several-items-hint = Gardes-en un, ou relie-les par `and` ou `or`.
need-not-a-question = Ceci ne réussit ni n'échoue : il n'y a pas de probabilité à atteindre.
need-not-a-question-hint = Précise ce qui compte comme une réussite, comme dans `Nd6 >= 20` ou `Nd6>=5 vs 8d6>=5`.
need-two-names = `{ $first }` et `{ $second }` sont deux inconnues, et une recherche n'en trouve qu'une.
need-two-names-hint = Remplace l'une par un nombre, ou commence par `let { $second } = 3;`.
need-value-past-limit = La recherche a dû essayer { $name } = { $value }. { $error }
need-value-past-limit-hint = Prends des dés moins nombreux ou plus petits.
