init-command = Die Zugfolge verwalten
init-add-command = Initiative würfeln und der Zugfolge beitreten
init-add-option-name = Ein Charakter oder Monster
init-add-option-dice = Eine gewürfelte Zahl, card oder Würfel wie W20+3
init-add-option-count = Mehrere einer Art, nummeriert und einzeln gewürfelt
init-add-option-secret = Vor allen außer dir und der SL verbergen
init-add-option-hp = Trefferpunkte: eine Zahl oder Würfel, für jeden gewürfelt
init-add-option-character = Ein Charakter als Vorlage. Jede Kopie hat eigene Zähler
init-add-option-group = Mit count: Sie teilen sich einen Wurf und einen Zug
init-next-command = Den nächsten Zug beginnen
init-next-option-passes = Shadowrun-Durchgänge für diesen Kampf: 10 abziehen, wer über 0 bleibt, handelt erneut
init-show-command = Die Zugfolge zeigen
init-set-command = Einen Eintrag der Zugfolge ändern
init-set-option-name = Der Eintrag, oder eine Art für alle davon
init-set-option-value = Eine neue Initiative: eine Zahl oder neue Würfel
init-set-option-change = Die Initiative ändern, etwa -5 oder +1d6
init-set-option-rename = Ein neuer Name
init-set-option-secret = Verbergen, oder mit False allen zeigen
init-set-option-player = Wer ihn spielt und in seinem Zug gepingt wird
init-set-option-turn = Jetzt handeln lassen
init-set-option-status = Etwa liegend, oder vergiftet 3 für drei Runden. -liegend entfernt ihn
init-set-option-rounds = Wie viele Runden der Zustand dauert
init-reroll-command = Initiative neu würfeln, für einen Eintrag oder alle
init-reroll-option-name = Weglassen, um alle neu zu würfeln
init-remove-command = Einen Eintrag aus der Zugfolge nehmen
init-remove-option-name = Der Eintrag, oder eine Art für alle davon
init-clear-command = Den Kampf beenden. Lässt sich rückgängig machen
init-button-join = Beitreten
init-button-show = Zugfolge
init-button-next = Weiter
init-button-undo = Rückgängig
init-form-title = Der Zugfolge beitreten
init-form-name = Name
init-form-dice = Initiative
init-form-dice-example = 1d20+3 oder eine Zahl
init-heading = **Zugfolge** · { $state }
init-paused = pausiert
init-not-begun = nicht begonnen
init-round = Runde { $round }
init-round-and-pass = Runde { $round }, Durchgang { $pass }
init-row =
    { $stage ->
        [acting] **{ $score } · { $name }** ◀ jetzt
        [done] { $score } · { $name } ✓
        [late] { $score } · { $name } (nachgerückt)
        [next-round] { $score } · { $name } (nächste Runde)
       *[waiting] { $score } · { $name }
    }
init-marked-hidden = { $entry } (verborgen)
init-kind =
    { $hidden ->
        [yes] { $name } (alle verborgenen)
       *[no] { $name } (alle)
    }
init-hp = { $value }/{ $top } TP
init-condition =
    { $condition ->
        [down] am Boden
        [bloodied] schwer verletzt
        [hurt] verletzt
       *[unhurt] unverletzt
    }
init-status =
    { $rounds ->
        [0] { $name }
        [one] { $name } (1 Runde)
       *[other] { $name } ({ $rounds } Runden)
    }
init-state = { $parts }
init-state-of = #{ $numbers } { $state }
init-empty = Die Zugfolge ist leer. Drück „Beitreten“ oder nutze `/init add`.
init-see-show = `/init show` zeigt die Zugfolge.
init-turn = **{ $name } ist dran** ({ $score })
init-upcoming =
    { $more ->
        [0] dann { $names }
       *[other] dann { $names } und noch { $more }
    }
init-pause = **Pause.** Drück „Weiter“, wenn die SL bereit ist.
init-hidden-turn = Der Eintrag ist verborgen, die anderen erfahren also nichts.
init-stale-button = Der Button galt einem früheren Zug, daher ging es nicht weiter.
init-new-round = **Neue Initiative**
init-new-round-roll-failed = { $name }: Der Wert bleibt, weil Würfeln oder Ziehen nicht ging.
init-dealt = { $name } **{ $card }**
init-round-restarts = Die Runde beginnt von vorn, in der neuen Reihenfolge.
init-joins-with =
    { $name } { $count ->
        [one] kommt
       *[other] kommen
    } dazu:
init-rolls =
    { $name } { $count ->
        [one] würfelt
       *[other] würfeln
    }:
init-adds =
    { $name } { $count ->
        [one] addiert
       *[other] addieren
    }:
init-rerolls =
    { $name } { $count ->
        [one] würfelt
       *[other] würfeln
    } neu:
init-draws =
    { $name } { $count ->
        [one] zieht
       *[other] ziehen
    }:
init-new-round-roll = { $name }:
init-fixed = **{ $value }** (fest)
init-passes-take-off = Die bisherigen Durchgänge ziehen { $penalty } ab.
init-hidden-from =
    { $gm_sees ->
        [yes] Nur für dich und die SL sichtbar.
       *[no] Nur für dich sichtbar.
    }
init-played-by = Gespielt von { $player }
init-unhidden =
    { $name } { $count ->
        [one] kommt
       *[other] kommen
    } in die Zugfolge.
init-unhidden-under-new-name = Die anderen sehen nur den neuen Namen.
init-hidden =
    { $name } { $count ->
        [one] ist
       *[other] sind
    } jetzt verborgen.
init-renamed = { $old } heißt jetzt { $name }.
init-new-player =
    { $name } { $count ->
        [one] wird
       *[other] werden
    } jetzt von { $player } gespielt.
init-secret-dice-not-kept = Würfel, die einen geheimen Charakter lesen, werden nicht weitergegeben. Der Wert ist jetzt fest.
init-moved =
    { $name } { $count ->
        [one] geht
       *[other] gehen
    } von { $before } auf **{ $after }**.
init-removed =
    { $name } { $count ->
        [one] verlässt
       *[other] verlassen
    } die Zugfolge.
init-removed-while-acting = „Weiter“ beginnt den folgenden Zug.
init-hp-set = { $name }: **{ $value }**/{ $top } TP
init-status-set = { $name }: **{ $status }**
init-status-ended = { $name }: nicht mehr { $status }.
init-statuses-ended = { $name }: keine Zustände.
init-deck-shuffled = Das Deck wurde gemischt.
init-deck-no-jokers = Dieses Deck hat keine Joker. `/deck new cards:cards54` hat welche.
init-cleared = Die Zugfolge ist geleert.
init-cleared-undo = „Rückgängig“ holt sie zurück, bis eine andere geleert wird.
init-restored = { $person } hat die Zugfolge zurückgeholt.
init-may-not-clear = Nur SL oder Kanalverwaltung können die Zugfolge leeren.
init-may-not-undo = Nur SL oder Kanalverwaltung können eine Zugfolge zurückholen.
init-may-not-give-turn = Nur SL oder Kanalverwaltung können einem Eintrag den Zug geben.
init-may-not-change = Nur SL oder Kanalverwaltung können fremde Einträge ändern.
init-may-not-set-passes = Nur SL oder Kanalverwaltung können Durchgänge ein- oder ausschalten.
init-may-not-hint = `/settings` zeigt, wer SL ist.
init-may-not-hide = Nur der Besitzer oder die SL des Kanals kann einen Eintrag verbergen.
init-may-not-hand-over = Nur die SL des Kanals kann einen verborgenen Eintrag übergeben.
init-may-not-hand-over-monster = Nur der Besitzer oder die SL des Kanals kann ein Monster übergeben.
init-may-not-set-hp = Nur der Besitzer oder die SL des Kanals kann die TP eines Monsters setzen.
init-hp-apart = Diese TP sind getrennt von denen auf dem Bogen von { $name }. Um vom Bogen auszugehen, nimm `character:{ $name }` statt `hp`.
init-hp-open = Alle sehen diese TP. Die der Spielleitung bleiben verborgen: Leg sie mit `/settings gm` fest.
init-hp-on-sheet = Die TP kommen vom Charakterbogen, nicht aus `hp`. `/track` ändert sie.
init-rename-one = Benenne sie einzeln um, etwa `{ $name }`.
init-bad-hp = Trefferpunkte sind eine Zahl von 1 bis { $most }.
init-bad-hp-hint = Schreib `hp:7`, `hp:2d6` oder für Verletzte `hp:10/24`.
init-rounds-without-status = `rounds` braucht einen Zustand, wie in `status:vergiftet rounds:3`.
init-bad-rounds = Ein Zustand dauert 1 bis { $most } Runden.
init-too-many-statuses = Ein Eintrag hat höchstens { $most } Zustände.
init-status-off-hint = `status:-liegend` entfernt einen, `status:none` alle.
init-no-such-status = { $name } hat keinen Zustand `{ $status }`.
init-deck-unranked = Das Deck dieses Kanals hat Karten ohne Zahl und taugt daher nicht für Initiative.
init-deck-too-small = Das Deck hat nicht genug Karten für alle.
init-deck-hint = `/deck new cards:cards54` legt ein volles Deck mit Jokern an. Mit `group:True` teilen sich mehrere eine Karte.
init-nobody = Hier steht niemand in der Zugfolge.
init-nobody-hint = Füg jemanden hinzu, wie in `/init add name:Goblin dice:1d20+2`.
init-no-such-entry = `{ $name }` steht nicht in der Zugfolge.
init-no-such-entry-hint = `/init show` zeigt sie.
init-bad-count = `count` ist eine Zahl von 1 bis { $most }.
init-name-length = Ein Name hat 1 bis { $most } Zeichen, dieser hat { $length }.
init-name-taken = `{ $name }` steht schon in der Zugfolge.
init-name-taken-add-hint = Für noch einen dieser Art nimm `/init add` mit `count:1`, zum Ändern `/init set`.
init-name-taken-rename-hint = Wähle einen anderen Namen.
init-full =
    { $are_hidden ->
        [yes] Eine Zugfolge fasst höchstens { $most } verborgene Einträge pro Person.
       *[no] Eine Zugfolge fasst höchstens { $most } Einträge.
    }
init-full-hint = Nimm mit `/init remove` welche heraus oder lass einen Eintrag für eine Gruppe stehen.
init-no-change = Das würde nichts ändern.
init-no-change-hint = Ergänze eine Option wie `value:15`, `change:-5` oder `status:liegend`.
init-value-overflow = Diese Initiative ist zu weit von 0 entfernt.
init-not-a-number = Initiative ist eine Zahl, diese Zeile aber nur Erfolg oder Fehlschlag.
init-not-a-number-hint = Lass den Vergleich weg, wie in `1d20+3`.
init-bare-bonus = Zu `+{ $bonus }` fehlen die Würfel.
init-bare-bonus-hint = Schreib `1d20+{ $bonus }` zum Würfeln oder `{ $bonus }` für diesen Wert. `/init set change:+{ $bonus }` erhöht einen Eintrag.
init-entry-has-no-dice = Dieser Eintrag hat einen festen Wert und keine Würfel.
init-no-entry-has-dice = Kein Eintrag, den du ändern darfst, hat Würfel.
init-no-dice-hint = Gib einem mit `/init set` Würfel, etwa `value:1d20+2`.
init-error-in-entry = `{ $name }`: { $error }
init-nothing-to-undo = Diese Zugfolge ist schon zurück oder nicht mehr gespeichert.
init-nothing-to-undo-hint = `/init show` zeigt die aktuelle.
