partial-reroll-button = Relancer des dés
partial-reroll-button-reroll =
    Relancer { $count } { $count ->
        [one] dé
       *[other] dés
    }
partial-reroll-button-split = Choisir dé par dé
partial-reroll-button-cancel = Annuler
partial-reroll-first-menu = Choisis les dés à relancer
partial-reroll-next-menu = Autres dés
partial-reroll-faces =
    { $count ->
        [1] { $face }
       *[other] { $count } dés sur { $face }
    }
partial-reroll-faces-dropped = { $faces } (hors total)
partial-reroll-prompt = Choisis les dés à relancer.
partial-reroll-picked = À relancer : { $faces }.
partial-reroll-rule =
    { $keeps_better ->
        [yes] Ce sera noté comme relance { $number }.
       *[no] Les nouveaux dés comptent, et ce sera noté comme relance { $number }.
    } { $audience ->
        [roller] Cela reste secret.
        [gm] Seuls toi et le MJ le verrez.
       *[everyone] Tout le monde verra ce que tu as remplacé.
    }
partial-reroll-advice-misses = Ce sont les dés qui n'ont rien donné.
partial-reroll-advice-mean = Cela donne la meilleure moyenne, { $mean }.
partial-reroll-advice-chance = Cela donne les meilleures chances de réussite, { $chance }.
partial-reroll-advice-fewer = Ton jeu en permet peut-être moins.
partial-reroll-advice-keep-mean = Aucune relance n'améliore le résultat en moyenne.
partial-reroll-advice-keep-chance = Aucune relance n'améliore les chances de réussite.
partial-reroll-cancelled = Annulé. Aucun dé n'a été lancé.
partial-reroll-done = Relancé. Le résultat est dans le salon.

partial-reroll-heading = **↻ Relance { $number }** · { $roller } a remplacé { $count } { $count ->
        [one] dé
       *[other] dés
    } : { $dice }
partial-reroll-die-replaced = { $old } → { $new }
partial-reroll-die-gone = { $old } → disparu
partial-reroll-result = Avant : { $before }, maintenant : **{ $after }**
partial-reroll-original-time = Le jet remplacé a été fait { $time }

crit-button = Dés de critique
crit-heading = **Critique** · { $roller } a ajouté { $count } { $number ->
        [0] { $count ->
            [one] dé
           *[other] dés
        }
       *[other] { $count ->
            [one] dé
           *[other] dés
        } à la relance { $number }
    }
crit-original-time = Les premiers dés ont été lancés { $time }

move-button-odds = Chances : { $name }
move-heading = **↻ { $number ->
        [1] { $name }
       *[other] { $name } { $number }
    }** · { $count ->
        [0] { $roller } a ajouté un dé
        [one] { $roller } a relancé { $count } dé : { $dice }
       *[other] { $roller } a relancé { $count } dés : { $dice }
    }
move-kept-earlier = Obtenu : { $new }, gardé : **{ $kept }**
move-no-best-dice = Aucun dé n'en vaut clairement la peine : à toi de choisir. Rien n'est encore dépensé.
move-odds-heading =
    { $count ->
        [0] « { $name } » ajouterait seulement un dé.
        [one] « { $name } » relancerait { $count } dé : { $faces }.
       *[other] « { $name } » relancerait { $count } dés : { $faces }.
    }
move-odds-unknown = Ses probabilités ne peuvent pas être calculées pour cette ligne.
move-odds-keeps-better = Ces probabilités gardent le meilleur jet.

move-odds-chance = { $name } : **{ $chance }**
move-odds-mean = { $name } : **{ $mean }** en moyenne
move-odds-change =
    { $name } : **{ $mean }** en moyenne, { $can_fall ->
        [yes] { $higher } de faire plus que ton { $now } et { $lower } de faire moins
       *[no] { $higher } de faire plus que ton { $now }
    }
move-odds-texts = { $name } : { $texts }
move-odds-text = { $text } { $chance }
move-odds-wins = { $name } gagne
move-odds-whole-line = Résultat

move-not-roller = Seul l'auteur d'un jet peut le relancer.
partial-reroll-not-allowed = Les règles du jeu ne permettent pas cette relance.
partial-reroll-not-roller = Seul l'auteur d'un jet peut en relancer des dés.
partial-reroll-blind = Un jet à l'aveugle ne peut pas être relancé.
partial-reroll-no-gm = Ce jet était pour le MJ, et ce salon n'en a plus.
partial-reroll-no-gm-hint = Nommes-en un avec `/settings gm:@nom`.
partial-reroll-repeated = Tu as déjà relancé ce jet, ou ajouté ses dés de critique.
partial-reroll-repeated-hint = Pour continuer, utilise les boutons sous son nouveau résultat.
partial-reroll-too-large = Ce jet est trop gros pour y choisir des dés.
partial-reroll-line-changed = Cette ligne ne lance plus les mêmes dés, car son jeu ou le bot a changé.
partial-reroll-by-hand-hint = Lance les dés à remplacer avec `/roll`.
partial-reroll-none-picked = Aucun dé n'est choisi.
partial-reroll-none-picked-hint = Choisis-en au moins un dans la liste.
crit-not-roller = Seul l'auteur d'un jet peut y ajouter des dés de critique.
crit-impossible = Impossible d'ajouter les dés supplémentaires à ce jet.
crit-impossible-hint = Lance-les avec `/roll`.
