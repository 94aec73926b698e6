### /help

help-command = How to write dice, with examples that you can run
help-option-topic = What to read about, or a game
