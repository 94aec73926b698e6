character-command = Dein Charakter in diesem Kanal
character-set-command = Einen Charakter anlegen oder ändern und hier spielen
character-use-command = Hier einen anderen deiner Charaktere spielen
character-show-command = Ein Charakterbogen mit einem Button pro Wurf
character-delete-command = Einen Charakter löschen
character-option-name = Der Name des Charakters
character-option-name-or-own = Deiner, wenn du keinen anderen nennst
character-option-sheet = Etwa: ges 2, hp 24/24, schleichen 1d20+ges
character-option-file = Eine Textdatei oder eine CSV mit zwei Spalten
character-option-secret = Nur du und die SL können ihn lesen
character-form-sheet = Ein Eintrag pro Zeile
character-form-example = ges 2, hp 24/24, schleichen 1d20+ges
character-saved = **{ $name }** ist gespeichert und hier dein Charakter.
character-in-use = **{ $name }** ist jetzt hier dein Charakter.
character-copied = **{ $name }** ist jetzt hier dein Charakter, als Kopie mit eigenen Zählern.
character-deleted = **{ $name }** ist gelöscht. Der Bogen war:
character-is-secret = Geheim: Nur Besitzer und SL können ihn lesen, und seine Würfe sind privat.
character-headings-skipped = Als Überschrift übersprungen: { $rows }
character-counters-kept = Diese Zähler haben sich bei offenem Formular geändert und behalten ihren jetzigen Wert: { $counters }.
character-button-more = Mehr Würfe
character-button-gone = Das steht hier auf keinem Bogen mehr. Siehe `/character show`.
character-imported =
    { $count } { $count ->
        [one] Charakter
       *[other] Charaktere
    } in diesem Kanal wiederhergestellt.
character-import-skipped =
    { $count ->
        [one] 1 Charakter aus einem anderen Kanal übersprungen. Importiere die Datei dort, um ihn wiederherzustellen.
       *[other] { $count } Charaktere aus anderen Kanälen übersprungen. Importiere die Datei dort, um sie wiederherzustellen.
    }
character-none-in-use = Du hast hier keinen Charakter.
character-set-hint = Leg einen an mit `/character set name:Aria sheet:ges 2, hp 24/24, schleichen 1d20+ges`.
character-unknown = Hier gibt es keinen Charakter `{ $name }`.
character-not-owner = Nur Besitzer, SL oder Kanalverwaltung können **{ $name }** löschen.
character-name-taken = **{ $name }** spielt hier schon jemand anderes. Wähle einen anderen Namen.
character-bad-name = So kann ein Charakter nicht heißen: `{ $name }`.
character-bad-name-hint = Nimm bis zu { $most } Zeichen, mit einem Buchstaben vorn. Würfel oder Wörter wie `adv` gehen nicht.
character-too-many = Ein Kanal fasst { $all } Charaktere, { $own } pro Person.
character-too-many-hint = Schaff Platz mit `/character delete`.
character-secret-in-public = Das nutzt einen geheimen Charakter, und alle würden es sehen.
character-secret-in-public-hint = Gib die Würfel und Zahlen selbst ein oder ergänze `secret:true`, wo der Befehl es anbietet.
character-not-saved = Nichts gespeichert. { $error }
character-in-entry = In `{ $entry }`: { $error }
character-no-entries = Dieser Bogen hat keine Einträge.
character-needs-name-and-value = Ein Eintrag braucht einen Namen und einen Wert.
character-entry-form = Schreib Einträge wie `ges 2`, `hp 24/24` und `leise: schleichen adv`.
character-entry-twice = Dieser Name steht zweimal auf dem Bogen.
character-entry-is-game = Diesen Namen belegt das Spiel { $title }. Nimm einen anderen, etwa `{ $name } punkte`.
character-counter-range = Ein Zähler ist der aktuelle Wert und dann das Maximum, etwa `17/24`.
character-value-is-date = `{ $value }` sieht aus wie ein Datum, wozu Tabellenprogramme Zähler gern machen. Mit `'3/4` in der Zelle bleibt es Text.
character-own-entries-only = Ein Eintrag kann Spiele und andere Einträge des Bogens nutzen, aber kein Makro. Wurde sein Name falsch gelesen, setz `:` dahinter.
character-names-first = Die Namen gehören in die erste Spalte, die Werte in die zweite.
character-too-many-columns = Diese Zeile hat mehr als zwei Spalten.
character-too-many-columns-hint = Behalte eine Spalte mit Namen und eine mit Werten, und setz Werte mit Trennzeichen in Anführungszeichen.
character-sheet-too-large = Ein Bogen fasst bis zu { $entries } Einträge und { $characters } Zeichen.
character-file-not-text = Zeile { $line } dieser Datei ist kein UTF-8-Text.
character-file-not-text-hint = Speichere sie als „CSV UTF-8“ oder als reinen UTF-8-Text.
