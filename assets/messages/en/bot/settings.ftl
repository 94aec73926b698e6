### /settings

settings-command = Show or change the game, dialect, tie rule and GM
settings-option-game = The game that bare numbers roll, or none
settings-option-dialect = Read dice as another bot does
settings-option-ties = Who takes a tie
settings-option-gm = Who sees rolls made for the GM
settings-option-unset = Remove a setting
settings-option-scope = Whom it is for: you, unless you name a GM and manage this channel
