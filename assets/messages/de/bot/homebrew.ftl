homebrew-command = Die eigenen Spiele dieses Servers
homebrew-upload-command = Ein Spiel hinzufügen oder ersetzen
homebrew-upload-option-file = Seine TOML-Datei
homebrew-upload-option-name = Sein Aufruf, falls nicht der Dateiname
homebrew-download-command = Die Datei eines Spiels zum Bearbeiten holen
homebrew-delete-command = Ein Spiel dieses Servers löschen
homebrew-option-name = Das Spiel
homebrew-not-manager = Um die Spiele dieses Servers zu ändern, brauchst du „Server verwalten“.
homebrew-no-server = Spiele gehören zu einem Server, nutze das also dort.
homebrew-uploaded =
    { $is_replaced ->
        [yes] **{ $title }** aktualisiert, auf diesem Server `{ $name }`.
       *[no] **{ $title }** als `{ $name }` zu diesem Server hinzugefügt.
    }
homebrew-try = Würfle es wie `{ $call }` oder sieh dir `/help topic:{ $name }` an.
homebrew-displaces = Hier steht `{ $name }` nicht mehr für das eingebaute { $title }. `/game delete` macht das rückgängig.
homebrew-earlier-file = Das ist die ersetzte Datei.
homebrew-macro-keeps-name = Du hast hier ein Makro oder einen Eintrag namens `{ $name }`. Der Name bleibt und verdeckt für dich das Spiel.
homebrew-fault = Die Datei hat einen Fehler. { $cause }
homebrew-fault-at-line = Die Datei hat einen Fehler in **Zeile { $line }**. { $cause }
homebrew-empty = Die Datei ist leer. `/game download` liefert eine Vorlage.
homebrew-rich-text = Die Datei ist formatierter Text. Speichere sie neu als reinen Text.
homebrew-typeset = Das ist ein typografisches Anführungszeichen oder ein geschütztes Leerzeichen. Tipp es in einem einfachen Texteditor neu.
homebrew-fenced = Entferne die Zeilen mit Backticks um das Spiel.
homebrew-bad-name = Ein Spiel kann nicht `{ $name }` heißen.
homebrew-bad-name-hint = Gib als `name` bis zu { $most } Buchstaben, Ziffern und `_` an, mit einem Buchstaben vorn und kein Wort der Notation.
homebrew-name-hint = Der Aufruf dieses Spiels wäre `{ $name }`. Nutze ihn in den Beispielen oder wähle mit der Option `name` einen anderen.
homebrew-bad-title = `title` muss 1 bis { $most } Zeichen haben.
homebrew-too-many-names = `{ $key }` kann { $most } Namen mit je bis zu { $characters } Zeichen aufzählen.
homebrew-name-taken = `{ $name }` steht schon für { $title }. Nimm es aus `{ $key }` heraus.
homebrew-too-many-examples = Ein Spiel kann { $most } Beispiele haben.
homebrew-example-fails = Dieses Beispiel schlägt fehl. { $message }
homebrew-example-calls-other = Dieses Beispiel ruft das Spiel nicht auf.
homebrew-examples-too-slow = Die Beispiele davor haben die Prüfzeit aufgebraucht. Mach sie kleiner.
homebrew-name-is-macro = Dieser Server hat ein Makro `{ $name }`, das das Spiel verdecken würde.
homebrew-name-is-macro-hint = Gib dem Spiel mit `name` einen anderen Namen oder lösche das Makro.
homebrew-no-room = Ein Server kann { $most } Spiele haben, mit zusammen { $kilobytes } KB.
homebrew-no-room-hint = Schaff Platz mit `/game delete`.
homebrew-downloaded-own = Das ist **{ $title }**. `/game upload` mit demselben Namen ersetzt es.
homebrew-downloaded-built-in = Bearbeite die Datei und lade sie mit `/game upload` hoch, dann ersetzt sie `{ $name }` auf deinem Server. Für beide benenne die Datei um, entferne `aliases` und `nicknames` und setz den neuen Namen in `examples`.
homebrew-download-hosts = `{ $name }` hat der Betreiber des Bots installiert. Frag dort nach der Datei.
homebrew-deleted = **{ $title }** von diesem Server gelöscht.
homebrew-restored = `{ $name }` steht wieder für das eingebaute { $title }.
homebrew-copy = Mit `/game upload` und dieser Datei machst du das rückgängig.
homebrew-not-found = Dieser Server hat kein eigenes Spiel namens `{ $name }`.
homebrew-none-yet = `/game upload` fügt eins hinzu.
homebrew-imported = Spiel `{ $name }` importiert.
homebrew-import-exists = Spiel `{ $name }` ausgelassen, weil dieser Server schon eins mit dem Namen hat.
homebrew-import-refused = Spiel `{ $name }` ausgelassen. { $cause }
homebrew-import-slow = Beim Import fehlt die Zeit zum Prüfen, füg es also mit `/game upload` hinzu.
homebrew-not-imported =
    { $count ->
        [one] Ausgelassen: { $count } Spiel. Importieren kann es nur, wer es hochgeladen hat, auf dessen Server und mit „Server verwalten“.
       *[other] Ausgelassen: { $count } Spiele. Importieren kann sie nur, wer sie hochgeladen hat, auf deren Server und mit „Server verwalten“.
    }
