contest-command = Ein Wettstreit, auf den andere mit eigenen Würfeln antworten
contest-option-dice = Deine Seite, etwa W20+5 oder 8W6 Erfolge ab 5
contest-option-against = Wer als Einziger antworten darf
contest-option-secret = Deine Würfel verbergen, bis du sie aufdeckst
contest-option-sealed = Keinen Wurf zeigen, bis du den Wettstreit beendest
contest-button-answer = Antworten
contest-button-close = Beenden
contest-button-peek = Ansehen
contest-button-reveal = Aufdecken
contest-form-title = Antwort an { $poster }
contest-form-dice = Deine Würfel
contest-form-dice-example = Etwa 1d20+3 oder 6d6>=5
contest-heading = **Wettstreit** · { $poster } mit { $is_secret ->
        [yes] geheimem Pool
       *[no] `{ $dice }`
    } gegen { $is_open ->
        [yes] alle
       *[no] { $opponent }
    }
contest-answered-by = Geantwortet: { $players }
contest-status-closed-unanswered = Beendet, ohne Antwort.
contest-status-closed = Beendet.
contest-status-halted = Er nimmt keine Antworten mehr an und zeigt die Würfe erst am Ende.
contest-status-sealed = Die Würfe bleiben verdeckt, bis der Wettstreit endet.
contest-status-unanswered = Gewürfelt wird erst, wenn jemand antwortet.
contest-status-answered = Andere können noch antworten, gegen denselben Wurf.
contest-tie-rule =
    { $ties ->
        [attacker] Gleichstand geht an { $poster }.
        [defender] Bei Gleichstand gewinnt, wer antwortet.
        [reroll] Bei Gleichstand wird neu gewürfelt.
       *[tie] Bei Gleichstand gewinnt niemand.
    }
contest-forfeited = { $player }: Der Wurf hat ein Limit gesprengt · { $verdict }
contest-answer-in-brief =
    { $has_odds ->
        [yes] { $player } (Chance { $chance })
       *[no] { $player }
    }: { $was_rerolled ->
        [yes] { $result } im Neuwurf
       *[no] { $result }
    } · { $verdict }
contest-tiebreak =
    Nach { $count } { $count ->
        [one] Gleichstand
       *[other] Gleichständen
    } neu gewürfelt:
contest-no-odds = Die Chancen ließen sich nicht berechnen.
contest-odds =
    Die Chancen waren { $poster } { $poster_chance }, { $player } { $player_chance }, { $ties ->
        [attacker] Gleichstand an { $poster }
        [defender] Gleichstand an { $player }
        [reroll] mit Neuwurf bei Gleichstand
        [ruled] nach der Regel des Spiels
        [unwon] kein Sieger { $tie_chance }
       *[tie] Gleichstand { $tie_chance }
    }{ $is_simulated ->
        [yes] { " " }(± { $error }, simuliert).
       *[no] { "." }
    }
contest-wins = **{ $winner } gewinnt**
contest-wins-by = **{ $winner } gewinnt mit { $margin } Vorsprung**
contest-wins-tie = **{ $winner } gewinnt den Gleichstand**
contest-wins-tie-on = **{ $winner } gewinnt den Gleichstand ({ $tie_break })**
contest-wins-by-failure = **{ $winner } gewinnt, da { $loser } scheitert**
contest-both-fail = **Beide scheitern, niemand gewinnt**
contest-wins-by-forfeit = **{ $winner } gewinnt kampflos**
contest-still-tied = **Weiter Gleichstand, dabei bleibt es**
contest-tie = **Gleichstand**
contest-tie-both-fail = **Gleichstand, und beide scheitern**
contest-answered-already = Du hast schon geantwortet, und dieser Wurf gilt.
contest-is-closed = Dieser Wettstreit ist beendet.
contest-is-halted = Dieser Wettstreit nimmt keine Antworten mehr an.
contest-only-opponent = Nur { $opponent } kann auf diesen Wettstreit antworten.
contest-own = Auf einen Wettstreit muss jemand anderes antworten.
contest-own-hint = Um beide Seiten selbst zu würfeln, schreib es wie `/roll 1d20+5 vs 1d20+3`.
contest-may-not-close = Einen Wettstreit beenden kann nur, wer ihn begonnen hat, SL ist oder diesen Kanal verwaltet.
contest-not-poster = Einen geheimen Pool kann nur ansehen oder aufdecken, wer ihn gepostet hat.
contest-game-changed = Ein Spiel dieses Servers hat sich seit Beginn des Wettstreits geändert, daher wurde nicht gewürfelt.
contest-game-changed-hint = Bitte um einen neuen Wettstreit.
contest-unrollable = Die Würfel der Gegenseite ließen sich nicht werfen, daher auch deine nicht.
contest-unrollable-hint = Versuch es noch mal oder bitte um einen neuen Wettstreit.
