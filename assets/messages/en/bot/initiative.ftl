### /initiative

init-command = Keep the turn order
init-add-command = Roll initiative and join the turn order
init-add-option-name = A character or a monster
init-add-option-dice = Dice or a number that you rolled, such as d20+3, or d20+3 with advantage
init-add-option-count = Several of a kind, numbered and rolled one by one
init-add-option-secret = Hide it from all but you and the GM
init-next-command = Begin the next turn
init-next-option-passes = Shadowrun's passes for this fight: take 10 off, and those above 0 act again
init-show-command = Show the turn order
init-set-command = Change an entry in the turn order
init-set-option-name = The entry to change
init-set-option-value = A new initiative: a number, or new dice
init-set-option-change = Add to its initiative, such as -5 or +1d6
init-set-option-rename = A new name
init-set-option-secret = Hide it, or with False show it to everyone
init-set-option-player = Who plays it, and is pinged on its turn
init-set-option-turn = Let it act now
init-reroll-command = Roll initiative again, for one entry or for all
init-reroll-option-name = Leave it out to reroll all
init-remove-command = Take an entry out of the turn order
init-remove-option-name = The entry to take out
init-clear-command = End the fight. This can be undone
