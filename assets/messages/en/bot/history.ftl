### /history

history-command = Recent rolls in this channel
history-option-player = Only this player's rolls
history-option-secret = False posts it for everyone, without your secret rolls

history-recent =
    { $has_player ->
        [yes] **Recent rolls** by { $player } in this channel, newest first
       *[no] **Recent rolls** in this channel, newest first
    }
history-older =
    { $has_player ->
        [yes] **Older rolls** by { $player } in this channel, newest first
       *[no] **Older rolls** in this channel, newest first
    }
history-empty =
    { $has_player ->
        [yes] No rolls to show by { $player } in this channel.
       *[no] No rolls to show in this channel.
    }
history-button-older = Older

## Remarks on one roll. $before is the result that it replaced.

history-rerolled = ↻ reroll { $number }, was { $before }
history-crit = crit dice added, was { $before }
history-secret = secret
history-for-gm = for the GM
history-imported = imported
