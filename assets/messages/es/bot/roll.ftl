roll-command = Tira dados, con tus palabras o en notación
roll-option-dice = Como d20+5, 4d6 quita el menor, o sr5 12 límite 5
r-command = Tira dados (atajo de /roll)

roll-button-again = Tirar otra vez
roll-button-odds = Probabilidades
