syntax-sheet-alone = `{ $sheet }` necesita un punto y una de sus entradas.
syntax-no-such-entry = `{ $sheet }` no tiene la entrada `{ $entry }`.
syntax-sheet-entries = Entre sus entradas hay: { $entries }.
resolve-entry-not-die = El juego necesita aquí un solo dado, y `{ $name }` es más que eso.
resolve-entry-not-die-hint = Guarda la entrada como un dado, como `d12`, y pon el bono después de su nombre.
note-after-entry = `{ $written }` va después de la tirada y no la cambia.
error-in-entry = En la entrada `{ $name }`: { $error }
