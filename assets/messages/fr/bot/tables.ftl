table-command = Tables aléatoires
table-save-command = Enregistre une table aléatoire
table-option-name = Le nom de la table
table-save-option-entries = Comme 1-3 loups; 4-6 ours. Omets-le pour coller des lignes
table-save-option-file = Un fichier texte ou CSV
table-roll-command = Tire sur une table
table-roll-option-count = Combien de fois
table-show-command = Tes tables, ou l'une d'elles avec ses probabilités
table-delete-command = Supprime une table
table-delete-option-scope = À qui elle est

table-form = Table aléatoire
table-field-name = Nom
table-field-entries = Entrées, une par ligne
table-field-entries-example = 1-3 [2d4] loups; 4-5 un ours; 6 [météo]
table-button-again = Tirer à nouveau
table-commas = Les virgules ne séparent pas les entrées. Mets `;` ou un saut de ligne entre elles.

table-saved =
    { $is_replaced ->
        [yes] Table `{ $name }` remplacée pour { $scope } : { $contents }.
       *[no] Table `{ $name }` enregistrée pour { $scope } : { $contents }.
    }
table-on-die =
    { $count } { $count ->
        [one] entrée
       *[other] entrées
    } sur `{ $die }`
table-equally-likely =
    { $count } { $count ->
        [one] entrée
       *[other] entrées, à chances égales
    }
table-heading-skipped = Ignoré, car pris pour un titre : { $text }
table-first-entry = La première entrée est `{ $text }`. Si c'est un titre, supprime sa ligne et réenregistre.
table-unrolled-dice = Seuls les dés entre crochets sont lancés, comme `[{ $dice }]`.
table-lines-joined =
    { $count ->
        [one] J'ai rattaché { $place } à l'entrée du dessus.
       *[other] J'ai rattaché { $count } lignes aux entrées du dessus. La dernière est { $place }.
    }
table-missing = Il n'y a pas encore de table { $names } pour { $scope } : le texte reste tel quel.
table-shadowed = Une table de ce nom existe aussi pour { $scope }, et passe avant.
table-deleted = Table `{ $name }` supprimée pour { $scope }.
table-copy = En voici une copie, que `/table save` accepte comme fichier.
table-list = **Pour { $scope } :** { $names }
table-none-yet = Tu n'as pas encore de tables. Essaie `/table save name:météo entries:soleil; pluie; brume`.
table-imported =
    { $count } { $count ->
        [one] table aléatoire importée
       *[other] tables aléatoires importées
    }.
table-not-imported =
    Non importé : { $count } { $count ->
        [one] table aléatoire
       *[other] tables aléatoires
    } d'un autre salon ou d'un serveur, ou dont quelqu'un d'autre a pris le nom.

table-not-found = Il n'y a pas de table `{ $name }` ici.
table-which = Donne le `name` de la table à supprimer.
table-list-hint = `/table show` en donne la liste.
table-bad-name = Une table ne peut pas s'appeler `{ $name }`.
table-bad-name-hint = Utilise des mots, { $most } caractères au plus en tout, sans dés dedans.
table-two-sources = Donne `entries` ou un `file`, pas les deux.
table-no-room = La limite pour { $scope } est de { $most } tables, et { $kilobytes } Ko en tout.
table-no-room-hint = Rien n'a changé. Fais de la place avec `/table delete`.
table-import-refused = La table `{ $name }` ne peut pas être importée. { $cause }
table-bad-count = Tire de 1 à { $most } fois.
table-too-much = Cela fait plus de { $most } tirages, ou trop de texte.
table-too-much-hint = Tires-en moins à la fois, ou mets moins de crochets dans les entrées.
table-too-deep = Les tables peuvent s'appeler sur { $most } niveaux au plus, et `{ $name }` va au-delà.
table-dice-failed = Le `{ $dice }` de la table n'a pas pu être lancé. { $cause }
table-circle = Ces tables s'appelleraient sans fin : { $chain }.
table-circle-arrow = { " → " }
table-circle-hint = Retire `[{ $inner }]` de l'entrée { $number } de `{ $name }`.

table-place-line = la ligne { $number }
table-place-entry = l'entrée { $number }
table-fault = Dans { $place } (`{ $text }`) : { $fault }
table-date = un tableur a changé cet intervalle en date.
table-date-hint = Mets cette colonne au format texte, retape ses intervalles, et enregistre.
table-no-range = les autres entrées commencent par un nombre, mais pas celle-ci.
table-no-range-hint = Numérote toutes les entrées, ou aucune.
table-long-entry = une entrée peut faire au plus { $most } caractères.
table-backwards = l'intervalle { $first }-{ $last } est à l'envers.
table-overlap = { $number } est déjà couvert par { $other }.
table-out-of-reach = { $number } ne peut pas sortir sur `{ $die }`.
table-gap =
    { $is_before ->
        [yes] Rien ne couvre { $numbers } sur `{ $die }`, avant { $place }.
       *[no] Rien ne couvre { $numbers } sur `{ $die }`, après { $place }.
    }
table-gap-hint = Élargis un intervalle, ou ajoute une entrée. Si les nombres sont des quantités, commence chaque entrée par `-` et une espace.
table-name-die-hint = Si elle se tire avec des dés comme `2d6`, mets-les avant la première entrée.
table-open-end = Le dernier intervalle n'a pas de fin : le dé est donc inconnu.
table-no-text = Dans { $place }, l'intervalle n'a pas de texte.
table-unclosed-quote = Un guillemet ouvert dans { $place } n'est pas fermé.
table-wrong-count = `{ $die }` a { $results } résultats, mais les entrées en font { $count }.
table-wrong-count-hint = Donne un intervalle à chaque entrée, comme `1-3 loups`, ou retire le dé.
table-bad-die = `{ $die }` ne peut pas être le dé d'une table.
table-bad-die-hint = Utilise des dés comme `d20` ou `2d6`, avec au plus { $most } résultats.
table-empty = Il n'y a aucune entrée.
table-entries-hint = Écris par exemple `soleil; pluie; brume`, ou `1-3 loups; 4-6 ours`.
table-too-many-entries = Une table a au plus { $most } entrées.
table-one-line = Toute la table est arrivée sur une seule ligne.
table-one-line-hint = Omets `entries` et colle-la dans le formulaire, ou mets `;` entre les entrées.
table-not-text = La ligne { $line } de ce fichier n'est pas du texte en UTF-8 ou UTF-16.
table-not-text-hint = Enregistre-le en « CSV UTF-8 », ou colle-le dans le formulaire.
