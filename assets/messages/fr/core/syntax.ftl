syntax-no-sides =
    Un dé ne peut pas avoir { $sides } { $sides ->
        [one] face
       *[other] faces
    }.
syntax-no-sides-hint = Donne-lui-en au moins une, comme dans `d6`, ou `d(max(1, n))` pour une taille calculée.
syntax-faces-backwards = Les faces `{ $first }..{ $last }` sont à l'envers.
syntax-write-range = Écris `{ $last }..{ $first }`.
syntax-too-many-sides = Un dé peut avoir au plus 1 000 000 000 de faces.
syntax-too-many-sides-hint = Prends un dé plus petit.
syntax-unique-repeated-face = `u` exige un dé dont toutes les faces sont différentes.
syntax-unique-repeated-face-hint = Ne liste chaque face qu'une fois.
syntax-unique-too-many =
    { $dice } dés ne peuvent pas être tous différents avec { $sides } { $sides ->
        [one] face
       *[other] faces
    }.
syntax-unique-too-many-hint = Lance moins de dés, ou retire le `u`.
syntax-sides-need-brackets = Un nom qui donne le nombre de faces se met entre parenthèses.
syntax-sides-need-brackets-hint = Écris `{ $count }d({ $word })`.
syntax-wanted-sides = le nombre de faces
syntax-sides-form = Écris par exemple `4d6`, ou `2d(n)` pour un nom.
syntax-no-faces = Il faut au moins une face à un dé.
syntax-mixed-faces = Si une face a un nombre, il en faut un à toutes.
syntax-mixed-faces-hint = Mets un nombre avant les symboles, comme dans `d{"{"}1, 2, 0 "skull"{"}"}`.
syntax-faces-form = Écris par exemple `d{"{"}1,1,2{"}"}` ou `d{"{"}"hit", ""{"}"}`.

syntax-endless-reroll = Toutes les faces de ce dé sont relancées : le jet n'en finirait pas.
syntax-endless-explosion = Toutes les faces de ce dé explosent : le jet n'en finirait pas.
syntax-endless-hint = Laisse au moins une face hors du test, ou utilise `{ $once }` pour ne le faire qu'une fois.
syntax-wanted-number = un nombre
syntax-test-form = Écris le test comme `>=5`, `>=t` ou `>=(1d6)`.
syntax-one-symbol = Un test porte sur un seul symbole.
syntax-one-symbol-hint = Compte chaque symbole à part, puis additionne.
syntax-decimal-face = Les dés donnent des nombres entiers.
syntax-decimal-face-hint = Retire les décimales.
syntax-double-without-count = `ds` compte des dés en double, et il n'y a pas de décompte ici.
syntax-double-without-count-hint = Précise aussi ce qui est un succès, comme dans `7d10cs>=7ds10`. Pour un libellé, mets `#` devant.
syntax-failure-without-count = `f` retire des dés d'un décompte, et il n'y en a pas ici.
syntax-failure-without-count-hint = Précise aussi ce qui est un succès, comme dans `{ $example }`.
syntax-not-a-modifier = `{ $piece }` n'est pas un modificateur.
syntax-modifier-needs-number = Il lui faut un nombre, comme dans `{ $letters }3`.
syntax-common-modifiers = Les plus courants sont `kh`, `kl`, `ro`, `!` et `cs`. Pour un libellé, mets une espace devant.
syntax-deduction-without-count = `df` retire des dés d'un décompte, et aucun décompte de succès ne le précède.
syntax-deduction-without-count-hint = Précise d'abord ce qui est un succès, comme dans `6d10cs>=6df1`.
syntax-repeated-test = Ces dés ont déjà un tel test.
syntax-repeated-test-hint = Pour compter une face en double, utilise `ds`, comme dans `8d10cs>=7ds10`.
syntax-unique-on-group = `u` s'applique à des dés, pas à un groupe.
syntax-unique-on-group-hint = Mets-le juste après des dés de même taille, comme dans `3d12u`.
syntax-unique-with-test = `u` ne prend pas de test ici : tous les dés sont différents.
syntax-unique-with-test-hint = Pour compter de tels dés, écris par exemple `count(3d12u, >7)`.
syntax-unique-too-late = `u` ne distingue que le premier lancer : il se place avant ce modificateur.
syntax-two-readings = `{ $written }` peut se lire de deux façons.
syntax-subtract-afterwards = Pour soustraire ensuite, écris `{ $fix }`.
syntax-name-becomes-label = `{ $word }` deviendrait ici un libellé.
syntax-name-becomes-label-hint = Mets un nom entre parenthèses, comme dans `{ $letters }({ $word })`. Pour un libellé, mets `#` devant.
syntax-drops-too-many =
    Ici, `d{ $number }` retirerait { $number } { $number ->
        [one] dé
       *[other] dés
    }.
syntax-drops-too-many-hint = Pour ajouter un dé, écris `{ $pool } + d{ $number }`. Pour en retirer, écris `dl{ $number }`.
syntax-several-readings = `{ $written }` peut se lire de plusieurs façons.
syntax-no-exploding-face = `{ $written }` ne désigne aucune face qui explose.
syntax-count-or-total-hint = Écris `{ $count }` pour compter les dés, ou `{ $total }` pour comparer le total.
syntax-list-exploding-faces = Pour dire quelles faces explosent, liste-les : `{ $faces }`.
syntax-count-or-total = Cela peut compter les dés ou comparer leur total.

syntax-spelling-case = La graphie `{ $text }` doit être en minuscules, sauf `N` puis `M`, qui représentent des nombres, ou un seul `DICE`, qui représente un jet.
syntax-spelling-spaces = La graphie `{ $text }` est vide, ou a une espace en trop.
syntax-spelling-punctuation = La graphie `{ $text }` ne peut contenir ni `;`, ni `#`, ni virgule, ni accent grave.
syntax-spelling-only-numbers = La graphie `{ $text }` ne peut pas se limiter à des nombres.
syntax-meaning-unknown-parameter = Le sens `{ $text }` cite `{ $name }`, qui n'est pas un paramètre.
syntax-meaning-not-truth = Le sens `{ $text }` doit donner `true` ou `false`.
syntax-meaning-missing-number = Le sens `{ $text }` utilise `{ $value }`, qui manque à une graphie.
syntax-meaning-not-number = Le sens `{ $text }` doit donner un nombre, `N` ou `M`, comme dans `limit: N`.
syntax-meaning-unnamed = Le sens `{ $text }` doit nommer le paramètre qu'il modifie.
syntax-meaning-out-of-range = Le sens `{ $text }` sort des bornes du paramètre.

syntax-sweep-in-macro = Une macro ne peut pas contenir de balayage.
syntax-sweep-in-macro-hint = Fais de `{ $name }` un paramètre, et balaie lors de l'appel, comme dans `ma_macro({ $name }) for { $name } in 1..10`.
syntax-expected = Il faudrait ici { $wanted }, et non { $found }.
syntax-stops-early = La ligne s'arrête là où il faudrait { $wanted }.
syntax-close-bracket = Ferme avec `{ $bracket }`.
syntax-too-deep = Une ligne peut avoir au plus 64 niveaux d'imbrication.
syntax-too-deep-hint = Retire des parenthèses, ou nomme les parties internes avec `let`.
syntax-number-too-large = Ce nombre est trop grand.
syntax-number-too-large-hint = Les nombres vont jusqu'à 9 223 372 036 854 775 807.
syntax-found-backtick = un accent grave
syntax-found-invisible = le caractère invisible U+{ $code }
syntax-swept-and-set = `{ $name }` est balayé : il ne peut pas aussi être défini ici.
syntax-swept-and-set-hint = Retire ce `let`, ou donne-lui un autre nom.
syntax-second-given = Une ligne ne peut avoir qu'un `given`.
syntax-second-given-hint = Relie les conditions par `and`.
syntax-too-many-items = Une ligne peut avoir au plus 20 éléments.
syntax-too-many-items-hint = Fais-en deux commandes, ou répète un élément avec `6x`.
syntax-nothing-after-let = Indique quoi calculer, comme dans `…; { $name }`.
syntax-type-some-dice = Tape des dés, comme `1d20+5` ou `4d6kh3`.
syntax-nothing-to-roll = Il n'y a rien à lancer.
syntax-repeats-range = Un élément peut être répété de 1 à 100 fois.
syntax-repeats-range-hint = Pour multiplier, utilise `*`.
syntax-let-form = Écris `let { $name } = 1d20`.
syntax-end-let = Termine chaque `let` par `;`, comme dans `(let a = d6; a*a)`.
syntax-given-in-brackets = `given` ne peut pas être entre parenthèses.
syntax-given-in-brackets-hint = Mets-le après l'élément, comme dans `let a = 3d6; a given a > 10`.
syntax-too-long = Une ligne peut faire au plus 1 000 caractères.
syntax-too-long-hint = Raccourcis-la, ou fais-en deux commandes.
syntax-too-many-words = Cette ligne a trop de mots à convertir en notation.
syntax-too-many-words-hint = Fais-en deux commandes, ou écris-en davantage en notation.
syntax-only-notation = Seule la notation est permise ici.
syntax-three-sides = `vs` n'a que deux camps.
syntax-three-sides-hint = Fais un élément par opposition, comme dans `2d6 vs 1d12; 2d6 vs 3d4`.
syntax-chained-comparison = Les comparaisons ne s'enchaînent pas.
syntax-write = Écris `{ $notation }`.
syntax-use-range = Utilise un intervalle, comme dans `1d6 in 2..3`, ou relie deux comparaisons par `and`.
syntax-membership-form = Écris un intervalle ou un ensemble, comme `in 4..6` ou `in {"{"}2, 4, 6{"}"}`.
syntax-unclosed-quote = Ce texte n'a pas de guillemet fermant.
syntax-unclosed-quote-hint = Termine-le par `"`.
syntax-wanted-value = un nombre ou des dés
syntax-value-form = Écris par exemple `1d20+5`. Pour un libellé, mets `#` devant.
syntax-if-form = Écris par exemple `if 1d20 >= 15 then 2d6 else 0`.
syntax-loop-form = Écris par exemple `loop pv = 30, n = 0 until pv <= 0 do (pv = pv - 2d6, n = n + 1) then n`.
syntax-wanted-name = un nom
syntax-not-loop-name = `{ $name }` n'est pas un des noms de cette boucle.
syntax-not-loop-name-hint = Donne-lui une valeur de départ après `loop`, comme dans `loop { $name } = 0`.
syntax-too-few-arguments = `{ $name }` n'a pas assez d'arguments.
syntax-too-many-arguments = `{ $name }` a trop d'arguments.
syntax-write-like = Écris par exemple `{ $example }`.

syntax-sweep-names = Un balayage peut faire varier au plus deux noms.
syntax-sweep-names-hint = Fixe les autres avec `let`.
syntax-range-backwards = Cet intervalle est à l'envers.
syntax-sweep-cells = Un balayage peut avoir au plus 2 500 cases.
syntax-sweep-cells-hint = Prends un intervalle plus court, ou choisis des valeurs, comme `{"{"}10, 20, 50{"}"}`.

syntax-name-form = Un nom commence par une lettre, comme dans `let attaque = 1d20`.
syntax-reserved-name = `{ $word }` fait partie de la notation, et ne peut pas être un nom.
syntax-reserved-name-hint = Choisis-en un autre, comme `mon_{ $name }`.
syntax-repeated-name = `{ $name }` est donné deux fois.
syntax-repeated-name-hint = Ne donne chaque nom qu'une fois.
syntax-calls-itself = `{ $name }` ne peut pas faire appel à `{ $name }`.
syntax-calls-itself-hint = Utilise `loop` pour répéter une étape.
syntax-needs-brackets = Il faut des parenthèses à `{ $name }`.
syntax-say-dice = Précise les dés, comme `1d20+5`, ou enregistre ce nom comme macro.
syntax-name-a-sheet = Avant le point, nomme un personnage ou un combattant, avec `_` pour une espace, comme dans `gobelin_3.hp`.
syntax-define-name = Écris un nombre, ou définis-le d'abord avec `let { $name } = 3;`. Pour un libellé, mets `#` devant.
syntax-unknown-name = `{ $name }` n'est pas un nom connu.
syntax-heading-form = Écris un seul mot, avec ses paramètres entre parenthèses, comme `attaque_sournoise` ou `frappe(niveau)`.
syntax-too-many-parameters = Une macro peut avoir au plus 10 paramètres.
syntax-too-many-parameters-hint = Enregistre les nombres qui changent peu dans leurs propres macros.
syntax-wanted-end-of-name = la fin du nom
syntax-name-too-long = Un nom peut faire au plus 32 caractères.
syntax-name-too-long-hint = Raccourcis-le.
syntax-script-form = Commence chaque ligne par `let`, et mets entre parenthèses une valeur qui tient sur plusieurs lignes.
syntax-let-too-long = Un `let` peut faire au plus 1 000 caractères.
syntax-let-too-long-hint = Découpe-le en plusieurs.
syntax-not-a-name = `{ $text }` ne peut pas être un nom.
syntax-not-a-name-hint = Un nom commence par une lettre, et ne contient que des lettres, des chiffres et `_`.

syntax-arguments-need-brackets = Ici, ses arguments vont entre parenthèses, comme dans `{ $call }`.
syntax-missing-argument = Il faut à `{ $name }` une valeur pour `{ $parameter }`.
syntax-wanted-plain-number = un simple nombre
syntax-plain-number-form = Pour tout le reste, il faut des parenthèses, comme dans `sr5(12, edge: 1d6)`.
syntax-macro-parameters-only = Un jet enregistré ne prend que ses propres paramètres.
syntax-oppose-form = Pour un jet opposé, mets `vs` juste après le premier appel.
syntax-argument-once = Donne chaque argument une seule fois, juste après son appel.
syntax-give-text = Après `{ $name }`, tape { $values }.
syntax-give-number = Donne-lui un nombre, comme dans `{ $name } 1`.
syntax-call-too-long = Cet appel a trop de mots à lire.
syntax-call-too-long-hint = Mets ses arguments entre parenthèses, comme dans `sr5(12, limit: 5)`.

syntax-needs-d20 = `{ $word }` a besoin d'un `1d20`.
syntax-game-advantage = Dans un jeu qui a l'avantage, il se place juste après l'appel, comme dans `dnd_check 5 adv`.
syntax-other-dice-advantage = Pour d'autres dés, lances-en deux et gardes-en un : `2d12kh1` ou `2d12kl1`.

syntax-mark-label = Si cela fait partie du libellé, mets `#` avant celui-ci.
syntax-sweep-form = Il se place tout à la fin, avec de simples nombres : `for n in 1..30` ou `for n in {"{"}4,6,8{"}"}`.
syntax-unread-sweep = Ce balayage est illisible.
syntax-dice-in-label-hint = Pour les ajouter, écris `+ { $piece }` avant le libellé ; pour les lancer à part, `; { $piece }`.
syntax-dice-in-label = Les dés `{ $piece }` ne seraient pas lancés.
syntax-label-last = Mets le libellé après toute la notation, comme dans `1d20+5 dc 15 sauvegarde`.
syntax-rule-not-applied = `{ $piece }` ne peut pas s'appliquer dans ce jeu.
syntax-lost-in-label = `{ $piece }` se perdrait dans le libellé.
syntax-modifier-in-label-hint = Un modificateur se place juste après ses dés, comme dans `2d20kh1+5`.
syntax-modifier-in-label = `{ $piece }` n'a ici aucun dé à modifier.
syntax-unopened-bracket = Retire ce signe, ou ouvre la parenthèse plus tôt.
syntax-unclosed-tag = Ferme une étiquette par `]`, comme dans `2d6[feu]`.
syntax-unexpected-comma = Sépare les éléments par `;`. Écris les nombres sans virgule, et les décimales avec un point.
syntax-unexpected-bang = `!` se place juste après les dés, comme dans `3d6!`. Pour un libellé, utilise `#`.
syntax-unexpected-modifier = Un modificateur se place juste après des dés ou un groupe, comme dans `{"{"}2d6+1d8{"}"}kh2`. Pour multiplier, utilise `*`.
syntax-unexpected-value = Mets devant `+` ou un autre opérateur, `;` pour un jet à part, ou `#` pour un libellé.
syntax-remove-it = Retire-le.
syntax-unexpected = Je ne m'attendais pas à trouver { $found } ici.

syntax-repeat-or-multiply = `{ $piece }` peut répéter le jet ou le multiplier.

syntax-unjoinable-rerolls = Ces relances ne peuvent pas être réunies en un seul test.
syntax-unjoinable-rerolls-hint = Donne un nombre à chaque `r`, comme dans `r1r2`.
syntax-face-or-subtract = Écris `{ $letter }={ $digits }` pour cette face, ou `{ $letter }h1{ $digits }` pour soustraire ensuite.
syntax-avrae-one-choice = Avrae lit `{ $written }` comme une seule sélection de dés, ce qui ne peut pas s'écrire ici.
syntax-avrae-one-choice-hint = Pour les appliquer l'un après l'autre, sépare-les par une espace.
syntax-foundry-limit-range = Une limite de relances ou d'explosions va de 1 à 100.
syntax-foundry-limit-too-late = Une relance limitée doit venir juste après ses dés.

syntax-maiden-private-macro = Une macro ne peut pas rendre un jet privé.
syntax-maiden-private-macro-hint = Retire cela, et appelle la macro avec l'option `secret`.
syntax-maiden-write-secret = Ici, écris `{ $here }`, et cache le jet avec l'option `secret`.
syntax-maiden-write = Ici, écris `{ $here }`.
syntax-maiden-spelling = C'est la syntaxe de Dice Maiden (le dialecte `maiden`).
syntax-maiden-repeats = `{ $alias }` se répète déjà.
syntax-maiden-repeats-hint = Écris `{ $alias }` seul.
syntax-maiden-modifies-game = `{ $text }` ne peut pas modifier les dés d'un jeu.
syntax-maiden-modifies-game-hint = Retire-le, ou écris les dés à la place du jeu.
syntax-maiden-drops-all = Ici, `{ $text }` retirerait tous les dés.
syntax-maiden-drops-all-hint = Pour ajouter un dé, écris `+ { $text }`.
syntax-maiden-divides-by-zero = Cela divise chaque dé par zéro.
syntax-maiden-divides-by-zero-hint = Divise par 1 ou plus.
syntax-maiden-implodes-late = `{ $text }` ne peut pas suivre une explosion puis une relance.
syntax-maiden-implodes-late-hint = Mets-le avant.

syntax-already-question = `{ $written }` porte sur un nombre, et `{ $question }` est déjà une question.
syntax-already-question-hint = Pose une seule question, ou relies-en deux par `et` ou `ou`, comme dans `un double ou 7 sur 2d6`.
syntax-no-separate-dice = `{ $asked }` porte sur des dés séparés, ce que `{ $dice }` ne donne pas.
syntax-no-separate-dice-hint = Pose la question sur des dés simples, comme dans `deux 6 sur 5d6`.
syntax-no-d20 = `{ $asked }` porte sur un d20, et il n'y en a pas ici.
syntax-no-d20-hint = Précise la face, comme dans `au moins un 6 sur 4d6`.
syntax-no-threshold = Pour `{ $asked }`, il faut savoir quelles faces sont des succès.
syntax-no-threshold-hint = Précise-le après les dés, comme dans `3 succès avec 7d10 succès sur 8+`.
syntax-keep-or-sided = Écris `{ $kept }` pour lancer et garder, ou `{ $sided }` pour des dés à { $sides } faces.
syntax-no-dice-before = `{ $written }` n'est précédé d'aucun dé sur lequel agir.
syntax-which-dice = `{ $written }` peut porter sur n'importe lesquels de ces dés.
syntax-words-after-dice = Mets-le juste après ses dés, comme dans `4d6 retire le pire + 2`.
syntax-question-without-dice = Cette question ne dit pas ce qu'on lance.
syntax-question-without-dice-hint = Ajoute les dés, comme dans `15+ sur d20+5`.
syntax-unread-question = Cette question n'a pas été comprise.
syntax-unread-question-hint = Demande par exemple `au moins un 6 sur 4d6`, `15+ sur d20+5` ou `un double sur 2d6`.

syntax-deck-as-number = Un paquet n'a pas de valeur tant qu'on n'y tire rien.
syntax-deck-as-number-hint = Écris `draw(1, { $deck })`.
syntax-unread-cards = Cette ligne sur des cartes n'a pas été comprise.
syntax-unread-cards-hint = Demande par exemple `2 as en 5 cartes` ou `couleur au poker`, ou utilise `draw`, comme dans `{ $example }`.
syntax-unread-decision = Cette ligne ne dit pas ce que lancerait chaque option.
syntax-unread-decision-hint = Écris les options avec `choose`, et les probabilités donnent la meilleure stratégie : `{ $example }`.
syntax-quote-words = Mets les mots entre guillemets : `"{ $words }"`. Pour un nombre, définis-le d'abord avec `let { $name } = 3;`.
syntax-lower-end-first = Mets le plus petit nombre en premier. Le `00` d'un d100 est `100`.
syntax-empty-table = Cette table n'a rien à consulter.
syntax-entry-after-else = Une entrée après `else` ne serait jamais atteinte.
syntax-entry-after-else-hint = Mets `else` en dernier.

syntax-negative-copies = Une face ne peut pas figurer { $copies } fois.
syntax-no-copies = Chaque face figure 0 fois : il n'y a rien à lancer ni à tirer.
syntax-copies-hint = Écris chaque face avec sa quantité, comme `{ "{" }1:24, 0:36{ "}" }`.
syntax-too-many-cards = Un paquet peut avoir au plus 100 000 cartes.
syntax-too-many-cards-hint = Prends un paquet plus petit, ou un dé avec ces faces.
