luck-command = Comprueba si los dados han sido justos, y mira quién tiene suerte hoy
luck-option-player = De quién son los dados, si no son los tuyos
luck-option-secret = Solo tú ves la respuesta, y cuenta tus tiradas secretas

luck-custom-die = d{ $sides } a medida
luck-no-rolls =
    { $player }: **Pocas tiradas para saberlo.** { $with_secret ->
        [yes] Aún no hay tiradas públicas ni secretas que analizar en este canal.
       *[no] Aún no hay tiradas públicas que analizar en este canal.
    }
luck-too-few = { $player }: **Pocas tiradas para saberlo.** Nada raro por ahora, pero juzgar un { $die } requiere { $needed } lanzamientos.
luck-fair = { $player }: **Sin señales de trampa.** Estos dados se portan como dados justos.
luck-unusual =
    { $player }: **Inusual.** { $verdict ->
        [low] El { $die } viene saliendo muy bajo.
        [high] El { $die } viene saliendo muy alto.
       *[uneven] El { $die } viene saliendo muy desigual.
    } Con dados justos, eso pasa como mucho 1 de cada { $odds } veces. Si sigue así con nuevas tiradas, avisa a quien aloja el bot.
luck-die = **{ $die }** · { $count ->
        [one] { $count } lanzamiento
       *[other] { $count } lanzamientos
    } · { $average } · { $verdict ->
        [too-few] pocos para saberlo
        [low] inusualmente bajo
        [high] inusualmente alto
        [uneven] inusualmente desigual
       *[fair] parece justo
    }
luck-average =
    { $is_custom ->
        [yes] cara media { $average }
       *[no] media { $average }
    } (justo: de { $lowest } a { $highest })
luck-untested =
    { $count ->
        [one] y { $count } tipo más, sin analizar
       *[other] y { $count } tipos más, sin analizar
    }
luck-method =
    Con todos los dados de { $with_secret ->
        [yes] { $count ->
                [one] { $count } tirada pública o secreta
               *[other] { $count } tiradas públicas y secretas
            }
       *[no] { $count ->
                [one] { $count } tirada pública
               *[other] { $count } tiradas públicas
            }
    } de aquí, incluidos los descartados y relanzados. La prueba busca dados que salen altos, bajos o desiguales, y acusa por error a dados justos como mucho 1 de cada { $odds } veces.

luck-chart-title =
    { $count ->
        [one] { $die }: { $count } lanzamiento de { $player }
       *[other] { $die }: { $count } lanzamientos de { $player }
    }
luck-chart-subtitle =
    { $verdict ->
        [too-few] Pocos para saberlo
        [low] Inusualmente bajo
        [high] Inusualmente alto
        [uneven] Inusualmente desigual
       *[fair] Parece justo
    } · { $average }
luck-chart-alt = { $title }. { $subtitle }. Barras fuera del rango justo: { $outside } de { $bars }.
luck-chart-custom-sides = Las caras se numeran en el orden del dado
luck-chart-confidence = Un dado justo no sale del rango { $percent } de cada 100 veces
luck-chart-counted = Veces que salió
luck-chart-range = Rango justo

luck-ranking-heading = **La suerte de la sesión** (tiradas públicas, últimas { $hours } horas)
luck-ranking-empty = Aquí no hay tiradas que clasificar en las últimas { $hours } horas.
luck-ranking-row =
    #{ $rank } { $player } · **{ $score }** { $level ->
        [very-lucky] mucha suerte
        [lucky] buena suerte
        [unlucky] mala suerte
        [very-unlucky] muy mala suerte
       *[ordinary] normal
    } · { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }
luck-ranking-gap = y { $count } más en medio
luck-ranking-method = La puntuación compara cada resultado con todo lo que podía dar su línea: 0 es normal, y más allá de ±2 es raro. Un éxito o un total más alto cuenta como más suerte, así que escribe las tiradas por debajo como `1d100 <= 45`.
