input-no-such-game = No existe el juego `{ $name }`.
input-games-listed = `/help games` y `oddsmith games` los muestran.

input-preview-shortened = Eso es una vista previa recortada, así que falta parte de la línea.
input-preview-shortened-hint = Vuelve a escribir la línea, y no edites una sugerencia después de elegirla.
input-preview-left = En esa línea queda parte de una sugerencia, así que no se hizo nada.
input-preview-left-hint = Borra la `→` y las palabras que venían con ella, y vuelve a enviarla.

input-single-sweep = Una línea con `for` tiene probabilidades, pero no se puede tirar.
input-single-vs = Aquí van los dados de un solo bando, sin `vs`.
input-single-words = Aquí hace falta un número, y esa línea da palabras.
input-single-several = Aquí va una sola tirada, y esa línea hace varias.
input-single-hint = Escribe una sola tirada, como `1d20+5` u `8d6t5`.

input-attacker = Atacante
input-defender = Defensor
input-side-words = Esas palabras no se entienden como un solo bando.
input-side-given = Un bando no puede tener `given`.
input-side-several = Cada bando es una sola tirada.
input-side-hint = Para algo más, pide las probabilidades de una línea completa con `vs`.
input-side-vs = Un bando no puede tener su propio `vs`.
input-side-vs-hint = Pon lo que va antes de `vs` como atacante, y el resto como defensor.
input-sides-two-sweeps = Solo un bando puede tener `for`.
input-sides-two-sweeps-hint = Pon en él los dos nombres, como en `for a in 1..10, b in 1..10`.
input-contest-given = Un bando de un duelo no puede tener `given`.
input-contest-given-hint = Para relanzar las caras bajas, escríbelo así: `1d20rr<5`.
input-contest-truth = Un duelo compara dos totales, y esa línea solo da éxito o fallo.
input-contest-truth-hint = Quita la comparación, como en `1d20+5`.
input-contest-other-dialect = Los dados del otro bando están en otro dialecto, así que un número no puede copiarlos.
input-contest-other-dialect-hint = Escribe tus dados, como `{ $number }d6t5`.

input-contest-open-number = `{ $number }` es `{ $pool }` si la primera respuesta también es un número; si no, es un { $number } fijo. `{ $number } dados` siempre es lo primero, y `DC { $number }` lo segundo.
input-contest-pool = `{ $number }` se tomó como `{ $pool }`. Un número fijo se escribe `DC { $number }`.
input-contest-negative-pool = `{ $number }` se tomó como `{ $pool }`.
input-contest-fixed = `{ $number }` se tomó como un número fijo.
input-number-is-pool = `{ $number }` es una reserva de dados, `{ $pool }`.
input-number-is-hits = `{ $number }` es un número fijo de éxitos.
input-number-could-be-pool =
    { $side ->
        [attacker] `{ $number }` es un número fijo de éxitos. Para una reserva con esos dados, escribe `{ $pool }`.
       *[defender] `{ $number }` es un objetivo que alcanzar. Para una reserva con esos dados, escribe `{ $pool }`.
    }
input-numbers-are-pools = Dos números sueltos son reservas de d6 con éxito en 5 o 6.
input-numbers-are-game = Dos números sueltos son tiradas de { $game }.
input-label-has-number = «{ $label }» es solo un nombre y no cambia los dados. Para otros dados o éxitos, escribe la reserva, como `{ $pool }`.
input-diceless = Ningún bando tiene dados, así que no hay azar. Para reservas de d6 con éxito en 5 o 6, escribe `{ $notation }`.
input-diceless-game = Ningún bando tiene dados, así que no hay azar. Para tiradas de { $game }, escribe `{ $notation }`.
input-diceless-purpose = tirar reservas
input-bare-bonus = No se tiraron dados: la ficha solo tiene un número. Para una prueba, añade los dados, como en `{ $notation }`.
input-bare-bonus-purpose = añadir un d20
input-missing-entry = No tienes `{ $name } { $label }`, así que no se tiraron dados. Escríbelos, como en `1d20+{ $name }`, o añádelo con `/character set`.
