### Choosing a language, and what Discord calls the choices of an option.

settings-option-language = The language of the replies that everyone sees
settings-title-language = Language
settings-language-private = Replies that only one person sees follow that person's language in Discord.
usage-language = Answer in this language. JSON and CSV stay as they are

# Discord shows the value after a name that differs from it, since help and errors quote the value.
option-choice =
    { $value ->
        [exactly] exactly
        [at-least] at-least
        [at-most] at-most
        [tie] tie
        [attacker] attacker
        [defender] defender
        [reroll] reroll
        [compact] compact
        [normal] normal
        [full] full
        [me] me
        [channel] channel
        [server] server
        [gm] gm
        [blind] blind
        [none] none
        [game] game
        [dialect] dialect
        [ties] ties
        [style] style
        [inline] inline
        [language] language
        [all] all
        [auto] auto
       *[other] { $value }
    }

# What people may type in `poisoned for 3 rounds`, in lower case with spaces between the words.
init-status-units = r round rounds
init-status-for = for
