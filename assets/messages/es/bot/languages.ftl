settings-option-language = El idioma de las respuestas que ven todos
settings-title-language = Idioma
settings-language-private = Las respuestas que solo ve una persona van en su idioma de Discord.
usage-language = Responde en este idioma. JSON y CSV no cambian

option-choice =
    { $value ->
        [exactly] exactamente
        [at-least] al menos
        [at-most] como máximo
        [tie] empate
        [attacker] atacante
        [defender] defensor
        [reroll] repetir
        [compact] compacto
        [normal] normal
        [full] completo
        [me] yo
        [channel] canal
        [server] servidor
        [gm] máster
        [blind] a ciegas
        [none] ninguno
        [game] juego
        [dialect] dialecto
        [ties] empates
        [style] estilo
        [inline] tiradas en mensajes
        [language] idioma
        [all] todo
        [auto] automático
       *[other] { $value }
    }

init-status-units = ronda rondas asalto asaltos
init-status-for = durante por
