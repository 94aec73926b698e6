input-no-such-game = Le jeu `{ $name }` n'existe pas.
input-games-listed = `/help games` et `oddsmith games` en donnent la liste.

input-preview-shortened = C'est un aperçu abrégé : il manque une partie de la ligne.
input-preview-shortened-hint = Retape la ligne, sans modifier une suggestion après l'avoir choisie.
input-preview-left = Un bout de suggestion est resté dans cette ligne : rien n'a été fait.
input-preview-left-hint = Efface la `→` et les mots venus avec, puis renvoie la ligne.

input-single-sweep = Une ligne avec `for` a des probabilités, mais ne se lance pas.
input-single-vs = Il faut ici les dés d'un seul camp, sans `vs`.
input-single-words = Il faut ici un nombre, et cette ligne donne des mots.
input-single-several = Il faut ici un seul jet, et cette ligne en fait plusieurs.
input-single-hint = Écris un seul jet, comme `1d20+5` ou `8d6t5`.

input-attacker = Attaquant
input-defender = Défenseur
input-side-words = Ces mots ne peuvent pas se lire comme un seul camp.
input-side-given = Un camp ne peut pas avoir de `given`.
input-side-several = Chaque camp est un seul jet.
input-side-hint = Pour aller plus loin, demande les probabilités d'une ligne entière, avec `vs` dedans.
input-side-vs = Un camp ne peut pas avoir son propre `vs`.
input-side-vs-hint = Donne ce qui précède `vs` comme attaquant, et le reste comme défenseur.
input-sides-two-sweeps = Un seul camp peut avoir un `for`.
input-sides-two-sweeps-hint = Mets-y les deux noms, comme dans `for a in 1..10, b in 1..10`.
input-contest-given = Dans une opposition, un camp ne peut pas avoir de `given`.
input-contest-given-hint = Pour relancer les faces basses, écris par exemple `1d20rr<5`.
input-contest-truth = Une opposition compare deux totaux, et cette ligne ne fait que réussir ou échouer.
input-contest-truth-hint = Retire la comparaison, comme dans `1d20+5`.
input-contest-other-dialect = Les dés adverses sont écrits dans un autre dialecte : un nombre ne peut pas les reprendre.
input-contest-other-dialect-hint = Écris tes dés en clair, comme `{ $number }d6t5`.

input-contest-open-number = `{ $number }` vaut `{ $pool }` si la première réponse est aussi un nombre, et sinon un { $number } fixe. `{ $number } dés` et `DC { $number }` désignent toujours l'un et l'autre.
input-contest-pool = `{ $number }` a été lu comme `{ $pool }`. Un nombre fixe s'écrit `DC { $number }`.
input-contest-negative-pool = `{ $number }` a été lu comme `{ $pool }`.
input-contest-fixed = `{ $number }` a été lu comme un nombre fixe.
input-number-is-pool = `{ $number }` est une réserve de dés, `{ $pool }`.
input-number-is-hits = `{ $number }` est un nombre fixe de succès.
input-number-could-be-pool =
    { $side ->
        [attacker] `{ $number }` est un nombre fixe de succès. Pour une réserve d'autant de dés, écris `{ $pool }`.
       *[defender] `{ $number }` est un seuil à atteindre. Pour une réserve d'autant de dés, écris `{ $pool }`.
    }
input-numbers-are-pools = Deux nombres seuls sont des réserves de d6, avec succès sur 5 ou 6.
input-numbers-are-game = Deux nombres seuls sont des jets du jeu { $game }.
input-label-has-number = « { $label } » n'est qu'un nom, et ne change aucun dé. Pour d'autres dés ou succès, écris la réserve en clair, comme `{ $pool }`.
input-diceless = Aucun camp n'a de dés : rien n'est laissé au hasard. Pour des réserves de d6 avec succès sur 5 ou 6, écris `{ $notation }`.
input-diceless-game = Aucun camp n'a de dés : rien n'est laissé au hasard. Pour des jets du jeu { $game }, écris `{ $notation }`.
input-diceless-purpose = lancer des réserves
input-bare-bonus = Aucun dé lancé : la fiche n'a qu'un nombre. Pour un test, ajoute les dés, comme dans `{ $notation }`.
input-bare-bonus-purpose = ajouter un d20
input-missing-entry = Tu n'as pas de `{ $name } { $label }` : aucun dé n'a été lancé. Tape-les, comme `1d20+{ $name }`, ou ajoute l'entrée avec `/character set`.
