note-alternative = Para { $purpose }, escribe `{ $spelling }`.
note-counts-dice = `{ $written }` cuenta dados.
note-names-exploding-faces = `{ $written }` dice qué caras explotan.
note-given-in-label = `{ $written }` es parte de la etiqueta. Para que sea una condición, ponlo antes del `#`.
note-compares-total = `{ $written }` compara el total.
note-rerolls-once = `{ $written }` relanza una vez.
note-explodes = `{ $written }` explota.
note-explodes-endlessly = `{ $written }` explota sin fin.
note-strict-sign = `{ $written }` no incluye su objetivo, porque el signo no va pegado a los dados.
note-only-highlights = `{ $written }` es un total: `cs` y `cf` solo marcan dados. Para contar, quítalos, como en `5d10>6`.
note-mark-explodes = `{ $written }` explota si va pegado a los dados.
note-negative-argument = `{ $written }` da a `{ $name }` { $number } como `{ $parameter }`.
note-compares-first-result = `{ $written }` solo compara el primer resultado con ese número.
note-fixed-target = `{ $written }` es un objetivo que alcanzar.
note-macro-in-label = `{ $written }` aquí es solo una etiqueta. Para tirarlo, escribe `+ { $written }` o `; { $written }`.
note-idle-choice = `{ $name }` se elige para el primer elemento, que no lo usa, así que toma su primera opción. Pon primero el elemento que lo usa.
note-absent-symbol = Aquí ningún dado tiene el símbolo `"{ $symbol }"`.

note-changes-result = `{ $written }` cambia el resultado, después de la tirada.
note-game-margin = `{ $written }` enfrenta el resultado a un número.
note-opposed-no-verdict = `{ $written }` es una tirada enfrentada: se compara su resultado, no si alcanza su objetivo.
note-game-argument = `{ $written }` da { $number } como `{ $parameter }`.
note-game-refuses = `{ $written }` es solo una etiqueta. { $reason }.
note-game-move = `{ $written }` es solo una etiqueta. Tira primero, y luego pulsa { $button }.
note-part-of-label = `{ $written }` es parte de la etiqueta.
note-label-changes-nothing = `{ $written }` es solo una etiqueta y no cambia nada.
note-game-not-applied = `{ $written }` no sigue ninguna regla de `{ $game }`.
note-result-in-label = `{ $written }` es solo una etiqueta.
note-game-only-label = `{ $written }` aquí es solo una etiqueta y no tira `{ $game }`.
note-nickname = `{ $written }` es el juego `{ $game }`.
note-two-readings = `{ $written }` se puede leer de dos formas.
note-read-as-rule = `{ $written }` se lee como una regla.
note-argument-rolled-once = `{ $written }` se tira una vez, y siempre se usa ese número.

note-doubles-one-face = `{ $written }` solo duplica los { $face }.

note-advantage-cancels = `{ $written }` y su contrario se anulan, así que se tira un solo d20.

note-repeats-number = `{ $written }` suma el número { $each }, `{ $times }` veces.
note-has-sides = `{ $written }` tiene { $sides } caras.
note-rolls-for-sides = `{ $written }` tira primero el número de caras.
note-adds-to-total = `{ $written }` suma { $number } al total.
note-only-a-tag = En `{ $written }`, `[{ $tag }]` es solo una marca.
note-only-label = `{ $written }` es solo una etiqueta.

note-avrae-lone-equals = `{ $written }` compara; en Avrae es un comentario.
note-avrae-both-ends = `{ $written }` conserva ambos extremos, aunque empaten y Avrae conserve menos dados.
note-foundry-rolls-after-count = `{ $written }` tira dados que también cuentan. Foundry solo cuenta los anteriores al recuento.
note-foundry-counts-after-clamp = `{ $written }` cuenta los dados tras su `min` o `max`. Foundry los cuenta como salieron.
note-foundry-sort-failures = `{ $written }` ordena, y su `f` resta uno por dado. El `sf` de Foundry resta la cara del dado.
note-foundry-deducts-misses = `{ $written }` resta uno por cada fallo.
note-foundry-ones-negative = `{ $written }` suma los dados, y cada 1 vale −1.
note-foundry-limit = `{ $written }` toma { $most } como límite, igual que Foundry.
note-foundry-remainder = `{ $written }` nunca es negativo; en Foundry puede serlo.
note-rounds-at-end = `{ $written }` redondea hacia abajo a cada paso; { $dialect } solo quita la fracción al final.
note-keeps-fraction = `{ $written }` redondea hacia abajo a cada paso; { $dialect } conserva la fracción.
note-roll20-divides = `{ $written }` divide, porque le sigue un número.
note-roll20-one-total = `{ $written }` aquí es un solo total; Roll20 puede mirar cada dado.
note-roll20-order = `{ $written }` relanza y explota en el orden escrito; Roll20 hace ambas cosas al caer cada dado.
note-roll20-not-equal = `{ $written }` pregunta si el total no es { $face }.
note-roll20-compares-total = `{ $written }` compara el total; Roll20 compara cada dado.

note-maiden-left-to-right = `{ $written }` se calcula de izquierda a derecha.
note-maiden-not-private = `{ $written }` aquí no oculta la tirada: eso lo hace la opción `secret`.
note-maiden-one-roll = `{ $written }` es una sola tirada de { $times } dados.
note-maiden-mark-explodes = `{ $written }` aquí explota, aunque en Dice Maiden no.
note-maiden-signed-die = `{ $written }` es un dado normal con signo: la ventaja debe ir al principio.
note-maiden-game-as-modifier = `{ $written }` aquí es un modificador; en Dice Maiden es un juego.
note-maiden-alias =
    { $difference ->
        [critical-injury] `{ $written }` no tira la herida crítica que causan dos 6.
        [no-target] `{ $written }` no tiene número objetivo, así que solo suma sus d20. Para contar éxitos, escribe `modiphius 12`, con tu número.
        [only-damage] `{ $written }` da el daño. No tiene número objetivo para sus d20, que Dice Maiden suma como éxitos.
        [marvel-die] `{ $written }` puede sacar una M al relanzar el dado Marvel, que Dice Maiden cuenta como 1.
        [level-beaten] `{ $written }` da el nivel que supera el d20; Dice Maiden da el d20.
        [wild-one] `{ $written }` pierde un éxito con un 1 salvaje, como dice el manual de Dice Maiden, aunque sus tiradas no lo hacen.
        [adds-bonus] `{ $written }` suma su bono, que Dice Maiden omite.
        [all-body] `{ $written }` multiplica todo su BODY, como dice el manual de Dice Maiden, aunque sus tiradas no lo hacen.
        [from-zero] `{ $written }` tira de 00 a 99, como el juego; Dice Maiden tira de 1 a 100.
        [degrees] `{ $written }` da grados de éxito contra 10, y de fallo por debajo de 0.
        [total] `{ $written }` da el total, como dice el manual de Dice Maiden, aunque sus tiradas no lo hacen.
       *[no-verdict] `{ $written }` da el total, sin veredicto.
    }
note-maiden-changes-result = `{ $written }` cambia el resultado, a diferencia de Dice Maiden.
note-maiden-no-botches = `{ $written }` aquí no muestra pifias.
note-maiden-implodes-count = `{ $written }` no afecta a un recuento.
note-maiden-cancel-without-failures = `{ $written }` no hace nada sin `f`.
note-maiden-cancel-first = `{ $written }` anula los 1, aunque Dice Maiden lo omite antes de `f`.
note-maiden-nearest-dice = `{ $written }` afecta a los dados que lo preceden; en Dice Maiden, a los primeros.
note-maiden-separate-counts = `{ $written }` cuenta cada grupo de dados con su propia regla, a diferencia de Dice Maiden.
note-maiden-arithmetic-on-count = `{ $written }` opera sobre el recuento, a diferencia de Dice Maiden.
note-maiden-every-number = `{ $written }` usa todos los números anteriores a los dados; Dice Maiden, solo el primero.
note-maiden-times-zero = `{ $written }` multiplica por 0, cosa que Dice Maiden omite.
note-maiden-rounds-down = `{ $written }` redondea hacia abajo también bajo 0; Dice Maiden redondea hacia 0.
note-maiden-only-label =
    { $offered ->
        [yes] `{ $written }` aquí es solo una etiqueta.
       *[no] `{ $written }` aquí es solo una etiqueta; en Dice Maiden, no.
    }
note-maiden-arithmetic =
    { $offered ->
        [yes] `{ $written }` aquí es aritmética.
       *[no] `{ $written }` aquí es aritmética; en Dice Maiden, no.
    }
note-maiden-negative-roll =
    { $offered ->
        [yes] `{ $written }` aquí es una tirada negativa.
       *[no] `{ $written }` aquí es una tirada negativa; en Dice Maiden, no.
    }
note-maiden-plain-roll =
    { $offered ->
        [yes] `{ $written }` aquí es una tirada normal.
       *[no] `{ $written }` aquí es una tirada normal; en Dice Maiden, no.
    }
note-explodes-dice = `{ $written }` hace explotar los dados.
note-maiden-rule-in-label = `{ $written }` aquí es solo una etiqueta, aunque en Dice Maiden es una regla.

note-added = `{ $written }` se suma.
note-leaves-out = `{ $written }` no incluye el { $number }.
note-any-die = `{ $written }` pregunta si sale en algún dado.
note-exactly = `{ $written }` pide exactamente { $number }.
note-counts-fives = `{ $written }` cuenta los 5 y los 6.
note-at-least = `{ $written }` pide al menos { $number }.
note-includes = `{ $written }` incluye el { $number }.
note-counts-fives-on-d6s = `{ $written }` tira d6 y cuenta los 5 y los 6.
note-rolls-d10s = `{ $written }` tira dados d10.
note-adds-d6s = `{ $written }` suma dados d6.
note-adds-rolls = `{ $written }` suma las tiradas.
note-starts-another-roll = `{ $written }` empieza otra tirada.
note-read-as = `{ $written }` se lee como `{ $notation }`.
note-roll-under = `{ $written }` es un número que no hay que superar.
note-number-of-dice = `{ $written }` es el número de dados.
note-only-part-of-label = `{ $written }` es solo parte de la etiqueta.
note-rolls-times = `{ $written }` lo tira { $times } veces.
note-about-one-term = `{ $written }` se refiere solo a `{ $dice }`.
note-about-each-die = `{ $written }` se refiere a cada dado.
note-counts-eights = `{ $written }` cuenta los 8 o más.
note-no-dice = `{ $written }` es solo un número, así que no se tiran dados.
note-rolled-once = `{ $written }` se tira una vez.
note-unused-number = `{ $written }` no usa el { $number } de su etiqueta.
note-game-in-label = `{ $written }` no sigue las reglas de `{ $game }`. Para usarlas, pon `{ $game }` al principio.
note-adds-dice-up = `{ $written }` suma los dados.
note-needs-or-more = `{ $written }` necesita { $target } o más.
note-divides = `{ $written }` divide.
note-decimal-point = El punto de `{ $written }` cuenta como coma decimal.
note-no-crit-dice = `{ $written }` no lleva dados extra por crítico.
note-not-doubled = `{ $written }` no se duplica.
note-only-truth = `{ $written }` solo es verdadero o falso.
note-label-not-question = `{ $written }` es solo una etiqueta, no parte de la pregunta.
note-each-try-alone = `{ $written }` toma cada intento por separado.
note-last-term = `{ $written }` solo toma el último término.
note-leaves-out-tie = `{ $written }` no incluye el empate.
note-roll-of-game = `{ $written }` es una tirada de `{ $game }`.
note-roll-under-d100 = `{ $written }` es el máximo que puedes sacar en un d100 para tener éxito.
note-rolls-d6s = `{ $written }` tira dados d6.
note-added-to-d20 = `{ $written }` se suma a un d20.
note-adds-to-target = `{ $written }` cambia el objetivo.
note-bonus-once = `{ $written }` suma su bono una vez.
note-rerolls-endlessly = `{ $written }` relanza hasta que no quede ninguno.
note-ones-ignored = `{ $written }` cuenta dados, y los 1 no restan.
note-asks-question = `{ $written }` pregunta si sale.
note-sanity-lost = `{ $written }` es la cordura que se pierde con éxito y con fallo.
note-range = `{ $written }` elige un número de ese rango.
note-opponent-bonus = `{ $written }` se suma a tu propia tirada.
note-coin-as-die = `{ $written }` es un 1 en un d2.
note-counts-totals = `{ $written }` mira el total de cada tirada, no sus dados.
note-that-many-cards = `{ $written }` significa esa cantidad o más.
note-only-that-hand = `{ $written }` no incluye manos mejores.
note-draws-no-cards = `{ $written }` no roba cartas. Para eso, escribe algo como `{ $example }`.
note-decides-nothing = `{ $written }` no decide nada. Para ver la mejor jugada, escribe las opciones con `choose`, como en `{ $example }`.
