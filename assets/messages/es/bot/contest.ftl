contest-command = Un duelo: una tirada enfrentada a la que otros responden con sus dados
contest-option-dice = Tus dados, como d20+5 u 8d6 éxitos con 5+
contest-option-against = La única persona que puede responder
contest-option-secret = Oculta tus dados hasta que los reveles
contest-option-sealed = No muestra ninguna tirada hasta que cierres el duelo

contest-button-answer = Responder
contest-button-close = Cerrar
contest-button-peek = Mirar
contest-button-reveal = Revelar
contest-form-title = Responder a { $poster }
contest-form-dice = Tus dados
contest-form-dice-example = Como 1d20+3 o 6d6>=5

contest-heading = **Duelo** · { $poster } con { $is_secret ->
        [yes] dados secretos
       *[no] `{ $dice }`
    } contra { $is_open ->
        [yes] cualquiera
       *[no] { $opponent }
    }
contest-answered-by = Respuestas: { $players }
contest-status-closed-unanswered = Cerrado, sin respuestas que mostrar.
contest-status-closed = Cerrado.
contest-status-halted = No admite más respuestas, y no se verán las tiradas hasta que se cierre.
contest-status-sealed = No se verán las tiradas hasta que se cierre el duelo.
contest-status-unanswered = No se tira nada hasta que alguien responda.
contest-status-answered = Aún pueden responder otros, contra la misma tirada.
contest-tie-rule =
    { $ties ->
        [attacker] Los empates son de { $poster }.
        [defender] Los empates son de quien responde.
        [reroll] Los empates se vuelven a tirar.
       *[tie] En un empate no gana nadie.
    }
contest-forfeited = { $player }: la tirada superó un límite · { $verdict }
contest-answer-in-brief =
    { $has_odds ->
        [yes] { $player } (tenía un { $chance })
       *[no] { $player }
    }: { $was_rerolled ->
        [yes] { $result } al volver a tirar
       *[no] { $result }
    } · { $verdict }
contest-tiebreak =
    { $count ->
        [one] Nueva tirada tras { $count } empate:
       *[other] Nueva tirada tras { $count } empates:
    }
contest-no-odds = No se pudieron calcular las probabilidades.
contest-odds =
    Las probabilidades eran: { $poster } { $poster_chance }, { $player } { $player_chance }, { $ties ->
        [attacker] con los empates para { $poster }
        [defender] con los empates para { $player }
        [reroll] repitiendo los empates
        [ruled] según la regla del juego
        [unwon] sin ganador { $tie_chance }
       *[tie] empate { $tie_chance }
    }{ $is_simulated ->
        [yes] { " " }(± { $error }, por simulación).
       *[no] { "." }
    }

contest-wins = **Gana { $winner }**
contest-wins-by = **Gana { $winner } por { $margin }**
contest-wins-tie = **{ $winner } gana el empate**
contest-wins-tie-on = **{ $winner } gana el empate por { $tie_break }**
contest-wins-by-failure = **Gana { $winner }, porque { $loser } falló**
contest-both-fail = **Fallan ambos, y no gana nadie**
contest-wins-by-forfeit = **Gana { $winner } por descalificación**
contest-still-tied = **Sigue el empate, y así queda**
contest-tie = **Empate**
contest-tie-both-fail = **Empate, y fallan ambos**

contest-answered-already = Ya respondiste, y vale esa tirada.
contest-is-closed = Ese duelo está cerrado.
contest-is-halted = Ese duelo no admite más respuestas.
contest-only-opponent = Solo { $opponent } puede responder a este duelo.
contest-own = A un duelo debe responder otra persona.
contest-own-hint = Para tirar por ambos bandos, escríbelo así: `/roll 1d20+5 vs 1d20+3`.
contest-may-not-close = Solo puede cerrar un duelo quien lo abrió, el máster o quien gestione este canal.
contest-not-poster = Solo quien puso unos dados secretos puede verlos o revelarlos.
contest-game-changed = Un juego de este servidor cambió desde que se abrió el duelo, así que no se tiró nada.
contest-game-changed-hint = Pide un duelo nuevo.
contest-unrollable = No se pudieron tirar los dados de quien abrió el duelo, así que tampoco los tuyos.
contest-unrollable-hint = Inténtalo de nuevo, o pide un duelo nuevo.
