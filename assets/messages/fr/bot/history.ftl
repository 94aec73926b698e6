history-command = Les jets récents de ce salon
history-option-player = Seulement les jets de cette personne
history-option-secret = False l'affiche pour tout le monde, sans tes jets secrets

history-recent =
    { $has_player ->
        [yes] **Jets récents** faits par { $player } dans ce salon, du plus récent au plus ancien
       *[no] **Jets récents** de ce salon, du plus récent au plus ancien
    }
history-older =
    { $has_player ->
        [yes] **Jets précédents** faits par { $player } dans ce salon, du plus récent au plus ancien
       *[no] **Jets précédents** de ce salon, du plus récent au plus ancien
    }
history-empty =
    { $has_player ->
        [yes] Aucun jet à montrer pour { $player } dans ce salon.
       *[no] Aucun jet à montrer dans ce salon.
    }
history-button-older = Plus anciens

history-rerolled = ↻ relance { $number }, avant : { $before }
history-crit = dés de critique ajoutés, avant : { $before }
history-secret = secret
history-for-gm = pour le MJ
history-imported = importé
