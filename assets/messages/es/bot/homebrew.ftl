homebrew-command = Los juegos propios de este servidor
homebrew-upload-command = Añade o reemplaza un juego
homebrew-upload-option-file = Su archivo TOML
homebrew-upload-option-name = El nombre para tirarlo, si no es el del archivo
homebrew-download-command = Descarga el archivo de un juego para editarlo
homebrew-delete-command = Borra un juego de este servidor
homebrew-option-name = El juego

homebrew-not-manager = Cambiar los juegos de este servidor requiere el permiso Gestionar servidor.
homebrew-no-server = Los juegos son de un servidor, así que usa esto en uno.

homebrew-uploaded =
    { $is_replaced ->
        [yes] Se actualizó **{ $title }**, el `{ $name }` de este servidor.
       *[no] Se añadió **{ $title }** a este servidor como `{ $name }`.
    }
homebrew-try = Tíralo con `{ $call }`, o mira `/help topic:{ $name }`.
homebrew-displaces = Aquí, `{ $name }` ya no es el { $title } del bot. `/game delete` lo deshace.
homebrew-earlier-file = Este es el archivo que había antes.
homebrew-macro-keeps-name = Aquí tienes una macro o una entrada llamada `{ $name }`. Conserva ese nombre, así que te tapa el juego.

homebrew-fault = El archivo tiene un error. { $cause }
homebrew-fault-at-line = El archivo tiene un error en la **línea { $line }**. { $cause }
homebrew-empty = El archivo está vacío. `/game download` te da uno para empezar.
homebrew-rich-text = El archivo es texto enriquecido. Vuelve a guardarlo como texto plano.
homebrew-typeset = Eso es una comilla tipográfica o un espacio duro. Reescríbelo en un editor de texto plano.
homebrew-fenced = Quita las líneas de acentos graves que rodean el juego.
homebrew-bad-name = Un juego no puede llamarse `{ $name }`.
homebrew-bad-name-hint = Dale un `name` de hasta { $most } letras, cifras y `_`, que empiece por una letra y no sea una palabra de la notación.
homebrew-name-hint = Este juego se tiraría con `{ $name }`. Úsalo en sus ejemplos, o elige otro con la opción `name`.
homebrew-bad-title = El `title` debe tener de 1 a { $most } caracteres.
homebrew-too-many-names = `{ $key }` admite { $most } nombres, de hasta { $characters } caracteres cada uno.
homebrew-name-taken = `{ $name }` ya es el nombre de { $title }. Quítalo de `{ $key }`.
homebrew-too-many-examples = Un juego puede tener { $most } ejemplos.
homebrew-example-fails = Este ejemplo falla. { $message }
homebrew-example-calls-other = Este ejemplo no llama al juego.
homebrew-examples-too-slow = Los ejemplos anteriores a este agotaron el tiempo de revisión. Hazlos más pequeños.
homebrew-name-is-macro = Este servidor tiene una macro llamada `{ $name }`, que taparía el juego.
homebrew-name-is-macro-hint = Dale otro `name` al juego, o borra la macro.
homebrew-no-room = Un servidor puede tener { $most } juegos, con { $kilobytes } KB de archivos en total.
homebrew-no-room-hint = Libera espacio con `/game delete`.

homebrew-downloaded-own = Este es **{ $title }**. `/game upload` con el mismo nombre lo reemplaza.
homebrew-downloaded-built-in = Edítalo y súbelo con `/game upload`, y sustituirá a `{ $name }` en tu servidor. Para tener ambos, renombra el archivo, quita sus `aliases` y `nicknames`, y pon el nombre nuevo en sus `examples`.
homebrew-download-hosts = `{ $name }` lo instaló quien aloja el bot. Pídele el archivo.
homebrew-deleted = Se borró **{ $title }** de este servidor.
homebrew-restored = `{ $name }` vuelve a ser el { $title } del bot.
homebrew-copy = Para deshacerlo, sube este archivo con `/game upload`.
homebrew-not-found = Este servidor no tiene un juego propio llamado `{ $name }`.
homebrew-none-yet = `/game upload` añade uno.

homebrew-imported = Se importó el juego `{ $name }`.
homebrew-import-exists = Se omitió el juego `{ $name }`, porque este servidor ya tiene uno con ese nombre.
homebrew-import-refused = Se omitió el juego `{ $name }`. { $cause }
homebrew-import-slow = Al importar no da tiempo a revisarlo: añádelo con `/game upload`.
homebrew-not-imported =
    { $count ->
        [one] Se omitió { $count } juego. Solo quien lo subió puede importarlo, en su servidor y con Gestionar servidor.
       *[other] Se omitieron { $count } juegos. Solo quien los subió puede importarlos, en su servidor y con Gestionar servidor.
    }
