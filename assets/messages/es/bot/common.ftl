someone = alguien
just-now = hace un momento
days-ago =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
hours-ago =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
minutes-ago =
    { $count ->
        [one] hace { $count } minuto
       *[other] hace { $count } minutos
    }
option-secret = Solo tú ves la respuesta
option-ties = Quién gana los empates
remedy-choose-dialect = Para leerlo como { $dialects }, elígelo con `/settings dialect` ({ $flags } en la línea de comandos).
remedy-break-macro-cycle = Cambia una de ellas con `/macro save`, o borra la que tapa a otra.
remedy-restore-name = Vuelve a añadir `{ $missing }`, o cambia `{ $caller }` con `/macro save`.
option-to = Solo para el máster y para ti (gm), o solo para el máster (blind)

options-problem-in =
    { $option ->
        [attacker] En el atacante: { $problem }
       *[defender] En el defensor: { $problem }
    }
options-missing = Falta la opción `{ $name }`.
options-missing-hint = En `/help` hay ejemplos.
options-not-a-choice = Ese valor no sirve para `{ $name }`.
options-choose-from = Elige entre { $choices }.
options-file-too-large =
    { $unit ->
        [kilobytes] Ese archivo es demasiado grande: el límite es de { $size } KB. No se cambió nada.
       *[megabytes] Ese archivo es demasiado grande: el límite es de { $size } MB. No se cambió nada.
    }
