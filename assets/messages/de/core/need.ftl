need-unsteady = Die Chance verläuft nicht gleichmäßig: Bei { $name } = { $value } reicht sie nicht.
need-search-stops = Die Suche endet bei 1.000, ein größerer Wert kann also auch reichen.
need-values-skipped = Jedes { $name } von { $low } bis { $high } zu testen sprengt das Rechenlimit, daher fehlen einige.
need-too-close = Bei { $name } = { $value } liegt die Chance zu nah am Ziel, um sicher zu sagen, ob sie reicht.
need-under-one-percent = Die Chance gilt in Prozent, das ist also unter 1 %. Für drei von vier gib 75 an.
need-bad-chance = Die Chance muss zwischen 0 und 100 liegen.
need-bad-chance-hint = Gib sie in Prozent an, etwa `75`.
need-no-free-name = Diese Zeile hat keine Unbekannte, für die sich ein Wert suchen ließe.
need-no-free-name-hint = Setz einen Buchstaben für die gesuchte Zahl, wie in `Nd6>=5 >= 3` oder `1d20+b >= 15`.
need-has-sweep = Eine Suche testet die Werte selbst, kann also keine Wertereihe haben.
need-has-sweep-hint = Entferne das `for` oder frag nach den Chancen der Zeile, um die ganze Tabelle zu sehen.
need-several-items = Eine Suche gilt immer nur einem Abschnitt.
need-several-items-hint = Behalte einen oder verbinde sie mit `and` oder `or`.
need-not-a-question = Das kann weder gelingen noch scheitern, hat also keine Chance als Ziel.
need-not-a-question-hint = Sag, was als Erfolg gilt, wie in `Nd6 >= 20` oder `Nd6>=5 vs 8d6>=5`.
need-two-names = `{ $first }` und `{ $second }` sind beide unbekannt, eine Suche findet aber nur eins.
need-two-names-hint = Schreib für eins davon eine Zahl oder setz `let { $second } = 3;` davor.
need-value-past-limit = Die Suche musste { $name } = { $value } testen. { $error }
need-value-past-limit-hint = Nimm weniger oder kleinere Würfel.
