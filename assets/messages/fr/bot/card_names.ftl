card-tarot-trump =
    { $rank ->
        [0] Le Mat
        [1] Le Bateleur
        [2] La Papesse
        [3] L'Impératrice
        [4] L'Empereur
        [5] Le Pape
        [6] L'Amoureux
        [7] Le Chariot
        [8] La Force
        [9] L'Hermite
        [10] La Roue de Fortune
        [11] La Justice
        [12] Le Pendu
        [13] La Mort
        [14] Tempérance
        [15] Le Diable
        [16] La Maison Dieu
        [17] L'Étoile
        [18] La Lune
        [19] Le Soleil
        [20] Le Jugement
       *[21] Le Monde
    }
card-tarot-suited =
    { $rank ->
        [1] As
        [11] Valet
        [12] Cavalier
        [13] Reine
        [14] Roi
       *[other] { $rank }
    } { $suit ->
        [Wands] de Bâtons
        [Cups] de Coupes
        [Swords] d'Épées
       *[Pentacles] de Deniers
    }
