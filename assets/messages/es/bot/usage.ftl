usage-about = Un bot de dados para Discord, con una sola notación para tiradas y probabilidades exactas
usage-about-long =
    Un bot de dados para Discord, con una sola notación para tiradas y probabilidades exactas.

    Sin comando, ejecuta el bot si DISCORD_TOKEN está definida; si no, abre la consola.
usage-serve = Ejecuta el bot de Discord, con DISCORD_TOKEN del entorno o de .env
usage-serve-long =
    Ejecuta el bot de Discord, con DISCORD_TOKEN del entorno o de .env

    Otros ajustes: DATABASE_URL, DISCORD_GUILD_ID, DISCORD_API_BASE, ODDSMITH_GAMES, ODDSMITH_SHARDS, ODDSMITH_METRICS y ODDSMITH_LOG_FORMAT. docs/discord.md explica cada uno.
usage-json = Imprime solo JSON, también los errores
usage-dialect = Lee los dados como otro bot
usage-doctor = Revisa los ajustes, la base de datos y la aplicación de Discord, e imprime el enlace de invitación
usage-console = Usa los comandos del bot en esta terminal
usage-roll = Tira dados
usage-odds = Calcula las probabilidades de una línea
usage-odds-line = Dados o una pregunta, como "al menos un 6 en 4d6" o "4d6 quita el menor"
usage-stdin = Responde a cada línea de la entrada estándar según llega
usage-vs = Calcula quién gana una tirada enfrentada
usage-vs-attacker = Dados, o un número de d6 con éxito en 5 o 6
usage-vs-defender = Lo mismo; contra dados, un número es un objetivo que alcanzar
usage-need = Busca los dados, el bono o el objetivo con que se alcanza una probabilidad
usage-reroll = Calcula qué dados relanzar, y cuánto se gana
usage-games = Muestra los juegos, o explica uno
usage-games-name = El nombre o el título de un juego, como sr5 o cthulhu
usage-backup = Hace una copia de seguridad de la base de datos SQLite, incluso con el bot en marcha
usage-backup-file = Un archivo nuevo donde escribirla
usage-copy-store = Copia la base de datos SQLite a una PostgreSQL vacía
usage-copy-store-to = Como postgres://user:password@host/database
usage-completions = Imprime un script que autocompleta estos comandos en una shell
usage-roll-line = Dados, como "d20+5", "4d6 quita el menor" o "sr5 12 límite 5"
usage-roll-seed = Repite una ejecución exactamente
usage-roll-times = Tira la línea este número de veces
usage-odds-view = Qué probabilidad da el gráfico para cada resultado
usage-ties = Quién gana el empate en una tirada enfrentada
usage-chart = Guarda también el gráfico como imagen
usage-odds-csv = Imprime una tabla para una hoja de cálculo
usage-odds-policy = Imprime la mejor jugada en cada caso, para una hoja de cálculo
usage-odds-working = Muestra los pasos hasta la respuesta
usage-odds-fractions = Da también cada cifra exacta como fracción
usage-need-line = Una prueba con un nombre para la incógnita, como "d20+n al menos 15"
usage-need-chance = La probabilidad que alcanzar
usage-reroll-line = Lo que buscas: un total alto, como "4d6", o una meta, como "4d6 al menos 19"
usage-reroll-have = Las caras que ya salieron
usage-reroll-limit = Cuántos dados se pueden relanzar por ronda [por defecto: todos]
usage-reroll-rerolls = Cuántas rondas se puede relanzar [por defecto: 1]
