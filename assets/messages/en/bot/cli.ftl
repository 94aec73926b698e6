### The command line. An $error is the system's reason, such as "Permission denied (os error 13)".

cli-misuse-hint = Put a line in quotes, and see `oddsmith --help`.
cli-no-such-choice = no such choice
cli-choose-one = Choose one.
cli-csv-and-json = `--csv` and `--json` cannot both be printed.
cli-completions-not-json = A completion script is not JSON.
cli-completions-not-json-hint = Leave out `--json`.
cli-console-not-json = The console does not print JSON.
cli-console-not-json-hint = `roll`, `odds`, `vs`, `need`, `reroll` and `games` do.
cli-dialect-from-settings = The bot and the console take their dialect from the settings, not from `--dialect`.
cli-dialect-from-settings-hint = Start without it, and type `/settings dialect:roll20` or the like.
cli-no-token = The bot needs a token to join Discord. Make an application at https://discord.com/developers/applications, choose Reset Token on its Bot page, and put `DISCORD_TOKEN=your-token` in a file named `.env` in this folder.
cli-no-token-hint = `oddsmith console` runs its commands without one, and `oddsmith --help` lists other uses.
cli-no-token-console-hint = Until then, its commands work here.
# Beside a spinner, during a long calculation.
cli-working = Working
cli-games-more = `oddsmith games sr5` explains one, with examples.

## Input and output

cli-cannot-read-line = Cannot read the next line: { $error }.
cli-line-too-long = That line is far too long. The limit is { $most } characters.
cli-input-utf16 = The input is in UTF-16, so none of the rest is read.
cli-input-utf16-hint = Save or send it as UTF-8.
cli-line-not-utf8 = That line is not plain text in UTF-8.
cli-cannot-write = Cannot write the answer: { $error }.
cli-cannot-save-chart = Cannot save the chart as `{ $path }`: { $error }.

## `backup` and `copy-store`

cli-backed-up = Backed up to `{ $file }` ({ $kilobytes } KB).
# $tables is a list of cli-table-rows.
cli-copied = Copied these rows: { $tables }.
# A database table's name and its number of rows.
cli-table-rows = { $table } { $rows }
cli-copied-next = Set `DATABASE_URL` to the PostgreSQL URL, and start the bot.

## The .env file

cli-env-unreadable = Cannot read .env: { $error }.
cli-env-not-text = Line { $line } of .env is not plain text in UTF-8 or UTF-16.
cli-env-not-text-hint = Save it again as UTF-8.
cli-env-malformed = .env cannot be read as settings.
cli-env-no-equals = Line { $line } of .env has no `=`.
cli-env-no-name = Line { $line } of .env has no proper name before its `=`.
cli-env-open-quote = Line { $line } of .env opens a quote and does not close it.
cli-env-needs-quotes = Line { $line } of .env has a value that needs single quotes around it.
cli-env-hint = Write each setting like `DISCORD_TOKEN=your-token`, on a line of its own.

## Homebrew games. A $cause is one or more whole sentences, such as those below.

cli-game-left-out = Left out { $path }: { $cause }
cli-game-left-out-at-line = Left out { $path }, line { $line }: { $cause }
cli-game-folder-unreadable = The folder that ODDSMITH_GAMES names cannot be read: { $error }.
cli-game-txt-extension = Its name must end in `.toml`. Remove the `.txt`.
cli-game-not-a-file = It is not a file.
cli-game-unreadable = It cannot be read: { $error }.
cli-game-not-text = It is not plain text in UTF-8 or UTF-16. Save it again as UTF-8.
# $title is that of the other game.
cli-game-name-taken = `{ $name }` already calls { $title }. Choose another name.
