working-equation = { $name } { $steps }
working-conclusion = { $name } { $steps } ({ $percent })
working-chance-of = P({ $event })
working-values-run = de { $first } a { $last }
working-values-none = nada
working-values-many = uno de { $count } valores
working-chance-win = P(ganar)
working-chance-tie = P(empatar)
working-chance-lose = P(perder)
working-chance-ruled-win = P(gana el atacante por la regla)
working-chance-ruled-defeat = P(gana el defensor por la regla)
working-chance-ruled-tie = P(sigue el empate)
working-chance-ruled-no-winner = P(fallan ambos)
working-chance-success = P(éxito)
working-mean = Media

working-hit-chance = Cada dado acierta con probabilidad p
working-miss-chance = Falla con probabilidad q
working-other-counts = Los recuentos menos probables se calculan igual.
working-chance-failure = P(fallo)
working-at-least-one-hit = Acierta al menos uno, salvo que fallen todos.
working-chance-no-hits = P(ningún éxito)
working-chance-at-least-one = P(al menos uno)
working-counts-add = Son excluyentes, así que se suman.
working-failing-hits = Falla si los éxitos son { $values }: menos casos.
working-succeeding-hits = Se logra si los éxitos son { $values }.
working-binomial-formula = Por la fórmula binomial, P(k) es C({ $dice },k)·p^k·q^({ $dice }−k).
working-chance-other-counts = P(cualquiera de los otros { $count })

working-deck = Cartas: { $cards }. Sirven: { $hits }. No sirven: { $misses }. Robadas: { $drawn }.
working-hypergeometric-formula = Elige las que sirven y las que no, y divide entre las manos posibles.
working-at-least-one-card = Sirve al menos una, salvo que no sirva ninguna.
working-count-hands = Cuenta las manos posibles, todas igual de probables.
working-count-ways-and-hands = Cuenta los casos de dados y cartas, todos igual de probables.

working-weigh-options =
    { $low ->
        [yes] { $chance ->
            [yes] Halla la probabilidad con cada opción de { $name } y toma la menor.
           *[no] Halla la media con cada opción de { $name } y toma la menor.
        }
       *[no] { $chance ->
            [yes] Halla la probabilidad con cada opción de { $name } y toma la mayor.
           *[no] Halla la media con cada opción de { $name } y toma la mayor.
        }
    }
working-later-choices = Cada cifra supone la mejor jugada en lo que sigue.
working-case = P({ $case })
working-name-is = { $name } es { $value }
working-option-worth =
    { $taken ->
        [yes] – Con { $option } (la mejor)
       *[no] – Con { $option }
    }
working-weigh-cases = Pondera lo mejor de cada caso por su probabilidad, y suma.
working-induction = La mejor jugada se halló por inducción hacia atrás.
working-induction-chance = Antes de tirar, un estado vale la media de sus destinos.
working-induction-choice = Al elegir, vale lo que su mejor opción.
working-first-choice = Eso da, para la primera elección de { $name }:
working-play-followed = Se eligió lo mejor para su propia meta, y de ahí sale esta línea.

working-condition = B es { $notation }: P(B)
working-event-and-condition = A es { $notation }: P(A y B)
working-divide-by-condition = Solo cuentan las tiradas de B: divide entre P(B).
working-chance-given-condition = P({ $event } dado B)
working-win-given-condition = P(ganar dado B)
working-tie-given-condition = P(empatar dado B)
working-lose-given-condition = P(perder dado B)
working-each-given-first-line = Solo cuentan las tiradas de B: cada probabilidad es
working-each-given-second-line = la del resultado junto con B, dividida entre P(B).
working-other-results-given = Los resultados menos probables se calculan igual.

working-count-ways = Cuenta los casos posibles, todos igual de probables.
working-ways-in-all = Casos posibles
working-ways-succeeding = Casos favorables
working-ways-to-each = Casos de cada uno
working-chance-from-ways = Cada probabilidad son sus casos entre ese total.
working-mean-from-ways = Suma el resultado de todos los casos, y divide.
working-succeeding-values = Hay éxito si { $notation } es { $values }.
working-ways-to = Casos con { $value }
working-other-results = Los otros { $count } resultados se calculan igual.

working-event = { $letter } es { $notation }: P({ $letter })
working-not-event = no { $event }
working-not-events = no ({ $events })
working-complement = El complemento es lo que falta hasta 1.
working-events-add = Son excluyentes (no ocurren a la vez), así que se suman.
working-at-least-one-event = Ocurre al menos uno, salvo que no ocurra ninguno.
working-chance-none = P(ninguno)
working-already-impossible = Si la probabilidad ya es 0, lo demás no la cambia.
working-events-multiply = Cada uno es independiente de los anteriores: se multiplican.
working-events-depend = Son dependientes: condiciona cada uno a los anteriores.
working-events-overlap = Se solapan, así que usa inclusión y exclusión.
working-overlap-of-two = Suma los dos y resta lo que se contó dos veces.
working-overlap-of-three = Suma los sueltos, resta los pares y suma el trío.
working-singles = Sueltos
working-pairs = Pares
working-chance-given-event = P({ $event } dado { $earlier })
working-chance-given-earlier = P({ $event } dados los anteriores)

working-attacker = A es { $notation }.
working-defender = D es { $notation }.
working-attacker-compared =
    { $comparison ->
        [less] A < { $other }
        [at-most] A ≤ { $other }
        [greater] A > { $other }
        [at-least] A ≥ { $other }
        [unequal] A ≠ { $other }
       *[equal] A igual a { $other }
    }
working-add-results = Suma la probabilidad de cada resultado con { $compared }.
working-chance-attacker-is = P(A es { $value })
working-each-defence = Para cada valor k de D, toma P(D es k) · P({ $compared }).
working-term = Término { $value }
working-other-terms = Términos de los otros { $count }
working-chance-attacker-other = P(A es cualquier otro de ellos)
working-cases-add = Los casos son excluyentes, así que se suman.
working-ties-likewise = Los empates se calculan igual, con A igual a k.
working-ties-won = El empate es del atacante.
working-ties-rerolled = Los empates se repiten: divide entre P(ganar o perder).

working-rerolled-endlessly = Un dado se relanza mientras saque { $values }.
working-rerolled-once = Un dado se relanza una vez si saca { $values }.
working-succeeding-faces = Hay éxito si al final el dado saca { $values }.
working-dice-combined = Luego se combinaron { $count } dados así, de forma exacta.
working-chance-each-face = Si sale { $values }, P(cara)
working-ends-on-other-side = Así que termina en otra cara, todas igual de probables.
working-chance-reroll = P(relanzar)
working-two-ways-to-a-face = Una cara sale al relanzar, o sale primero y se queda.
working-mean-from-faces = Suma las caras de igual probabilidad, y pondera por ella.
working-mean-of-one-die = Media de un dado

working-simulated = Calcular esto supera el límite, así que se simuló.
working-samples = La línea se tiró { $samples } veces y se contaron los resultados.
working-sampling-error = 99 de cada 100 veces, el error no pasa de { $points } puntos.
working-no-dice = Este resultado no depende de dados, así que es seguro.
working-loop = No hay un desarrollo corto para un bucle.
working-loop-method = Sus estados forman una cadena, con una probabilidad por paso.
working-cards = No hay un desarrollo corto para estas cartas.
working-cards-method = Se contaron, cara por cara, las formas de elegir sus cartas.
working-explosion = No hay un desarrollo corto para explosiones sin fin.
working-explosion-method = Se usó la serie infinita de cada dado explosivo.
working-pool = No hay un desarrollo corto para esta reserva.
working-pool-method = Las tiradas se agruparon por sus caras, no una por una.
working-arithmetic = No hay un desarrollo corto para esta línea.
working-arithmetic-method = Se combinaron sus partes, por convolución en las sumas.
working-divided-by-condition = Luego se dividió entre la probabilidad de la condición.
working-exact = El resultado es exacto.
working-exact-with-unlisted = Cada cifra es exacta. Se omiten los resultados muy raros.
working-bounded = No es exacto, pero el error no pasa de 1 en mil millones.
working-result = { $name }: { $figure }
