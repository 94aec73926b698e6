### /roll

roll-command = Roll dice, in plain words or in notation
roll-option-dice = Such as d20+5, 4d6 drop lowest, or sr5 12 limit 5
r-command = Roll dice (short for /roll)

roll-button-again = Roll again
roll-button-odds = Odds
