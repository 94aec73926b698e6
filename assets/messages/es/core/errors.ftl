error-in-macro = En la macro `{ $name }`: { $error }
error-in-cell = Con { $cell }: { $error }
error-did-you-mean = ¿Querías decir `{ $name }`?
error-choose-dialect = Para leerlo como { $dialects }, elige ese dialecto.
error-break-macro-cycle = Cambia una de ellas, o borra la que tapa a otra.
error-restore-name = Vuelve a añadir `{ $missing }`, o cambia `{ $caller }`.
error-list-deck = Usa `cards`, o enumera las caras, como en `deck{"{"}1..10{"}"}`.
