roll-command = Lance des dés, avec tes mots ou en notation
roll-option-dice = Comme d20+5, 4d6 retire le pire, ou sr5 12 limite 5
r-command = Lance des dés (raccourci de /roll)

roll-button-again = Refaire le jet
roll-button-odds = Probabilités
