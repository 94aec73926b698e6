reveal-heading = { $roller } deckt einen geheimen Wurf auf, gewürfelt { $time }:
reveal-nearby =
    { $before ->
        [0] Kurz davor gab es keine geheimen Würfe
        [one] Kurz davor gab es { $before } geheimen Wurf
       *[other] Kurz davor gab es { $before } geheime Würfe
    }{ $after ->
        [0] { "." }
       *[other] , kurz danach { $after }.
    }
reveal-not-roller = Einen geheimen Wurf kann nur aufdecken, wer ihn gemacht hat.
reveal-repeated = Du hast diesen Wurf schon aufgedeckt.
reveal-rerolled = Du hast Teile dieses Wurfs neu gewürfelt oder Krit-Würfel ergänzt.
reveal-rerolled-hint = Deck stattdessen den Neuwurf oder den Krit auf.
show-roll-heading =
    { $is_blind ->
        [yes] Ein blinder Wurf von { $roller }, { $time }:
       *[no] Ein Wurf für die SL von { $roller }, { $time }:
    }
show-roll-not-gm-or-roller = Diesen Wurf sehen nur die SL und wer ihn gemacht hat.
show-roll-not-gm = Einen blinden Wurf sieht nur die SL.
