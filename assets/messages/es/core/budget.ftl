budget-slow = Esto tardará un momento.
budget-too-much-work = Esto supera el límite de cálculo por comando, que es de un segundo más o menos.
budget-too-much-work-hint = Usa menos dados o más pequeños, y revisa que cada `loop` pueda terminar y cada `given` pueda cumplirse.
budget-too-much-memory = Esto supera el límite de memoria por comando.
budget-too-much-memory-hint = Usa menos dados o más pequeños, o divídelo en dos comandos.
