cli-misuse-hint = Pon la línea entre comillas, y consulta `oddsmith --help`.
cli-no-such-choice = no existe esa opción
cli-choose-one = Elige uno.
cli-csv-and-json = No se puede imprimir `--csv` y `--json` a la vez.
cli-completions-not-json = Un script de autocompletado no es JSON.
cli-completions-not-json-hint = Quita `--json`.
cli-console-not-json = La consola no imprime JSON.
cli-console-not-json-hint = `roll`, `odds`, `vs`, `need`, `reroll` y `games` sí.
cli-dialect-from-settings = El bot y la consola toman el dialecto de los ajustes, no de `--dialect`.
cli-dialect-from-settings-hint = Inícialo sin eso, y escribe algo como `/settings dialect:roll20`.
cli-no-token = El bot necesita un token para entrar en Discord. Crea una aplicación en https://discord.com/developers/applications, elige Reset Token en su página Bot, y pon `DISCORD_TOKEN=tu-token` en un archivo `.env` en esta carpeta.
cli-no-token-hint = `oddsmith console` ejecuta sus comandos sin token, y `oddsmith --help` muestra otros usos.
cli-no-token-console-hint = Mientras tanto, sus comandos funcionan aquí.
cli-working = Calculando
cli-games-more = `oddsmith games sr5` explica uno, con ejemplos.

cli-cannot-read-line = No se puede leer la siguiente línea: { $error }.
cli-line-too-long = Esa línea es demasiado larga. El límite es de { $most } caracteres.
cli-input-utf16 = La entrada está en UTF-16, así que no se lee el resto.
cli-input-utf16-hint = Guárdala o envíala en UTF-8.
cli-line-not-utf8 = Esa línea no es texto plano en UTF-8.
cli-cannot-write = No se puede escribir la respuesta: { $error }.
cli-cannot-save-chart = No se puede guardar el gráfico como `{ $path }`: { $error }.

cli-backed-up = Copia de seguridad en `{ $file }` ({ $kilobytes } KB).
cli-copied = Filas copiadas: { $tables }.
cli-table-rows = { $table } { $rows }
cli-copied-next = Pon la URL de PostgreSQL en `DATABASE_URL`, e inicia el bot.

cli-env-unreadable = No se puede leer .env: { $error }.
cli-env-not-text = La línea { $line } de .env no es texto plano en UTF-8 ni UTF-16.
cli-env-not-text-hint = Vuelve a guardarlo en UTF-8.
cli-env-malformed = .env no se puede leer como ajustes.
cli-env-no-equals = La línea { $line } de .env no tiene `=`.
cli-env-no-name = La línea { $line } de .env no tiene un nombre válido antes del `=`.
cli-env-open-quote = La línea { $line } de .env abre comillas y no las cierra.
cli-env-needs-quotes = La línea { $line } de .env tiene un valor que debe ir entre comillas simples.
cli-env-hint = Escribe cada ajuste como `DISCORD_TOKEN=tu-token`, en su propia línea.

cli-game-left-out = Se omitió { $path }: { $cause }
cli-game-left-out-at-line = Se omitió { $path }, línea { $line }: { $cause }
cli-game-folder-unreadable = No se puede leer la carpeta de ODDSMITH_GAMES: { $error }.
cli-game-txt-extension = Su nombre debe terminar en `.toml`. Quita el `.txt`.
cli-game-not-a-file = No es un archivo.
cli-game-unreadable = No se puede leer: { $error }.
cli-game-not-text = No es texto plano en UTF-8 ni UTF-16. Vuelve a guardarlo en UTF-8.
cli-game-name-taken = `{ $name }` ya es el nombre de { $title }. Elige otro.
