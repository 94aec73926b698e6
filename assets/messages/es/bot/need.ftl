need-command = Los dados, el bono o el objetivo con que se alcanza una probabilidad
need-option-dice = Una letra es la incógnita: d20+n al menos 15, o Nd6 éxitos con 5+ al menos 3
need-option-chance = La probabilidad que alcanzar, en porcentaje

need-found =
    { $rises ->
        [yes] **{ $name } = { $value }** es lo mínimo que alcanza el { $goal } en `{ $line }`: da { $chance }.
       *[no] **{ $name } = { $value }** es lo máximo que alcanza el { $goal } en `{ $line }`: da { $chance }.
    }
need-not-found =
    { $all_tried ->
        [yes] **Ningún { $name } de 0 a 1000** alcanza el { $goal } en `{ $line }`.
       *[no] **Ningún valor probado de { $name }** alcanza el { $goal } en `{ $line }`.
    }
need-nearest = Lo más cercano es { $chance }, con { $name } = { $value }.
need-value-gives = { $name } = { $value } da { $chance }
need-reading-ruled = { $reading }, según la regla del juego
need-reading-ties =
    { $ties ->
        [attacker] { $reading }, ganando los empates
        [defender] { $reading }, perdiendo los empates
        [reroll] { $reading }, repitiendo los empates
       *[tie] { $reading }, donde empatar no es un éxito
    }

need-chart-curve = probabilidad
need-chart-not-found =
    { $all_tried ->
        [yes] Ningún { $name } de 0 a 1000 alcanza el { $goal }
       *[no] Ningún valor probado de { $name } alcanza el { $goal }
    }
need-chart-alt = Gráfico. { $answer }

need-field-chance = Probabilidad, en porcentaje
need-field-not-a-chance = La probabilidad es un número de 0 a 100.
need-field-not-a-chance-hint = Vuelve a pulsar Editar para cambiarla.
