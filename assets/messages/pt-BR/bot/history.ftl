history-command = Rolagens recentes neste canal
history-option-player = Só as rolagens desta pessoa
history-option-secret = False posta para todos, sem as suas rolagens secretas

history-recent =
    { $has_player ->
        [yes] **Rolagens recentes** de { $player } neste canal, a partir da última
       *[no] **Rolagens recentes** neste canal, a partir da última
    }
history-older =
    { $has_player ->
        [yes] **Rolagens anteriores** de { $player } neste canal, a partir da última
       *[no] **Rolagens anteriores** neste canal, a partir da última
    }
history-empty =
    { $has_player ->
        [yes] Nenhuma rolagem de { $player } para mostrar neste canal.
       *[no] Nenhuma rolagem para mostrar neste canal.
    }
history-button-older = Anteriores

history-rerolled = ↻ rerrolagem { $number }, era { $before }
history-crit = com dados de crítico, era { $before }
history-secret = secreta
history-for-gm = para o Mestre
history-imported = importada
