panel-command = Affiche des boutons qui lancent les dés pour qui appuie
panel-option-dice = Un bouton pour chacun, comme d6; d20; perception dc 15
panel-option-title = Un titre au-dessus des boutons

panel-heading = Appuie pour lancer.
panel-title-too-long = Le titre d'un panneau fait au plus { $most } caractères.
panel-too-long = Les dés d'un panneau font au plus { $most } caractères. Enregistre les plus longs avec `/macro save`.
panel-button-count = Un panneau a de 1 à { $most } boutons.
panel-button-count-hint = Écris par exemple `d6; d20; perception dc 15`.
panel-sweep = Une ligne avec `for` a des probabilités, mais ne se lance pas. Demande plutôt à `/odds`.
panel-gone = Ce panneau n'est plus conservé.
panel-gone-hint = Affiches-en un autre avec `/panel`. Un panneau dure { $days } jours après sa dernière utilisation.

panel-name-missing = Tu n'as pas de `{ $name }` ici.
panel-name-missing-hint = Ajoute l'entrée à ton personnage avec `/character set name:… sheet:{ $name } { $example }`, puis rappuie.
panel-function-missing-hint = Enregistre ta version avec `/macro save`, puis rappuie.
panel-sheet-missing = Ce jet utilise `{ $name }`, qui n'est pas un nom connu ici.
