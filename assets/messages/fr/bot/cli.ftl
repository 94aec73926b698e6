cli-misuse-hint = Mets la ligne entre guillemets, et vois `oddsmith --help`.
cli-no-such-choice = ce choix n'existe pas
cli-choose-one = Choisis-en un.
cli-csv-and-json = `--csv` et `--json` ne peuvent pas être affichés ensemble.
cli-completions-not-json = Un script de complétion n'est pas du JSON.
cli-completions-not-json-hint = Retire `--json`.
cli-console-not-json = La console n'affiche pas de JSON.
cli-console-not-json-hint = `roll`, `odds`, `vs`, `need`, `reroll` et `games` le font.
cli-dialect-from-settings = Le bot et la console prennent leur dialecte dans les réglages, pas dans `--dialect`.
cli-dialect-from-settings-hint = Démarre sans, puis tape par exemple `/settings dialect:roll20`.
cli-no-token = Il faut un jeton au bot pour rejoindre Discord. Crée une application sur https://discord.com/developers/applications, choisis Reset Token sur sa page Bot, et mets `DISCORD_TOKEN=ton-jeton` dans un fichier `.env` de ce dossier.
cli-no-token-hint = `oddsmith console` exécute ses commandes sans jeton, et `oddsmith --help` liste les autres usages.
cli-no-token-console-hint = En attendant, ses commandes marchent ici.
cli-working = Calcul en cours
cli-games-more = `oddsmith games sr5` en explique un, avec des exemples.

cli-cannot-read-line = Impossible de lire la ligne suivante : { $error }.
cli-line-too-long = Cette ligne est bien trop longue. La limite est de { $most } caractères.
cli-input-utf16 = L'entrée est en UTF-16 : la suite n'est pas lue.
cli-input-utf16-hint = Enregistre-la ou envoie-la en UTF-8.
cli-line-not-utf8 = Cette ligne n'est pas du texte brut en UTF-8.
cli-cannot-write = Impossible d'écrire la réponse : { $error }.
cli-cannot-save-chart = Impossible d'enregistrer le graphique sous `{ $path }` : { $error }.

cli-backed-up = Sauvegarde écrite dans `{ $file }` ({ $kilobytes } Ko).
cli-copied = Lignes copiées : { $tables }.
cli-table-rows = { $table } { $rows }
cli-copied-next = Mets l'URL PostgreSQL dans `DATABASE_URL`, et démarre le bot.

cli-env-unreadable = Impossible de lire .env : { $error }.
cli-env-not-text = La ligne { $line } de .env n'est pas du texte brut en UTF-8 ou UTF-16.
cli-env-not-text-hint = Réenregistre-le en UTF-8.
cli-env-malformed = Impossible de lire des réglages dans .env.
cli-env-no-equals = La ligne { $line } de .env n'a pas de `=`.
cli-env-no-name = La ligne { $line } de .env n'a pas de nom valide avant son `=`.
cli-env-open-quote = La ligne { $line } de .env ouvre un guillemet sans le fermer.
cli-env-needs-quotes = La ligne { $line } de .env a une valeur à mettre entre apostrophes.
cli-env-hint = Écris chaque réglage sur sa propre ligne, comme `DISCORD_TOKEN=ton-jeton`.

cli-game-left-out = { $path } est ignoré : { $cause }
cli-game-left-out-at-line = { $path } est ignoré, ligne { $line } : { $cause }
cli-game-folder-unreadable = Le dossier indiqué par ODDSMITH_GAMES est illisible : { $error }.
cli-game-txt-extension = Son nom doit finir par `.toml`. Retire le `.txt`.
cli-game-not-a-file = Ce n'est pas un fichier.
cli-game-unreadable = Il est illisible : { $error }.
cli-game-not-text = Ce n'est pas du texte brut en UTF-8 ou UTF-16. Réenregistre-le en UTF-8.
cli-game-name-taken = `{ $name }` désigne déjà { $title }. Choisis un autre nom.
