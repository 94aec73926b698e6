card-tarot-trump =
    { $rank ->
        [0] O Louco
        [1] O Mago
        [2] A Sacerdotisa
        [3] A Imperatriz
        [4] O Imperador
        [5] O Hierofante
        [6] Os Enamorados
        [7] O Carro
        [8] A Força
        [9] O Eremita
        [10] A Roda da Fortuna
        [11] A Justiça
        [12] O Enforcado
        [13] A Morte
        [14] A Temperança
        [15] O Diabo
        [16] A Torre
        [17] A Estrela
        [18] A Lua
        [19] O Sol
        [20] O Julgamento
       *[21] O Mundo
    }
card-tarot-suited =
    { $rank ->
        [1] Ás
        [11] Pajem
        [12] Cavaleiro
        [13] Rainha
        [14] Rei
       *[other] { $rank }
    } { $suit ->
        [Wands] de Paus
        [Cups] de Copas
        [Swords] de Espadas
       *[Pentacles] de Ouros
    }
