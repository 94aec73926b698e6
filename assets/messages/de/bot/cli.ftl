cli-misuse-hint = Setz eine Zeile in Anführungszeichen und sieh dir `oddsmith --help` an.
cli-no-such-choice = keine gültige Auswahl
cli-choose-one = Wähle eins.
cli-csv-and-json = `--csv` und `--json` lassen sich nicht beide ausgeben.
cli-completions-not-json = Ein Vervollständigungsskript ist kein JSON.
cli-completions-not-json-hint = Lass `--json` weg.
cli-console-not-json = Die Konsole gibt kein JSON aus.
cli-console-not-json-hint = Das tun `roll`, `odds`, `vs`, `need`, `reroll` und `games`.
cli-dialect-from-settings = Bot und Konsole nehmen ihren Dialekt aus den Einstellungen, nicht aus `--dialect`.
cli-dialect-from-settings-hint = Starte ohne und gib etwa `/settings dialect:roll20` ein.
cli-no-token = Der Bot braucht für Discord ein Token. Leg unter https://discord.com/developers/applications eine Anwendung an, wähle auf ihrer Seite „Bot“ Reset Token und schreib `DISCORD_TOKEN=dein-token` in eine Datei `.env` in diesem Ordner.
cli-no-token-hint = `oddsmith console` führt die Befehle auch ohne aus, und `oddsmith --help` zeigt, was sonst geht.
cli-no-token-console-hint = Bis dahin funktionieren die Befehle hier.
cli-working = Rechne
cli-games-more = `oddsmith games sr5` erklärt eins, mit Beispielen.
cli-cannot-read-line = Die nächste Zeile ist nicht lesbar: { $error }.
cli-line-too-long = Diese Zeile ist viel zu lang. Erlaubt sind { $most } Zeichen.
cli-input-utf16 = Die Eingabe ist UTF-16, der Rest wird daher nicht gelesen.
cli-input-utf16-hint = Speichere oder sende sie als UTF-8.
cli-line-not-utf8 = Diese Zeile ist kein reiner Text in UTF-8.
cli-cannot-write = Die Antwort lässt sich nicht schreiben: { $error }.
cli-cannot-save-chart = Das Diagramm lässt sich nicht als `{ $path }` speichern: { $error }.
cli-backed-up = In `{ $file }` gesichert ({ $kilobytes } KB).
cli-copied = Kopierte Zeilen: { $tables }.
cli-table-rows = { $table } { $rows }
cli-copied-next = Setz `DATABASE_URL` auf die PostgreSQL-URL und starte den Bot.
cli-env-unreadable = .env ist nicht lesbar: { $error }.
cli-env-not-text = Zeile { $line } von .env ist kein reiner Text in UTF-8 oder UTF-16.
cli-env-not-text-hint = Speichere die Datei neu als UTF-8.
cli-env-malformed = Aus .env lassen sich keine Einstellungen lesen.
cli-env-no-equals = Zeile { $line } von .env hat kein `=`.
cli-env-no-name = Zeile { $line } von .env hat keinen gültigen Namen vor dem `=`.
cli-env-open-quote = Zeile { $line } von .env öffnet ein Anführungszeichen und schließt es nicht.
cli-env-needs-quotes = Der Wert in Zeile { $line } von .env braucht einfache Anführungszeichen.
cli-env-hint = Schreib jede Einstellung wie `DISCORD_TOKEN=dein-token` in eine eigene Zeile.
cli-game-left-out = { $path } ausgelassen: { $cause }
cli-game-left-out-at-line = { $path } ausgelassen, Zeile { $line }: { $cause }
cli-game-folder-unreadable = Der Ordner aus ODDSMITH_GAMES ist nicht lesbar: { $error }.
cli-game-txt-extension = Der Name muss auf `.toml` enden. Entferne das `.txt`.
cli-game-not-a-file = Das ist keine Datei.
cli-game-unreadable = Die Datei ist nicht lesbar: { $error }.
cli-game-not-text = Die Datei ist kein reiner Text in UTF-8 oder UTF-16. Speichere sie neu als UTF-8.
cli-game-name-taken = `{ $name }` steht schon für { $title }. Wähle einen anderen Namen.
