budget-slow = Isto vai levar um instante.
budget-too-much-work = Isto passa do limite de cálculo por comando, que é de cerca de um segundo.
budget-too-much-work-hint = Use menos dados ou dados menores, e confira se todo `loop` pode terminar e todo `given` pode acontecer.
budget-too-much-memory = Isto passa do limite de memória por comando.
budget-too-much-memory-hint = Use menos dados ou dados menores, ou divida em dois comandos.
