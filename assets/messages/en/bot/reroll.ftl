### /reroll

reroll-command = Which dice to reroll, and what that gains
reroll-option-dice = Dice for a high total, or a goal, such as 4d6, or 4d6 at least 19
reroll-option-have = The faces you rolled, such as 1,3,4,5
reroll-option-limit = The most dice to reroll at once
reroll-option-rerolls = How many rounds of rerolls

# "Reroll some" is the label of the button under a roll.
reroll-game-dice-button-hint = Write out the dice that you may reroll, as in `5d10t6`, or roll it and press Reroll some.
