error-in-macro = Im Makro `{ $name }`: { $error }
error-in-cell = Bei { $cell }: { $error }
error-did-you-mean = Meintest du `{ $name }`?
error-choose-dialect = Um es wie { $dialects } zu lesen, wähle diesen Dialekt.
error-break-macro-cycle = Ändere eines davon oder lösche das, das ein anderes verdeckt.
error-restore-name = Leg `{ $missing }` wieder an oder ändere `{ $caller }`.
error-list-deck = Nimm `cards` oder zähl die Karten auf, wie in `deck{ "{" }1..10{ "}" }`.
