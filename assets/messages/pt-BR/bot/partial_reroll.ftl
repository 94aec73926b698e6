partial-reroll-button = Rerrolar alguns
partial-reroll-button-reroll =
    { $count ->
        [1] Rerrolar { $count } dado
       *[other] Rerrolar { $count } dados
    }
partial-reroll-button-split = Escolher um a um
partial-reroll-button-cancel = Cancelar
partial-reroll-first-menu = Escolha os dados a rerrolar
partial-reroll-next-menu = Mais dados
partial-reroll-faces =
    { $count ->
        [1] { $face }
       *[other] { $count } dados com { $face }
    }
partial-reroll-faces-dropped = { $faces } (descarte)
partial-reroll-prompt = Escolha os dados a rerrolar.
partial-reroll-picked = Rerrolar: { $faces }.
partial-reroll-rule =
    { $keeps_better ->
        [yes] Isto será marcado como rerrolagem { $number }.
       *[no] Valem os novos dados, e isto será marcado como rerrolagem { $number }.
    } { $audience ->
        [roller] Continua em segredo.
        [gm] Só você e o Mestre vão ver.
       *[everyone] Todos vão ver o que você trocou.
    }
partial-reroll-advice-misses = São os dados que não pontuaram.
partial-reroll-advice-mean = Isso dá a maior média, { $mean }.
partial-reroll-advice-chance = Isso dá a melhor chance de sucesso, { $chance }.
partial-reroll-advice-fewer = Seu jogo talvez permita menos.
partial-reroll-advice-keep-mean = Nenhuma rerrolagem aumenta o resultado, em média.
partial-reroll-advice-keep-chance = Nenhuma rerrolagem aumenta a chance de sucesso.
partial-reroll-cancelled = Cancelado. Nenhum dado foi rolado.
partial-reroll-done = Rerrolado. O resultado está no canal.

partial-reroll-heading = **↻ Rerrolagem { $number }** · { $count ->
        [1] { $roller } trocou { $count } dado
       *[other] { $roller } trocou { $count } dados
    }: { $dice }
partial-reroll-die-replaced = { $old } → { $new }
partial-reroll-die-gone = { $old } → saiu
partial-reroll-result = Era { $before }, agora **{ $after }**
partial-reroll-original-time = A rolagem substituída foi feita { $time }

crit-button = Dados de crítico
crit-heading = **Crítico** · { $number ->
        [0] { $count ->
                [1] { $roller } somou { $count } dado
               *[other] { $roller } somou { $count } dados
            }
       *[other] { $count ->
                [1] { $roller } somou { $count } dado à rerrolagem { $number }
               *[other] { $roller } somou { $count } dados à rerrolagem { $number }
            }
    }
crit-original-time = Os primeiros dados foram rolados { $time }

move-button-odds = Chances: { $name }
move-heading = **↻ { $number ->
        [1] { $name }
       *[other] { $name } { $number }
    }** · { $count ->
        [0] { $roller } adicionou um dado
        [1] { $roller } rerrolou { $count } dado: { $dice }
       *[other] { $roller } rerrolou { $count } dados: { $dice }
    }
move-kept-earlier = Rolou { $new } e ficou com **{ $kept }**
move-no-best-dice = Nenhum dado compensa com clareza, então a escolha é sua. Nada foi gasto ainda.
move-odds-heading =
    { $count ->
        [0] { $name } só adicionaria um dado.
        [1] { $name } rerrolaria { $count } dado: { $faces }.
       *[other] { $name } rerrolaria { $count } dados: { $faces }.
    }
move-odds-unknown = Não dá para calcular as chances disso nesta linha.
move-odds-keeps-better = Estas chances ficam com a melhor rolagem.

move-odds-chance = { $name }: **{ $chance }**
move-odds-mean = { $name }: **{ $mean }** em média
move-odds-change =
    { $name }: **{ $mean }** em média, { $can_fall ->
        [yes] { $higher } acima do seu { $now } e { $lower } abaixo
       *[no] { $higher } acima do seu { $now }
    }
move-odds-texts = { $name }: { $texts }
move-odds-text = { $text } { $chance }
move-odds-wins = { $name } vence
move-odds-whole-line = Resultado

move-not-roller = Só quem rolou pode rerrolar.
partial-reroll-not-allowed = As regras do jogo não permitem essa rerrolagem.
partial-reroll-not-roller = Só quem rolou pode rerrolar parte dos dados.
partial-reroll-blind = Uma rolagem às cegas não pode ser rerrolada.
partial-reroll-no-gm = Essa rolagem era para o Mestre, e este canal não tem mais um.
partial-reroll-no-gm-hint = Indique um com `/settings gm:@nome`.
partial-reroll-repeated = Você já rerrolou essa rolagem, ou já somou os dados de crítico.
partial-reroll-repeated-hint = Para continuar, use os botões do novo resultado.
partial-reroll-too-large = Essa rolagem é grande demais para escolher dados.
partial-reroll-line-changed = Essa linha não rola mais os mesmos dados, pois o jogo ou o bot mudou.
partial-reroll-by-hand-hint = Role com `/roll` os dados que você quer trocar.
partial-reroll-none-picked = Nenhum dado foi escolhido.
partial-reroll-none-picked-hint = Escolha pelo menos um na lista.
crit-not-roller = Só quem rolou pode somar dados de crítico.
crit-impossible = Não dá para somar os dados extras a essa rolagem.
crit-impossible-hint = Role-os com `/roll`.
