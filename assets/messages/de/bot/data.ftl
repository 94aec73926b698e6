data-command = Was der Bot über dich gespeichert hat
data-export-command = Deine Einstellungen, Makros und deinen Verlauf als Datei holen
data-import-command = Exportierte Daten zurückholen
data-import-option-file = Die Datei aus /data export
data-forget-command = Alles löschen, was der Bot über dich gespeichert hat
data-exported =
    Hier sind deine Einstellungen, { $macros } { $macros ->
        [one] Makro
       *[other] Makros
    } und { $entries } { $entries ->
        [one] Verlaufseintrag
       *[other] Verlaufseinträge
    }.
data-exported-newest = Das sind die neuesten: Für ältere hat die Datei keinen Platz.
data-exported-also = Dazu in der Datei: { $things }.
data-exported-characters =
    { $count } { $count ->
        [one] Charakter
       *[other] Charaktere
    }
data-exported-tables =
    { $count } { $count ->
        [one] Zufallstabelle
       *[other] Zufallstabellen
    }
data-exported-games =
    { $count } { $count ->
        [one] Spiel
       *[other] Spiele
    }
data-exported-parts-left-out = Für { $count } deiner Panels, Kämpfe und anderen geteilten Dinge hat die Datei keinen Platz.
data-exported-contents = Die Datei enthält deine geheimen Würfe, aber keine blinden. `/data import` holt alles zurück.
data-imported =
    { $has_settings ->
        [yes]
            Deine Einstellungen, { $macros } { $macros ->
                [one] Makro
               *[other] Makros
            } und { $entries } { $entries ->
                [one] Verlaufseintrag
               *[other] Verlaufseinträge
            } importiert.
       *[no]
            { $macros } { $macros ->
                [one] Makro
               *[other] Makros
            } und { $entries } { $entries ->
                [one] Verlaufseintrag
               *[other] Verlaufseinträge
            } importiert.
    }
data-imported-history = Importierten Verlauf siehst nur du, und er zählt nicht fürs Würfelglück.
data-imported-replaced = Ersetzt: { $macros }.
data-imported-from-another = Die Datei gehört jemand anderem, daher wurden nur persönliche Einstellungen und Makros übernommen.
data-skipped-taken = Ausgelassen, weil jemand anderes den Namen hier belegt: { $names }.
data-skipped-elsewhere =
    Ausgelassen: { $count } { $count ->
        [one] Makro
       *[other] Makros
    } für einen anderen Kanal oder einen Server. Importiere die Datei noch mal in dem Kanal, oder mit „Server verwalten“ auf dem Server.
data-skipped-expired =
    Ausgelassen: { $count } { $count ->
        [one] zu alter Eintrag
       *[other] zu alte Einträge
    }.
data-skipped-shared = Zugfolgen, Wettstreite, Decks und die SL gehören der ganzen Runde und werden nicht importiert.
data-file-refused = Diese Datei lässt sich nicht importieren: { $cause }
data-file-refused-hint = Nichts wurde geändert. Repariere die Datei oder erstelle mit `/data export` eine neue.
data-file-not-text = Zeile { $line } ist kein reiner Text in UTF-8 oder UTF-16.
data-file-empty = Sie ist leer.
data-file-foreign = Sie ist kein Export dieses Bots.
data-file-newer = Sie stammt aus einer neueren Version dieses Bots (Format { $format }).
data-file-truncated = Sie bricht in Zeile { $line } ab.
data-file-damaged = Sie ist in Zeile { $line }, Spalte { $column } beschädigt ({ $cause }).
data-file-bad-scope = Jede Gruppe in `shared_macros` braucht einen eigenen Server oder Kanal.
data-file-bad-setting =
    { $setting ->
        [game] `{ $value }` ist kein Name eines Spiels.
        [dialect] `{ $value }` ist kein Dialekt.
        [ties] `{ $value }` ist keine Regel für Gleichstand.
        [style] `{ $value }` ist kein Antwortstil.
       *[gm] `{ $value }` ist kein Name einer Person.
    }
data-file-too-many-entries = Sie hat { $count } Verlaufseinträge, erlaubt sind { $most }.
data-file-too-many-macros = Sie hat { $count } Makros in einem Bereich, erlaubt sind { $most }.
data-file-bad-macro = Das Makro `{ $name }` ist beschädigt. { $fault }
data-file-bad-entry = Verlaufseintrag { $number } ist fehlerhaft ({ $fault }).
data-macro-repeated = Es kommt doppelt vor.
data-macro-unknown-dialect = Seinen Dialekt kennt dieser Bot nicht.
data-unknown-language = Die Sprache, in der das geschrieben ist, kennt dieser Bot nicht.
data-macro-recursive = Es ruft sich selbst auf.
data-entry-future = das Datum liegt in der Zukunft
data-entry-blind = ein blinder Wurf, den kein Export enthält
data-entry-long-line = eine Zeile ist zu lang
data-entry-long-name = ein Name ist zu lang
data-forget-question = Alles löschen, was über dich gespeichert ist, auf jedem Server?
data-forget-contents = Das sind deine Einstellungen, alle deine Makros, Zufallstabellen und Spiele (auch die für einen Kanal oder Server), deine Charaktere, dein Verlauf samt Buttons, dein Anteil an Zugfolgen, Wettstreiten und Decks und deine Rolle als SL.
data-forget-warning = Das ist endgültig, und Nachrichten in Discord bleiben stehen. `/data export` gibt dir vorher eine Kopie.
data-forget-button-confirm = Ja, Daten löschen
data-forget-button-cancel = Abbrechen
data-forget-cancelled = Nichts wurde gelöscht.
data-forget-expired = Der Button ist abgelaufen, daher wurde nichts gelöscht.
data-forget-expired-hint = Gib `/data forget` noch mal ein.
data-forget-failed = Nicht alle deine Daten ließen sich löschen: { $cause }.
data-forget-failed-tell-host = Sag dem Betreiber des Bots Bescheid.
data-forget-failed-retry = Drück den Button gleich noch mal.
data-forgotten = Alles, was über dich gespeichert war, ist gelöscht.
