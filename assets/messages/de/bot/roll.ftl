roll-command = Würfeln, in Worten oder in Notation
roll-option-dice = Etwa W20+5, 4W6 ohne den niedrigsten oder sr5 12 limit 5
r-command = Würfeln (kurz für /roll)
roll-button-again = Noch mal
roll-button-odds = Chancen
