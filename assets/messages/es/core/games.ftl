games-argument-not-truth = En `{ $game }`, `{ $name }` debe ser true o false, no { $value }.
games-argument-out-of-range = En `{ $game }`, `{ $name }` debe ir de { $min } a { $max }, y es { $value }.
games-argument-unlisted-number = En `{ $game }`, `{ $name }` debe ser { $values }, no { $value }.
games-argument-unlisted-text = En `{ $game }`, `{ $name }` debe ser { $values }.
games-argument-hint = Lo más cercano es `{ $name }: { $nearest }`.
games-range-truth = true o false
games-range-roll = cualquier tirada
games-range-listed = { $values }
games-range-numbers = de { $min } a { $max }

games-file-too-large = El archivo de un juego puede tener hasta 50 000 bytes.
games-bad-toml = El TOML está mal: { $cause }.
games-parameter-roll-with-range = El parámetro `{ $name }` es una tirada, así que no lleva `default`, `min` ni `max`.
games-parameter-truth-with-role = El parámetro `{ $name }` es verdadero o falso, así que no lleva `role`.
games-parameter-truth-with-range = El parámetro `{ $name }` es verdadero o falso, así que no lleva `min` ni `max`.
games-parameter-without-range = El parámetro `{ $name }` necesita un rango, como `min = 0, max = 20`.
games-parameter-min-above-max = El parámetro `{ $name }` tiene un `min` mayor que su `max`.
games-parameter-default-out-of-range = El parámetro `{ $name }` tiene un `default` fuera de su rango.
games-parameter-values-with-range = El parámetro `{ $name }` tiene `values`, así que no lleva `min` ni `max` ni es una tirada.
games-parameter-values-count = El parámetro `{ $name }` necesita de 1 a 20 `values`, todos distintos.
games-parameter-bad-values = Los `values` de `{ $name }` deben ser todos enteros, o todos palabras en minúsculas.
games-parameter-default-unlisted = El parámetro `{ $name }` necesita `values` que incluyan su `default`.
games-parameter-text-with-role = El parámetro `{ $name }` es un texto, así que no lleva `role`.
games-parameter-twice = El parámetro `{ $name }` aparece dos veces.
games-parameter-required-after-optional = El parámetro `{ $name }` no tiene `default`, así que debe ir antes de los que sí lo tienen.
games-parameter-too-many = El parámetro `{ $name }` sobra: un juego puede tener 24.
games-unknown-verdict = El veredicto `{ $name }` no está entre los resultados.
games-result-not-in-script = El resultado `{ $name }` no está en el script. Añádele `let { $name } = …`.
games-result-twice = El resultado `{ $name }` aparece dos veces.
games-result-without-target = El resultado `{ $name }` necesita un objetivo, pero ningún parámetro tiene ese rol.
games-result-too-many = El resultado `{ $name }` sobra: un juego puede tener 20.
games-no-results = Un juego necesita un resultado, como `results = [{"{"} name = "total" {"}"}]`.
games-parameter-bad-replaces = El parámetro `{ $name }` solo puede sustituir a parámetros opcionales anteriores a él.
games-parameter-role-taken = El parámetro `{ $name }` tiene un rol que solo puede tener un parámetro.
games-parameter-target-without-default = El parámetro `{ $name }` es el objetivo, así que necesita un `default`.
games-parameter-replaces-without-roll = El parámetro `{ $name }` no es una tirada, así que no sustituye a nada.
games-parameter-bad-rerolls = El parámetro `{ $name }` solo puede tener `rerolls` si es una tirada, y debe nombrar un parámetro numérico.
games-parameter-bad-after-vs = El `after_vs` de `{ $name }` debe nombrar un parámetro del mismo tipo y rol.
games-result-bad-only-with = El resultado `{ $name }` solo puede tener `only_with` si es el último de varios, y debe enumerar parámetros.
games-unknown-mark-tag = Ningún dado del script tiene la marca `{ $tag }`, que aparece en `marks`.
games-too-many-marks = Un juego puede tener 20 `marks`.
games-parameter-bad-letter = El parámetro `{ $name }` solo puede tener `letter` en minúscula, y solo si es una reserva.
games-parameter-letter-taken = El parámetro `{ $name }` tiene la `letter` de otro.
games-word-without-spelling = Una palabra necesita una grafía en su `say`.
games-too-many-spellings = Las palabras de un juego pueden tener 200 grafías en total.
games-spelling-twice = La grafía `{ $spelling }` aparece dos veces.
games-word-without-verdict = Esta palabra pide el `verdict` del juego, que no lo tiene.
games-word-without-meaning = Una palabra necesita `means` o `refuse`.
games-bad-nickname = El apodo `{ $text }` debe ser palabras en minúsculas y no puede empezar por un número ni por dados.
games-reroll-dice-count = En un relanzamiento, `dice` debe tener de 1 a 20 marcas, y `free` hasta 20.
games-reroll-all-and-most = Un relanzamiento con `all_or_none` no puede tener `most`.
games-reroll-adds-alone = Un relanzamiento con `adds` necesita `all_or_none = true` y `rounds = 1`.
games-reroll-sets-alone = Un relanzamiento con `sets` necesita `all_or_none = true` y `rounds = 1`, y no puede tener `keeps_better`.
games-reroll-unknown-parameter = `sets` nombra `{ $name }`, que no es un parámetro numérico ni de verdadero o falso.
games-reroll-button-length = El `button` de un relanzamiento debe tener de 1 a { $most } caracteres.
games-reroll-unnamed = Relanzar
games-reroll-unknown-result = `not_for` incluye `{ $name }`, que no es uno de los resultados que siguen al primero.
resolve-reroll-unknown-tag = El relanzamiento nombra la marca `{ $tag }`, que ningún dado del script tiene.
resolve-reroll-unless-not-truth = El `unless` de un relanzamiento debe ser verdadero o falso, como `ones > 0`.
games-unclosed-headline = Este titular abre una `{"{"}` y no la cierra.
games-unclosed-headline-hint = Escríbelo así: `{"{"}hits{"}"} {"{"}éxito|éxitos{"}"}`.
games-lead-unknown = `lead` debe nombrar uno de los `results`, y `{ $name }` no lo es.
games-vs-too-many-tie-breaks = `vs` puede tener dos `tie_breaks`.
games-vs-without-passes = `must_pass` necesita `passes`, como `passes = "success"`.
resolve-vs-not-number = `vs` solo compara números, y esto es un texto.
resolve-vs-passes-not-truth = `passes` debe ser verdadero o falso, como `level > 0`.

games-vs-compares = Una tirada enfrentada compara: { $name }.
games-vs-attacker-must-pass = Si el atacante falla la tirada, pierde.
games-vs-winner-must-pass = Una tirada fallida no puede ganar.
games-vs-then = { ", luego " }
games-vs-ties =
    { $ties ->
        [attacker] Los empates son del atacante.
        [defender] Los empates son del defensor.
        [reroll] Los empates se vuelven a tirar.
       *[tie] Empatar no es ganar.
    }
games-vs-tie-breaks =
    { $ties ->
        [attacker] Desempata el valor más alto de { $names }; si no, gana el atacante.
        [defender] Desempata el valor más alto de { $names }; si no, gana el defensor.
        [reroll] Desempata el valor más alto de { $names }; si no, se vuelve a tirar.
       *[tie] Desempata el valor más alto de { $names }.
    }
