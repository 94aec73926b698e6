card-tarot-trump =
    { $rank ->
        [0] Der Narr
        [1] Der Magier
        [2] Die Hohepriesterin
        [3] Die Herrscherin
        [4] Der Herrscher
        [5] Der Hierophant
        [6] Die Liebenden
        [7] Der Wagen
        [8] Die Kraft
        [9] Der Eremit
        [10] Rad des Schicksals
        [11] Die Gerechtigkeit
        [12] Der Gehängte
        [13] Der Tod
        [14] Die Mäßigkeit
        [15] Der Teufel
        [16] Der Turm
        [17] Der Stern
        [18] Der Mond
        [19] Die Sonne
        [20] Das Gericht
       *[21] Die Welt
    }
card-tarot-suited =
    { $rank ->
        [1] Ass
        [11] Bube
        [12] Ritter
        [13] Königin
        [14] König
       *[other] { $rank }
    } { $suit ->
        [Wands] der Stäbe
        [Cups] der Kelche
        [Swords] der Schwerter
       *[Pentacles] der Münzen
    }
