table-command = Tablas aleatorias
table-save-command = Guarda una tabla aleatoria
table-option-name = El nombre de la tabla
table-save-option-entries = Como 1-3 lobos; 4-6 osos. Omítelo para pegar líneas
table-save-option-file = Un archivo de texto o CSV
table-roll-command = Tira en una tabla
table-roll-option-count = Cuántas veces
table-show-command = Tus tablas, o una con sus probabilidades
table-delete-command = Borra una tabla
table-delete-option-scope = De quién es

table-form = Tabla aleatoria
table-field-name = Nombre
table-field-entries = Entradas, una por línea
table-field-entries-example = 1-3 [2d4] lobos; 4-5 un oso; 6 [clima]
table-button-again = Tirar otra vez
table-commas = Las comas no separan entradas. Pon `;` o un salto de línea entre ellas.

table-saved =
    { $is_replaced ->
        [yes] Se reemplazó `{ $name }` para { $scope }: { $contents }.
       *[no] Se guardó `{ $name }` para { $scope }: { $contents }.
    }
table-on-die =
    { $count ->
        [one] { $count } entrada con `{ $die }`
       *[other] { $count } entradas con `{ $die }`
    }
table-equally-likely =
    { $count ->
        [one] { $count } entrada
       *[other] { $count } entradas, igual de probables
    }
table-heading-skipped = Se omitió como encabezado: { $text }
table-first-entry = La primera entrada es `{ $text }`. Si es un encabezado, borra su fila y guarda de nuevo.
table-unrolled-dice = Solo se tiran los dados entre corchetes, como `[{ $dice }]`.
table-lines-joined =
    { $count ->
        [one] Se unió { $place } a la entrada anterior.
       *[other] Se unieron { $count } líneas a sus entradas anteriores. La última es { $place }.
    }
table-missing = Aún no hay una tabla { $names } para { $scope }, así que se muestra tal cual.
table-shadowed = También hay una tabla con ese nombre para { $scope }, y tiene prioridad.
table-deleted = Se borró `{ $name }` para { $scope }.
table-copy = Aquí tienes una copia, que `/table save` acepta como archivo.
table-list = **Para { $scope }:** { $names }
table-none-yet = Aún no tienes tablas. Prueba `/table save name:clima entries:sol; lluvia; niebla`.
table-imported =
    { $count ->
        [one] Se importó { $count } tabla aleatoria.
       *[other] Se importaron { $count } tablas aleatorias.
    }
table-not-imported =
    { $count ->
        [one] Se omitió { $count } tabla aleatoria
       *[other] Se omitieron { $count } tablas aleatorias
    } de otro canal o de un servidor, o con un nombre que ya usa otra persona.

table-not-found = Aquí no hay ninguna tabla `{ $name }`.
table-which = Pon en `name` la tabla que quieres borrar.
table-list-hint = `/table show` las muestra.
table-bad-name = Una tabla no puede llamarse `{ $name }`.
table-bad-name-hint = Usa palabras de hasta { $most } caracteres en total, sin dados.
table-two-sources = Pon `entries` o `file`, no ambos.
table-no-room = El límite para { $scope } es de { $most } tablas, y { $kilobytes } KB en total.
table-no-room-hint = No se cambió nada. Libera espacio con `/table delete`.
table-import-refused = La tabla `{ $name }` no se puede importar. { $cause }
table-bad-count = Tira de 1 a { $most } veces.
table-too-much = Eso da más de { $most } tiradas, o demasiado texto.
table-too-much-hint = Tira menos a la vez, o pon menos corchetes en las entradas.
table-too-deep = Unas tablas pueden tirar en otras hasta { $most } niveles, y `{ $name }` se pasa.
table-dice-failed = No se pudo tirar `{ $dice }` en la tabla. { $cause }
table-circle = Estas tablas tirarían unas en otras sin fin: { $chain }.
table-circle-arrow = { " → " }
table-circle-hint = Quita `[{ $inner }]` de la entrada { $number } de `{ $name }`.

table-place-line = la línea { $number }
table-place-entry = la entrada { $number }
table-fault = En { $place } (`{ $text }`): { $fault }
table-date = una hoja de cálculo convirtió este rango en una fecha.
table-date-hint = Da formato de texto a esa columna, reescribe sus rangos y guárdala.
table-no-range = las demás entradas empiezan por un número, y esta no.
table-no-range-hint = Numera todas las entradas, o ninguna.
table-long-entry = una entrada admite hasta { $most } caracteres.
table-backwards = el rango { $first }-{ $last } va al revés.
table-overlap = el { $number } ya está en { $other }.
table-out-of-reach = el { $number } no puede salir en `{ $die }`.
table-gap =
    { $is_before ->
        [yes] Nada cubre { $numbers } en `{ $die }`, antes de { $place }.
       *[no] Nada cubre { $numbers } en `{ $die }`, después de { $place }.
    }
table-gap-hint = Amplía un rango, o añade una entrada. Si los números son cantidades, empieza cada entrada con `-` y un espacio.
table-name-die-hint = Si se tira con dados como `2d6`, ponlos antes de la primera entrada.
table-open-end = El último rango no tiene fin, así que no se sabe qué dado es.
table-no-text = El rango de { $place } no tiene texto.
table-unclosed-quote = En { $place } se abren comillas que no se cierran.
table-wrong-count = `{ $die }` tiene { $results } resultados, pero las entradas suman { $count }.
table-wrong-count-hint = Da un rango a cada entrada, como `1-3 lobos`, o quita el dado.
table-bad-die = `{ $die }` no puede ser el dado de una tabla.
table-bad-die-hint = Usa dados como `d20` o `2d6`, con hasta { $most } resultados.
table-empty = Eso no tiene entradas.
table-entries-hint = Escríbelas como `sol; lluvia; niebla`, o `1-3 lobos; 4-6 osos`.
table-too-many-entries = Una tabla admite hasta { $most } entradas.
table-one-line = Toda la tabla llegó en una sola línea.
table-one-line-hint = Omite `entries` y pégala en el formulario, o pon `;` entre las entradas.
table-not-text = La línea { $line } de ese archivo no es texto en UTF-8 ni UTF-16.
table-not-text-hint = Guárdalo como «CSV UTF-8», o pégalo en el formulario.
