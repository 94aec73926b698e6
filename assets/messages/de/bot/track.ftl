track-command = Trefferpunkte oder einen anderen Zähler ändern
track-option-what = Der Zähler, etwa hp
track-option-change = Etwa -7, +2d4+2, -8d6/2, =12 oder full
track-option-who = Ein Name oder mehrere. Du, wenn du nichts wählst
track-changed = { $name } · { $counter } { $before } → **{ $after }**/{ $top }
track-monster-changed = { $name } · TP { $amount } → **{ $condition }**
track-monster-is = { $name } · **{ $condition }**
track-button-undo = Rückgängig
track-undone = Zurückgenommen von { $person }
track-needs-sign = Sag, in welche Richtung der Zähler geht.
track-needs-sign-hint = `-{ $amount }` zieht ab, `+{ $amount }` addiert, `={ $amount }` setzt den Wert und `full` füllt auf.
track-not-a-number = Eine Änderung muss eine Zahl ergeben, etwa `-7` oder `+2d4+2`.
track-half-in-words = Für die Hälfte schreib es wie `-8d6/2`.
track-name-someone = Nenne jemanden mit `who`.
track-no-counter = **{ $name }** hat keinen Zähler `{ $counter }`.
track-plain-number = Das ist eine einfache Zahl. Als Zähler schreib sie in `/character set` als `{ $entry }`.
track-no-counters = Ein Zähler ist ein Eintrag mit Maximum, etwa `hp 24/24`. Leg mit `/character set` einen an.
track-monster-only-hit = Das kann bei { $name } nur die SL. Du kannst TP addieren oder abziehen.
track-entry-has-no-counters = { $name } hat noch keine Trefferpunkte.
track-entry-has-no-counters-hint = Vergib welche mit `/init set`, etwa `hp:7`.
track-undone-already = Das ist schon zurückgenommen oder zu alt. „Rückgängig“ geht bis zu { $days } Tage.
track-undo-not-yours = Zurücknehmen kann das nur, wer es geändert hat, der Besitzer oder die SL.
track-undo-gone = Dieser Zähler ist hier nicht mehr im Spiel.
