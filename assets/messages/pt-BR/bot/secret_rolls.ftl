reveal-heading = { $roller } revela uma rolagem secreta, feita { $time }:
reveal-nearby =
    { $before ->
        [0] Nenhuma rolagem secreta logo antes
        [1] { $before } rolagem secreta logo antes
       *[other] { $before } rolagens secretas logo antes
    }{ $after ->
        [0] { "." }
       *[other] , e { $after } logo depois.
    }
reveal-not-roller = Só quem fez uma rolagem secreta pode revelá-la.
reveal-repeated = Você já revelou essa rolagem.
reveal-rerolled = Você rerrolou parte dessa rolagem, ou somou os dados de crítico.
reveal-rerolled-hint = Revele a rerrolagem ou o crítico.

show-roll-heading =
    { $is_blind ->
        [yes] Rolagem às cegas de { $roller }, feita { $time }:
       *[no] Rolagem de { $roller } para o Mestre, feita { $time }:
    }
show-roll-not-gm-or-roller = Só o Mestre e quem rolou podem ver essa rolagem.
show-roll-not-gm = Só o Mestre pode ver uma rolagem às cegas.
