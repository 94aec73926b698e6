odds-command = Demande les probabilités exactes avec tes mots, et obtiens un graphique
odds-option-dice = Comme au moins un 6 sur 4d6, 15+ sur d20+5, ou 4d6 retire le pire
odds-option-view = La probabilité que le graphique donne pour chaque résultat
vs-command = Qui gagne un jet opposé, et de combien
vs-option-attacker = Des dés, ou un nombre de d6 avec succès sur 5 ou 6
vs-option-defender = De même ; face à des dés, un nombre est un seuil à atteindre

odds-button-roll = Lancer
odds-button-working = Voir le calcul
odds-button-exactly = Exactement
odds-button-means = Moyennes
odds-button-at-least = Au moins
odds-button-at-most = Au plus
odds-button-resize =
    { $side ->
        [attacker] Attaquant { $sign }1 dé
       *[defender] Défenseur { $sign }1 dé
    }
odds-not-a-kill = Ce ne sont pas les chances de tuer. Pour cela, compare les dégâts aux points de vie, comme dans `>= 7` ou `>= gobelin_1.hp`.

odds-not-halved = Ce sont les probabilités de `{ $notation }` en entier, pas de sa moitié.
odds-not-halved-hint = Pour la moitié, écris `{ $halved }`.
odds-not-halved-purpose = prendre la moitié
odds-one-of-repeats = Ce sont les probabilités d'un seul jet. Pour les additionner, ajoute `{ $parameter }: { $rolls }`.

odds-labelled = { $label } : { $answer }
odds-constant = { $subject } vaut toujours **{ $value }**.
odds-constant-result = { $subject } donne toujours { $result } : **{ $value }**.
odds-mean = { $subject } donne en moyenne { $mean }.
odds-mean-result = { $subject } : { $result }, en moyenne { $mean }.
odds-no-mean = { $subject } a une queue de distribution trop longue pour donner sa moyenne.
odds-chance = La probabilité de { $subject } est de { $chance }.
odds-chance-result = La probabilité de « { $result } » avec { $subject } est de { $chance }.
odds-lead-chance = { $result } { $chance }
odds-likeliest =
    { $shared ->
        [yes] Aucun résultat n'est plus probable que **{ $text }**, à { $chance }
       *[no] Le résultat le plus probable est **{ $text }**, à { $chance }
    }

odds-vs-outcomes = { $name } : victoire { $win }, égalité { $tie }, défaite { $lose }
odds-vs-success =
    { $ties ->
        [attacker] En gagnant les égalités, la réussite est de { $success }
        [defender] En perdant les égalités, la réussite est de { $success }
       *[reroll] En relançant les égalités, la réussite est de { $success }
    }
odds-vs-game-success =
    { $ties ->
        [attacker] L'égalité profite à l'attaquant : la réussite est de { $success }.
        [defender] L'égalité profite au défenseur : la réussite est de { $success }.
        [reroll] À égalité, on relance : la réussite est de { $success }.
       *[tie] Une égalité n'est pas une victoire : la réussite est de { $success }.
    }
odds-vs-ruled = La réussite est de { $success }
odds-vs-on-margin = Sur la seule marge, { $outcomes }.
odds-vs-both-fail = Les deux échouent dans { $chance } des cas.
odds-vs-margin = Marge de { $subject } : { $figures }
odds-vs-net = Écart ({ $result }) pour { $subject } : { $figures }

odds-figure-constant = toujours { $value }
odds-figure-mean = moyenne { $mean }
odds-figure-deviation =
    { $first ->
        [yes] Écart type { $deviation }
       *[no] écart type { $deviation }
    }
odds-figure-median =
    { $first ->
        [yes] Médiane { $median }
       *[no] médiane { $median }
    }
odds-figure-middle =
    { $first ->
        [yes] 80 % des jets : { $range }
       *[no] 80 % des jets : { $range }
    }
odds-figure-range = { $low } à { $high }
odds-figure-result-mean =
    { $first ->
        [yes] Moyenne ({ $result }) **{ $mean }**
       *[no] moyenne ({ $result }) **{ $mean }**
    }
odds-figure-unknown = inconnue

odds-caption-simulated = { $caption } (par simulation)
odds-caption-constant = Toujours { $value }
odds-caption-constant-result = { $result } : toujours { $value }
odds-caption-mean = Moyenne { $mean }
odds-caption-mean-result = Moyenne ({ $result }) { $mean }
odds-caption-chance = Chances { $chance }
odds-caption-side-mean = { $subject } donne en moyenne { $mean }
odds-caption-margin = Marge moyenne { $mean }
odds-caption-likeliest = Le plus probable : { $text }, { $chance }
odds-caption-ruled = Réussite { $success }, selon la règle du jeu
odds-caption-success =
    { $ties ->
        [attacker] Réussite { $success }, égalités gagnées
        [defender] Réussite { $success }, égalités perdues
       *[reroll] Réussite { $success }, égalités relancées
    }
odds-caption-named-mean = { $name } : moyenne { $mean }
odds-caption-means = Moyennes { $means }
odds-caption-outcomes = Les chances de chaque issue
odds-caption-chances = Les chances de chacun
odds-caption-some-simulated = { $caption }, par simulation

odds-chart-success = Réussite
odds-chart-failure = Échec
odds-chart-yes = Oui
odds-chart-no = Non
odds-chart-incomplete = Il y a trop de résultats pour tous les tracer.
odds-chart-only-numbers = Le graphique ne montre que les résultats qui sont des nombres.
odds-chart-no-numbers = Le graphique omet les résultats qui sont des nombres.
odds-alt-bars = Diagramme en barres. { $answer }
odds-alt-lines = Graphique. { $answer }
odds-alt-tails = Carte de chaleur. { $caption }. { $answer }
odds-alt-heat-map = Carte de chaleur. { $answer }

odds-sweep-mean-of = La moyenne de { $notation }
odds-sweep-chance-of = La probabilité de { $notation }
odds-sweep-chance-of-text = La probabilité de « { $text } » avec { $notation }
odds-sweep-chance-to-win = La probabilité de gagner { $notation }
odds-sweep-chance-of-success = La probabilité de réussir { $notation }
odds-sweep-unknown = { $subject } est inconnue : la queue de distribution est trop longue.
odds-sweep-steady = { $subject } reste à **{ $figure }**.
odds-sweep-range = { $subject } va de **{ $first }** ({ $first_cell }) à **{ $last }** ({ $last_cell }).
odds-sweep-simulated = Certains chiffres sont simulés : les probabilités sont à ± { $error }.
odds-sweep-mean-for-each = Moyenne selon { $name }
odds-sweep-chance-for-each = Chances selon { $name }

odds-heat-mean = Moyenne
odds-heat-chance = Chances
odds-heat-win = Chances de gagner
odds-heat-success = Chances de réussite
odds-heat-at-least = Chances de faire au moins chaque valeur
odds-heat-at-most = Chances de faire au plus chaque valeur
odds-heat-at-least-axis = au moins
odds-heat-at-most-axis = au plus

odds-working-for = **Calcul** de { $subject }
odds-working-for-cell = **Calcul** de { $subject } pour { $cell }
