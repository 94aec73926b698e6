contest-command = Un jet opposé auquel les autres répondent avec leurs dés
contest-option-dice = Ton jet, comme d20+5, ou 8d6 succès sur 5+
contest-option-against = La seule personne qui peut répondre
contest-option-secret = Cache tes dés jusqu'à ce que tu les révèles
contest-option-sealed = Ne montre aucun jet avant que tu closes l'opposition

contest-button-answer = Répondre
contest-button-close = Clore
contest-button-peek = Regarder
contest-button-reveal = Révéler
contest-form-title = Répondre à { $poster }
contest-form-dice = Tes dés
contest-form-dice-example = Par exemple 1d20+3 ou 6d6>=5

contest-heading = **Opposition** · { $poster } avec { $is_secret ->
        [yes] des dés secrets
       *[no] `{ $dice }`
    } contre { $is_open ->
        [yes] qui veut
       *[no] { $opponent }
    }
contest-answered-by = Réponses : { $players }
contest-status-closed-unanswered = Close, sans réponse à montrer.
contest-status-closed = Close.
contest-status-halted = Elle n'accepte plus de réponses, et aucun jet n'est visible avant sa clôture.
contest-status-sealed = Aucun jet n'est visible avant la clôture.
contest-status-unanswered = Rien n'est lancé tant que personne ne répond.
contest-status-answered = D'autres peuvent encore répondre, contre le même jet.
contest-tie-rule =
    { $ties ->
        [attacker] L'égalité profite à { $poster }.
        [defender] L'égalité profite à qui répond.
        [reroll] À égalité, on relance.
       *[tie] À égalité, personne ne gagne.
    }
contest-forfeited = { $player } : le jet a dépassé une limite · { $verdict }
contest-answer-in-brief =
    { $has_odds ->
        [yes] { $player } (avait { $chance })
       *[no] { $player }
    } : { $was_rerolled ->
        [yes] { $result } après relance
       *[no] { $result }
    } · { $verdict }
contest-tiebreak =
    Relancé après { $count } { $count ->
        [one] égalité
       *[other] égalités
    } :
contest-no-odds = Les probabilités n'ont pas pu être calculées.
contest-odds =
    Les chances étaient : { $poster } { $poster_chance }, { $player } { $player_chance }, { $ties ->
        [attacker] l'égalité profitant à { $poster }
        [defender] l'égalité profitant à { $player }
        [reroll] en relançant les égalités
        [ruled] selon la règle du jeu
        [unwon] sans vainqueur { $tie_chance }
       *[tie] égalité { $tie_chance }
    }{ $is_simulated ->
        [yes] { " " }(± { $error }, par simulation).
       *[no] { "." }
    }

contest-wins = **{ $winner } gagne**
contest-wins-by = **{ $winner } gagne de { $margin }**
contest-wins-tie = **{ $winner } gagne à égalité**
contest-wins-tie-on = **{ $winner } gagne au départage ({ $tie_break })**
contest-wins-by-failure = **{ $winner } gagne, car { $loser } a échoué**
contest-both-fail = **Double échec : personne ne gagne**
contest-wins-by-forfeit = **{ $winner } gagne par forfait**
contest-still-tied = **Encore égalité : on en reste là**
contest-tie = **Égalité**
contest-tie-both-fail = **Égalité, et double échec**

contest-answered-already = Tu as déjà répondu, et ce jet compte.
contest-is-closed = Cette opposition est close.
contest-is-halted = Cette opposition n'accepte plus de réponses.
contest-only-opponent = Cette opposition est réservée à { $opponent }.
contest-own = C'est à quelqu'un d'autre de répondre à ton opposition.
contest-own-hint = Pour lancer les deux camps toi-même, écris par exemple `/roll 1d20+5 vs 1d20+3`.
contest-may-not-close = Seuls son auteur, le MJ ou un responsable du salon peuvent clore une opposition.
contest-not-poster = Seule la personne qui a posté des dés secrets peut les voir ou les révéler.
contest-game-changed = Un jeu de ce serveur a changé depuis le début de l'opposition : rien n'a été lancé.
contest-game-changed-hint = Demande une nouvelle opposition.
contest-unrollable = Les dés adverses n'ont pas pu être lancés, donc les tiens non plus.
contest-unrollable-hint = Réessaie, ou demande une nouvelle opposition.
