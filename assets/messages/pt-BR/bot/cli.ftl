cli-misuse-hint = Ponha a linha entre aspas, e veja `oddsmith --help`.
cli-no-such-choice = essa opção não existe
cli-choose-one = Escolha um.
cli-csv-and-json = Não dá para imprimir `--csv` e `--json` juntos.
cli-completions-not-json = Um script de autocompletar não é JSON.
cli-completions-not-json-hint = Tire o `--json`.
cli-console-not-json = O console não imprime JSON.
cli-console-not-json-hint = `roll`, `odds`, `vs`, `need`, `reroll` e `games` imprimem.
cli-dialect-from-settings = O bot e o console pegam o dialeto das configurações, não de `--dialect`.
cli-dialect-from-settings-hint = Inicie sem isso e digite algo como `/settings dialect:roll20`.
cli-no-token = O bot precisa de um token para entrar no Discord. Crie um aplicativo em https://discord.com/developers/applications, escolha Reset Token na página Bot e ponha `DISCORD_TOKEN=seu-token` em um arquivo chamado `.env` nesta pasta.
cli-no-token-hint = `oddsmith console` roda os comandos sem token, e `oddsmith --help` lista outros usos.
cli-no-token-console-hint = Enquanto isso, os comandos funcionam aqui.
cli-working = Calculando
cli-games-more = `oddsmith games sr5` explica um deles, com exemplos.

cli-cannot-read-line = Não foi possível ler a próxima linha: { $error }.
cli-line-too-long = Essa linha é longa demais. O limite é de { $most } caracteres.
cli-input-utf16 = A entrada está em UTF-16, então o resto não será lido.
cli-input-utf16-hint = Salve ou envie em UTF-8.
cli-line-not-utf8 = Essa linha não é texto simples em UTF-8.
cli-cannot-write = Não foi possível escrever a resposta: { $error }.
cli-cannot-save-chart = Não foi possível salvar o gráfico como `{ $path }`: { $error }.

cli-backed-up = Backup salvo em `{ $file }` ({ $kilobytes } KB).
cli-copied = Linhas copiadas: { $tables }.
cli-table-rows = { $table } { $rows }
cli-copied-next = Defina `DATABASE_URL` com a URL do PostgreSQL e inicie o bot.

cli-env-unreadable = Não foi possível ler o .env: { $error }.
cli-env-not-text = A linha { $line } do .env não é texto simples em UTF-8 nem UTF-16.
cli-env-not-text-hint = Salve de novo em UTF-8.
cli-env-malformed = Não foi possível ler o .env como configurações.
cli-env-no-equals = A linha { $line } do .env não tem `=`.
cli-env-no-name = A linha { $line } do .env não tem um nome válido antes do `=`.
cli-env-open-quote = A linha { $line } do .env abre aspas e não fecha.
cli-env-needs-quotes = A linha { $line } do .env tem um valor que precisa de aspas simples.
cli-env-hint = Escreva cada configuração como `DISCORD_TOKEN=seu-token`, uma por linha.

cli-game-left-out = { $path } ficou de fora: { $cause }
cli-game-left-out-at-line = { $path } ficou de fora, linha { $line }: { $cause }
cli-game-folder-unreadable = Não foi possível ler a pasta indicada em ODDSMITH_GAMES: { $error }.
cli-game-txt-extension = O nome deve terminar em `.toml`. Tire o `.txt`.
cli-game-not-a-file = Não é um arquivo.
cli-game-unreadable = Não foi possível ler: { $error }.
cli-game-not-text = Não é texto simples em UTF-8 nem UTF-16. Salve de novo em UTF-8.
cli-game-name-taken = `{ $name }` já chama { $title }. Escolha outro nome.
