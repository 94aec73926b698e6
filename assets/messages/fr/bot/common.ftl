someone = quelqu'un
just-now = à l'instant
days-ago =
    il y a { $count } { $count ->
        [one] jour
       *[other] jours
    }
hours-ago =
    il y a { $count } { $count ->
        [one] heure
       *[other] heures
    }
minutes-ago =
    il y a { $count } { $count ->
        [one] minute
       *[other] minutes
    }
option-secret = Ne montre la réponse qu'à toi
option-ties = Qui gagne en cas d'égalité
remedy-choose-dialect = Pour lire la ligne comme { $dialects }, choisis ce dialecte avec `/settings dialect` ({ $flags } en ligne de commande).
remedy-break-macro-cycle = Modifie l'une d'elles avec `/macro save`, ou supprime celle qui en masque une autre.
remedy-restore-name = Recrée `{ $missing }`, ou modifie `{ $caller }` avec `/macro save`.
option-to = Ne le montre qu'au MJ et à toi (gm), ou au MJ seul (blind)

options-problem-in =
    { $option ->
        [attacker] Côté attaquant : { $problem }
       *[defender] Côté défenseur : { $problem }
    }
options-missing = Il manque l'option `{ $name }`.
options-missing-hint = `/help` donne des exemples.
options-not-a-choice = Ce n'est pas un choix possible pour `{ $name }`.
options-choose-from = Choix possibles : { $choices }.
options-file-too-large =
    { $unit ->
        [kilobytes] Ce fichier est trop gros : la limite est de { $size } Ko. Rien n'a changé.
       *[megabytes] Ce fichier est trop gros : la limite est de { $size } Mo. Rien n'a changé.
    }
