homebrew-command = Les jeux maison de ce serveur
homebrew-upload-command = Ajoute ou remplace un jeu
homebrew-upload-option-file = Son fichier TOML
homebrew-upload-option-name = Son nom d'appel, si ce n'est pas celui du fichier
homebrew-download-command = Récupère le fichier d'un jeu pour le modifier
homebrew-delete-command = Supprime un des jeux de ce serveur
homebrew-option-name = Le jeu

homebrew-not-manager = Modifier les jeux de ce serveur demande la permission Gérer le serveur.
homebrew-no-server = Les jeux appartiennent à un serveur : utilise cette commande sur l'un d'eux.

homebrew-uploaded =
    { $is_replaced ->
        [yes] Jeu mis à jour : **{ $title }**, le `{ $name }` de ce serveur.
       *[no] Jeu ajouté à ce serveur : **{ $title }**, sous le nom `{ $name }`.
    }
homebrew-try = Lance-le avec `{ $call }`, ou vois `/help topic:{ $name }`.
homebrew-displaces = Ici, `{ $name }` ne désigne plus le jeu intégré { $title }. `/game delete` annule cela.
homebrew-earlier-file = Voici le fichier qu'il remplace.
homebrew-macro-keeps-name = Tu as ici une macro ou une entrée nommée `{ $name }`. Elle garde ce nom, et te masque donc le jeu.

homebrew-fault = Le fichier a une erreur. { $cause }
homebrew-fault-at-line = Le fichier a une erreur à la **ligne { $line }**. { $cause }
homebrew-empty = Le fichier est vide. `/game download` en donne un pour commencer.
homebrew-rich-text = Le fichier est en texte enrichi. Réenregistre-le en texte brut.
homebrew-typeset = C'est un guillemet typographique ou une espace insécable. Retape-le dans un éditeur de texte brut.
homebrew-fenced = Retire les lignes d'accents graves autour du jeu.
homebrew-bad-name = Un jeu ne peut pas s'appeler `{ $name }`.
homebrew-bad-name-hint = Donne-lui un `name` d'au plus { $most } lettres, chiffres et `_`, qui commence par une lettre et n'est pas un mot de la notation.
homebrew-name-hint = Le nom d'appel de ce jeu serait `{ $name }`. Utilise-le dans ses exemples, ou choisis-en un autre avec l'option `name`.
homebrew-bad-title = Le `title` doit faire de 1 à { $most } caractères.
homebrew-too-many-names = `{ $key }` peut lister { $most } noms, d'au plus { $characters } caractères chacun.
homebrew-name-taken = `{ $name }` désigne déjà { $title }. Retire-le de `{ $key }`.
homebrew-too-many-examples = Un jeu peut avoir { $most } exemples.
homebrew-example-fails = Cet exemple échoue. { $message }
homebrew-example-calls-other = Cet exemple n'appelle pas le jeu.
homebrew-examples-too-slow = Les exemples précédents ont épuisé le temps de vérification. Réduis-les.
homebrew-name-is-macro = Ce serveur a une macro nommée `{ $name }`, qui masquerait le jeu.
homebrew-name-is-macro-hint = Donne un autre `name` au jeu, ou supprime la macro.
homebrew-no-room = Un serveur peut avoir { $most } jeux, et { $kilobytes } Ko de fichiers en tout.
homebrew-no-room-hint = Fais de la place avec `/game delete`.

homebrew-downloaded-own = Voici **{ $title }**. `/game upload` avec le même nom le remplace.
homebrew-downloaded-built-in = Modifie ce fichier et envoie-le avec `/game upload` : il remplacera `{ $name }` sur ton serveur. Pour avoir les deux, renomme le fichier, retire ses `aliases` et `nicknames`, et mets le nouveau nom dans ses `examples`.
homebrew-download-hosts = `{ $name }` a été installé par la personne qui héberge le bot. Demande-lui son fichier.
homebrew-deleted = Jeu supprimé de ce serveur : **{ $title }**.
homebrew-restored = `{ $name }` désigne à nouveau le jeu intégré { $title }.
homebrew-copy = Pour annuler, envoie ce fichier avec `/game upload`.
homebrew-not-found = Ce serveur n'a pas de jeu maison nommé `{ $name }`.
homebrew-none-yet = `/game upload` en ajoute un.

homebrew-imported = Le jeu `{ $name }` est importé.
homebrew-import-exists = Le jeu `{ $name }` n'est pas importé, car ce serveur en a un de ce nom.
homebrew-import-refused = Le jeu `{ $name }` n'est pas importé. { $cause }
homebrew-import-slow = Un import n'a pas le temps de le vérifier : ajoute-le avec `/game upload`.
homebrew-not-imported =
    { $count ->
        [one] Non importé : { $count } jeu. Seule la personne qui l'a ajouté peut l'importer, sur son serveur d'origine et avec la permission Gérer le serveur.
       *[other] Non importé : { $count } jeux. Seule la personne qui les a ajoutés peut les importer, sur leur serveur d'origine et avec la permission Gérer le serveur.
    }
