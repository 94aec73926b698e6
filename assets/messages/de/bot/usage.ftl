usage-about = Ein Würfelbot für Discord mit einer Notation für Würfe und exakte Chancen
usage-about-long =
    Ein Würfelbot für Discord mit einer Notation für Würfe und exakte Chancen.

    Ohne Befehl startet der Bot, wenn DISCORD_TOKEN gesetzt ist, sonst die Konsole.
usage-serve = Den Discord-Bot starten, mit DISCORD_TOKEN aus der Umgebung oder .env
usage-serve-long =
    Den Discord-Bot starten, mit DISCORD_TOKEN aus der Umgebung oder .env

    Weitere Einstellungen: DATABASE_URL, DISCORD_GUILD_ID, DISCORD_API_BASE, ODDSMITH_GAMES, ODDSMITH_SHARDS, ODDSMITH_METRICS und ODDSMITH_LOG_FORMAT. docs/discord.md erklärt sie.
usage-json = Nur JSON ausgeben, auch bei Fehlern
usage-dialect = Würfel wie ein anderer Bot lesen
usage-doctor = Einstellungen, Datenbank und Discord-Anwendung prüfen und den Einladungslink ausgeben
usage-console = Die Slash-Befehle des Bots in diesem Terminal nutzen
usage-roll = Würfeln
usage-odds = Die Chancen einer Zeile berechnen
usage-odds-line = Würfel oder eine Frage, etwa "mindestens eine 6 mit 4W6" oder "4W6 ohne den niedrigsten"
usage-stdin = Jede Zeile der Standardeingabe sofort beantworten
usage-vs = Berechnen, wer eine vergleichende Probe gewinnt
usage-vs-attacker = Würfel, oder eine Anzahl W6 mit Erfolgen bei 5 und 6
usage-vs-defender = Ebenso; gegen Würfel ist eine Zahl der Zielwert
usage-need = Würfelzahl, Bonus oder Zielwert für eine gewünschte Chance finden
usage-reroll = Berechnen, welche Würfel neu fallen sollten und was das bringt
usage-games = Die Spiele auflisten oder eins erklären
usage-games-name = Aufruf oder Titel eines Spiels, etwa sr5 oder call of cthulhu
usage-backup = Die SQLite-Datenbank sichern, auch bei laufendem Bot
usage-backup-file = Eine neue Datei als Ziel
usage-copy-store = Die SQLite-Datenbank in eine leere PostgreSQL-Datenbank kopieren
usage-copy-store-to = Etwa postgres://user:password@host/database
usage-completions = Ein Skript ausgeben, das diese Befehle in der Shell vervollständigt
usage-roll-line = Würfel, etwa "W20+5", "4W6 ohne den niedrigsten" oder "sr5 12 limit 5"
usage-roll-seed = Einen Lauf exakt wiederholen
usage-roll-times = Die Zeile so oft würfeln
usage-odds-view = Welche Chance das Diagramm je Ergebnis zeigt
usage-ties = Wer in einer vergleichenden Probe bei Gleichstand gewinnt
usage-chart = Das Diagramm auch als Bild speichern
usage-odds-csv = Eine Tabelle für ein Tabellenprogramm ausgeben
usage-odds-policy = Die beste Strategie für jeden Fall als Tabelle ausgeben
usage-odds-working = Den Rechenweg zeigen
usage-odds-fractions = Jede exakte Zahl auch als Bruch angeben
usage-need-line = Eine Probe mit einem Namen für die gesuchte Zahl, etwa "d20+n mindestens 15"
usage-need-chance = Die gewünschte Chance
usage-reroll-line = Was du willst: eine hohe Summe, wie "4W6", oder ein Ziel, wie "4W6 mindestens 19"
usage-reroll-have = Die schon gewürfelten Augenzahlen
usage-reroll-limit = Wie viele Würfel pro Runde höchstens neu fallen [Standard: alle]
usage-reroll-rerolls = Wie viele Neuwurf-Runden [Standard: 1]
