history-command = Die letzten Würfe in diesem Kanal
history-option-player = Nur die Würfe dieser Person
history-option-secret = False postet es für alle, ohne deine geheimen Würfe
history-recent =
    { $has_player ->
        [yes] **Letzte Würfe** von { $player } in diesem Kanal, neueste zuerst
       *[no] **Letzte Würfe** in diesem Kanal, neueste zuerst
    }
history-older =
    { $has_player ->
        [yes] **Ältere Würfe** von { $player } in diesem Kanal, neueste zuerst
       *[no] **Ältere Würfe** in diesem Kanal, neueste zuerst
    }
history-empty =
    { $has_player ->
        [yes] Keine Würfe von { $player } in diesem Kanal.
       *[no] Keine Würfe in diesem Kanal.
    }
history-button-older = Ältere
history-rerolled = ↻ Neuwurf { $number }, vorher { $before }
history-crit = mit Krit-Würfeln, vorher { $before }
history-secret = geheim
history-for-gm = für die SL
history-imported = importiert
