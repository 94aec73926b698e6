roll-sweep-refused = Eine Wertereihe hat Chancen, lässt sich aber nicht würfeln.
roll-sweep-refused-hint = Frag nach ihren Chancen oder leg mit `let { $name } = 5;` davor einen Wert fest.
roll-given-never-held = Das traf in { $attempts } Würfen nie zu. { $error }
roll-given-never-held-hint = Frag stattdessen nach den Chancen.
roll-too-many-dice = Ein Befehl kann höchstens 100.000 Würfel werfen, samt Neuwürfen und Explosionen.
roll-too-many-dice-hint = Wirf weniger Würfel.
roll-loop-never-ended = Diese Schleife war nach { $steps } Schritten nicht zu Ende. { $error }
roll-loop-never-ended-hint = Prüfe, ob ihr `until` wahr werden kann.
