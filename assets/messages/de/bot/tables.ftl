table-command = Zufallstabellen
table-save-command = Eine Zufallstabelle speichern
table-option-name = Der Name der Tabelle
table-save-option-entries = Etwa 1-3 Wölfe; 4-6 Bären. Weglassen, um Zeilen einzufügen
table-save-option-file = Eine Text- oder CSV-Datei
table-roll-command = Auf einer Tabelle würfeln
table-roll-option-count = Wie oft
table-show-command = Deine Tabellen, oder eine mit ihren Chancen
table-delete-command = Eine Tabelle löschen
table-delete-option-scope = Wem sie gehört
table-form = Zufallstabelle
table-field-name = Name
table-field-entries = Einträge, einer pro Zeile
table-field-entries-example = 1-3 [2d4] Wölfe; 4-5 ein Bär; 6 [wetter]
table-button-again = Noch mal
table-commas = Kommas trennen keine Einträge. Setz `;` oder einen Zeilenumbruch dazwischen.
table-saved =
    { $is_replaced ->
        [yes] `{ $name }` für { $scope } ersetzt: { $contents }.
       *[no] `{ $name }` für { $scope } gespeichert: { $contents }.
    }
table-on-die =
    { $count } { $count ->
        [one] Eintrag
       *[other] Einträge
    } auf `{ $die }`
table-equally-likely =
    { $count } { $count ->
        [one] Eintrag
       *[other] Einträge, gleich wahrscheinlich
    }
table-heading-skipped = Als Überschrift ausgelassen: { $text }
table-first-entry = Der erste Eintrag ist `{ $text }`. Ist das eine Überschrift, lösche die Zeile und speichere neu.
table-unrolled-dice = Gewürfelt werden nur Würfel in eckigen Klammern, wie `[{ $dice }]`.
table-lines-joined =
    { $count ->
        [one] { $place } an den Eintrag darüber angehängt.
       *[other] { $count } Zeilen an die Einträge darüber angehängt, zuletzt { $place }.
    }
table-missing = Es gibt noch keine Tabelle { $names } für { $scope }, daher bleibt der Text so stehen.
table-shadowed = Eine gleichnamige Tabelle ist auch für { $scope } gespeichert und geht vor.
table-deleted = `{ $name }` für { $scope } gelöscht.
table-copy = Hier ist eine Kopie, die `/table save` als Datei annimmt.
table-list = **Für { $scope }:** { $names }
table-none-yet = Du hast noch keine Tabellen. Probier `/table save name:wetter entries:Sonne; Regen; Nebel`.
table-imported =
    { $count } { $count ->
        [one] Zufallstabelle
       *[other] Zufallstabellen
    } importiert.
table-not-imported =
    Ausgelassen: { $count } { $count ->
        [one] Zufallstabelle
       *[other] Zufallstabellen
    } für einen anderen Kanal oder einen Server, oder mit einem Namen, den jemand anderes belegt.
table-not-found = Hier gibt es keine Tabelle `{ $name }`.
table-which = Gib mit `name` an, welche Tabelle gelöscht werden soll.
table-list-hint = `/table show` zeigt alle.
table-bad-name = Eine Tabelle kann nicht `{ $name }` heißen.
table-bad-name-hint = Nimm Wörter mit zusammen bis zu { $most } Zeichen, ohne Würfel darin.
table-two-sources = Gib `entries` oder `file` an, nicht beides.
table-no-room = Für { $scope } sind { $most } Tabellen mit zusammen { $kilobytes } KB erlaubt.
table-no-room-hint = Nichts wurde geändert. Schaff Platz mit `/table delete`.
table-import-refused = Die Tabelle `{ $name }` lässt sich nicht importieren. { $cause }
table-bad-count = Würfle 1- bis { $most }-mal.
table-too-much = Das ergibt mehr als { $most } Würfe oder zu viel Text.
table-too-much-hint = Würfle weniger auf einmal oder setz weniger Klammern in die Einträge.
table-too-deep = Tabellen können einander höchstens { $most } Ebenen tief würfeln, und `{ $name }` geht darüber hinaus.
table-dice-failed = `{ $dice }` aus der Tabelle ließ sich nicht würfeln. { $cause }
table-circle = Diese Tabellen würden einander endlos würfeln: { $chain }.
table-circle-arrow = { " → " }
table-circle-hint = Nimm `[{ $inner }]` aus Eintrag { $number } von `{ $name }` heraus.
table-place-line = Zeile { $number }
table-place-entry = Eintrag { $number }
table-fault = In { $place } (`{ $text }`): { $fault }
table-date = Ein Tabellenprogramm hat aus diesem Bereich ein Datum gemacht.
table-date-hint = Formatiere die Spalte als Text, tipp die Bereiche neu und speichere.
table-no-range = Die anderen Einträge beginnen mit einer Zahl, dieser nicht.
table-no-range-hint = Nummeriere alle Einträge oder keinen.
table-long-entry = Ein Eintrag kann höchstens { $most } Zeichen haben.
table-backwards = Der Bereich { $first }-{ $last } läuft rückwärts.
table-overlap = { $number } ist schon durch { $other } abgedeckt.
table-out-of-reach = { $number } kann mit `{ $die }` nicht fallen.
table-gap =
    { $is_before ->
        [yes] Vor { $place } fehlt ein Eintrag für { $numbers } auf `{ $die }`.
       *[no] Nach { $place } fehlt ein Eintrag für { $numbers } auf `{ $die }`.
    }
table-gap-hint = Erweitere einen Bereich oder ergänze einen Eintrag. Sind die Zahlen Mengen, beginne jeden Eintrag mit `-` und einem Leerzeichen.
table-name-die-hint = Wird sie mit Würfeln wie `2d6` gewürfelt, setz diese vor den ersten Eintrag.
table-open-end = Der letzte Bereich hat kein Ende, der Würfel ist also unbekannt.
table-no-text = Der Bereich in { $place } hat keinen Text.
table-unclosed-quote = Ein Anführungszeichen in { $place } wird nicht geschlossen.
table-wrong-count = `{ $die }` hat { $results } Ergebnisse, die Einträge ergeben aber { $count }.
table-wrong-count-hint = Gib jedem Eintrag einen Bereich, etwa `1-3 Wölfe`, oder lass den Würfel weg.
table-bad-die = `{ $die }` taugt nicht als Würfel einer Tabelle.
table-bad-die-hint = Nimm Würfel wie `d20` oder `2d6` mit höchstens { $most } Ergebnissen.
table-empty = Das hat keine Einträge.
table-entries-hint = Schreib sie wie `Sonne; Regen; Nebel` oder `1-3 Wölfe; 4-6 Bären`.
table-too-many-entries = Eine Tabelle hat höchstens { $most } Einträge.
table-one-line = Die ganze Tabelle kam als eine Zeile an.
table-one-line-hint = Lass `entries` weg und füg sie ins Formular ein, oder setz `;` zwischen die Einträge.
table-not-text = Zeile { $line } dieser Datei ist kein Text in UTF-8 oder UTF-16.
table-not-text-hint = Speichere sie als „CSV UTF-8“ oder füg sie ins Formular ein.
