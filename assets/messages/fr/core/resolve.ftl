resolve-nesting-limit = Une fois ses appels développés, une ligne peut avoir au plus 64 niveaux d'imbrication.
resolve-name-inner-parts = Nomme les parties internes avec `let`.
resolve-too-much-to-read = Une fois ses appels développés, cette ligne est trop longue à lire.
resolve-call-fewer-times = Fais moins d'appels, ou utilise `repeat` ou `loop`.
resolve-too-many-parts = Une fois ses appels développés, une ligne peut avoir au plus 20 000 parties.
resolve-too-deep = Une fois ses appels développés, une ligne peut enchaîner au plus 1 500 étapes dépendant chacune de la précédente.
resolve-too-deep-hint = Utilise `loop` pour répéter une étape, ou fais-en deux commandes.
resolve-too-nested = Une fois ses appels développés, une ligne peut avoir au plus 256 parties imbriquées.
resolve-second-given = Une fois ses macros développées, une ligne ne peut avoir qu'un `given`.
resolve-split-line = Fais-en deux commandes.
resolve-too-many-items = Une fois ses macros développées, une ligne peut avoir au plus 20 éléments.
resolve-too-many-repeats = Une fois ses macros développées, un élément peut être répété au plus 100 fois.
resolve-too-many-repeats-hint = Répète-le moins de fois.
resolve-given-without-name = `given` doit utiliser un nom défini par `let` : des dés réécrits sont lancés à nouveau.
resolve-given-without-name-hint = Nomme d'abord le jet, comme dans `let a = 3d6; a given a > 10`.
resolve-macro-item-label = { $outer } : { $own }

resolve-negative-dice = Cela peut demander { $number } dés.
resolve-negative-dice-hint = Un nombre de dés ne peut pas être négatif. Écris `max(0, …)` pour l'arrêter à zéro.
resolve-overflow = Cela peut donner un nombre trop grand.
resolve-overflow-hint = Les nombres vont jusqu'à 9 223 372 036 854 775 807.
resolve-negative-power = Cela peut demander une puissance négative.
resolve-negative-power-hint = Garde la puissance à 0 ou plus, avec `max(0, …)`.
resolve-division-by-zero = Cela peut diviser par zéro.
resolve-division-by-zero-hint = Évite un diviseur nul, avec `max(1, …)` ou un `if`.
resolve-stray-decimal = Un nombre décimal ne peut que multiplier un entier.
resolve-stray-decimal-hint = Écris par exemple `2d6*1.5`, ou divise des entiers, comme dans `2d6/2`.
resolve-mixed-result = Un résultat ne peut pas mêler texte, nombres et symboles.
resolve-mixed-result-hint = Tiens-t'en à un seul type, comme dans `if d20 >= 10 then "touché" else "raté"`.
resolve-text-as-number = Un texte ne peut pas servir de nombre.
resolve-text-as-number-hint = Un texte peut être un résultat, comme dans `if d20 >= 10 then "touché" else "raté"`, ou être comparé avec `==`.
resolve-game-as-pool = Un jeu donne ses résultats, pas ses dés.
resolve-game-as-pool-hint = Choisis un résultat avec un point, comme dans `sr5(12).glitch`, ou écris les dés en clair.
resolve-added-up = Ces dés sont déjà additionnés ou comptés : on ne peut plus les examiner un par un.
resolve-added-up-hint = Rassemble-les avec `pool`, comme dans `pool(2d6, 1d8)`, et compte avec `count`.
resolve-symbols-no-total = Les dés à symboles n'ont ni total ni ordre.
resolve-symbols-no-total-hint = Compte un symbole, comme dans `count(p, "hit")`.

resolve-crit-already-rolled = `{ $name }` est déjà lancé : `crit` ne peut pas doubler ses dés.
resolve-crit-already-rolled-hint = Mets les dés eux-mêmes entre les parenthèses, comme dans `crit(2d6+3)`.
resolve-crit-of-game = `crit` ne peut pas doubler les dés du jeu `{ $game }`.
resolve-crit-of-game-hint = Donne plus de dés au jeu, ou écris-les en clair, comme dans `crit(2d6+3)`.
resolve-advantage-without-d20 = L'avantage s'applique à un `1d20`, et ce jet n'en a pas.
resolve-advantage-without-d20-hint = Retire ce mot, ou lance-le deux fois, comme dans `max(degats, degats)`.

resolve-dice-as-rank = Le deuxième argument dit combien de dés, ou lequel : il ne peut pas être un dé.
resolve-dice-as-rank-hint = Écris `max(d6, d8)` pour le plus haut des deux, ou `highest(pool(2d6, 1d8), 2)` pour des dés variés.
resolve-symbols-against-numbers = Un symbole n'est jamais égal à un nombre.
resolve-symbols-against-numbers-hint = Utilise le même type de dés des deux côtés.
resolve-symbols-modifier-hint = Relance ou fais exploser sur un symbole, comme dans `ro""` ou `!"crit"`.
resolve-symbol-test-on-numbers = Ces dés portent des nombres, pas des symboles.
resolve-symbol-test-on-numbers-hint = Teste un nombre, comme dans `>=5`.
resolve-number-test-on-symbols = Ces dés portent des symboles, pas des nombres.
resolve-number-test-on-symbols-hint = Teste un symbole à la fois, comme dans `count(p, "hit")`.
resolve-highlight-not-fixed = `cs` et `cf` ne font que marquer les dés, et il leur faut un nombre fixe.
resolve-highlight-not-fixed-hint = Pour compter les dés, écris par exemple `count(8d10, >=t)`.
resolve-mixed-pool = Une réserve ne peut pas contenir à la fois des symboles et des nombres.
resolve-mixed-pool-hint = Fais-en deux réserves.
resolve-idle-test = Aucune face de ce dé ne passe le test : il serait sans effet.
resolve-idle-test-symbol-hint = Vérifie l'orthographe du symbole.
resolve-idle-test-hint =
    { $strict ->
        [yes] Ses faces vont de { $lowest } à { $highest } ; `<` et `>` sont stricts.
       *[no] Ses faces vont de { $lowest } à { $highest }.
    }
resolve-reroll-on-group = Relances et explosions s'appliquent à des dés, pas à un groupe.
resolve-reroll-on-group-hint = Mets le modificateur sur chaque terme, comme dans `{"{"}1d8!, 1d6!{"}"}`.
resolve-reroll-after-filter = Cette relance ou explosion ne peut pas suivre `k` ou `p` avec un test.
resolve-reroll-after-filter-hint = Mets-la avant, comme dans `4d6e6p1`.
resolve-reordered-faces = Deux faces ont ici les mêmes mots dans un autre ordre.
resolve-reordered-faces-hint = Change un mot dans l'une d'elles.
resolve-no-such-face = Aucune face ne porte `"{ $written }"`.
resolve-no-such-face-hint = Écris la face entière, ou cherche un de ses mots avec `count`.

resolve-symbols-lost-hint = Les calculs, `mi`, `ma`, `!!` et la plupart des fonctions ne gardent que les nombres. Interroge les dés ou les cartes eux-mêmes, comme dans `count(p, "ace")`.
resolve-mixed-range = Un intervalle de faces avec des symboles doit avoir des bornes fixes.
resolve-mixed-range-hint = Écris par exemple `d{"{"}1..5, 6 "crit"{"}"}`.
resolve-mixed-range-copies = Sur un dé à symboles, le nombre de copies d'un intervalle doit être un nombre ou un nom.
resolve-mixed-range-copies-hint = Calcule-le d'abord avec `let`.
resolve-too-many-mixed-faces = Un dé ou un paquet à nombres et symboles peut lister au plus 1 000 faces.
resolve-too-many-mixed-faces-hint = Prends des intervalles plus courts, et indique les copies après un deux-points, comme dans `0:500`.
resolve-mixed-trigger = Ces faces sont calculées : une relance ou une explosion doit dire lesquelles elle vise.
resolve-mixed-trigger-hint = Donne-lui un test, comme dans `ro1` ou `!"crit"`.
resolve-mixed-against-text = Seul un dé ou une carte unique peut être comparé à un symbole, et ce symbole doit être écrit en clair.
resolve-mixed-against-text-hint = Compte le symbole, comme dans `count(p, "ace") >= 1`.
resolve-deck-as-number-hint = Écris par exemple `draw(1, k)`. `size(k)` et `count(k, "ace")` disent ce qui reste.
resolve-not-a-deck = Il faut à `draw` un paquet où tirer.
resolve-not-a-deck-hint = Écris par exemple `draw(5, cards)` ou `draw(7, {"{"}1:24, 0:36{"}"})`, ou nommes-en un avec `let k = deck{"{"}1..6{"}"}`.

resolve-loop-total-as-pool = `{ $name }` ne contient que le total de ses dés.
resolve-loop-total-as-pool-hint = Pour garder les dés, déclare-le ainsi : `pool { $name } = …`.
resolve-no-such-loop-name = Cette boucle n'a pas de nom `{ $name }`.
resolve-no-such-loop-name-hint = Ses noms : { $names }.
resolve-choice-misplaced = Un choix doit être toute la valeur d'un `let`, en tête de la ligne ou d'une étape de boucle, pour que ce qu'il sait soit clair.
resolve-choice-misplaced-hint = Nomme-le d'abord, comme dans `let x = choose(0, 1); 1d4 + x`.
resolve-choice-in-inner-loop = Une boucle qui fait des choix doit être un élément entier, ou toute la valeur d'un `let` de la ligne.
resolve-choice-in-inner-loop-hint = Nomme d'abord la boucle, comme dans `let t = loop … then n; t + 1`.
resolve-choice-in-macro = `{ $name }` fait des choix : il ne peut pas faire partie d'autre chose.
resolve-choice-in-macro-hint = Utilise-le comme élément entier, comme dans `{ $call }; 1d6`, ou mets le reste dedans.
resolve-choice-with-dice = Les options d'un choix ne peuvent pas lancer de dés.
resolve-choice-with-dice-hint = Choisis d'abord et lance ensuite, comme dans `let gros = choose(0, 1); if gros then 1d12 else 2d6`.
resolve-choice-with-given = Une ligne ne peut pas avoir à la fois un choix et `given`, car le choix changerait la condition.
resolve-choice-with-given-hint = Retire `given`, et écris la valeur connue dans son `let`.
resolve-choice-for-text = Il faut à un choix un objectif qui peut monter ou baisser, et ceci est un texte.
resolve-choice-for-text-hint = Fais-en un nombre, ou compare-le au texte voulu, comme dans `… == "victoire"`.

resolve-unknown-name = `{ $name }` n'est pas un nom connu ici.
resolve-call-form-hint = Écris par exemple `{ $call }`.
resolve-no-such-parameter = `{ $function }` n'a pas de paramètre `{ $name }`.
resolve-named-argument-first = Les arguments nommés vont en dernier.
resolve-too-many-arguments = `{ $function }` a trop d'arguments.
resolve-argument-twice = `{ $name }` est donné deux fois.
resolve-missing-argument = Il faut à `{ $function }` une valeur pour `{ $name }`.

resolve-result-needs-argument = Le résultat `{ $name }` a besoin de `{ $parameter }`.
resolve-result-needs-argument-hint = Ajoute-le à l'appel, comme dans `{ $parameter }: 2`.
resolve-roll-replaces = `{ $roll }` remplace `{ $part }`.
resolve-roll-replaces-hint = Ne donne que l'un des deux.
resolve-game-in-roll = `{ $name }` attend des dés, et ne peut pas appeler un jeu.
resolve-game-in-roll-hint = Écris les dés en clair, comme `2d6+4`.
resolve-impossible-text = `{ $name }` ne vaut jamais `"{ $text }"`.
resolve-impossible-text-hint = Valeurs possibles : { $texts }.
resolve-dot-without-game = Seuls un jeu ou une boucle ont des résultats à choisir, comme `.{ $name }`.
resolve-dot-without-game-hint = Écris par exemple `sr5(12).glitch`, ou `let r = sr5(12); r.glitch`.
resolve-no-such-result = `{ $game }` n'a pas de résultat `{ $name }`.
resolve-no-such-result-hint = Ses résultats : { $results }.

resolve-too-many-macro-terms = Des macros qui s'appellent entre elles peuvent avoir au plus 1 000 termes en tout.
resolve-too-many-macro-terms-hint = Appelle-les côte à côte, ou raccourcis-les.
resolve-macro-calls-itself = `{ $name }` ne peut pas s'appeler elle-même.
resolve-macro-calls-itself-hint = Donne-lui un autre nom, ou utilise `loop` pour répéter une étape. Pour un libellé, mets `#` devant.
resolve-macro-cycle = `{ $name }` s'appellerait elle-même, via { $others }.
resolve-macro-not-one-value = `{ $name }` a plusieurs jets ou un `given` : ce n'est pas une valeur unique.
resolve-macro-not-one-value-hint = Utilise-le comme élément entier, comme dans `{ $call }; 1d6`, ou enregistre chaque jet sous son propre nom.
resolve-missing-macro = Elle utilise la macro `{ $name }`, qui n'existe pas ici.
resolve-missing-game = Elle utilise le jeu `{ $name }`, qui n'existe pas ici.
resolve-macro-bad-names = Ses noms doivent être des mots simples en minuscules.
resolve-macro-bad-text = Son texte doit faire de 1 à 1 000 caractères, et contenir tout ce qu'elle appelle.
resolve-macro-named-as-game = `{ $name }` est le nom d'un jeu, { $title }.
resolve-macro-named-as-game-hint = Choisis-en un autre, comme `mon_{ $name }`.

resolve-reading-from = { $reading } (via { $call })
resolve-reading-where = { $reading }, où { $definitions }
resolve-reading-definition = { $name } = { $reading }
resolve-reading-macro = { $name } = ({ $reading }, où { $definitions })
resolve-reading-given = { $reading }, sachant { $condition }
resolve-reading-separator = { " ; " }

resolve-result-symbols = Le résultat `{ $name }` est une réserve de dés à symboles. Compte plutôt un symbole.
resolve-result-order-unknown-text = Le résultat `{ $name }` cite « { $text } » dans son `order`, mais le script n'a pas ce texte.
resolve-result-order-not-text = Le résultat `{ $name }` n'est pas un texte : il n'a pas d'`order`.
resolve-result-in-vs-not-truth = Le résultat `{ $name }` n'est pas vrai ou faux : il ne peut pas être `in_vs`.
resolve-result-verdict-not-truth = Le résultat `{ $name }` n'est pas vrai ou faux : il ne peut pas être le `verdict`.
resolve-result-order-incomplete = Le résultat `{ $name }` peut valoir « { $text } », qui manque à son `order`.
resolve-dice-in-description = Ceci ne fait que décrire un jet, et ne peut pas lancer de dés.
resolve-dice-in-description-hint = Lance-les dans le script, et utilise leur nom ici.
