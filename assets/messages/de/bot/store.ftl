store-error-unavailable = Die Datenbank ist nicht erreichbar
store-error-broken = Die Datenbank hat einen Fehler, den nur der Betreiber des Bots beheben kann
store-error-uncertain = Die Datenbank hat einen Commit nicht bestätigt
store-error-conflict = Ein anderer Prozess hat es im selben Moment geändert
store-error-unreadable = Diese Version kann das Gespeicherte nicht lesen
store-error-too-large = Es ist zu groß zum Speichern
store-expected-id = Discord-ID erwartet
store-expected-key = Schlüssel aus 32 Hexadezimalziffern erwartet
store-roll-long-text = ein Wurf hat einen Text mit mehr als { $most } Zeichen
store-roll-too-many-dice = ein Wurf hat mehr Würfel, als ein Befehl werfen kann
store-roll-impossible-faces = ein Wurf hat einen Würfel mit unmöglichen Seiten
store-roll-impossible-chances = die Chancen eines Wurfs ergeben zusammen mehr als 1
store-roll-too-many-moves = ein Neuwurf zählt den Einsatz von mehr als { $most } Aktionen
store-roll-reroll-zero = ein Neuwurf trägt die Nummer 0
store-url-malformed = DATABASE_URL ist fehlerhaft.
store-url-unknown-scheme = DATABASE_URL nennt weder SQLite noch PostgreSQL.
store-url-no-file = DATABASE_URL nennt keine Datei.
store-url-hint = Schreib `sqlite://oddsmith.db` oder `postgres://user:password@host/database` oder lass es weg.
store-newer = Die Datenbank stammt von einer neueren oddsmith-Version: Sie hat die Migration { $migration }, die diese Version nicht kennt. Aktualisiere oddsmith oder richte DATABASE_URL auf eine andere Datenbank.
store-foreign = Die Datenbank gehört nicht zu oddsmith: Ihre Migration { $migration } weicht ab. Richte DATABASE_URL auf eine andere.
store-check-postgres = Die Datenbank ist PostgreSQL.
store-check-file = Die Datenbank ist die SQLite-Datei `{ $file }`.
store-check-memory = Die Datenbank ist SQLite im Arbeitsspeicher und behält nichts, wenn der Bot stoppt.
store-check-no-file = Sie existiert noch nicht. Ihr Ordner ist beschreibbar, und der Bot legt sie an.
store-check-usable = Sie lässt sich lesen und schreiben, und eine Abfrage dauert { $milliseconds } ms.
store-check-no-tables = Der Bot legt seine Tabellen beim Start an.
store-transfer-not-sqlite = DATABASE_URL muss die zu lesende SQLite-Datei nennen. Für PostgreSQL nimm `pg_dump`.
store-transfer-no-store = Unter `{ $file }` liegt keine oddsmith-Datenbank. Führe das im Ordner des Bots aus oder setz DATABASE_URL.
store-transfer-exists = `{ $file }` existiert schon, und ein Backup überschreibt nie eine Datei. Wähle einen anderen Namen.
store-transfer-not-postgres = `--to` muss eine URL wie `postgres://user:password@host/database` sein.
store-transfer-not-empty = Das Ziel enthält schon Daten, in der Tabelle `{ $table }`. Kopiere in eine neue, leere Datenbank.
store-transfer-not-read = Die SQLite-Datenbank ist nicht lesbar. { $fault }
store-transfer-not-written = Die Kopie lässt sich nicht schreiben. { $fault }
store-transfer-miscounted = Die Kopie lässt sich nicht schreiben: `{ $table }` hat { $read } Zeilen, angekommen sind { $written }.
store-setting-url = DATABASE_URL
store-setting-to = `--to`
store-setting-backup = Backup-Pfad
store-fault-no-folder = Der Ordner `{ $folder }` existiert nicht. Leg ihn an oder korrigiere { $setting }.
store-fault-folder-not-writable = Der Ordner `{ $folder }` ist nicht beschreibbar. Gib dem Benutzer, der oddsmith ausführt, dort Schreibrechte oder nenne in { $setting } einen anderen Ordner.
store-fault-no-file = Die Datei `{ $file }` existiert nicht, und `mode` in { $setting } verbietet, sie anzulegen. Korrigiere den Pfad oder lass `mode` weg.
store-fault-file-is-folder = `{ $file }` ist ein Ordner. Nenne in { $setting } eine Datei darin.
store-fault-file-not-readable = Die Datei `{ $file }` lässt sich nicht öffnen. Gib dem Benutzer, der oddsmith ausführt, Lese- und Schreibrechte für sie, ihre `-wal`- und `-shm`-Dateien und ihren Ordner.
store-fault-not-a-database = Die Datei `{ $file }` ist keine SQLite-Datenbank, oder ihr Anfang ist beschädigt. Richte { $setting } auf eine andere Datei oder spiel ein Backup ein.
store-fault-damaged-file = Die Datei `{ $file }` ist beschädigt. Stoppe den Bot und spiel ein Backup ein, oder verschiebe sie samt `-wal`- und `-shm`-Dateien, um leer zu starten.
store-fault-damaged = PostgreSQL meldet beschädigte Daten. Lies das Log und spiel ein Backup ein.
store-fault-read-only-file = Die Datei `{ $file }` ist schreibgeschützt. Gib dem Benutzer, der oddsmith ausführt, Schreibrechte für sie und ihre `-wal`- und `-shm`-Dateien, und lass `mode=ro` in { $setting } weg.
store-fault-read-only = Die PostgreSQL-Datenbank ist schreibgeschützt. Richte { $setting } auf den primären Server oder schalte `default_transaction_read_only` aus.
store-fault-disk-full =
    { $is_file ->
        [yes] Der Datenträger mit `{ $file }` ist voll. Schaff dort Platz.
       *[no] Der Datenträger der Datenbank ist voll. Schaff dort Platz.
    }
store-fault-disk-failed =
    { $is_file ->
        [yes] Der Datenträger mit `{ $file }` hatte einen Lese- oder Schreibfehler. Prüfe freien Platz, Quota und Systemlog.
       *[no] Der Datenträger der Datenbank hatte einen Lese- oder Schreibfehler. Prüfe freien Platz, Quota und Systemlog.
    }
store-fault-locked =
    { $is_file ->
        [yes] Etwas anderes sperrt `{ $file }`. Hält das an, beende das sperrende Programm.
       *[no] Etwas anderes sperrt die Datenbank. Hält das an, beende das sperrende Programm.
    }
store-fault-wrong-password = PostgreSQL lehnt das Passwort ab oder kennt den Benutzer nicht. Korrigiere beides in { $setting }, mit `@`, `/`, `#` und `%` im Passwort prozentkodiert.
store-fault-unknown-role = Der Benutzer in { $setting } existiert in PostgreSQL nicht oder darf sich nicht anmelden. Korrigiere den Namen oder leg die Rolle mit `createuser` an.
store-fault-not-admitted = PostgreSQL lässt diesen Benutzer von diesem Rechner nicht zu. Erlaube es in `pg_hba.conf` und prüfe Benutzer und `sslmode` in { $setting }.
store-fault-unknown-database = Die Datenbank in { $setting } existiert nicht. Korrigiere den Namen oder leg sie mit `createdb` an.
store-fault-no-privilege = PostgreSQL verweigert dem Benutzer in { $setting } den Zugriff. Mach ihn zum Eigentümer der Datenbank oder gib ihm die Rechte: CONNECT, USAGE und CREATE für das Schema sowie SELECT, INSERT, UPDATE und DELETE für die Tabellen.
store-fault-no-schema = Der Benutzer in { $setting } hat kein Schema, das er nutzen darf. Leg das aus seinem `search_path` an und gib ihm dort die Rechte USAGE und CREATE.
store-fault-wrong-tables = Die Tabellen der Datenbank sind nicht die von oddsmith. Richte { $setting } auf eine eigene Datenbank oder spiel ein Backup ein.
store-fault-connection-refused = Der PostgreSQL-Host lehnt die Verbindung ab. Starte den Server oder korrigiere Host und Port in { $setting }.
store-fault-unknown-host = Der Hostname in { $setting } lässt sich nicht auflösen. Korrigiere ihn oder prüfe das DNS dieses Rechners.
store-fault-no-route = Es gibt keine Route zum PostgreSQL-Host. Prüfe das Netzwerk und den Host in { $setting }.
store-fault-tls = TLS mit PostgreSQL ist fehlgeschlagen: { $detail }. Prüfe das Zertifikat des Servers sowie `sslmode` und `sslrootcert` in { $setting }.
store-fault-no-certificate-or-socket = Ein TLS-Zertifikat, Schlüssel oder Socket aus { $setting } existiert nicht. Korrigiere den Pfad.
store-fault-too-many-connections = PostgreSQL hat zu viele Verbindungen. Schließ welche oder erhöhe das Limit von Server, Rolle oder Pooler: Jeder oddsmith-Prozess nutzt bis zu 10.
store-fault-starting = PostgreSQL startet oder stoppt gerade. Hält das an, lies das Log.
store-fault-pooler = Der Connection-Pooler lehnt die Startparameter des Bots ab oder verliert seine Prepared Statements. Richte ihn nach docs/hosting.md ein oder verbinde dich direkt mit PostgreSQL.
store-fault-connection-lost = Die Verbindung zu PostgreSQL wurde geschlossen. Hält das an, lies das Log des Servers und prüfe den Port in { $setting }.
store-fault-no-answer-file = Die Datei `{ $file }` hat nicht rechtzeitig geantwortet. Hält das an, prüfe die Last auf Rechner und Datenträger.
store-fault-no-answer = PostgreSQL hat nicht rechtzeitig geantwortet. Hält das an, prüfe Last, Firewall sowie Host und Port in { $setting }.
store-fault-other =
    { $is_file ->
        [yes] Der Zugriff auf `{ $file }` ist fehlgeschlagen: { $detail }. Prüfe, ob { $setting } die richtige Datenbank nennt.
       *[no] Der Zugriff auf die Datenbank ist fehlgeschlagen: { $detail }. Prüfe, ob { $setting } die richtige nennt.
    }
store-fault-pooler-requires-tls = Der Pooler verlangt es
store-fault-path-not-unicode = Der Pfad ist kein Unicode
