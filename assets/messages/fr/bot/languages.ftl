settings-option-language = La langue des réponses que tout le monde voit
settings-title-language = Langue
settings-language-private = Les réponses qu'une seule personne voit suivent sa langue dans Discord.
usage-language = Répond dans cette langue. JSON et CSV ne changent pas

option-choice =
    { $value ->
        [exactly] exactement
        [at-least] au moins
        [at-most] au plus
        [tie] égalité
        [attacker] attaquant
        [defender] défenseur
        [reroll] relancer
        [compact] compact
        [normal] normal
        [full] détaillé
        [me] moi
        [channel] salon
        [server] serveur
        [gm] MJ
        [blind] à l'aveugle
        [none] aucun
        [game] jeu
        [dialect] dialecte
        [ties] égalités
        [style] style
        [inline] jets dans les messages
        [language] langue
        [all] tout
        [auto] automatique
       *[other] { $value }
    }

init-status-units = round rounds tour tours
init-status-for = pendant pour
