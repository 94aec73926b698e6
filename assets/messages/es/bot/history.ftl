history-command = Las últimas tiradas de este canal
history-option-player = Solo las tiradas de esta persona
history-option-secret = Con False se publica para todos, sin tus tiradas secretas

history-recent =
    { $has_player ->
        [yes] **Últimas tiradas** de { $player } en este canal, de nuevas a antiguas
       *[no] **Últimas tiradas** en este canal, de nuevas a antiguas
    }
history-older =
    { $has_player ->
        [yes] **Tiradas anteriores** de { $player } en este canal, de nuevas a antiguas
       *[no] **Tiradas anteriores** en este canal, de nuevas a antiguas
    }
history-empty =
    { $has_player ->
        [yes] No hay tiradas de { $player } que mostrar en este canal.
       *[no] No hay tiradas que mostrar en este canal.
    }
history-button-older = Anteriores

history-rerolled = ↻ relanzamiento { $number }, antes { $before }
history-crit = con dados de crítico, antes { $before }
history-secret = secreta
history-for-gm = para el máster
history-imported = importada
