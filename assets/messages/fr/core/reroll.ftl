reroll-advice-grouped = { $dice } ({ $group })
reroll-advice-group = groupe { $number }

reroll-advice-thresholds-past-limit = Essayer aussi chaque seuil dépasse la limite de calcul.
reroll-advice-plays-for-chance =
    { $ties_succeed ->
        [yes] Ce conseil vise les chances que le camp de gauche égale ou batte celui de droite, pas la marge.
       *[no] Ce conseil vise les chances que le camp de gauche batte celui de droite, pas la marge.
    }
reroll-advice-opposing-dice = Tu ne peux pas relancer les dés adverses. S'ils sont déjà lancés, écris leur résultat sous forme de nombre.
reroll-advice-later-dice = Les autres dés qu'entraîne ce jet sont lancés après ton choix.
reroll-advice-keeps-better = Ces chiffres retiennent le nouveau jet. Avec « { $name } », tu gardes le meilleur : le gain peut être plus grand.
reroll-advice-limit-ignored = « { $name } » relance tous les dés possibles : `limit` ne s'applique pas.
reroll-advice-rounds-capped =
    { $most ->
        [one] « { $name } » ne peut servir qu'une fois par jet.
       *[other] « { $name } » ne peut servir que { $most } fois par jet.
    }

reroll-advice-too-many-dice = Le conseil de relance couvre au plus 1 000 dés en 40 termes, de 10 000 faces au plus.
reroll-advice-too-many-dice-hint = Prends des dés moins nombreux ou plus petits.
reroll-advice-past-limit = La meilleure stratégie pour ces dés dépasse la limite de calcul d'une commande, qui est d'environ une seconde.
reroll-advice-past-limit-hint = Réduis les dés, les faces ou les tours, ou donne `have` et une `limit`. Un simple total ou décompte sans limite peut être bien plus grand.
reroll-advice-inexact = La meilleure stratégie avec ces dés explosifs ne peut pas être calculée exactement dans la limite de calcul.
reroll-advice-inexact-hint = Vise un seuil fixe, comme `>= 12`, avec moins de dés. Si tu en gardes ou en retires, fais-les exploser avec `!!`.
reroll-advice-has-sweep = Le conseil de relance n'accepte pas de balayage.
reroll-advice-has-sweep-hint = Retire le `for`, et remplace son nom par un nombre.
reroll-advice-has-given = Le conseil de relance n'accepte pas `given`.
reroll-advice-has-given-hint = Retire-le. Les dés déjà lancés vont dans `have`.
reroll-advice-several-items = Le conseil de relance porte sur un seul élément à la fois.
reroll-advice-several-items-hint = Ne garde que celui qui compte.
reroll-advice-repeated = Le conseil de relance porte sur un seul jet à la fois.
reroll-advice-repeated-hint = Retire la répétition au début.
reroll-advice-text = Un texte ne dit pas quel résultat est le meilleur.
reroll-advice-text-hint = Donne un nombre à augmenter, comme `4d6`, ou un objectif, comme `4d6 >= 19`.
reroll-advice-choice = Le conseil de relance n'accepte pas `choose`.
reroll-advice-choice-hint = Écris à la place l'option choisie, ou demande les probabilités de la ligne pour voir sa meilleure stratégie.
reroll-advice-cards = Le conseil de relance porte sur des dés, et ceci tire des cartes.
reroll-advice-cards-hint = Pour évaluer un nouveau tirage, écris-le avec `choose` et demande les probabilités.
reroll-advice-looped = Le conseil de relance porte sur des dés lancés une seule fois.
reroll-advice-looped-hint = Écris-les en clair, comme `4d6`, hors de tout `repeat` ou `loop`.
reroll-advice-already-rerolls = Le conseil de relance ne sait pas suivre la façon dont ces dés se relancent ou explosent déjà.
reroll-advice-already-rerolls-hint = Utilise un seul `ro` ou `rr`, ou `!` sur la face la plus haute, avant tout autre modificateur.
reroll-advice-explodes = Pour des dés explosifs, le conseil demande leurs faces dans `have`, et ne couvre qu'un tour.
reroll-advice-no-dice = Il n'y a aucun dé à relancer.
reroll-advice-no-dice-hint = Donne des dés, comme `4d6` ou `4d6 >= 19`.
reroll-advice-game-dice = Le conseil de relance ne sait pas suivre la façon dont `{ $game }` relance ici.
reroll-advice-game-dice-hint = Écris en clair les dés que tu peux relancer, comme `5d10t6`.
reroll-advice-two-calls = « { $name } » vaut pour un seul jet d'un jeu, et cette ligne en a plusieurs.
reroll-advice-two-calls-hint = Garde un seul appel, ou mets celui de l'adversaire après `vs`.
reroll-advice-opposed = Les règles ne permettent pas « { $name } » dans un jet opposé.
reroll-advice-opposed-hint = Pose la question pour le jet d'un seul camp.
reroll-advice-barred = Avec ces options, les règles ne permettent pas « { $name } », ou le jet en a déjà profité.
reroll-advice-barred-hint = Donne le jet simple, tel qu'il est avant toute dépense.
reroll-advice-not-for = Le conseil de relance ne sait pas ce que « { $name } » fait à `{ $result }`.
reroll-advice-not-for-hint = Ne vise que `{ $first }`.

reroll-advice-negative-limit = `limit` ne peut pas être négatif.
reroll-advice-negative-limit-hint = Donne le maximum de dés à relancer par tour, ou omets-le pour tous les permettre.
reroll-advice-negative-rounds = `rerolls` ne peut pas être négatif.
reroll-advice-negative-rounds-hint = Donne le nombre de tours après le premier jet, ou omets-le pour un seul.
reroll-advice-too-many-rounds = Il peut y avoir au plus 100 tours de relance.
reroll-advice-too-many-rounds-hint = Baisse `rerolls`.
reroll-advice-have-not-numbers = `have` n'accepte que des nombres entiers.
reroll-advice-have-wrong-count =
    `have` liste { $listed } { $listed ->
        [one] dé
       *[other] dés
    }, mais la ligne en lance { $rolled }.
reroll-advice-have-wrong-face = `have` contient { $value }, qui n'est pas une face de ces dés.
reroll-advice-have-wrong-die = `have` donne { $value } pour { $die }, qui n'a pas cette face.
reroll-advice-have-unexploded = `have` contient { $value }, qui explose.
reroll-advice-have-hint = Liste la face de chaque dé tel qu'il est tombé, même retiré, comme `{ $example }`.
reroll-advice-have-order-hint = Liste toutes les faces dans l'ordre { $order }, comme `{ $example }`.
reroll-advice-have-total-hint = Pour un dé qui a explosé, donne son total : { $total } pour { $first } puis { $then }.
