character-command = Tu personaje en este canal
character-set-command = Crea o actualiza un personaje, y juégalo aquí
character-use-command = Juega aquí con otro de tus personajes
character-show-command = Una ficha, con un botón por tirada
character-delete-command = Borra un personaje
character-option-name = El nombre del personaje
character-option-name-or-own = El tuyo, si no nombras otro
character-option-sheet = Por ejemplo: des 2, hp 24/24, sigilo 1d20+des
character-option-file = Un archivo de texto o un CSV de dos columnas
character-option-secret = Visible solo para ti y el máster

character-form-sheet = Una entrada por línea
character-form-example = des 2, hp 24/24, sigilo 1d20+des
character-saved = Se guardó **{ $name }**, tu personaje aquí.
character-in-use = **{ $name }** es ahora tu personaje aquí.
character-copied = **{ $name }** es ahora tu personaje aquí: una copia con sus propios contadores.
character-deleted = Se borró **{ $name }**. Su ficha era:
character-is-secret = Ficha secreta: solo la leen su dueño y el máster, y sus tiradas son privadas.
character-headings-skipped = Se omitió como encabezado: { $rows }
character-counters-kept = Estos contadores cambiaron con el formulario abierto, y conservan su valor actual: { $counters }.
character-button-more = Más tiradas
character-button-gone = Eso ya no está en ninguna ficha de aquí. Mira `/character show`.
character-imported =
    { $count ->
        [one] Se restauró 1 personaje en este canal.
       *[other] Se restauraron { $count } personajes en este canal.
    }
character-import-skipped =
    { $count ->
        [one] Se omitió 1 personaje de otro canal. Importa allí el archivo para restaurarlo.
       *[other] Se omitieron { $count } personajes de otros canales. Importa allí el archivo para restaurarlos.
    }

character-none-in-use = No tienes personaje aquí.
character-set-hint = Crea uno con `/character set name:Aria sheet:des 2, hp 24/24, sigilo 1d20+des`.
character-unknown = Aquí no hay ningún personaje `{ $name }`.
character-not-owner = Solo su dueño, el máster o quien gestione el canal puede borrar a **{ $name }**.
character-name-taken = Otra persona juega aquí con **{ $name }**. Elige otro nombre.
character-bad-name = `{ $name }` no puede ser el nombre de un personaje.
character-bad-name-hint = Usa hasta { $most } caracteres, empezando por una letra. No valen dados ni palabras como `adv`.
character-too-many = Un canal admite { $all } personajes, y { $own } por persona.
character-too-many-hint = Libera espacio con `/character delete`.
character-secret-in-public = Eso usa un personaje secreto, y lo vería todo el mundo.
character-secret-in-public-hint = Escribe los dados y números directamente, o añade `secret:true` si el comando lo tiene.

character-not-saved = No se guardó nada. { $error }
character-in-entry = En `{ $entry }`: { $error }
character-no-entries = Esa ficha no tiene entradas.
character-needs-name-and-value = Una entrada necesita nombre y valor.
character-entry-form = Escribe entradas como `des 2`, `hp 24/24` y `acechar: sigilo adv`.
character-entry-twice = Ese nombre está dos veces en la ficha.
character-entry-is-game = Ese nombre ya lo usa el juego { $title }. Usa otro, como `{ $name } puntos`.
character-counter-range = Un contador es lo que queda y luego su máximo, como `17/24`.
character-value-is-date = `{ $value }` parece una fecha: las hojas de cálculo convierten así los contadores. Escribe `'3/4` en la celda para que siga siendo texto.
character-own-entries-only = Una entrada puede usar juegos y otras entradas de la ficha, pero no macros. Si su nombre se leyó mal, pon `:` detrás.
character-names-first = Los nombres van en la primera columna, y los valores en la segunda.
character-too-many-columns = Esa fila tiene más de dos columnas.
character-too-many-columns-hint = Deja una columna de nombres y otra de valores, y pon entre comillas los valores que contengan el separador.
character-sheet-too-large = Una ficha admite hasta { $entries } entradas y { $characters } caracteres.
character-file-not-text = La línea { $line } de ese archivo no es texto UTF-8.
character-file-not-text-hint = Guárdalo como «CSV UTF-8» o como texto plano UTF-8.
