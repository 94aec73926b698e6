settings-option-language = O idioma das respostas que todos veem
settings-title-language = Idioma
settings-language-private = As respostas que só uma pessoa vê seguem o idioma dela no Discord.
usage-language = Responde neste idioma. JSON e CSV não mudam

option-choice =
    { $value ->
        [exactly] exatamente
        [at-least] pelo menos
        [at-most] no máximo
        [tie] empate
        [attacker] atacante
        [defender] defensor
        [reroll] rerrolar
        [compact] compacto
        [normal] normal
        [full] completo
        [me] eu
        [channel] canal
        [server] servidor
        [gm] mestre
        [blind] às cegas
        [none] nenhum
        [game] jogo
        [dialect] dialeto
        [ties] empates
        [style] estilo
        [inline] rolagens no chat
        [language] idioma
        [all] tudo
        [auto] automático
       *[other] { $value }
    }

init-status-units = rodada rodadas
init-status-for = por durante
