reveal-heading = { $roller } révèle un jet secret, fait { $time } :
reveal-nearby =
    { $before ->
        [0] Aucun jet secret juste avant
        [one] { $before } jet secret juste avant
       *[other] { $before } jets secrets juste avant
    }{ $after ->
        [0] { "." }
       *[other] , et { $after } juste après.
    }
reveal-not-roller = Seul l'auteur d'un jet secret peut le révéler.
reveal-repeated = Tu as déjà révélé ce jet.
reveal-rerolled = Tu as relancé des dés de ce jet, ou ajouté ses dés de critique.
reveal-rerolled-hint = Révèle plutôt la relance ou le critique.

show-roll-heading =
    { $is_blind ->
        [yes] Un jet à l'aveugle, fait par { $roller } { $time } :
       *[no] Un jet pour le MJ, fait par { $roller } { $time } :
    }
show-roll-not-gm-or-roller = Seuls le MJ et l'auteur de ce jet peuvent le voir.
show-roll-not-gm = Seul le MJ peut voir un jet à l'aveugle.
