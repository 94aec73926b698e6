render-figure-fraction = { $figure } ({ $fraction })
render-figure-simulated = { $figure }, par simulation
render-figure-simulated-error = { $figure } ± { $error }, par simulation
render-blank-text = (vide)

render-notation-given = { $subject } sachant `{ $condition }`
render-clause-given = { $clause } sachant `{ $condition }`
render-chart-given = Sachant { $condition }
render-sentence = { $clause }.
render-ties-tie = Une égalité n'est pas une victoire
render-ties-attacker = L'égalité profite à l'attaquant
render-ties-defender = L'égalité profite au défenseur
render-ties-reroll = À égalité, on relance
render-ties-ruled = La réussite suit la règle du jeu
render-ties-mixed = L'égalité ne gagne que contre un seuil fixe

render-button-edit = Modifier
render-button-roll-line = Lancer { $notation }
render-button-use = Utiliser { $notation }
render-button-purpose = { $purpose } : { $notation }
render-button-as-typed = Tel quel
render-button-as-typed-line = Tel quel : { $notation }

render-game-parameter = { $parameter } ({ $range })
render-game-outcomes = { $result } : { $outcomes }
render-game-words = **Mots :** { $list }
render-game-assumed = **Hypothèses :** { $list }
render-game-unverified = **Non vérifié :** { $list }
render-game-left-out = **Non couvert :** { $list }
render-game-aliases = **Autres noms :** { $list }
render-game-source = **Source :** { $source }
render-game-results = **Résultats :** { $list }
