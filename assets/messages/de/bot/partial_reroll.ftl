partial-reroll-button = Einige neu würfeln
partial-reroll-button-reroll = { $count } Würfel neu werfen
partial-reroll-button-split = Einzeln wählen
partial-reroll-button-cancel = Abbrechen
partial-reroll-first-menu = Würfel zum Neuwurf wählen
partial-reroll-next-menu = Weitere Würfel
partial-reroll-faces =
    { $count ->
        [1] { $face }
       *[other] { $count } Würfel mit { $face }
    }
partial-reroll-faces-dropped = { $faces } (gestrichen)
partial-reroll-prompt = Wähle die Würfel zum Neuwurf.
partial-reroll-picked = Neu würfeln: { $faces }.
partial-reroll-rule =
    { $keeps_better ->
        [yes] Das wird als Neuwurf { $number } vermerkt.
       *[no] Die neuen Würfel gelten, und das wird als Neuwurf { $number } vermerkt.
    } { $audience ->
        [roller] Es bleibt geheim.
        [gm] Nur du und die SL sehen es.
       *[everyone] Alle sehen, was du ersetzt hast.
    }
partial-reroll-advice-misses = Das sind die Würfel ohne Erfolg.
partial-reroll-advice-mean = Das ergibt den höchsten Schnitt, { $mean }.
partial-reroll-advice-chance = Das ergibt die beste Erfolgschance, { $chance }.
partial-reroll-advice-fewer = Dein Spiel erlaubt vielleicht weniger.
partial-reroll-advice-keep-mean = Kein Neuwurf hebt das Ergebnis im Schnitt.
partial-reroll-advice-keep-chance = Kein Neuwurf hebt die Erfolgschance.
partial-reroll-cancelled = Abgebrochen. Es wurde nicht gewürfelt.
partial-reroll-done = Neu gewürfelt. Das Ergebnis steht im Kanal.
partial-reroll-heading = **↻ Neuwurf { $number }** · { $roller } ersetzt { $count } Würfel: { $dice }
partial-reroll-die-replaced = { $old } → { $new }
partial-reroll-die-gone = { $old } → weg
partial-reroll-result = Vorher { $before }, jetzt **{ $after }**
partial-reroll-original-time = Der ersetzte Wurf fiel { $time }
crit-button = Krit-Würfel dazu
crit-heading = **Krit** · { $number ->
        [0] { $roller } wirft { $count } Würfel dazu
       *[other] { $roller } wirft { $count } Würfel zu Neuwurf { $number } dazu
    }
crit-original-time = Die ersten Würfel fielen { $time }
move-button-odds = Chancen: { $name }
move-heading = **↻ { $number ->
        [1] { $name }
       *[other] { $name } { $number }
    }** · { $count ->
        [0] { $roller } wirft einen Würfel dazu
       *[other] { $roller } wirft { $count } Würfel neu: { $dice }
    }
move-kept-earlier = { $new } gewürfelt, **{ $kept }** behalten
move-no-best-dice = Kein Würfel lohnt sich eindeutig, du hast also die Wahl. Noch ist nichts ausgegeben.
move-odds-heading =
    { $count ->
        [0] { $name } gäbe nur einen Würfel dazu.
       *[other] { $name } würde { $count } Würfel neu werfen: { $faces }.
    }
move-odds-unknown = Für diese Zeile lassen sich die Chancen nicht berechnen.
move-odds-keeps-better = Bei diesen Chancen zählt der bessere Wurf.
move-odds-chance = { $name }: **{ $chance }**
move-odds-mean = { $name }: im Schnitt **{ $mean }**
move-odds-change =
    { $name }: im Schnitt **{ $mean }**, { $can_fall ->
        [yes] zu { $higher } über deiner { $now } und zu { $lower } darunter
       *[no] zu { $higher } über deiner { $now }
    }
move-odds-texts = { $name }: { $texts }
move-odds-text = { $text } { $chance }
move-odds-wins = { $name } gewinnt
move-odds-whole-line = Ergebnis
move-not-roller = Neu würfeln kann nur, wer den Wurf gemacht hat.
partial-reroll-not-allowed = Die Spielregeln erlauben diesen Neuwurf nicht.
partial-reroll-not-roller = Würfel neu werfen kann nur, wer den Wurf gemacht hat.
partial-reroll-blind = Ein blinder Wurf lässt sich nicht neu würfeln.
partial-reroll-no-gm = Dieser Wurf war für die SL, und dieser Kanal hat keine mehr.
partial-reroll-no-gm-hint = Ernenne eine mit `/settings gm:@name`.
partial-reroll-repeated = Du hast diesen Wurf schon neu gewürfelt oder um Krit-Würfel ergänzt.
partial-reroll-repeated-hint = Weiter geht es mit den Buttons unter dem neuen Ergebnis.
partial-reroll-too-large = Dieser Wurf ist zu groß, um Würfel auszuwählen.
partial-reroll-line-changed = Diese Zeile wirft nicht mehr dieselben Würfel, weil sich ihr Spiel oder der Bot geändert hat.
partial-reroll-by-hand-hint = Wirf die Würfel, die du ersetzen willst, mit `/roll`.
partial-reroll-none-picked = Es sind keine Würfel gewählt.
partial-reroll-none-picked-hint = Wähle mindestens einen aus der Liste.
crit-not-roller = Krit-Würfel ergänzen kann nur, wer den Wurf gemacht hat.
crit-impossible = Die Extrawürfel lassen sich bei diesem Wurf nicht ergänzen.
crit-impossible-hint = Wirf sie mit `/roll`.
