init-command = Gère l'ordre d'initiative
init-add-command = Lance l'initiative et rejoins le combat
init-add-option-name = Un personnage ou un monstre
init-add-option-dice = Un nombre déjà tiré, card, ou des dés comme d20+3
init-add-option-count = Plusieurs du même type, numérotés et lancés un par un
init-add-option-secret = Cache-le à tous, sauf à toi et au MJ
init-add-option-hp = Points de vie : un nombre, ou des dés lancés pour chacun
init-add-option-character = Un personnage à copier. Chacun a ses propres compteurs
init-add-option-group = Avec count : ils partagent un jet et un tour
init-next-command = Passe au tour suivant
init-next-option-passes = Les passes de Shadowrun pour ce combat : on retire 10, et ceux au-dessus de 0 rejouent
init-show-command = Montre l'ordre d'initiative
init-set-command = Modifie un combattant
init-set-option-name = Le combattant à modifier, ou tout un type
init-set-option-value = Une nouvelle initiative : un nombre, ou de nouveaux dés
init-set-option-change = Ajoute à son initiative, comme -5 ou +1d6
init-set-option-rename = Un nouveau nom
init-set-option-secret = Cache-le, ou montre-le à tous avec False
init-set-option-player = Qui le joue, et reçoit une mention à son tour
init-set-option-turn = Fais-le agir maintenant
init-set-option-status = Comme sonné, ou empoisonné 3 pour trois rounds. -sonné le retire
init-set-option-rounds = Combien de rounds dure l'état
init-reroll-command = Relance l'initiative, pour un combattant ou pour tous
init-reroll-option-name = Omets-le pour tout relancer
init-remove-command = Retire un combattant de l'initiative
init-remove-option-name = Le combattant à retirer, ou tout un type
init-clear-command = Termine le combat. Cela peut s'annuler

init-button-join = Rejoindre
init-button-show = Ordre
init-button-next = Suivant
init-button-undo = Annuler
init-form-title = Rejoindre le combat
init-form-name = Nom
init-form-dice = Initiative
init-form-dice-example = 1d20+3, ou un nombre

init-heading = **Initiative** · { $state }
init-paused = en pause
init-not-begun = pas commencée
init-round = Round { $round }
init-round-and-pass = Round { $round }, passe { $pass }
init-row =
    { $stage ->
        [acting] **{ $score } · { $name }** ◀ joue
        [done] { $score } · { $name } ✓
        [late] { $score } · { $name } (arrivée tardive)
        [next-round] { $score } · { $name } (prochain round)
       *[waiting] { $score } · { $name }
    }
init-marked-hidden = { $entry } (en secret)
init-kind =
    { $hidden ->
        [yes] { $name } (tous, en secret)
       *[no] { $name } (tous)
    }
init-hp = { $value }/{ $top } PV
init-condition =
    { $condition ->
        [down] hors de combat
        [bloodied] en sang
        [hurt] blessure légère
       *[unhurt] indemne
    }
init-status =
    { $rounds ->
        [0] { $name }
        [one] { $name } ({ $rounds } round)
       *[other] { $name } ({ $rounds } rounds)
    }
init-state = { $parts }
init-state-of = nº { $numbers } { $state }
init-empty = L'ordre d'initiative est vide. Appuie sur Rejoindre, ou utilise `/init add`.
init-see-show = `/init show` montre l'ordre d'initiative.

init-turn = **{ $name }, à toi** ({ $score })
init-upcoming =
    { $more ->
        [0] puis { $names }
       *[other] puis { $names } et { $more } de plus
    }
init-pause = **Une pause.** Appuie sur Suivant quand le MJ est prêt.
init-hidden-turn = Ce combattant est caché : la table n'a pas été prévenue.
init-stale-button = Ce bouton datait d'un tour précédent : rien n'a bougé.
init-new-round = **Nouvelle initiative**
init-new-round-roll-failed = { $name } : sa valeur reste, faute de pouvoir la lancer ou la tirer.
init-dealt = { $name } **{ $card }**
init-round-restarts = Le round recommence, dans le nouvel ordre.

init-joins-with =
    { $name } { $count ->
        [one] entre
       *[other] entrent
    } en jeu :
init-rolls =
    { $name } { $count ->
        [one] lance
       *[other] lancent
    } :
init-adds =
    { $name } { $count ->
        [one] ajoute
       *[other] ajoutent
    } :
init-rerolls =
    { $name } { $count ->
        [one] relance
       *[other] relancent
    } :
init-draws =
    { $name } { $count ->
        [one] tire
       *[other] tirent
    } :
init-new-round-roll = { $name } :

init-fixed = **{ $value }** (fixe)
init-passes-take-off = Les passes déjà jouées retirent { $penalty }.
init-hidden-from =
    { $gm_sees ->
        [yes] Visible seulement par toi et le MJ.
       *[no] Visible seulement par toi.
    }
init-played-by = Aux commandes : { $player }
init-unhidden =
    { $name } { $count ->
        [one] rejoint
       *[other] rejoignent
    } le combat.
init-unhidden-under-new-name = La table ne le voit que sous son nouveau nom.
init-hidden =
    { $name } { $count ->
        [one] n'est plus visible
       *[other] ne sont plus visibles
    }.
init-renamed = { $old } s'appelle maintenant { $name }.
init-new-player =
    { $name } { $count ->
        [one] passe
       *[other] passent
    } à { $player }.
init-secret-dice-not-kept = Les dés qui lisent un personnage secret ne sont pas transmis : la valeur est maintenant fixe.
init-moved =
    { $name } { $count ->
        [one] passe
       *[other] passent
    } de { $before } à **{ $after }**.
init-removed =
    { $name } { $count ->
        [one] quitte
       *[other] quittent
    } le combat.
init-removed-while-acting = Suivant passe au tour d'après.
init-hp-set = { $name } : **{ $value }**/{ $top } PV
init-status-set = { $name } : **{ $status }**
init-status-ended = { $name } : fin de l'état { $status }.
init-statuses-ended = { $name } : aucun état.
init-deck-shuffled = Le paquet a été mélangé.
init-deck-no-jokers = Ce paquet n'a pas de jokers. `/deck new cards:cards54` en a.
init-cleared = L'ordre d'initiative est effacé.
init-cleared-undo = Annuler le rétablit tel quel, jusqu'à ce qu'un autre soit effacé.
init-restored = { $person } a rétabli l'ordre d'initiative.

init-may-not-clear = Seuls le MJ ou un responsable du salon peuvent effacer l'ordre d'initiative.
init-may-not-undo = Seuls le MJ ou un responsable du salon peuvent rétablir un ordre d'initiative.
init-may-not-give-turn = Seuls le MJ ou un responsable du salon peuvent donner le tour à un combattant.
init-may-not-change = Seuls le MJ ou un responsable du salon peuvent modifier le combattant de quelqu'un d'autre.
init-may-not-set-passes = Seuls le MJ ou un responsable du salon peuvent activer ou désactiver les passes.
init-may-not-hint = `/settings` indique qui est le MJ.
init-may-not-hide = Seuls son propriétaire ou le MJ du salon peuvent cacher un combattant.
init-may-not-hand-over = Seul le MJ du salon peut confier un combattant caché à quelqu'un.
init-may-not-hand-over-monster = Seuls son propriétaire ou le MJ du salon peuvent confier un monstre à quelqu'un.
init-may-not-set-hp = Seuls son propriétaire ou le MJ du salon peuvent fixer les points de vie d'un monstre.
init-hp-apart = Ces points de vie sont distincts de ceux de la fiche « { $name } ». Pour partir de la fiche, utilise `character:{ $name }` au lieu de `hp`.
init-hp-open = Tout le monde voit ces points de vie. Ceux du MJ restent cachés : désigne-le avec `/settings gm`.
init-hp-on-sheet = Ses points de vie viennent de sa fiche, pas de `hp`. `/track` les modifie.
init-rename-one = Renomme-les un par un, par exemple `{ $name }`.
init-bad-hp = Les points de vie vont de 1 à { $most }.
init-bad-hp-hint = Écris `hp:7`, `hp:2d6`, ou `hp:10/24` pour un blessé.
init-rounds-without-status = Il faut un état à `rounds`, comme dans `status:empoisonné rounds:3`.
init-bad-rounds = Un état dure de 1 à { $most } rounds.
init-too-many-statuses = Un combattant a au plus { $most } états.
init-status-off-hint = `status:-sonné` en retire un, et `status:none` les retire tous.
init-no-such-status = { $name } n'a pas l'état `{ $status }`.
init-deck-unranked = Le paquet de ce salon a des cartes sans nombre : il ne peut pas servir à l'initiative.
init-deck-too-small = Le paquet n'a pas assez de cartes pour tout le monde.
init-deck-hint = `/deck new cards:cards54` crée un paquet complet avec jokers. `group:True` permet de partager une carte.
init-nobody = Il n'y a personne dans l'ordre d'initiative ici.
init-nobody-hint = Ajoute quelqu'un, comme avec `/init add name:Gobelin dice:1d20+2`.
init-no-such-entry = `{ $name }` n'est pas dans l'ordre d'initiative.
init-no-such-entry-hint = `/init show` l'affiche.
init-bad-count = `count` est un nombre de 1 à { $most }.
init-name-length = Un nom fait de 1 à { $most } caractères, et celui-ci en a { $length }.
init-name-taken = `{ $name }` est déjà dans l'ordre d'initiative.
init-name-taken-add-hint = Pour un autre du même type, utilise `/init add` avec `count:1`. Pour le modifier, utilise `/init set`.
init-name-taken-rename-hint = Choisis un autre nom.
init-full =
    { $are_hidden ->
        [yes] L'ordre d'initiative contient au plus { $most } combattants cachés par personne.
       *[no] L'ordre d'initiative contient au plus { $most } combattants.
    }
init-full-hint = Retires-en avec `/init remove`, ou représente un groupe par un seul combattant.
init-no-change = Cela ne changerait rien.
init-no-change-hint = Ajoute une option, comme `value:15`, `change:-5` ou `status:sonné`.
init-value-overflow = Cette initiative est trop loin de 0 pour être gardée.
init-not-a-number = L'initiative est un nombre, et cette ligne ne fait que réussir ou échouer.
init-not-a-number-hint = Retire la comparaison, comme dans `1d20+3`.
init-bare-bonus = `+{ $bonus }` n'a pas de dés auxquels s'ajouter.
init-bare-bonus-hint = Écris `1d20+{ $bonus }` pour lancer, ou `{ $bonus }` pour cette valeur. `/init set change:+{ $bonus }` l'ajoute à un combattant.
init-entry-has-no-dice = Ce combattant a une valeur fixe, et aucun dé à lancer.
init-no-entry-has-dice = Aucun combattant que tu peux modifier n'a de dés à lancer.
init-no-dice-hint = Donne-lui des dés avec `/init set`, comme `value:1d20+2`.
init-error-in-entry = `{ $name }` : { $error }
init-nothing-to-undo = Cet ordre d'initiative est déjà rétabli, ou n'est plus conservé.
init-nothing-to-undo-hint = `/init show` affiche l'ordre actuel.
