doctor-verdict-ok = ok
doctor-verdict-warning = note
doctor-verdict-failed = ÉCHEC

doctor-finding = { $check } : { $finding }
doctor-check-settings = réglages
doctor-check-games = jeux
doctor-check-store = base
doctor-check-token = jeton
doctor-check-gateway = passerelle
doctor-check-install = installation
doctor-check-inline = messages
doctor-check-commands = commandes
doctor-check-invite = invitation

doctor-settings-ok = tous sont valides
doctor-token-ok = il appartient à { $name } ({ $id })
doctor-token-ok-unnamed = il appartient à une application ({ $id })
doctor-gateway-ok =
    elle répond, et il reste { $logins } { $logins ->
        [one] connexion
       *[other] connexions
    } aujourd'hui
doctor-gateway-unreachable = impossible de joindre { $url } ({ $reason }) : autorise les connexions WebSocket sortantes vers cette adresse
doctor-install-ok = les réglages de l'application conviennent au bot
doctor-install-no-guild = aucun serveur ne peut ajouter le bot : coche Guild Install sur la page Installation de l'application
doctor-install-no-user = Discord refusera les commandes : coche User Install sur la page Installation de l'application
doctor-install-endpoint = les commandes vont à une adresse web et non au bot : vide Interactions Endpoint URL sur la page General Information de l'application
doctor-install-code-grant = le lien d'invitation ne peut pas marcher : désactive Requires OAuth2 Code Grant sur la page Bot de l'application
doctor-install-private = personne d'autre que toi ne peut inviter le bot : pour le permettre, active Public Bot sur la page Bot de l'application
doctor-inline-ok = le bot peut lire les messages
doctor-inline-no-intent = Discord refusera la connexion : active Message Content Intent sur la page Bot de l'application, ou retire ODDSMITH_INLINE
doctor-commands-ok = les { $count } sont enregistrées
doctor-commands-none = aucune n'est encore enregistrée : démarre le bot, qui s'en charge
doctor-commands-differ = Discord a { $commands } d'une autre version : démarre celle-ci, qui enregistrera les siennes
doctor-commands-doubled = elles sont aussi enregistrées partout, et ce serveur les liste donc en double : utilise une seconde application pour tes essais avec DISCORD_GUILD_ID
doctor-invite-server = sur un serveur : { $link }
doctor-invite-account = sur ton compte : { $link }
