### /odds

odds-command = Ask for the exact odds in plain words, and get a chart
odds-option-dice = Such as at least one 6 on 4d6, 15+ on d20+5, or 4d6 drop lowest
odds-option-view = Which chance the chart gives for each result
vs-command = Who wins an opposed roll, and by how much
vs-option-attacker = Dice, or a number of d6s that hit on 5 or 6
vs-option-defender = Likewise; against dice, a number is a target to meet
