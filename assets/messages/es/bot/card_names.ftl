card-tarot-trump =
    { $rank ->
        [0] El Loco
        [1] El Mago
        [2] La Sacerdotisa
        [3] La Emperatriz
        [4] El Emperador
        [5] El Hierofante
        [6] Los Enamorados
        [7] El Carro
        [8] La Fuerza
        [9] El Ermitaño
        [10] La Rueda de la Fortuna
        [11] La Justicia
        [12] El Colgado
        [13] La Muerte
        [14] La Templanza
        [15] El Diablo
        [16] La Torre
        [17] La Estrella
        [18] La Luna
        [19] El Sol
        [20] El Juicio
       *[21] El Mundo
    }
card-tarot-suited =
    { $rank ->
        [1] As
        [11] Sota
        [12] Caballero
        [13] Reina
        [14] Rey
       *[other] { $rank }
    } { $suit ->
        [Wands] de Bastos
        [Cups] de Copas
        [Swords] de Espadas
       *[Pentacles] de Oros
    }
