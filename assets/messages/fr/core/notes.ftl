note-alternative = Pour { $purpose }, écris `{ $spelling }`.
note-counts-dice = `{ $written }` compte les dés.
note-names-exploding-faces = `{ $written }` indique les faces qui explosent.
note-given-in-label = `{ $written }` fait partie du libellé. Pour en faire une condition, place-le avant le `#`.
note-compares-total = `{ $written }` compare le total.
note-rerolls-once = `{ $written }` relance une seule fois.
note-explodes = `{ $written }` explose.
note-explodes-endlessly = `{ $written }` explose sans fin.
note-strict-sign = `{ $written }` exclut son seuil, car le signe n'est pas collé aux dés.
note-only-highlights = `{ $written }` est un total : `cs` et `cf` ne font que marquer les dés. Pour compter, retire-les, comme dans `5d10>6`.
note-mark-explodes = `{ $written }` fait exploser les dés auxquels il est collé.
note-negative-argument = `{ $written }` donne { $number } à `{ $name }` pour son `{ $parameter }`.
note-compares-first-result = `{ $written }` compare seulement le premier résultat à ce nombre.
note-fixed-target = `{ $written }` est un seuil à atteindre.
note-macro-in-label = `{ $written }` n'est ici qu'un libellé. Pour le lancer, écris `+ { $written }` ou `; { $written }`.
note-idle-choice = `{ $name }` est choisi pour le premier élément, qui ne s'en sert pas, et prend donc sa première option. Mets en premier l'élément concerné.
note-absent-symbol = Aucun dé ici n'a le symbole `"{ $symbol }"`.

note-changes-result = `{ $written }` modifie le résultat, après le jet.
note-game-margin = `{ $written }` oppose le résultat à un nombre.
note-opposed-no-verdict = `{ $written }` est un jet opposé : c’est son résultat qui compte, pas d’atteindre le seuil.
note-game-argument = `{ $written }` donne { $number } pour son `{ $parameter }`.
note-game-refuses = `{ $written }` n'est qu'un libellé. { $reason }.
note-game-move = `{ $written }` n'est qu'un libellé. Lance d'abord, puis appuie sur { $button }.
note-part-of-label = `{ $written }` fait partie du libellé.
note-label-changes-nothing = `{ $written }` n'est qu'un libellé, et ne change rien.
note-game-not-applied = `{ $written }` ne suit aucune règle de `{ $game }`.
note-result-in-label = `{ $written }` n'est qu'un libellé.
note-game-only-label = `{ $written }` n'est ici qu'un libellé, et ne lance pas `{ $game }`.
note-nickname = `{ $written }` est le jeu `{ $game }`.
note-two-readings = `{ $written }` peut se lire de deux façons.
note-read-as-rule = `{ $written }` est lu comme une règle.
note-argument-rolled-once = `{ $written }` est lancé une fois, et ce nombre sert à chaque fois.

note-doubles-one-face = `{ $written }` ne double que les { $face }.

note-advantage-cancels = `{ $written }` et son contraire s'annulent : un seul d20 est lancé.

note-repeats-number = `{ $written }` additionne `{ $times }` fois le nombre { $each }.
note-has-sides =
    `{ $written }` a { $sides } { $sides ->
        [one] face
       *[other] faces
    }.
note-rolls-for-sides = `{ $written }` tire d'abord le nombre de faces.
note-adds-to-total = `{ $written }` ajoute { $number } au total.
note-only-a-tag = Dans `{ $written }`, `[{ $tag }]` n'est qu'une étiquette.
note-only-label = `{ $written }` n'est qu'un libellé.

note-avrae-lone-equals = `{ $written }` compare, alors que dans Avrae c'est un commentaire.
note-avrae-both-ends = `{ $written }` garde les deux extrêmes, même à égalité, là où Avrae garderait moins de dés.
note-foundry-rolls-after-count = `{ $written }` lance des dés qui sont comptés aussi. Foundry ne compte que les dés qui précèdent le décompte.
note-foundry-counts-after-clamp = `{ $written }` compte les dés après leur `min` ou `max`. Foundry les compte tels qu'ils sont tombés.
note-foundry-sort-failures = `{ $written }` trie, et son `f` retire un par dé. Le `sf` de Foundry retire la valeur du dé.
note-foundry-deducts-misses = `{ $written }` retire un pour chaque échec.
note-foundry-ones-negative = `{ $written }` additionne les dés, chaque 1 valant −1.
note-foundry-limit = `{ $written }` prend { $most } pour limite, comme Foundry.
note-foundry-remainder = `{ $written }` n'est jamais négatif, alors qu'il peut l'être dans Foundry.
note-rounds-at-end = `{ $written }` arrondit à l'inférieur à chaque étape, alors que { $dialect } n'arrondit qu'à la fin.
note-keeps-fraction = `{ $written }` arrondit à l'inférieur à chaque étape, alors que { $dialect } garde la fraction.
note-roll20-divides = `{ $written }` divise, car un nombre le suit.
note-roll20-one-total = `{ $written }` est ici un seul total, alors que Roll20 peut regarder chaque dé.
note-roll20-order = `{ $written }` relance et explose dans l'ordre écrit, alors que Roll20 fait les deux à chaque dé qui tombe.
note-roll20-not-equal = `{ $written }` demande si le total est différent de { $face }.
note-roll20-compares-total = `{ $written }` compare le total, alors que Roll20 teste chaque dé.

note-maiden-left-to-right = `{ $written }` se calcule de gauche à droite.
note-maiden-not-private = `{ $written }` ne cache pas un jet ici : c'est le rôle de l'option `secret`.
note-maiden-one-roll = `{ $written }` est un seul jet de { $times } dés.
note-maiden-mark-explodes = `{ $written }` explose ici, mais pas dans Dice Maiden.
note-maiden-signed-die = `{ $written }` est un simple dé avec un signe : l'avantage doit ouvrir le jet.
note-maiden-game-as-modifier = `{ $written }` est ici un modificateur, alors que Dice Maiden y lit un nom de jeu.
note-maiden-alias =
    { $difference ->
        [critical-injury] `{ $written }` ne tire pas la blessure critique que causent deux 6.
        [no-target] `{ $written }` n'a pas de seuil, et ne fait qu'additionner ses d20. Pour des succès, écris `modiphius 12`, avec ton propre nombre.
        [only-damage] `{ $written }` donne les dégâts. Il n'a pas de seuil pour ses d20, que Dice Maiden ajoute comme succès.
        [marvel-die] `{ $written }` peut obtenir un M en relançant le dé Marvel, ce que Dice Maiden compte comme 1.
        [level-beaten] `{ $written }` donne le niveau que bat le d20, alors que Dice Maiden donne le d20.
        [wild-one] `{ $written }` perd un succès sur un 1 au dé libre, comme le dit le manuel de Dice Maiden, contrairement à ses jets.
        [adds-bonus] `{ $written }` ajoute son bonus, que Dice Maiden ignore.
        [all-body] `{ $written }` multiplie tout son BODY, comme le dit le manuel de Dice Maiden, contrairement à ses jets.
        [from-zero] `{ $written }` va de 00 à 99, comme dans le jeu, alors que Dice Maiden va de 1 à 100.
        [degrees] `{ $written }` donne les degrés de réussite contre 10, et ceux d'échec en négatif.
        [total] `{ $written }` donne le total, comme le dit le manuel de Dice Maiden, contrairement à ses jets.
       *[no-verdict] `{ $written }` donne le total, sans verdict.
    }
note-maiden-changes-result = `{ $written }` modifie le résultat, contrairement à Dice Maiden.
note-maiden-no-botches = `{ $written }` n'affiche pas d'échecs critiques ici.
note-maiden-implodes-count = `{ $written }` est sans effet sur un décompte.
note-maiden-cancel-without-failures = `{ $written }` est sans effet sans `f`.
note-maiden-cancel-first = `{ $written }` annule les 1, même si Dice Maiden l'ignore avant `f`.
note-maiden-nearest-dice = `{ $written }` agit sur les dés qui le précèdent, alors que Dice Maiden l'applique aux premiers dés.
note-maiden-separate-counts = `{ $written }` compte chaque série de dés selon sa propre règle, contrairement à Dice Maiden.
note-maiden-arithmetic-on-count = `{ $written }` applique son calcul au décompte, contrairement à Dice Maiden.
note-maiden-every-number = `{ $written }` utilise tous les nombres avant les dés, alors que Dice Maiden ne prend que le premier.
note-maiden-times-zero = `{ $written }` multiplie par 0, ce que Dice Maiden ignore.
note-maiden-rounds-down = `{ $written }` arrondit à l'inférieur même sous 0, alors que Dice Maiden arrondit vers 0.
note-maiden-only-label =
    { $offered ->
        [yes] `{ $written }` n'est ici qu'un libellé.
       *[no] `{ $written }` n'est ici qu'un libellé, contrairement à Dice Maiden.
    }
note-maiden-arithmetic =
    { $offered ->
        [yes] `{ $written }` est ici un calcul.
       *[no] `{ $written }` est ici un calcul, contrairement à Dice Maiden.
    }
note-maiden-negative-roll =
    { $offered ->
        [yes] `{ $written }` est ici un jet négatif.
       *[no] `{ $written }` est ici un jet négatif, contrairement à Dice Maiden.
    }
note-maiden-plain-roll =
    { $offered ->
        [yes] `{ $written }` est ici un jet simple.
       *[no] `{ $written }` est ici un jet simple, contrairement à Dice Maiden.
    }
note-explodes-dice = `{ $written }` fait exploser les dés.
note-maiden-rule-in-label = `{ $written }` n'est ici qu'un libellé, même si Dice Maiden a une telle règle.

note-added = `{ $written }` est ajouté.
note-leaves-out = `{ $written }` exclut { $number }.
note-any-die = `{ $written }` demande si au moins un dé le montre.
note-exactly = `{ $written }` demande exactement { $number }.
note-counts-fives = `{ $written }` compte les 5 et les 6.
note-at-least = `{ $written }` demande au moins { $number }.
note-includes = `{ $written }` inclut { $number }.
note-counts-fives-on-d6s = `{ $written }` compte les 5 et les 6 sur des d6.
note-rolls-d10s = `{ $written }` lance des d10.
note-adds-d6s = `{ $written }` additionne des d6.
note-adds-rolls = `{ $written }` additionne les jets.
note-starts-another-roll = `{ $written }` commence un autre jet.
note-read-as = `{ $written }` est lu comme `{ $notation }`.
note-roll-under = `{ $written }` est un seuil à ne pas dépasser.
note-number-of-dice = `{ $written }` est le nombre de dés.
note-only-part-of-label = `{ $written }` fait seulement partie du libellé.
note-rolls-times = `{ $written }` fait le jet { $times } fois.
note-about-one-term = `{ $written }` ne porte que sur `{ $dice }`.
note-about-each-die = `{ $written }` porte sur chaque dé.
note-counts-eights = `{ $written }` compte les 8 et plus.
note-no-dice = `{ $written }` n'est qu'un nombre : aucun dé n'est lancé.
note-rolled-once = `{ $written }` est lancé une seule fois.
note-unused-number = `{ $written }` ne tient pas compte du { $number } de son libellé.
note-game-in-label = `{ $written }` ne suit aucune règle de `{ $game }`. Pour les appliquer, commence par `{ $game }`.
note-adds-dice-up = `{ $written }` additionne les dés.
note-needs-or-more = `{ $written }` demande { $target } ou plus.
note-divides = `{ $written }` divise.
note-decimal-point = Le point de `{ $written }` compte comme une virgule.
note-no-crit-dice = `{ $written }` n'a pas de dés en plus pour un critique.
note-not-doubled = `{ $written }` n'est pas doublé.
note-only-truth = `{ $written }` est seulement vrai ou faux.
note-label-not-question = `{ $written }` n'est qu'un libellé, et ne fait pas partie de la question.
note-each-try-alone = `{ $written }` prend chaque essai à part.
note-last-term = `{ $written }` ne prend que le dernier terme.
note-leaves-out-tie = `{ $written }` exclut l'égalité.
note-roll-of-game = `{ $written }` est un jet de `{ $game }`.
note-roll-under-d100 = `{ $written }` est un seuil à ne pas dépasser au d100.
note-rolls-d6s = `{ $written }` lance des d6.
note-added-to-d20 = `{ $written }` est ajouté à un d20.
note-adds-to-target = `{ $written }` modifie le seuil.
note-bonus-once = `{ $written }` ajoute son bonus une seule fois.
note-rerolls-endlessly = `{ $written }` relance jusqu'à ce qu'il n'en reste plus.
note-ones-ignored = `{ $written }` compte les dés, et les 1 ne retirent rien.
note-asks-question = `{ $written }` demande si cela sort.
note-sanity-lost = `{ $written }` est la perte de santé mentale en cas de réussite et d'échec.
note-range = `{ $written }` tire un nombre dans cet intervalle.
note-opponent-bonus = `{ $written }` est ajouté à ton propre jet.
note-coin-as-die = `{ $written }` est un 1 sur un d2.
note-counts-totals = `{ $written }` regarde le total de chaque jet, pas ses dés.
note-that-many-cards = `{ $written }` veut dire au moins autant.
note-only-that-hand = `{ $written }` exclut les mains plus fortes.
note-draws-no-cards = `{ $written }` ne tire aucune carte. Pour cela, écris une ligne comme `{ $example }`.
note-decides-nothing = `{ $written }` ne décide rien. Pour la meilleure stratégie, écris les options avec `choose`, comme dans `{ $example }`.
