console-welcome = Tape des dés comme `2d6+3`, ou une commande comme `/odds au moins un 6 sur 4d6`. Un numéro appuie sur ce bouton, et `/as Ana` te fait changer de joueur. `/help` en dit plus, et `/quit` quitte.
console-cannot-start = Impossible de démarrer la console : { $error }.
console-store-fault = La base de données a un problème. { $fault }
console-private = Visible par toi uniquement.

console-you = toi
console-as-yourself = Tu es toi-même. `/as Ana` te fait changer de joueur.
console-as-other = Tu es maintenant **{ $name }**. `/as me` pour revenir.
console-name-length = Un nom de personne fait de 1 à { $most } caractères, comme `Ana`.

console-no-button = Il n'y a pas de bouton { $number }.
console-no-button-hint = Pour lancer un dé à autant de faces, tape `d{ $number }`.
console-menu-prompt = Lettres
console-menu-no-entry = Le menu n'a pas d'entrée `{ $word }`.
console-menu-choose-exactly = Choisis { $count } des entrées.
console-menu-choose-between = Choisis de { $fewest } à { $most } des entrées.
console-menu-hint = Retape le numéro du menu, puis des lettres comme `a c`.
console-field-optional = { $label } (facultatif)
console-field-with-example = { $label } ({ $example })
console-field-optional-with-example = { $label } (facultatif ; { $example })

console-cannot-read = Impossible de lire `{ $name }` : { $error }.
console-cannot-read-hint = Donne le chemin d'un fichier.
console-cannot-save = Impossible d'enregistrer `{ $name }` : { $error }.
console-cannot-save-hint = Démarre la console dans un dossier où tu peux écrire.
console-saved = Enregistré sous `{ $name }` dans ce dossier.
console-csv-hint = `oddsmith odds --csv` l'affiche pour un tableur.

console-needs-subcommand = Il faut un deuxième mot à `/{ $name }`.
console-subcommands = Choix possibles : { $commands }.
console-no-option = `/{ $command }` n'a pas d'option `{ $word }`.
console-takes-no-options = Elle n'en prend aucune.
console-options = Ses options : { $options }. Un libellé avec un deux-points se met après `#`.
console-option-twice = L'option `{ $option }` est donnée deux fois.
console-option-takes-flag = L'option `{ $option }` attend `true` ou `false`.
console-option-takes-integer = L'option `{ $option }` attend un nombre entier.
console-option-takes-number = L'option `{ $option }` attend un nombre.
