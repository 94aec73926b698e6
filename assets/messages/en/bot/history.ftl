### /history

history-command = Recent rolls in this channel
history-option-player = Only this player's rolls
history-option-secret = False posts it for everyone, without your secret rolls
