deck-command = Les cartes de ce salon
deck-new-command = Prends un paquet neuf
deck-new-option-cards = cards, cards54, tarot, ou des cartes comme touché x3, raté x5
deck-draw-command = Tire des cartes
deck-draw-option-count = Combien
deck-draw-option-secret = Dans une main que personne d'autre ne voit
deck-show-command = Ce qui reste, la défausse et ta main
deck-shuffle-command = Remets toutes les cartes dans le paquet
deck-shuffle-option-discards = Seulement la défausse, pas les mains

deck-made =
    Nouveau paquet de **{ $count }** { $count ->
        [one] carte
       *[other] cartes
    }{ $had_hands ->
        [yes] . Les anciennes mains ont disparu.
       *[no] { "." }
    }
deck-shuffled =
    { $had_hands ->
        [yes] Mélangé, mains comprises : **{ $count }** dans le paquet.
       *[no] Mélangé : **{ $count }** dans le paquet.
    }
deck-drawn = **{ $cards }** · reste { $left }
deck-left = Cartes restantes : **{ $left }** sur { $all }
deck-discards =
    { $more ->
        [0] Défausse : { $cards }
       *[other] Défausse : { $cards } et { $more } de plus
    }
deck-holds = { $person } en a { $count }
deck-hand = Ta main : **{ $cards }**
deck-hand-empty = Ta main est vide.
deck-play-menu = Jouer des cartes
deck-played = { $person } joue **{ $cards }**

deck-none = Ce salon n'a pas de paquet.
deck-too-few =
    { $left ->
        [0] Il ne reste aucune carte.
        [one] Il ne reste que { $left } carte : rien n'a été tiré.
       *[other] Il ne reste que { $left } cartes : rien n'a été tiré.
    }
deck-too-few-hint = `/deck shuffle` les remet toutes dans le paquet.
deck-bad-count = Tire de 1 à { $most } cartes.
deck-hand-full = Une main contient au plus { $most } cartes.
deck-hand-full-hint = Joues-en depuis `/deck show`.
deck-not-held = Ce n'est plus dans ta main.
deck-not-held-hint = `/deck show` montre ta main actuelle.
deck-may-not-shuffle = Seuls le MJ ou un responsable du salon peuvent mélanger ou remplacer le paquet.
deck-unknown = `{ $name }` n'est pas un paquet.
deck-bad-face = La carte `{ $face }` est illisible.
deck-long-face = La carte `{ $face }` fait plus de { $most } caractères.
deck-too-many-cards = Un paquet contient au plus { $most } cartes.
deck-faces-hint = Utilise `cards`, `cards54`, `tarot`, ou une liste comme `Soleil, Lune, Crâne x3` ou `1..10 "rouge", 1..10 "bleu"`.

remedy-make-deck = Crées-en un avec `/deck new`.
remedy-use-deck = Tire des cartes avec `/deck draw`, ou pose une question, comme `/odds draw(1, deck) >= 10`.

deck-none-for-odds = Ce salon n'a pas de paquet. Crées-en un avec `/deck new`.
deck-all-seen = Tu as vu toutes les cartes de ce paquet. `/deck shuffle` les y remet.
deck-unreadable = Le paquet est illisible pour le moment. Réessaie dans un instant.
