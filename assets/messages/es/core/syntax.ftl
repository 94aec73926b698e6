syntax-no-sides = Un dado no puede tener { $sides } caras.
syntax-no-sides-hint = Dale al menos una, como en `d6`, o `d(max(1, n))` si se calculan.
syntax-faces-backwards = Las caras `{ $first }..{ $last }` van al revés.
syntax-write-range = Escribe `{ $last }..{ $first }`.
syntax-too-many-sides = Un dado puede tener hasta 1 000 000 000 de caras.
syntax-too-many-sides-hint = Usa un dado más pequeño.
syntax-unique-repeated-face = `u` necesita un dado con todas las caras distintas.
syntax-unique-repeated-face-hint = Pon cada cara una sola vez.
syntax-unique-too-many = { $dice } dados no pueden ser todos distintos con { $sides } caras.
syntax-unique-too-many-hint = Tira menos dados, o quita la `u`.
syntax-sides-need-brackets = Un nombre para las caras va entre paréntesis.
syntax-sides-need-brackets-hint = Escribe `{ $count }d({ $word })`.
syntax-wanted-sides = el número de caras
syntax-sides-form = Escríbelo como `4d6`, o `2d(n)` si es un nombre.
syntax-no-faces = Un dado necesita al menos una cara.
syntax-mixed-faces = Si una cara tiene número, todas deben tenerlo.
syntax-mixed-faces-hint = Pon un número antes de los símbolos, como en `d{"{"}1, 2, 0 "calavera"{"}"}`.
syntax-faces-form = Escríbelo como `d{"{"}1,1,2{"}"}` o `d{"{"}"golpe", ""{"}"}`.

syntax-endless-reroll = Todas las caras de este dado se relanzan, así que la tirada no terminaría nunca.
syntax-endless-explosion = Todas las caras de este dado explotan, así que la tirada no terminaría nunca.
syntax-endless-hint = Deja al menos una cara fuera de la condición, o usa `{ $once }` para hacerlo una vez.
syntax-wanted-number = un número
syntax-test-form = Escribe la condición como `>=5`, `>=t` o `>=(1d6)`.
syntax-one-symbol = Una condición pregunta por un solo símbolo.
syntax-one-symbol-hint = Cuenta cada símbolo por separado, y súmalos.
syntax-decimal-face = Los dados sacan números enteros.
syntax-decimal-face-hint = Quita los decimales.
syntax-double-without-count = `ds` cuenta dados dos veces, y aquí no hay recuento.
syntax-double-without-count-hint = Di también qué es un éxito, como en `7d10cs>=7ds10`. Para una etiqueta, pon `#` delante.
syntax-failure-without-count = `f` resta dados de un recuento, y aquí no lo hay.
syntax-failure-without-count-hint = Di también qué es un éxito, como en `{ $example }`.
syntax-not-a-modifier = `{ $piece }` no es un modificador.
syntax-modifier-needs-number = Necesita un número, como en `{ $letters }3`.
syntax-common-modifiers = Los más comunes son `kh`, `kl`, `ro`, `!` y `cs`. Para una etiqueta, deja un espacio delante.
syntax-deduction-without-count = `df` resta dados de un recuento, y antes no se cuentan éxitos.
syntax-deduction-without-count-hint = Di primero qué es un éxito, como en `6d10cs>=6df1`.
syntax-repeated-test = Estos dados ya tienen una condición así.
syntax-repeated-test-hint = Para que una cara cuente doble, usa `ds`, como en `8d10cs>=7ds10`.
syntax-unique-on-group = `u` solo sirve con dados, no con un grupo.
syntax-unique-on-group-hint = Ponla justo después de dados de un mismo tamaño, como en `3d12u`.
syntax-unique-with-test = Aquí `u` no lleva condición: todos los dados son distintos.
syntax-unique-with-test-hint = Para contar esos dados, escríbelo así: `count(3d12u, >7)`.
syntax-unique-too-late = `u` solo afecta a la primera tirada, así que va antes de este modificador.
syntax-two-readings = `{ $written }` se podría leer de dos formas.
syntax-subtract-afterwards = Para restar después, escribe `{ $fix }`.
syntax-name-becomes-label = Aquí `{ $word }` sería una etiqueta.
syntax-name-becomes-label-hint = Pon el nombre entre paréntesis, como en `{ $letters }({ $word })`. Para una etiqueta, pon `#` delante.
syntax-drops-too-many = Aquí `d{ $number }` descartaría { $number } dados.
syntax-drops-too-many-hint = Para sumar un dado, escribe `{ $pool } + d{ $number }`. Para descartar dados, `dl{ $number }`.
syntax-several-readings = `{ $written }` se podría leer de varias formas.
syntax-no-exploding-face = `{ $written }` no dice con qué cara explotar.
syntax-count-or-total-hint = Escribe `{ $count }` para contar dados, o `{ $total }` para comparar el total.
syntax-list-exploding-faces = Para decir qué caras explotan, enuméralas: `{ $faces }`.
syntax-count-or-total = Esto podría contar dados o comparar su total.

syntax-spelling-case = La grafía `{ $text }` debe ir en minúsculas, salvo `N` y luego `M`, que representan números, o un `DICE`, que representa una tirada.
syntax-spelling-spaces = La grafía `{ $text }` está vacía, o le sobra un espacio.
syntax-spelling-punctuation = La grafía `{ $text }` no puede llevar `;`, `#`, comas ni acentos graves.
syntax-spelling-only-numbers = La grafía `{ $text }` necesita algo más que números.
syntax-meaning-unknown-parameter = El significado `{ $text }` nombra `{ $name }`, que no es un parámetro.
syntax-meaning-not-truth = El significado `{ $text }` debe dar `true` o `false`.
syntax-meaning-missing-number = El significado `{ $text }` usa `{ $value }`, que falta en una grafía.
syntax-meaning-not-number = El significado `{ $text }` debe dar un número, `N` o `M`, como en `limit: N`.
syntax-meaning-unnamed = El significado `{ $text }` debe nombrar el parámetro que cambia.
syntax-meaning-out-of-range = El significado `{ $text }` queda fuera del rango del parámetro.

syntax-sweep-in-macro = Una macro no puede contener un barrido.
syntax-sweep-in-macro-hint = Haz de `{ $name }` un parámetro, y barre al llamarla, como en `mi_macro({ $name }) for { $name } in 1..10`.
syntax-expected = Aquí debería ir { $wanted }, pero aparece { $found }.
syntax-stops-early = Esto se corta donde debería ir { $wanted }.
syntax-close-bracket = Ciérralo con `{ $bracket }`.
syntax-too-deep = Una línea admite hasta 64 niveles.
syntax-too-deep-hint = Quita paréntesis, o da nombre a las partes internas con `let`.
syntax-number-too-large = Este número es demasiado grande.
syntax-number-too-large-hint = Los números llegan hasta 9 223 372 036 854 775 807.
syntax-found-backtick = un acento grave
syntax-found-invisible = el carácter invisible U+{ $code }
syntax-swept-and-set = `{ $name }` varía en el barrido, así que no se puede fijar aquí.
syntax-swept-and-set-hint = Quita este `let`, o ponle otro nombre.
syntax-second-given = Una línea solo admite un `given`.
syntax-second-given-hint = Une las condiciones con `and`.
syntax-too-many-items = Una línea admite hasta 20 elementos.
syntax-too-many-items-hint = Divídela en dos comandos, o repite un elemento con `6x`.
syntax-nothing-after-let = Di qué calcular, como en `…; { $name }`.
syntax-type-some-dice = Escribe unos dados, como `1d20+5` o `4d6kh3`.
syntax-nothing-to-roll = No hay nada que tirar.
syntax-repeats-range = Un elemento se puede repetir de 1 a 100 veces.
syntax-repeats-range-hint = Para multiplicar, usa `*`.
syntax-let-form = Escribe `let { $name } = 1d20`.
syntax-end-let = Termina cada `let` con `;`, como en `(let a = d6; a*a)`.
syntax-given-in-brackets = `given` no puede ir entre paréntesis.
syntax-given-in-brackets-hint = Ponlo después del elemento, como en `let a = 3d6; a given a > 10`.
syntax-too-long = Una línea admite hasta 1000 caracteres.
syntax-too-long-hint = Acórtala, o divídela en dos comandos.
syntax-too-many-words = Esa línea tiene demasiadas palabras para pasarla a notación.
syntax-too-many-words-hint = Divídela en dos comandos, o usa más notación.
syntax-only-notation = Aquí solo puede ir notación.
syntax-three-sides = `vs` solo tiene dos bandos.
syntax-three-sides-hint = Escribe cada enfrentamiento aparte, como en `2d6 vs 1d12; 2d6 vs 3d4`.
syntax-chained-comparison = Las comparaciones no se encadenan.
syntax-write = Escribe `{ $notation }`.
syntax-use-range = Usa un rango, como en `1d6 in 2..3`, o une dos comparaciones con `and`.
syntax-membership-form = Escribe un rango o un conjunto, como `in 4..6` o `in {"{"}2, 4, 6{"}"}`.
syntax-unclosed-quote = A este texto le faltan las comillas de cierre.
syntax-unclosed-quote-hint = Termínalo con `"`.
syntax-wanted-value = un número o un dado
syntax-value-form = Escribe algo como `1d20+5`. Para una etiqueta, pon `#` delante.
syntax-if-form = Escríbelo así: `if 1d20 >= 15 then 2d6 else 0`.
syntax-loop-form = Escríbelo así: `loop hp = 30, n = 0 until hp <= 0 do (hp = hp - 2d6, n = n + 1) then n`.
syntax-wanted-name = un nombre
syntax-not-loop-name = `{ $name }` no es un nombre de este bucle.
syntax-not-loop-name-hint = Dale un valor inicial después de `loop`, como en `loop { $name } = 0`.
syntax-too-few-arguments = A `{ $name }` le faltan argumentos.
syntax-too-many-arguments = A `{ $name }` le sobran argumentos.
syntax-write-like = Escríbelo así: `{ $example }`.

syntax-sweep-names = Un barrido puede variar hasta dos nombres.
syntax-sweep-names-hint = Fija los demás con `let`.
syntax-range-backwards = Este rango va al revés.
syntax-sweep-cells = Un barrido admite hasta 2500 celdas.
syntax-sweep-cells-hint = Usa un rango más corto, o elige valores, como en `{"{"}10, 20, 50{"}"}`.

syntax-name-form = Un nombre empieza por una letra, como en `let ataque = 1d20`.
syntax-reserved-name = `{ $word }` es parte de la notación, así que no puede ser un nombre.
syntax-reserved-name-hint = Elige otro, como `mi_{ $name }`.
syntax-repeated-name = `{ $name }` aparece dos veces.
syntax-repeated-name-hint = Pon cada nombre una sola vez.
syntax-calls-itself = `{ $name }` no puede llamarse a sí misma.
syntax-calls-itself-hint = Usa un `loop` para repetir un paso.
syntax-needs-brackets = `{ $name }` necesita paréntesis.
syntax-say-dice = Di qué dados, como `1d20+5`, o guarda el nombre como macro.
syntax-name-a-sheet = Antes del punto, nombra un personaje o un combatiente, con `_` por cada espacio, como en `goblin_3.hp`.
syntax-define-name = Escribe un número, o defínelo antes con `let { $name } = 3;`. Para una etiqueta, pon `#` delante.
syntax-unknown-name = No se conoce el nombre `{ $name }`.
syntax-heading-form = Escribe una palabra, con sus parámetros entre paréntesis, como `ataque_furtivo` o `castigo(nivel)`.
syntax-too-many-parameters = Una macro admite hasta 10 parámetros.
syntax-too-many-parameters-hint = Guarda como macros aparte los números que casi no cambian.
syntax-wanted-end-of-name = el final del nombre
syntax-name-too-long = Un nombre admite hasta 32 caracteres.
syntax-name-too-long-hint = Acórtalo.
syntax-script-form = Empieza cada línea con `let`, y pon entre paréntesis los valores que ocupen varias.
syntax-let-too-long = Un `let` admite hasta 1000 caracteres.
syntax-let-too-long-hint = Divídelo en varios.
syntax-not-a-name = `{ $text }` no puede ser un nombre.
syntax-not-a-name-hint = Un nombre empieza por una letra, y solo lleva letras, cifras y `_`.

syntax-arguments-need-brackets = Aquí sus argumentos van entre paréntesis, como en `{ $call }`.
syntax-missing-argument = `{ $name }` necesita un valor para `{ $parameter }`.
syntax-wanted-plain-number = un número simple
syntax-plain-number-form = Lo demás necesita paréntesis, como en `sr5(12, edge: 1d6)`.
syntax-macro-parameters-only = Una tirada guardada solo acepta sus propios parámetros.
syntax-oppose-form = Para enfrentarla, pon `vs` justo después de la primera llamada.
syntax-argument-once = Pon cada argumento una vez, justo después de su llamada.
syntax-give-text = Después de `{ $name }`, escribe { $values }.
syntax-give-number = Dale un número, como en `{ $name } 1`.
syntax-call-too-long = Esa llamada tiene demasiadas palabras.
syntax-call-too-long-hint = Pon sus argumentos entre paréntesis, como en `sr5(12, limit: 5)`.

syntax-needs-d20 = `{ $word }` necesita un `1d20`.
syntax-game-advantage = En un juego con ventaja, va justo después de su llamada, como en `dnd_check 5 adv`.
syntax-other-dice-advantage = Con otros dados, tira dos y conserva uno: `2d12kh1` o `2d12kl1`.

syntax-mark-label = Si es parte de la etiqueta, pon `#` delante de ella.
syntax-sweep-form = Va al final del todo, con números simples: `for n in 1..30` o `for n in {"{"}4,6,8{"}"}`.
syntax-unread-sweep = Este barrido no se entiende.
syntax-dice-in-label-hint = Para sumarlos, escribe `+ { $piece }` antes de la etiqueta; para tirarlos aparte, `; { $piece }`.
syntax-dice-in-label = Los dados `{ $piece }` no se tirarían.
syntax-label-last = Pon la etiqueta después de toda la notación, como en `1d20+5 cd 15 sigilo`.
syntax-rule-not-applied = `{ $piece }` no se puede aplicar en este juego.
syntax-lost-in-label = `{ $piece }` se perdería en la etiqueta.
syntax-modifier-in-label-hint = Un modificador va pegado a sus dados, como en `2d20kh1+5`.
syntax-modifier-in-label = Aquí `{ $piece }` no tiene dados que modificar.
syntax-unopened-bracket = Quítalo, o ábrelo antes.
syntax-unclosed-tag = Cierra la marca con `]`, como en `2d6[fuego]`.
syntax-unexpected-comma = Separa los elementos con `;`. Escribe los números sin comas, y los decimales con punto.
syntax-unexpected-bang = `!` va pegado a los dados, como en `3d6!`. Para una etiqueta, usa `#`.
syntax-unexpected-modifier = Los modificadores van pegados a unos dados o a un grupo, como en `{"{"}2d6+1d8{"}"}kh2`. Para multiplicar, usa `*`.
syntax-unexpected-value = Pon delante `+` u otro operador, `;` para tirarlo aparte, o `#` para que sea una etiqueta.
syntax-remove-it = Quítalo.
syntax-unexpected = Aquí no se esperaba { $found }.

syntax-repeat-or-multiply = `{ $piece }` podría repetir la tirada o multiplicarla.

syntax-unjoinable-rerolls = Estos relanzamientos no se pueden unir en una sola condición.
syntax-unjoinable-rerolls-hint = Dale un número a cada `r`, como en `r1r2`.
syntax-face-or-subtract = Escribe `{ $letter }={ $digits }` para esa cara, o `{ $letter }h1{ $digits }` para restar después.
syntax-avrae-one-choice = Avrae toma `{ $written }` como una sola selección de dados, y aquí no hay forma de escribirla.
syntax-avrae-one-choice-hint = Para aplicarlos uno tras otro, sepáralos con un espacio.
syntax-foundry-limit-range = El límite de relanzamientos o explosiones puede ir de 1 a 100.
syntax-foundry-limit-too-late = Un relanzamiento con límite debe ir justo después de sus dados.

syntax-maiden-private-macro = Una macro no puede hacer privada una tirada.
syntax-maiden-private-macro-hint = Quita eso, y usa la macro con la opción `secret`.
syntax-maiden-write-secret = Aquí, escribe `{ $here }` y ocúltalo con la opción `secret`.
syntax-maiden-write = Aquí, escribe `{ $here }`.
syntax-maiden-spelling = Así se escribe en Dice Maiden (el dialecto `maiden`).
syntax-maiden-repeats = `{ $alias }` ya se repite.
syntax-maiden-repeats-hint = Escribe solo `{ $alias }`.
syntax-maiden-modifies-game = `{ $text }` no puede cambiar los dados de un juego.
syntax-maiden-modifies-game-hint = Quítalo, o escribe los dados en lugar del juego.
syntax-maiden-drops-all = Aquí `{ $text }` descartaría todos los dados.
syntax-maiden-drops-all-hint = Para sumar un dado, escribe `+ { $text }`.
syntax-maiden-divides-by-zero = Esto divide cada dado entre cero.
syntax-maiden-divides-by-zero-hint = Divide entre 1 o más.
syntax-maiden-implodes-late = `{ $text }` no puede ir tras una explosión y un relanzamiento.
syntax-maiden-implodes-late-hint = Ponlo antes.

syntax-already-question = `{ $written }` pregunta por un número, y `{ $question }` ya es una pregunta.
syntax-already-question-hint = Pregunta una sola cosa, o une dos con `y` u `o`, como en `dobles o 7 en 2d6`.
syntax-no-separate-dice = `{ $asked }` pregunta por dados sueltos, y `{ $dice }` no los da.
syntax-no-separate-dice-hint = Pregúntalo de dados simples, como en `dos seises en 5d6`.
syntax-no-d20 = `{ $asked }` se refiere a un d20, y aquí no lo hay.
syntax-no-d20-hint = Di la cara, como en `al menos un 6 en 4d6`.
syntax-no-threshold = `{ $asked }` necesita saber qué caras son éxitos.
syntax-no-threshold-hint = Dilo después de los dados, como en `3 éxitos en 7d10 acertando con 8+`.
syntax-keep-or-sided = Escribe `{ $kept }` para tirar y guardar, o `{ $sided }` para dados de { $sides } caras.
syntax-no-dice-before = `{ $written }` no tiene dados justo antes a los que aplicarse.
syntax-which-dice = `{ $written }` podría referirse a cualquiera de esos dados.
syntax-words-after-dice = Ponlo justo después de sus dados, como en `4d6 quita el menor + 2`.
syntax-question-without-dice = Esa pregunta no dice qué se tira.
syntax-question-without-dice-hint = Añade los dados, como en `15+ en d20+5`.
syntax-unread-question = Esa pregunta no se entiende.
syntax-unread-question-hint = Pregunta así: `al menos un 6 en 4d6`, `15+ en d20+5` o `dobles en 2d6`.

syntax-deck-as-number = Un mazo no tiene valor hasta que robas de él.
syntax-deck-as-number-hint = Escribe `draw(1, { $deck })`.
syntax-unread-cards = Esa línea sobre cartas no se entiende.
syntax-unread-cards-hint = Pregunta así: `2 ases en 5 cartas` o `color en póquer`. O usa `draw`, como en `{ $example }`.
syntax-unread-decision = Esa línea no dice qué se tiraría con cada opción.
syntax-unread-decision-hint = Escribe las opciones con `choose`, y las probabilidades darán la mejor jugada: `{ $example }`.
syntax-quote-words = Pon las palabras entre comillas: `"{ $words }"`. Si es un número, defínelo antes con `let { $name } = 3;`.
syntax-lower-end-first = Pon primero el número menor. El `00` de un d100 es `100`.
syntax-empty-table = Esta tabla no tiene nada que consultar.
syntax-entry-after-else = Nunca se llegaría a una entrada posterior a `else`.
syntax-entry-after-else-hint = Pon `else` al final.

syntax-negative-copies = Una cara no puede estar { $copies } veces.
syntax-no-copies = Cada cara está 0 veces, así que no hay nada que tirar ni robar.
syntax-copies-hint = Escribe cada cara con su cantidad, como `{ "{" }1:24, 0:36{ "}" }`.
syntax-too-many-cards = Un mazo admite hasta 100 000 cartas.
syntax-too-many-cards-hint = Usa un mazo más pequeño, o un dado con esas caras.
