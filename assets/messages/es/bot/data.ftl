data-command = Lo que el bot guarda sobre ti
data-export-command = Descarga tus ajustes, macros e historial en un archivo
data-import-command = Recupera lo que exportaste
data-import-option-file = El archivo de /data export
data-forget-command = Borra todo lo que el bot guarda sobre ti

data-exported =
    Aquí tienes tus ajustes, { $macros ->
        [one] { $macros } macro
       *[other] { $macros } macros
    } y { $entries ->
        [one] { $entries } entrada
       *[other] { $entries } entradas
    } del historial.
data-exported-newest = Son las más recientes: las antiguas no caben en el archivo.
data-exported-also = También incluye { $things }.
data-exported-characters =
    { $count } { $count ->
        [one] personaje
       *[other] personajes
    }
data-exported-tables =
    { $count } { $count ->
        [one] tabla aleatoria
       *[other] tablas aleatorias
    }
data-exported-games =
    { $count } { $count ->
        [one] juego
       *[other] juegos
    }
data-exported-parts-left-out = En el archivo falta espacio para { $count } de tus paneles, combates y demás cosas compartidas.
data-exported-contents = Incluye tus tiradas secretas, pero no las hechas a ciegas. `/data import` lo recupera.

data-imported =
    { $has_settings ->
        [yes] Se importaron tus ajustes, { $macros ->
                [one] { $macros } macro
               *[other] { $macros } macros
            } y { $entries ->
                [one] { $entries } entrada
               *[other] { $entries } entradas
            } del historial.
       *[no] Se importaron { $macros ->
                [one] { $macros } macro
               *[other] { $macros } macros
            } y { $entries ->
                [one] { $entries } entrada
               *[other] { $entries } entradas
            } del historial.
    }
data-imported-history = El historial importado solo lo ves tú, y no cuenta para la suerte.
data-imported-replaced = Macros reemplazadas: { $macros }.
data-imported-from-another = El archivo es de otra persona, así que solo se tomaron sus ajustes y macros personales.
data-skipped-taken = Se omitió lo que otra persona ya guardó aquí con el mismo nombre: { $names }.
data-skipped-elsewhere =
    { $count ->
        [one] Se omitió { $count } macro
       *[other] Se omitieron { $count } macros
    } de otro canal o de un servidor. Importa el archivo en ese canal, o en ese servidor con el permiso Gestionar servidor.
data-skipped-expired =
    { $count ->
        [one] Se omitió { $count } entrada demasiado antigua.
       *[other] Se omitieron { $count } entradas demasiado antiguas.
    }
data-skipped-shared = El orden de turnos, los duelos, los mazos y quién es el máster son de toda la mesa, y no se importan.

data-file-refused = Ese archivo no se puede importar: { $cause }
data-file-refused-hint = No se cambió nada. Corrige el archivo, o crea otro con `/data export`.
data-file-not-text = la línea { $line } no es texto plano en UTF-8 ni UTF-16.
data-file-empty = está vacío.
data-file-foreign = no es una exportación de este bot.
data-file-newer = es de una versión más nueva de este bot (formato { $format }).
data-file-truncated = se corta en la línea { $line }.
data-file-damaged = está dañado en la línea { $line }, columna { $column } ({ $cause }).
data-file-bad-scope = cada grupo de `shared_macros` necesita su propio servidor o canal.
data-file-bad-setting =
    { $setting ->
        [game] `{ $value }` no es el nombre de un juego.
        [dialect] `{ $value }` no es un dialecto.
        [ties] `{ $value }` no es una regla de empates.
        [style] `{ $value }` no es un estilo de respuesta.
       *[gm] `{ $value }` no es el nombre de una persona.
    }
data-file-too-many-entries = tiene { $count } entradas de historial, y el límite es { $most }.
data-file-too-many-macros = tiene { $count } macros en un solo ámbito, y el límite es { $most }.
data-file-bad-macro = la macro `{ $name }` está dañada. { $fault }
data-file-bad-entry = en la entrada { $number } de su historial, { $fault }.
data-macro-repeated = Aparece dos veces.
data-macro-unknown-dialect = Este bot no conoce su dialecto.
data-unknown-language = El texto está en un idioma que este bot no conoce.
data-macro-recursive = Se llama a sí misma.
data-entry-future = la fecha está en el futuro
data-entry-blind = hay una tirada a ciegas, y esas nunca se exportan
data-entry-long-line = una línea es demasiado larga
data-entry-long-name = un nombre es demasiado largo

data-forget-question = ¿Borrar todo lo guardado sobre ti, en todos los servidores?
data-forget-contents = Son tus ajustes, cada macro, tabla aleatoria y juego que guardaste (también los de un canal o servidor), tus personajes, tu historial y sus botones, tu parte en órdenes de turnos, duelos y mazos, y tu puesto de máster.
data-forget-warning = No se puede deshacer, y los mensajes que ya están en Discord se quedan. `/data export` te da antes una copia.
data-forget-button-confirm = Sí, borrar mis datos
data-forget-button-cancel = Cancelar
data-forget-cancelled = No se borró nada.
data-forget-expired = Ese botón caducó, así que no se borró nada.
data-forget-expired-hint = Vuelve a escribir `/data forget`.
data-forget-failed = No se pudieron borrar todos tus datos: { $cause }.
data-forget-failed-tell-host = Avisa a quien aloja el bot.
data-forget-failed-retry = Vuelve a pulsar el botón en un momento.
data-forgotten = Se borró todo lo guardado sobre ti.
