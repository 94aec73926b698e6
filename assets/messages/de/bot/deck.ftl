deck-command = Die Karten dieses Kanals
deck-new-command = Ein neues Deck beginnen
deck-new-option-cards = cards, cards54, tarot oder Karten wie Treffer x3, Niete x5
deck-draw-command = Karten ziehen
deck-draw-option-count = Wie viele
deck-draw-option-secret = Auf eine Hand, die nur du siehst
deck-show-command = Restkarten, Ablage und deine Hand
deck-shuffle-command = Alle Karten zurückmischen
deck-shuffle-option-discards = Nur die Ablage, keine Handkarten
deck-made =
    { $had_hands ->
        [yes]
            Neues Deck mit **{ $count }** { $count ->
                [one] Karte
               *[other] Karten
            }. Die alten Handkarten sind weg.
       *[no]
            Neues Deck mit **{ $count }** { $count ->
                [one] Karte
               *[other] Karten
            }.
    }
deck-shuffled =
    { $had_hands ->
        [yes] Gemischt, samt Handkarten: **{ $count }** im Deck.
       *[no] Gemischt: **{ $count }** im Deck.
    }
deck-drawn = **{ $cards }** · { $left } übrig
deck-left = **{ $left }** von { $all } Karten übrig
deck-discards =
    { $more ->
        [0] Ablage: { $cards }
       *[other] Ablage: { $cards } und { $more } weitere
    }
deck-holds = { $person }: { $count } auf der Hand
deck-hand = Deine Hand: **{ $cards }**
deck-hand-empty = Deine Hand ist leer.
deck-play-menu = Karten ausspielen
deck-played = { $person } spielt **{ $cards }**
deck-none = Dieser Kanal hat kein Deck.
deck-too-few =
    { $left ->
        [0] Es sind keine Karten übrig.
        [one] Nur { $left } Karte ist übrig, daher wurde keine gezogen.
       *[other] Nur { $left } Karten sind übrig, daher wurde keine gezogen.
    }
deck-too-few-hint = `/deck shuffle` mischt alle zurück.
deck-bad-count = Zieh 1 bis { $most } Karten.
deck-hand-full = Eine Hand fasst höchstens { $most } Karten.
deck-hand-full-hint = Spiel über `/deck show` welche aus.
deck-not-held = Das hast du nicht mehr auf der Hand.
deck-not-held-hint = `/deck show` zeigt deine aktuelle Hand.
deck-may-not-shuffle = Nur SL oder Kanalverwaltung können das Deck mischen oder ersetzen.
deck-unknown = `{ $name }` ist kein Deck.
deck-bad-face = Die Karte `{ $face }` ist nicht lesbar.
deck-long-face = Die Karte `{ $face }` hat mehr als { $most } Zeichen.
deck-too-many-cards = Ein Deck fasst höchstens { $most } Karten.
deck-faces-hint = Nimm `cards`, `cards54`, `tarot` oder eine Liste wie `Sonne, Mond, Schädel x3` oder `1..10 "rot", 1..10 "blau"`.
remedy-make-deck = Leg mit `/deck new` eins an.
remedy-use-deck = Zieh Karten mit `/deck draw` oder frag danach, wie in `/odds draw(1, deck) >= 10`.
deck-none-for-odds = Dieser Kanal hat kein Deck. Leg mit `/deck new` eins an.
deck-all-seen = Du hast jede Karte dieses Decks gesehen. `/deck shuffle` mischt sie zurück.
deck-unreadable = Das Deck ist gerade nicht lesbar. Versuch es gleich noch mal.
