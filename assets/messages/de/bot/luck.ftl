luck-command = Testen, ob die Würfel fair waren, und sehen, wer heute Glück hat
luck-option-player = Wessen Würfel, wenn nicht deine
luck-option-secret = Die Antwort nur dir zeigen und deine geheimen Würfe mitzählen
luck-custom-die = Spezial-W{ $sides }
luck-no-rolls =
    { $player }: **Zu wenige Würfe.** { $with_secret ->
        [yes] In diesem Kanal gibt es noch keine offenen oder geheimen Würfe zum Testen.
       *[no] In diesem Kanal gibt es noch keine offenen Würfe zum Testen.
    }
luck-too-few = { $player }: **Zu wenige Würfe.** Bisher fällt nichts auf, aber ein { $die } braucht { $needed } Würfe für ein Urteil.
luck-fair = { $player }: **Nichts wirkt gezinkt.** Diese Würfel tun, was faire Würfel tun.
luck-unusual =
    { $player }: **Auffällig.** { $verdict ->
        [low] Der { $die } fiel auffällig niedrig.
        [high] Der { $die } fiel auffällig hoch.
       *[uneven] Der { $die } fiel auffällig ungleichmäßig.
    } Faire Würfel wirken höchstens in 1 von { $odds } Fällen so. Bleibt es bei neuen Würfen dabei, sag dem Betreiber des Bots Bescheid.
luck-die = **{ $die }** · { $count } { $count ->
        [one] Wurf
       *[other] Würfe
    } · { $average } · { $verdict ->
        [too-few] zu wenige
        [low] auffällig niedrig
        [high] auffällig hoch
        [uneven] auffällig ungleichmäßig
       *[fair] wirkt fair
    }
luck-average =
    { $is_custom ->
        [yes] Seite im Schnitt { $average }
       *[no] Schnitt { $average }
    } (fair: { $lowest } bis { $highest })
luck-untested =
    und { $count } weitere { $count ->
        [one] Art
       *[other] Arten
    }, nicht getestet
luck-method =
    Aus jedem Würfel in { $with_secret ->
        [yes]
            { $count } { $count ->
                [one] offenen oder geheimen Wurf
               *[other] offenen und geheimen Würfen
            }
       *[no]
            { $count } { $count ->
                [one] offenen Wurf
               *[other] offenen Würfen
            }
    } hier, auch gestrichenen und neu gewürfelten. Der Test sucht Würfel, die hoch, niedrig oder ungleichmäßig fallen, und hält faire höchstens in 1 von { $odds } Fällen für auffällig.
luck-chart-title =
    { $die }: { $count } { $count ->
        [one] Wurf
       *[other] Würfe
    } von { $player }
luck-chart-subtitle =
    { $verdict ->
        [too-few] Zu wenige Würfe
        [low] Auffällig niedrig
        [high] Auffällig hoch
        [uneven] Auffällig ungleichmäßig
       *[fair] Wirkt fair
    } · { $average }
luck-chart-alt = { $title }. { $subtitle }. Balken außerhalb des fairen Bereichs: { $outside } von { $bars }.
luck-chart-custom-sides = Die Seiten sind in der Reihenfolge des Würfels nummeriert
luck-chart-confidence = Faire Würfel bleiben in { $percent } von 100 Fällen ganz im Bereich
luck-chart-counted = Gewürfelt
luck-chart-range = Fairer Bereich
luck-ranking-heading = **Würfelglück des Abends** (offene Würfe, letzte { $hours } Stunden)
luck-ranking-empty = In den letzten { $hours } Stunden gab es hier keine Würfe für die Rangliste.
luck-ranking-row =
    #{ $rank } { $player } · **{ $score }** { $level ->
        [very-lucky] viel Glück
        [lucky] Glück
        [unlucky] Pech
        [very-unlucky] viel Pech
       *[ordinary] normal
    } · { $count } { $count ->
        [one] Wurf
       *[other] Würfe
    }
luck-ranking-gap = und noch { $count } dazwischen
luck-ranking-method = Der Wert misst, wo jedes Ergebnis unter allen möglichen seiner Zeile liegt: 0 ist normal, jenseits von ±2 selten. Erfolg oder eine höhere Summe gilt als Glück, schreib Unterwürfeln also als `1d100 <= 45`.
