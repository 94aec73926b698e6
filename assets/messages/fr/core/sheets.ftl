syntax-sheet-alone = `{ $sheet }` doit être suivi d'un point et de l'une de ses entrées.
syntax-no-such-entry = `{ $sheet }` n'a pas d'entrée `{ $entry }`.
syntax-sheet-entries = Parmi ses entrées : { $entries }.
resolve-entry-not-die = Le jeu attend ici un seul dé, et `{ $name }` est plus que cela.
resolve-entry-not-die-hint = Enregistre l'entrée comme un dé, par exemple `d12`, et mets le bonus après son nom.
note-after-entry = `{ $written }` vient après le jet, et ne le change pas.
error-in-entry = Dans l'entrée `{ $name }` : { $error }
