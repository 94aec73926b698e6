usage-about = Un bot de dés pour Discord, avec une seule notation pour les jets et les probabilités exactes
usage-about-long =
    Un bot de dés pour Discord, avec une seule notation pour les jets et les probabilités exactes.

    Sans commande, il lance le bot si DISCORD_TOKEN est défini, et sinon ouvre la console.
usage-serve = Lance le bot Discord, avec le DISCORD_TOKEN de l'environnement ou de .env
usage-serve-long =
    Lance le bot Discord, avec le DISCORD_TOKEN de l'environnement ou de .env

    Autres réglages : DATABASE_URL, DISCORD_GUILD_ID, DISCORD_API_BASE, ODDSMITH_GAMES, ODDSMITH_SHARDS, ODDSMITH_METRICS et ODDSMITH_LOG_FORMAT. docs/discord.md décrit chacun.
usage-json = N'affiche que du JSON, erreurs comprises
usage-dialect = Lit les dés comme un autre bot
usage-doctor = Vérifie les réglages, la base et l'application Discord, et affiche le lien d'invitation
usage-console = Utilise les commandes slash du bot dans ce terminal
usage-roll = Lance des dés
usage-odds = Calcule les probabilités d'une ligne
usage-odds-line = Des dés ou une question, comme "au moins un 6 sur 4d6" ou "4d6 retire le pire"
usage-stdin = Répond à chaque ligne de l'entrée standard dès qu'elle arrive
usage-vs = Calcule qui gagne un jet opposé
usage-vs-attacker = Des dés, ou un nombre de d6 avec succès sur 5 ou 6
usage-vs-defender = De même ; face à des dés, un nombre est un seuil à atteindre
usage-need = Trouve les dés, le bonus ou le seuil qu'il faut pour atteindre une probabilité
usage-reroll = Calcule quels dés relancer, et ce qu'on y gagne
usage-games = Liste les jeux, ou en explique un
usage-games-name = Le nom d'appel ou le titre d'un jeu, comme sr5 ou cthulhu
usage-backup = Sauvegarde la base SQLite, même quand le bot tourne
usage-backup-file = Un nouveau fichier à écrire
usage-copy-store = Copie la base SQLite dans une base PostgreSQL vide
usage-copy-store-to = Comme postgres://user:password@host/database
usage-completions = Affiche un script de complétion de ces commandes pour un shell
usage-roll-line = Des dés, comme "d20+5", "4d6 retire le pire" ou "sr5 12 limite 5"
usage-roll-seed = Reproduit un tirage à l'identique
usage-roll-times = Lance la ligne ce nombre de fois
usage-odds-view = La probabilité que le graphique donne pour chaque résultat
usage-ties = Qui gagne un jet opposé en cas d'égalité
usage-chart = Enregistre aussi le graphique en image
usage-odds-csv = Affiche un tableau pour un tableur
usage-odds-policy = Affiche le meilleur choix dans chaque cas, pour un tableur
usage-odds-working = Montre les étapes du calcul
usage-odds-fractions = Donne aussi chaque valeur exacte en fraction
usage-need-line = Un test avec un nom pour le nombre à trouver, comme "d20+n au moins 15"
usage-need-chance = La probabilité à atteindre
usage-reroll-line = Ce que tu veux : un gros total, comme "4d6", ou un objectif, comme "4d6 au moins 19"
usage-reroll-have = Les faces déjà obtenues
usage-reroll-limit = Le maximum de dés à relancer par tour [par défaut : tous]
usage-reroll-rerolls = Combien de tours de relance [par défaut : 1]
