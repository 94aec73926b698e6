discord-panicked = Désolé, le bot a eu un problème. L'erreur est dans son journal.
discord-unreadable = Désolé, le bot n'a pas pu lire ce que Discord lui a envoyé. L'erreur est dans son journal.
discord-busy = Le bot est pris par de longs calculs : réessaie dans un instant. Les jets simples marchent toujours.
discord-busy-for-you = Le bot traite encore tes questions précédentes : réessaie quand il y aura répondu.
discord-stopping = Le bot redémarre : réessaie dans un instant.
discord-refused = Désolé, Discord a refusé cette réponse. Un filtre de ce serveur l'a peut-être bloquée.
discord-form-too-late = C'était trop long pour que Discord ouvre le formulaire. Rappuie sur le bouton.
discord-file-elsewhere = Ce fichier n'est pas hébergé par Discord, et n'a pas été lu. Joins-le à nouveau.
discord-file-not-fetched = Ce fichier n'a pas pu être récupéré sur Discord. Rien n'a changé ; réessaie dans un instant.

discord-file-too-large = { $name } est omis : il dépasse la taille que Discord permet ici.
discord-files-forbidden = { $name } est omis : le bot ne peut pas joindre de fichiers ici.
discord-rest-attached = Ce n'est que le début. La réponse entière est dans le fichier joint.
discord-cut-short = Coupé ici, totaux suivants compris (lignes manquantes : { $lines }). Demandes-en moins à la fois, ou là où le bot peut joindre des fichiers.
