error-in-macro = Dans la macro `{ $name }` : { $error }
error-in-cell = Pour { $cell } : { $error }
error-did-you-mean = Tu voulais dire `{ $name }` ?

error-choose-dialect = Pour lire la ligne comme { $dialects }, choisis ce dialecte.
error-break-macro-cycle = Modifie l'une d'elles, ou supprime celle qui en masque une autre.
error-restore-name = Recrée `{ $missing }`, ou modifie `{ $caller }`.
error-list-deck = Utilise `cards`, ou liste les faces, comme dans `deck{"{"}1..10{"}"}`.
