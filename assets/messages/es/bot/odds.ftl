odds-command = Pregunta con tus palabras la probabilidad exacta, con gráfico
odds-option-dice = Como al menos un 6 en 4d6, 15+ en d20+5, o 4d6 quita el menor
odds-option-view = Qué probabilidad da el gráfico para cada resultado
vs-command = Quién gana una tirada enfrentada, y por cuánto
vs-option-attacker = Dados, o un número de d6 con éxito en 5 o 6
vs-option-defender = Lo mismo; contra dados, un número es un objetivo que alcanzar

odds-button-roll = Tirar
odds-button-working = Ver cálculo
odds-button-exactly = Exacto
odds-button-means = Medias
odds-button-at-least = Al menos
odds-button-at-most = Como máximo
odds-button-resize =
    { $side ->
        [attacker] Atacante { $sign }1 dado
       *[defender] Defensor { $sign }1 dado
    }
odds-not-a-kill = Esta no es la probabilidad de matar. Para eso, compara el daño con los puntos de golpe, como en `>= 7` o `>= goblin_1.hp`.

odds-not-halved = Estas son las probabilidades de `{ $notation }` entero, no de su mitad.
odds-not-halved-hint = Para la mitad, escribe `{ $halved }`.
odds-not-halved-purpose = tomar la mitad
odds-one-of-repeats = Estas son las probabilidades de una sola tirada. Para sumarlas, añade `{ $parameter }: { $rolls }`.

odds-labelled = { $label }: { $answer }
odds-constant = { $subject } siempre da **{ $value }**.
odds-constant-result = { $subject } siempre da { $result } **{ $value }**.
odds-mean = { $subject } da una media de { $mean }.
odds-mean-result = { $subject }: media de { $result } { $mean }.
odds-no-mean = { $subject } tiene una cola demasiado larga para dar su media.
odds-chance = La probabilidad de { $subject } es { $chance }.
odds-chance-result = La probabilidad de { $result } en { $subject } es { $chance }.
odds-lead-chance = { $result } { $chance }
odds-likeliest =
    { $shared ->
        [yes] Ningún resultado es más probable que **{ $text }**, con { $chance }
       *[no] El resultado más probable es **{ $text }**, con { $chance }
    }

odds-vs-outcomes = { $name } gana { $win }, empata { $tie } y pierde { $lose }
odds-vs-success =
    { $ties ->
        [attacker] Ganando los empates, el éxito es del { $success }
        [defender] Perdiendo los empates, el éxito es del { $success }
       *[reroll] Repitiendo los empates, el éxito es del { $success }
    }
odds-vs-game-success =
    { $ties ->
        [attacker] Los empates son del atacante, así que el éxito es del { $success }.
        [defender] Los empates son del defensor, así que el éxito es del { $success }.
        [reroll] Los empates se vuelven a tirar, así que el éxito es del { $success }.
       *[tie] Empatar no es ganar, así que el éxito es del { $success }.
    }
odds-vs-ruled = El éxito es del { $success }
odds-vs-on-margin = Solo por el margen, { $outcomes }.
odds-vs-both-fail = Fallan ambos el { $chance } de las veces.
odds-vs-margin = Margen de { $subject }: { $figures }
odds-vs-net = Diferencia de { $result } en { $subject }: { $figures }

odds-figure-constant = siempre { $value }
odds-figure-mean = media { $mean }
odds-figure-deviation =
    { $first ->
        [yes] Desviación estándar { $deviation }
       *[no] desviación estándar { $deviation }
    }
odds-figure-median =
    { $first ->
        [yes] Mediana { $median }
       *[no] mediana { $median }
    }
odds-figure-middle =
    { $first ->
        [yes] 80 % central: { $range }
       *[no] 80 % central: { $range }
    }
odds-figure-range = de { $low } a { $high }
odds-figure-result-mean =
    { $first ->
        [yes] Media de { $result } **{ $mean }**
       *[no] media de { $result } **{ $mean }**
    }
odds-figure-unknown = desconocida

odds-caption-simulated = { $caption } (simulación)
odds-caption-constant = Siempre { $value }
odds-caption-constant-result = Siempre { $result } { $value }
odds-caption-mean = Media { $mean }
odds-caption-mean-result = Media de { $result } { $mean }
odds-caption-chance = Probabilidad { $chance }
odds-caption-side-mean = Media de { $subject }: { $mean }
odds-caption-margin = Margen medio { $mean }
odds-caption-likeliest = Lo más probable: { $text }, { $chance }
odds-caption-ruled = Éxito { $success }, según la regla del juego
odds-caption-success =
    { $ties ->
        [attacker] Éxito { $success }, ganando los empates
        [defender] Éxito { $success }, perdiendo los empates
       *[reroll] Éxito { $success }, repitiendo los empates
    }
odds-caption-named-mean = { $name }: media { $mean }
odds-caption-means = Medias { $means }
odds-caption-outcomes = Probabilidad de cada resultado
odds-caption-chances = Probabilidad de cada uno
odds-caption-some-simulated = { $caption }, por simulación

odds-chart-success = Éxito
odds-chart-failure = Fallo
odds-chart-yes = Sí
odds-chart-no = No
odds-chart-incomplete = Hay demasiados resultados para mostrarlos todos.
odds-chart-only-numbers = El gráfico solo muestra los resultados numéricos.
odds-chart-no-numbers = El gráfico omite los resultados numéricos.
odds-alt-bars = Gráfico de barras. { $answer }
odds-alt-lines = Gráfico. { $answer }
odds-alt-tails = Mapa de calor. { $caption }. { $answer }
odds-alt-heat-map = Mapa de calor. { $answer }

odds-sweep-mean-of = La media de { $notation }
odds-sweep-chance-of = La probabilidad de { $notation }
odds-sweep-chance-of-text = La probabilidad de «{ $text }» en { $notation }
odds-sweep-chance-to-win = La probabilidad de ganar { $notation }
odds-sweep-chance-of-success = La probabilidad de éxito en { $notation }
odds-sweep-unknown = { $subject } no se conoce: su cola es demasiado larga.
odds-sweep-steady = { $subject } se mantiene en **{ $figure }**.
odds-sweep-range = { $subject } va de **{ $first }** ({ $first_cell }) a **{ $last }** ({ $last_cell }).
odds-sweep-simulated = Algunas cifras son simuladas: las probabilidades tienen un error de ± { $error }.
odds-sweep-mean-for-each = Media según { $name }
odds-sweep-chance-for-each = Probabilidad según { $name }

odds-heat-mean = Media
odds-heat-chance = Probabilidad
odds-heat-win = Prob. de ganar
odds-heat-success = Prob. de éxito
odds-heat-at-least = Prob. de cada valor o más
odds-heat-at-most = Prob. de cada valor o menos
odds-heat-at-least-axis = al menos
odds-heat-at-most-axis = hasta

odds-working-for = **Cálculo** de { $subject }
odds-working-for-cell = **Cálculo** de { $subject } con { $cell }
