settings-option-language = Die Sprache der Antworten, die alle sehen
settings-title-language = Sprache
settings-language-private = Antworten, die nur eine Person sieht, folgen ihrer Sprache in Discord.
usage-language = In dieser Sprache antworten. JSON und CSV bleiben, wie sie sind

option-choice =
    { $value ->
        [exactly] genau
        [at-least] mindestens
        [at-most] höchstens
        [tie] unentschieden
        [attacker] Angreifer
        [defender] Verteidiger
        [reroll] neu würfeln
        [compact] knapp
        [normal] normal
        [full] ausführlich
        [me] ich
        [channel] Kanal
        [server] Server
        [gm] SL
        [blind] blind
        [none] keiner
        [game] Spiel
        [dialect] Dialekt
        [ties] Gleichstand
        [style] Stil
        [inline] Würfe im Chat
        [language] Sprache
        [all] alles
        [auto] automatisch
       *[other] { $value }
    }

init-status-units = runde runden kr
init-status-for = für
