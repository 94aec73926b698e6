# "Reroll some" is the label of the button under a roll.
reroll-game-dice-button-hint = Write out the dice that you may reroll, as in `5d10t6`, or roll it and press Reroll some.
