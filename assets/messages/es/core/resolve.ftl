resolve-nesting-limit = Con sus llamadas expandidas, una línea admite hasta 64 niveles.
resolve-name-inner-parts = Da nombre a las partes internas con `let`.
resolve-too-much-to-read = Con sus llamadas expandidas, esta línea es demasiado larga para leerla.
resolve-call-fewer-times = Llámalas menos veces, o usa `repeat` o `loop`.
resolve-too-many-parts = Con sus llamadas expandidas, una línea admite hasta 20 000 partes.
resolve-too-deep = Con sus llamadas expandidas, una línea admite hasta 1500 pasos que dependan cada uno del anterior.
resolve-too-deep-hint = Usa un `loop` para repetir un paso, o divídela en dos comandos.
resolve-too-nested = Con sus llamadas expandidas, una línea admite hasta 256 partes una dentro de otra.
resolve-second-given = Con sus macros expandidas, una línea solo admite un `given`.
resolve-split-line = Divídela en dos comandos.
resolve-too-many-items = Con sus macros expandidas, una línea admite hasta 20 elementos.
resolve-too-many-repeats = Con sus macros expandidas, un elemento se puede repetir hasta 100 veces.
resolve-too-many-repeats-hint = Repítelo menos veces.
resolve-given-without-name = `given` debe usar un nombre de `let`: los dados que se escriben otra vez se tiran otra vez.
resolve-given-without-name-hint = Da nombre antes a la tirada, como en `let a = 3d6; a given a > 10`.
resolve-macro-item-label = { $outer }: { $own }

resolve-negative-dice = Esto puede pedir { $number } dados.
resolve-negative-dice-hint = El número de dados no puede ser negativo. Escribe `max(0, …)` para que no baje de cero.
resolve-overflow = Esto puede dar un número demasiado grande.
resolve-overflow-hint = Los números llegan hasta 9 223 372 036 854 775 807.
resolve-negative-power = Esto puede pedir una potencia negativa.
resolve-negative-power-hint = Mantén el exponente en 0 o más con `max(0, …)`.
resolve-division-by-zero = Esto puede dividir entre cero.
resolve-division-by-zero-hint = Evita que el divisor sea 0 con `max(1, …)` o un `if`.
resolve-stray-decimal = Un decimal solo puede multiplicar a un entero.
resolve-stray-decimal-hint = Escríbelo como `2d6*1.5`, o divide enteros, como en `2d6/2`.
resolve-mixed-result = Un resultado no puede mezclar texto, números y símbolos.
resolve-mixed-result-hint = Usa un solo tipo, como en `if d20 >= 10 then "acierto" else "fallo"`.
resolve-text-as-number = Un texto no se puede usar como número.
resolve-text-as-number-hint = Un texto puede ser un resultado, como en `if d20 >= 10 then "acierto" else "fallo"`, o compararse con `==`.
resolve-game-as-pool = Un juego da sus resultados, no sus dados.
resolve-game-as-pool-hint = Elige un resultado con un punto, como en `sr5(12).glitch`, o escribe los dados.
resolve-added-up = Estos dados ya están sumados o contados, así que no quedan dados sueltos por los que preguntar.
resolve-added-up-hint = Júntalos con `pool`, como en `pool(2d6, 1d8)`, y cuenta con `count`.
resolve-symbols-no-total = Los dados de símbolos no tienen total ni orden.
resolve-symbols-no-total-hint = Cuenta un símbolo, como en `count(p, "hit")`.

resolve-crit-already-rolled = `{ $name }` ya se tiró, así que `crit` no puede duplicar sus dados.
resolve-crit-already-rolled-hint = Pon los propios dados entre los paréntesis, como en `crit(2d6+3)`.
resolve-crit-of-game = `crit` no puede duplicar los dados del juego `{ $game }`.
resolve-crit-of-game-hint = Dale más dados al juego, o escríbelos, como en `crit(2d6+3)`.
resolve-advantage-without-d20 = La ventaja necesita un `1d20`, y esta tirada no lo tiene.
resolve-advantage-without-d20-hint = Quita la palabra, o tírala dos veces, como en `max(damage, damage)`.

resolve-dice-as-rank = El segundo argumento dice cuántos dados, o cuál, así que no puede ser una tirada.
resolve-dice-as-rank-hint = Escribe `max(d6, d8)` para el mayor de dos, o `highest(pool(2d6, 1d8), 2)` para dados mezclados.
resolve-symbols-against-numbers = Un símbolo nunca es igual a un número.
resolve-symbols-against-numbers-hint = Usa el mismo tipo de dados en ambos lados.
resolve-symbols-modifier-hint = Relanza o explota con un símbolo, como en `ro""` o `!"crit"`.
resolve-symbol-test-on-numbers = Estos dados tienen números, no símbolos.
resolve-symbol-test-on-numbers-hint = Pregunta por un número, como en `>=5`.
resolve-number-test-on-symbols = Estos dados tienen símbolos, no números.
resolve-number-test-on-symbols-hint = Pregunta por un símbolo cada vez, como en `count(p, "hit")`.
resolve-highlight-not-fixed = `cs` y `cf` solo marcan dados, y para eso necesitan un número fijo.
resolve-highlight-not-fixed-hint = Para contar dados, escríbelo así: `count(8d10, >=t)`.
resolve-mixed-pool = Una reserva no puede mezclar símbolos y números.
resolve-mixed-pool-hint = Sepáralos en dos reservas.
resolve-idle-test = Ninguna cara de este dado cumple la condición, así que no haría nada.
resolve-idle-test-symbol-hint = Revisa cómo se escribe el símbolo.
resolve-idle-test-hint =
    { $strict ->
        [yes] Sus caras van de { $lowest } a { $highest }; `<` y `>` son estrictos.
       *[no] Sus caras van de { $lowest } a { $highest }.
    }
resolve-reroll-on-group = Solo se relanzan o explotan los dados, no un grupo.
resolve-reroll-on-group-hint = Pon el modificador en cada término, como en `{"{"}1d8!, 1d6!{"}"}`.
resolve-reroll-after-filter = No se puede relanzar ni explotar después de `k` o `p` con una condición.
resolve-reroll-after-filter-hint = Ponlo antes, como en `4d6e6p1`.
resolve-reordered-faces = Aquí hay dos caras con las mismas palabras en otro orden.
resolve-reordered-faces-hint = Cambia una palabra en una de ellas.
resolve-no-such-face = Ninguna cara dice `"{ $written }"`.
resolve-no-such-face-hint = Escribe la cara completa, o busca una de sus palabras con `count`.

resolve-symbols-lost-hint = La aritmética, `mi`, `ma`, `!!` y casi todas las funciones conservan solo los números. Pregunta por los propios dados o cartas, como en `count(p, "ace")`.
resolve-mixed-range = Un rango de caras con símbolos necesita extremos fijos.
resolve-mixed-range-hint = Escríbelo así: `d{"{"}1..5, 6 "crit"{"}"}`.
resolve-mixed-range-copies = En un dado con símbolos, las copias de un rango deben ser un número o un nombre.
resolve-mixed-range-copies-hint = Calcúlalas antes con `let`.
resolve-too-many-mixed-faces = Un dado o un mazo con números y símbolos admite hasta 1000 caras.
resolve-too-many-mixed-faces-hint = Usa rangos más cortos, e indica las copias con dos puntos, como en `0:500`.
resolve-mixed-trigger = Estas caras se calculan, así que hay que decir cuáles se relanzan o explotan.
resolve-mixed-trigger-hint = Pon una condición, como en `ro1` o `!"crit"`.
resolve-mixed-against-text = Solo se puede comparar un dado o una carta con un símbolo, y este debe estar escrito tal cual.
resolve-mixed-against-text-hint = Cuenta el símbolo, como en `count(p, "ace") >= 1`.
resolve-deck-as-number-hint = Escríbelo así: `draw(1, k)`. `size(k)` y `count(k, "ace")` dicen qué queda.
resolve-not-a-deck = `draw` necesita un mazo del que robar.
resolve-not-a-deck-hint = Escríbelo como `draw(5, cards)` o `draw(7, {"{"}1:24, 0:36{"}"})`, o da nombre a uno con `let k = deck{"{"}1..6{"}"}`.

resolve-loop-total-as-pool = `{ $name }` solo guarda el total de sus dados.
resolve-loop-total-as-pool-hint = Para conservar los dados, inícialo como `pool { $name } = …`.
resolve-no-such-loop-name = Este bucle no tiene el nombre `{ $name }`.
resolve-no-such-loop-name-hint = Sus nombres: { $names }.
resolve-choice-misplaced = Una elección debe ser todo el valor de un `let`, al principio de la línea o del paso de un bucle, para que quede claro qué se sabe al elegir.
resolve-choice-misplaced-hint = Dale nombre antes, como en `let x = choose(0, 1); 1d4 + x`.
resolve-choice-in-inner-loop = Un bucle con elecciones debe ser un elemento entero, o todo el valor de un `let` de la línea.
resolve-choice-in-inner-loop-hint = Da nombre antes al bucle, como en `let t = loop … then n; t + 1`.
resolve-choice-in-macro = `{ $name }` hace elecciones, así que no puede ser parte de otra cosa.
resolve-choice-in-macro-hint = Úsalo como elemento entero, como en `{ $call }; 1d6`, o mete el resto dentro.
resolve-choice-with-dice = Las opciones de una elección no pueden tirar dados.
resolve-choice-with-dice-hint = Elige primero y tira después, como en `let big = choose(0, 1); if big then 1d12 else 2d6`.
resolve-choice-with-given = Una línea no puede tener una elección y `given`, porque la elección cambiaría la condición.
resolve-choice-with-given-hint = Quita `given`, y escribe el valor conocido en su `let`.
resolve-choice-for-text = Una elección necesita una meta que pueda subir o bajar, y esto es un texto.
resolve-choice-for-text-hint = Usa un número, o compáralo con el texto que buscas, como en `… == "win"`.

resolve-unknown-name = Aquí no se conoce el nombre `{ $name }`.
resolve-call-form-hint = Escríbelo así: `{ $call }`.
resolve-no-such-parameter = `{ $function }` no tiene el parámetro `{ $name }`.
resolve-named-argument-first = Los argumentos con nombre van al final.
resolve-too-many-arguments = `{ $function }` tiene demasiados argumentos.
resolve-argument-twice = `{ $name }` aparece dos veces.
resolve-missing-argument = `{ $function }` necesita un valor para `{ $name }`.

resolve-result-needs-argument = El resultado `{ $name }` necesita `{ $parameter }`.
resolve-result-needs-argument-hint = Añádelo a la llamada, como en `{ $parameter }: 2`.
resolve-roll-replaces = `{ $roll }` sustituye a `{ $part }`.
resolve-roll-replaces-hint = Pon solo uno de los dos.
resolve-game-in-roll = `{ $name }` recibe dados, y no puede llamar a un juego.
resolve-game-in-roll-hint = Escribe los dados, como `2d6+4`.
resolve-impossible-text = `{ $name }` nunca es `"{ $text }"`.
resolve-impossible-text-hint = Sus valores: { $texts }.
resolve-dot-without-game = Solo un juego o un bucle tiene resultados que elegir, como `.{ $name }`.
resolve-dot-without-game-hint = Escríbelo como `sr5(12).glitch`, o `let r = sr5(12); r.glitch`.
resolve-no-such-result = `{ $game }` no tiene el resultado `{ $name }`.
resolve-no-such-result-hint = Sus resultados: { $results }.

resolve-too-many-macro-terms = Las macros que se llaman entre sí admiten hasta 1000 términos en total.
resolve-too-many-macro-terms-hint = Llámalas por separado, o acórtalas.
resolve-macro-calls-itself = `{ $name }` no puede llamarse a sí misma.
resolve-macro-calls-itself-hint = Ponle otro nombre, o usa un `loop` para repetir un paso. Para una etiqueta, pon `#` delante.
resolve-macro-cycle = `{ $name }` se llamaría a sí misma, a través de { $others }.
resolve-macro-not-one-value = `{ $name }` tiene varias tiradas o un `given`, así que no es un solo valor.
resolve-macro-not-one-value-hint = Úsalo como elemento entero, como en `{ $call }; 1d6`, o guarda cada tirada con su propio nombre.
resolve-missing-macro = Usa la macro `{ $name }`, que aquí no existe.
resolve-missing-game = Usa el juego `{ $name }`, que aquí no existe.
resolve-macro-bad-names = Sus nombres deben ser de una sola palabra en minúsculas.
resolve-macro-bad-text = Su texto debe tener de 1 a 1000 caracteres y contener todo lo que llama.
resolve-macro-named-as-game = `{ $name }` es el nombre de un juego, { $title }.
resolve-macro-named-as-game-hint = Elige otro, como `mi_{ $name }`.

resolve-reading-from = { $reading } (de { $call })
resolve-reading-where = { $reading }, donde { $definitions }
resolve-reading-definition = { $name } es { $reading }
resolve-reading-macro = { $name } es ({ $reading }, donde { $definitions })
resolve-reading-given = { $reading }, sabiendo que { $condition }
resolve-reading-separator = { "; " }

resolve-result-symbols = El resultado `{ $name }` es una reserva de dados de símbolos. Mejor cuenta un símbolo.
resolve-result-order-unknown-text = El resultado `{ $name }` incluye «{ $text }» en su `order`, pero el script no tiene ese texto.
resolve-result-order-not-text = El resultado `{ $name }` no es un texto, así que no lleva `order`.
resolve-result-in-vs-not-truth = El resultado `{ $name }` no es verdadero o falso, así que no puede ser `in_vs`.
resolve-result-verdict-not-truth = El resultado `{ $name }` no es verdadero o falso, así que no puede ser el `verdict`.
resolve-result-order-incomplete = El resultado `{ $name }` puede ser «{ $text }», que falta en su `order`.
resolve-dice-in-description = Esto solo describe una tirada, así que no puede tirar dados.
resolve-dice-in-description-hint = Tíralos en el script, y usa aquí su nombre.
