draw-too-few-cards =
    Cela tire { $count } { $count ->
        [one] carte
       *[other] cartes
    } d'un paquet qui en a { $left }.
draw-too-few-cards-hint = Tires-en moins, ou arrête-toi à temps : `size(k)` donne ce qui reste dans un paquet nommé `k`.
lookup-unlisted = Cette table n'a pas d'entrée pour { $value }.
lookup-unlisted-text = Cette table n'a pas d'entrée pour l'un des textes qui peuvent sortir.
lookup-unlisted-hint = Ajoutes-en une, ou termine la table par `else: 0`.
groups-low-target = Un groupe doit totaliser au moins 1, et non { $target }.
groups-low-target-hint = Écris par exemple `groups(5d10, 10)`.
choice-no-options = Il n'y a rien à choisir ici.
choice-no-options-hint = Vérifie que l'intervalle ne peut pas être à l'envers, comme `1..0`.
choice-too-many-options = Un choix peut avoir au plus 1 000 options.
choice-too-many-options-hint = Choisis dans un intervalle plus court.
choice-without-policy = Une ligne avec `choose` ne peut pas servir ici.
choice-without-policy-hint = Lance-la seule, ou demande ses probabilités.
choice-repeated-with-deck = Un jet qui fait un choix et tire dans un paquet nommé ne peut pas être répété.
choice-repeated-with-deck-hint = Mets les répétitions dans sa boucle, ou refais le jet.
shared-deck-not-here = `deck` seul désigne le paquet d'un salon, qui ne peut pas servir ici.

card-letter =
    { $card ->
        [jack] V
        [queen] D
        [king] R
       *[ace] A
    }
