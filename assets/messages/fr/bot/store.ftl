store-error-unavailable = la base est injoignable
store-error-broken = la base a une panne que seule la personne qui héberge le bot peut réparer
store-error-uncertain = la base n'a pas confirmé une écriture
store-error-conflict = un autre processus a modifié cela au même moment
store-error-unreadable = cette version ne peut pas lire ce qui est enregistré
store-error-too-large = c'est trop gros pour être enregistré

store-expected-id = identifiant Discord attendu
store-expected-key = clé de 32 chiffres hexadécimaux attendue
store-roll-long-text = un jet a un texte de plus de { $most } caractères
store-roll-too-many-dice = un jet a plus de dés qu'une commande ne peut en lancer
store-roll-impossible-faces = un jet a un dé aux faces impossibles
store-roll-impossible-chances = un jet a des probabilités dont la somme dépasse 1
store-roll-too-many-moves = une relance compte les usages de plus de { $most } actions
store-roll-reroll-zero = une relance porte le numéro 0

store-url-malformed = DATABASE_URL est mal formé.
store-url-unknown-scheme = DATABASE_URL ne désigne ni SQLite ni PostgreSQL.
store-url-no-file = DATABASE_URL ne désigne aucun fichier.
store-url-hint = Écris `sqlite://oddsmith.db` ou `postgres://user:password@host/database`, ou ne le définis pas.
store-newer = La base a été écrite par une version plus récente d'oddsmith : elle a la migration { $migration }, inconnue de cette version. Mets oddsmith à jour, ou indique une autre base dans DATABASE_URL.
store-foreign = Cette base n'est pas celle d'oddsmith : sa migration { $migration } diffère. Indiques-en une autre dans DATABASE_URL.

store-check-postgres = La base est PostgreSQL.
store-check-file = La base est le fichier SQLite `{ $file }`.
store-check-memory = La base est SQLite en mémoire : elle ne garde rien après l'arrêt du bot.
store-check-no-file = Elle n'existe pas encore. Son dossier est accessible en écriture, et le bot la créera.
store-check-usable = Elle est accessible en lecture et en écriture, et un aller-retour prend { $milliseconds } ms.
store-check-no-tables = Le bot créera ses tables au démarrage.

store-transfer-not-sqlite = DATABASE_URL doit désigner le fichier SQLite à lire. Pour une base PostgreSQL, utilise `pg_dump`.
store-transfer-no-store = Il n'y a pas de base oddsmith dans `{ $file }`. Lance ceci dans le dossier du bot, ou définis DATABASE_URL.
store-transfer-exists = `{ $file }` existe déjà, et une sauvegarde n'écrase jamais un fichier. Choisis un autre nom.
store-transfer-not-postgres = `--to` doit être une URL comme `postgres://user:password@host/database`.
store-transfer-not-empty = La cible contient déjà des données, dans sa table `{ $table }`. Copie vers une base neuve et vide.
store-transfer-not-read = Impossible de lire la base SQLite. { $fault }
store-transfer-not-written = Impossible d'écrire la copie. { $fault }
store-transfer-miscounted = Impossible d'écrire la copie de `{ $table }`. Lignes lues : { $read }. Lignes arrivées : { $written }.

store-setting-url = DATABASE_URL
store-setting-to = `--to`
store-setting-backup = le chemin de la sauvegarde

store-fault-no-folder = Le dossier `{ $folder }` n'existe pas. Crée-le, ou corrige { $setting }.
store-fault-folder-not-writable = Le dossier `{ $folder }` n'est pas accessible en écriture. Donne ce droit à l'utilisateur qui exécute oddsmith, ou indique un autre dossier dans { $setting }.
store-fault-no-file = Le fichier `{ $file }` n'existe pas, et le `mode` dans { $setting } interdit de le créer. Corrige le chemin, ou retire `mode`.
store-fault-file-is-folder = `{ $file }` est un dossier. Indique un fichier de ce dossier dans { $setting }.
store-fault-file-not-readable = Le fichier `{ $file }` ne peut pas être ouvert. Donne à l'utilisateur qui exécute oddsmith les droits de lecture et d'écriture sur lui, ses fichiers `-wal` et `-shm` et son dossier.
store-fault-not-a-database = Le fichier `{ $file }` n'est pas une base SQLite, ou son début est abîmé. Indique un autre fichier dans { $setting }, ou restaure une sauvegarde.
store-fault-damaged-file = Le fichier `{ $file }` est abîmé. Arrête le bot et restaure une sauvegarde, ou déplace-le avec ses fichiers `-wal` et `-shm` pour repartir de zéro.
store-fault-damaged = PostgreSQL signale des données abîmées. Lis son journal, et restaure une sauvegarde.
store-fault-read-only-file = Le fichier `{ $file }` est en lecture seule. Donne à l'utilisateur qui exécute oddsmith le droit d'écriture sur lui et ses fichiers `-wal` et `-shm`, et ne mets pas `mode=ro` dans { $setting }.
store-fault-read-only = La base PostgreSQL est en lecture seule. Indique le serveur primaire dans { $setting }, ou désactive `default_transaction_read_only`.
store-fault-disk-full =
    { $is_file ->
        [yes] Le disque qui contient `{ $file }` est plein. Libère de la place.
       *[no] Le disque qui contient la base est plein. Libère de la place.
    }
store-fault-disk-failed =
    { $is_file ->
        [yes] Le disque qui contient `{ $file }` a eu une erreur de lecture ou d'écriture. Vérifie son espace libre, son quota et le journal du système.
       *[no] Le disque qui contient la base a eu une erreur de lecture ou d'écriture. Vérifie son espace libre, son quota et le journal du système.
    }
store-fault-locked =
    { $is_file ->
        [yes] Autre chose verrouille `{ $file }`. Si cela dure, arrête le programme qui tient le verrou.
       *[no] Autre chose verrouille la base. Si cela dure, arrête le programme qui tient le verrou.
    }
store-fault-wrong-password = PostgreSQL a refusé le mot de passe, ou ne connaît pas l'utilisateur. Corrige-les dans { $setting }, en encodant pour une URL tout `@`, `/`, `#` ou `%` du mot de passe.
store-fault-unknown-role = L'utilisateur indiqué dans { $setting } n'existe pas dans PostgreSQL, ou ne peut pas se connecter. Corrige le nom, ou crée le rôle avec `createuser`.
store-fault-not-admitted = PostgreSQL n'admet pas cet utilisateur depuis cette machine. Autorise-le dans `pg_hba.conf`, et vérifie l'utilisateur et `sslmode` dans { $setting }.
store-fault-unknown-database = La base indiquée dans { $setting } n'existe pas. Corrige le nom, ou crée-la avec `createdb`.
store-fault-no-privilege = PostgreSQL a refusé l'accès à l'utilisateur indiqué dans { $setting }. Rends-le propriétaire de la base, ou accorde-lui les droits : CONNECT, USAGE et CREATE sur le schéma, et SELECT, INSERT, UPDATE et DELETE sur les tables.
store-fault-no-schema = L'utilisateur indiqué dans { $setting } n'a aucun schéma utilisable. Crée celui de son `search_path`, et accorde-lui USAGE et CREATE dessus.
store-fault-wrong-tables = Les tables de la base ne sont pas celles que crée oddsmith. Indique une base dédiée dans { $setting }, ou restaure une sauvegarde.
store-fault-connection-refused = L'hôte PostgreSQL a refusé la connexion. Démarre le serveur, ou corrige l'hôte et le port dans { $setting }.
store-fault-unknown-host = Le nom d'hôte indiqué dans { $setting } est introuvable. Corrige-le, ou vérifie le DNS de cette machine.
store-fault-no-route = Aucune route ne mène à l'hôte PostgreSQL. Vérifie le réseau, et l'hôte dans { $setting }.
store-fault-tls = TLS a échoué avec PostgreSQL : { $detail }. Vérifie le certificat du serveur, ainsi que `sslmode` et `sslrootcert` dans { $setting }.
store-fault-no-certificate-or-socket = Un certificat TLS, une clé ou un socket indiqué dans { $setting } n'existe pas. Corrige son chemin.
store-fault-too-many-connections = PostgreSQL a trop de connexions. Fermes-en, ou relève la limite du serveur, du rôle ou du pooler : chaque processus oddsmith en utilise jusqu'à 10.
store-fault-starting = PostgreSQL démarre ou s'arrête. Si cela dure, lis son journal.
store-fault-pooler = Le pooler de connexions rejette les paramètres de démarrage du bot ou perd ses requêtes préparées. Configure-le comme l'indique docs/hosting.md, ou connecte-toi directement à PostgreSQL.
store-fault-connection-lost = La connexion à PostgreSQL a été fermée. Si cela dure, lis le journal du serveur et vérifie le port dans { $setting }.
store-fault-no-answer-file = Le fichier `{ $file }` n'a pas répondu à temps. Si cela dure, vérifie la charge de la machine et de son disque.
store-fault-no-answer = PostgreSQL n'a pas répondu à temps. Si cela dure, vérifie sa charge, le pare-feu, ainsi que l'hôte et le port dans { $setting }.
store-fault-other =
    { $is_file ->
        [yes] L'accès à `{ $file }` a échoué : { $detail }. Vérifie que { $setting } désigne la bonne base.
       *[no] L'accès à la base a échoué : { $detail }. Vérifie que { $setting } désigne la bonne base.
    }
store-fault-pooler-requires-tls = le pooler l'exige
store-fault-path-not-unicode = son chemin n'est pas en Unicode
