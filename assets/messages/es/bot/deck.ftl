deck-command = Las cartas de este canal
deck-new-command = Empieza un mazo nuevo
deck-new-option-cards = cards, cards54, tarot, o cartas como acierto x3, fallo x5
deck-draw-command = Roba cartas
deck-draw-option-count = Cuántas
deck-draw-option-secret = A una mano que solo ves tú
deck-show-command = Lo que queda, los descartes y tu mano
deck-shuffle-command = Devuelve todas las cartas al mazo
deck-shuffle-option-discards = Solo los descartes, no las manos

deck-made =
    { $had_hands ->
        [yes] Mazo nuevo de **{ $count }** cartas. Las manos anteriores ya no están.
       *[no] Mazo nuevo de **{ $count }** cartas.
    }
deck-shuffled =
    { $had_hands ->
        [yes] Barajado, con manos y todo: **{ $count }** en el mazo.
       *[no] Barajado: **{ $count }** en el mazo.
    }
deck-drawn = **{ $cards }** · { $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    }
deck-left =
    { $left ->
        [one] Queda **{ $left }** carta de { $all }
       *[other] Quedan **{ $left }** cartas de { $all }
    }
deck-discards =
    { $more ->
        [0] Descartes: { $cards }
       *[other] Descartes: { $cards } y { $more } más
    }
deck-holds = { $person } tiene { $count }
deck-hand = Tu mano: **{ $cards }**
deck-hand-empty = Tu mano está vacía.
deck-play-menu = Jugar cartas
deck-played = { $person } juega **{ $cards }**

deck-none = Este canal no tiene mazo.
deck-too-few =
    { $left ->
        [0] No quedan cartas.
        [one] Solo queda { $left } carta, así que no se robó ninguna.
       *[other] Solo quedan { $left } cartas, así que no se robó ninguna.
    }
deck-too-few-hint = `/deck shuffle` las devuelve todas.
deck-bad-count = Roba de 1 a { $most } cartas.
deck-hand-full = Una mano admite hasta { $most } cartas.
deck-hand-full-hint = Juega algunas desde `/deck show`.
deck-not-held = Eso ya no está en tu mano.
deck-not-held-hint = `/deck show` muestra tu mano actual.
deck-may-not-shuffle = Solo el máster, o quien gestione este canal, puede barajar o cambiar el mazo.
deck-unknown = `{ $name }` no es un mazo.
deck-bad-face = La carta `{ $face }` no se entiende.
deck-long-face = La carta `{ $face }` tiene más de { $most } caracteres.
deck-too-many-cards = Un mazo admite hasta { $most } cartas.
deck-faces-hint = Usa `cards`, `cards54`, `tarot`, o una lista como `Sol, Luna, Calavera x3` o `1..10 "oros", 1..10 "copas"`.

remedy-make-deck = Empieza uno con `/deck new`.
remedy-use-deck = Roba cartas con `/deck draw`, o pregunta por ellas, como en `/odds draw(1, deck) >= 10`.

deck-none-for-odds = Este canal no tiene mazo. Empieza uno con `/deck new`.
deck-all-seen = Ya viste todas las cartas de este mazo. `/deck shuffle` las devuelve.
deck-unreadable = Ahora no se puede leer el mazo. Inténtalo en un momento.
