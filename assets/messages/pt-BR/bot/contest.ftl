contest-command = Uma rolagem resistida a que os outros respondem com os próprios dados
contest-option-dice = O seu lado, como d20+5 ou 8d6 sucessos com 5+
contest-option-against = A única pessoa que pode responder
contest-option-secret = Esconder seus dados até você revelar
contest-option-sealed = Não mostrar rolagens até você encerrar a disputa

contest-button-answer = Responder
contest-button-close = Encerrar
contest-button-peek = Espiar
contest-button-reveal = Revelar
contest-form-title = Contra { $poster }
contest-form-dice = Seus dados
contest-form-dice-example = Ex.: 1d20+3 ou 6d6>=5

contest-heading = **Disputa** · { $poster } com { $is_secret ->
        [yes] uma parada secreta
       *[no] `{ $dice }`
    } contra { $is_open ->
        [yes] quem vier
       *[no] { $opponent }
    }
contest-answered-by = Respostas de: { $players }
contest-status-closed-unanswered = Encerrada, sem resposta para mostrar.
contest-status-closed = Encerrada.
contest-status-halted = Não aceita mais respostas, e as rolagens só aparecem ao encerrar.
contest-status-sealed = As rolagens só aparecem quando a disputa for encerrada.
contest-status-unanswered = Nada é rolado até alguém responder.
contest-status-answered = Outros ainda podem responder, contra a mesma rolagem.
contest-tie-rule =
    { $ties ->
        [attacker] No empate, vence { $poster }.
        [defender] No empate, vence quem responde.
        [reroll] Empates são rerrolados.
       *[tie] No empate, ninguém vence.
    }
contest-forfeited = { $player }: a rolagem passou de um limite · { $verdict }
contest-answer-in-brief =
    { $has_odds ->
        [yes] { $player } (tinha { $chance })
       *[no] { $player }
    }: { $was_rerolled ->
        [yes] { $result } na rerrolagem
       *[no] { $result }
    } · { $verdict }
contest-tiebreak =
    { $count ->
        [1] Nova rolagem após { $count } empate:
       *[other] Nova rolagem após { $count } empates:
    }
contest-no-odds = Não deu para calcular as chances.
contest-odds =
    As chances eram { $poster } { $poster_chance }, { $player } { $player_chance }, { $ties ->
        [attacker] com empates para { $poster }
        [defender] com empates para { $player }
        [reroll] com empates rerrolados
        [ruled] pela regra do jogo
        [unwon] sem vencedor { $tie_chance }
       *[tie] empate { $tie_chance }
    }{ $is_simulated ->
        [yes] { " " }(± { $error }, por simulação).
       *[no] { "." }
    }

contest-wins = **{ $winner } vence**
contest-wins-by = **{ $winner } vence por { $margin }**
contest-wins-tie = **{ $winner } vence no desempate**
contest-wins-tie-on = **{ $winner } vence no desempate por { $tie_break }**
contest-wins-by-failure = **{ $winner } vence, pois { $loser } falhou**
contest-both-fail = **Ambos falharam, e ninguém vence**
contest-wins-by-forfeit = **{ $winner } vence por W.O.**
contest-still-tied = **Empate de novo, e fica assim**
contest-tie = **Empate**
contest-tie-both-fail = **Empate, e ambos falharam**

contest-answered-already = Você já respondeu, e vale aquela rolagem.
contest-is-closed = Essa disputa está encerrada.
contest-is-halted = Essa disputa não aceita mais respostas.
contest-only-opponent = Só { $opponent } pode responder a esta disputa.
contest-own = Uma disputa precisa que outra pessoa responda.
contest-own-hint = Para rolar os dois lados, escreva assim: `/roll 1d20+5 vs 1d20+3`.
contest-may-not-close = Só quem abriu a disputa, o Mestre ou quem gerencia este canal pode encerrá-la.
contest-not-poster = Só quem postou uma parada secreta pode vê-la ou revelá-la.
contest-game-changed = Um dos jogos deste servidor mudou desde o início da disputa, então nada foi rolado.
contest-game-changed-hint = Peça uma nova disputa.
contest-unrollable = Não deu para rolar os dados de quem abriu a disputa, então os seus também não foram rolados.
contest-unrollable-hint = Tente de novo, ou peça uma nova disputa.
