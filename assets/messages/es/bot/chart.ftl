chart-empty = Nada que mostrar
chart-chance = Probabilidad
chart-chance-in-percent = Prob. en %
chart-mean = Media
chart-numbered = N.º { $number }

chart-success = Éxito { $chance }
chart-failure = Fallo { $chance }
chart-win = Gana { $chance }
chart-tie = Empata { $chance }
chart-lose = Pierde { $chance }
chart-target = Objetivo { $target }
chart-each = { $figure } cada uno
chart-results-caption =
    { $opening ->
        [percent] Prob. en %
        [after-axis] prob.
       *[plain] Prob.
    } { $bars ->
        [at-least] de este resultado o más
        [at-most] de este resultado o menos
        [groups] por grupo de { $count } resultados
       *[each] de cada resultado
    }
chart-margins-caption =
    { $opening ->
        [percent] Prob. en %
       *[plain] Prob.
    } { $bars ->
        [at-least] de este margen o más
        [at-most] de este margen o menos
        [groups] por grupo de { $count } márgenes
       *[each] de cada margen
    }
chart-axis-caption = { $axis }: { $caption }

chart-gaps-closed = sin huecos
chart-tie-alone = empate aparte
chart-tails-cut = sin los más raros
chart-more = y { $count } más
chart-more-none-likelier = y { $count } más, no más probables
chart-more-not-shown = { $count } más sin mostrar

chart-chance-for-each = Probabilidad según { $name }
chart-mean-for-each = Media según { $name }
chart-goal = Meta { $figure }
chart-values-shown = { $shown } de { $all } valores de { $name }
chart-cannot-happen = Imposible
chart-certain = Seguro

chart-best-choice = Mejor opción
chart-lettered = { $letter }: { $name }

chart-alt-impossible =
    { $count ->
        [one] 1 celda es imposible.
       *[other] { $count } celdas son imposibles.
    }
chart-alt-rare =
    { $count ->
        [one] 1 celda es posible, pero no llega al 0,5 %.
       *[other] { $count } celdas son posibles, pero no llegan al 0,5 %.
    }
chart-alt-nearly-certain =
    { $count ->
        [one] 1 celda pasa del 99,5 %, pero no es segura.
       *[other] { $count } celdas pasan del 99,5 %, pero no son seguras.
    }
chart-alt-certain =
    { $count ->
        [one] 1 celda es segura.
       *[other] { $count } celdas son seguras.
    }
chart-alt-policy = Cuadrícula de la mejor opción según { $rows } y { $columns }.
chart-alt-policy-option =
    «{ $option }» es lo mejor en { $count ->
        [one] 1 celda
       *[other] { $count } celdas
    }, con { $rows } de { $least_row } a { $most_row } y { $columns } de { $least_column } a { $most_column }.
chart-alt-policy-ramp = Va de «{ $first }» a «{ $last }».

chart-expected = Esperado
chart-outside-range = Fuera de él
chart-outside-range-mark = ! queda fuera
chart-values-per-bar = { $count } valores por barra

chart-error-font = no se puede leer la fuente integrada
chart-error-drawing = no se puede dibujar el gráfico
chart-error-encoding = no se puede codificar el gráfico: { $error }
