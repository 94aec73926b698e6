roll-command = Role dados, com palavras ou em notação
roll-option-dice = Ex.: d20+5, 4d6 descarta o menor, ou sr5 12 limite 5
r-command = Role dados (atalho de /roll)

roll-button-again = Rolar de novo
roll-button-odds = Chances
