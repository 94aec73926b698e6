dispatch-no-such-command = La commande `/{ $name }` n'existe pas.
dispatch-nearest-command = Tu voulais dire `/{ $name }` ?
dispatch-commands-listed = `/help` liste les commandes.
dispatch-rolled-by = Lancé par { $name }
dispatch-button-expired = Ce bouton a expiré.
dispatch-button-expired-hint =
    Les boutons durent au plus { $days } { $days ->
        [one] jour
       *[other] jours
    }. Retape la commande.
dispatch-personal-texts = Seul l'auteur du jet peut voir ces probabilités, car elles listent les textes d'une macro personnelle.

dispatch-game-uninstalled = Le jeu de `/settings`, `{ $game }`, n'est pas installé ici : aucun n'a été utilisé.
dispatch-last-known-settings = Le bot n'a pas accès à sa base : il a utilisé les derniers réglages et macros connus.
dispatch-partial-settings = Le bot n'a pas accès à sa base : réglages, macros et jeux du serveur peuvent manquer. La ligne a été lue avec le dialecte { $dialect }.
dispatch-partial-settings-no-dialect = Le bot n'a pas accès à sa base : réglages, macros et jeux du serveur peuvent manquer. La ligne a été lue sans dialecte.

dispatch-store-unavailable = Le bot n'a pas accès à sa base pour le moment : rien n'a changé.
dispatch-store-unavailable-hint = Réessaie dans un instant. Les jets simples et les probabilités marchent toujours.
dispatch-store-broken = Le bot n'a pas accès à sa base tant qu'elle n'est pas réparée : rien n'a changé.
dispatch-store-broken-hint = Préviens la personne qui héberge le bot. Les jets simples et les probabilités marchent toujours.
dispatch-store-uncertain = La base du bot a cessé de répondre : l'enregistrement a pu se faire ou non.
dispatch-store-uncertain-hint = Vérifie dans un instant avant de réessayer.
dispatch-store-conflict = Quelqu'un d'autre a modifié cela au même moment : rien n'a changé.
dispatch-store-conflict-hint = Réessaie.
dispatch-store-unreadable = Le bot ne peut pas lire ce qui est enregistré pour cela : rien n'a changé.
dispatch-store-unreadable-hint = Cela vient peut-être d'une version plus récente. Préviens la personne qui héberge le bot.
dispatch-store-too-large = C'est plus que le bot ne peut stocker au même endroit : rien n'a changé.
dispatch-store-too-large-hint = Retire d'abord quelque chose.

dispatch-no-gm-hint =
    { $in_server ->
        [yes] Avec la permission Gérer les salons, on peut en nommer un par `/settings gm:@nom scope:channel`. Tu peux aussi nommer le tien avec `scope:me`.
       *[no] Nomme le tien avec `/settings gm:@nom`.
    }
dispatch-gm-roll-made =
    { $blind ->
        [yes] { $roller } a fait un jet à l'aveugle pour le MJ, { $gm }.
       *[no] { $roller } a fait un jet pour le MJ, { $gm }.
    }
dispatch-gm-roll-readers =
    { $blind ->
        [yes] Seul le MJ peut le voir.
       *[no] Seuls son auteur et le MJ peuvent le voir.
    }
dispatch-gm-roll-not-kept =
    { $lasting ->
        [yes] Le bot n'a pas accès à sa base : il ne peut pas garder un jet pour le MJ.
       *[no] Le bot n'a pas accès à sa base pour le moment : il ne peut pas garder un jet pour le MJ.
    }
dispatch-gm-roll-not-kept-hint =
    { $lasting ->
        [yes] Préviens la personne qui héberge le bot. Un jet avec `secret` marche toujours.
       *[no] Réessaie dans un instant. Un jet avec `secret` marche toujours.
    }
dispatch-blind-roll-failed = Le calcul est impossible avec les dés qui sont sortis.
dispatch-shown-privately = Ce serveur ne montre qu'à toi les réponses de tes propres applications.
dispatch-cannot-reveal = La base n'a pas enregistré ce jet : il ne peut pas être révélé.
dispatch-private-only = Personne d'autre ne le verrait : ce serveur ne montre qu'à toi les réponses de tes propres applications.
dispatch-private-only-hint = Demande à un admin d'inviter le bot, ou de te donner la permission Utiliser des applications externes.
dispatch-no-gm = Ce salon n'a pas de MJ : rien n'a été lancé.
dispatch-button-reveal = Révéler
dispatch-button-show-roll = Voir le jet

dispatch-single-too-large = C'est trop à lancer pour une initiative ou une opposition.
dispatch-single-too-large-hint = Prends au plus quelques milliers de dés, et vérifie que chaque `loop` peut finir.
dispatch-single-game-uninstalled = Ces dés étaient prévus pour un jeu qui n'est plus installé.

dispatch-which-reading = **Que voulais-tu dire ?** Rien n'est encore lancé.
dispatch-type-the-reading = Tape la version que tu veux.
dispatch-sent-to-channel = Envoyé dans le salon.
dispatch-already-answered = Tu as déjà répondu : rien de plus n'a été lancé.

dispatch-form-roll = Modifier le jet
dispatch-form-question = Modifier la question
dispatch-field-dice = Dés
dispatch-field-attacker = Attaquant
dispatch-field-defender = Défenseur

dispatch-scope =
    { $scope ->
        [me] toi
        [thread] ce fil
        [parent] le salon de ce fil
        [server] ce serveur
       *[channel] ce salon
    }
dispatch-scope-needs-server-right =
    { $changing ->
        [macros] Modifier les macros pour { $scope } demande la permission Gérer le serveur.
        [tables] Modifier les tables pour { $scope } demande la permission Gérer le serveur.
       *[settings] Modifier les réglages pour { $scope } demande la permission Gérer le serveur.
    }
dispatch-scope-needs-channel-right =
    { $changing ->
        [macros] Modifier les macros pour { $scope } demande la permission Gérer les salons.
       *[settings] Modifier les réglages pour { $scope } demande la permission Gérer les salons.
    }
dispatch-scope-needs-right-hint = Avec `scope:me`, cela ne vaut que pour toi, sans permission requise.
dispatch-scope-no-server = Un message privé n'est sur aucun serveur.
dispatch-scope-no-server-hint = Utilise `scope:me` ou `scope:channel`.
