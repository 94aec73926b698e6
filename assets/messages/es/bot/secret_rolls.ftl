reveal-heading = { $roller } revela una tirada secreta, hecha { $time }:
reveal-nearby =
    { $before ->
        [0] No hubo tiradas secretas justo antes
        [one] Hubo { $before } tirada secreta justo antes
       *[other] Hubo { $before } tiradas secretas justo antes
    }{ $after ->
        [0] { "." }
       *[other] , y hubo { $after } justo después.
    }
reveal-not-roller = Solo quien hizo una tirada secreta puede revelarla.
reveal-repeated = Ya revelaste esa tirada.
reveal-rerolled = Relanzaste parte de esa tirada, o le añadiste los dados de crítico.
reveal-rerolled-hint = Revela el relanzamiento o el crítico.

show-roll-heading =
    { $is_blind ->
        [yes] Tirada a ciegas de { $roller }, hecha { $time }:
       *[no] Tirada de { $roller } para el máster, hecha { $time }:
    }
show-roll-not-gm-or-roller = Solo pueden ver esa tirada el máster y quien la hizo.
show-roll-not-gm = Solo el máster puede ver una tirada a ciegas.
