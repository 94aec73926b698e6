data-command = Ce que le bot a enregistré sur toi
data-export-command = Récupère tes réglages, tes macros et ton historique dans un fichier
data-import-command = Restaure ce que tu as exporté
data-import-option-file = Le fichier de /data export
data-forget-command = Supprime tout ce que le bot a enregistré sur toi

data-exported =
    Voici tes réglages, { $macros } { $macros ->
        [one] macro
       *[other] macros
    } et { $entries } { $entries ->
        [one] entrée
       *[other] entrées
    } d'historique.
data-exported-newest = Ce sont les plus récentes : le fichier n'a pas de place pour les autres.
data-exported-also = Il contient aussi { $things }.
data-exported-characters =
    { $count } { $count ->
        [one] personnage
       *[other] personnages
    }
data-exported-tables =
    { $count } { $count ->
        [one] table aléatoire
       *[other] tables aléatoires
    }
data-exported-games =
    { $count } { $count ->
        [one] jeu
       *[other] jeux
    }
data-exported-parts-left-out = Le fichier n'a pas de place pour { $count } de tes panneaux, combats et autres éléments partagés.
data-exported-contents = Il contient tes jets secrets, mais pas ceux à l'aveugle. `/data import` le restaure.

data-imported =
    Import terminé : { $has_settings ->
        [yes] tes réglages, { $macros }
       *[no] { $macros }
    } { $macros ->
        [one] macro
       *[other] macros
    } et { $entries } { $entries ->
        [one] entrée
       *[other] entrées
    } d'historique.
data-imported-history = L'historique importé n'est visible que par toi, et ne compte pas pour la chance.
data-imported-replaced = Macros remplacées : { $macros }.
data-imported-from-another = Ce fichier est à quelqu'un d'autre : seuls ses réglages et macros personnels ont été repris.
data-skipped-taken = Non importé, car quelqu'un d'autre a pris ce nom ici : { $names }.
data-skipped-elsewhere =
    Non importé : { $count } { $count ->
        [one] macro
       *[other] macros
    } d'un autre salon ou d'un serveur. Réimporte le fichier dans ce salon, ou sur ce serveur avec la permission Gérer le serveur.
data-skipped-expired =
    Non importé : { $count } { $count ->
        [one] entrée trop ancienne
       *[other] entrées trop anciennes
    }.
data-skipped-shared = L'initiative, les oppositions, les paquets et le rôle de MJ appartiennent à toute la table, et ne sont pas importés.

data-file-refused = Ce fichier ne peut pas être importé : { $cause }
data-file-refused-hint = Rien n'a changé. Corrige le fichier, ou refais-en un avec `/data export`.
data-file-not-text = la ligne { $line } n'est pas du texte brut en UTF-8 ou UTF-16.
data-file-empty = il est vide.
data-file-foreign = ce n'est pas un export de ce bot.
data-file-newer = il vient d'une version plus récente de ce bot (format { $format }).
data-file-truncated = il est tronqué à la ligne { $line }.
data-file-damaged = il est abîmé à la ligne { $line }, colonne { $column } ({ $cause }).
data-file-bad-scope = il faut à chaque groupe de `shared_macros` son propre serveur ou salon.
data-file-bad-setting =
    { $setting ->
        [game] `{ $value }` n'est pas un nom de jeu.
        [dialect] `{ $value }` n'est pas un dialecte.
        [ties] `{ $value }` n'est pas une règle d'égalité.
        [style] `{ $value }` n'est pas un style de réponse.
       *[gm] `{ $value }` n'est pas un nom de personne.
    }
data-file-too-many-entries = il a { $count } entrées d'historique, et la limite est de { $most }.
data-file-too-many-macros = il a { $count } macros dans une même portée, et la limite est de { $most }.
data-file-bad-macro = la macro `{ $name }` est abîmée. { $fault }
data-file-bad-entry = dans l'entrée { $number } de son historique, { $fault }.
data-macro-repeated = Elle figure deux fois.
data-macro-unknown-dialect = Ce bot ne connaît pas son dialecte.
data-unknown-language = C’est écrit dans une langue que ce bot ne connaît pas.
data-macro-recursive = Elle s'appelle elle-même.
data-entry-future = la date est dans le futur
data-entry-blind = il y a un jet à l'aveugle, ce qu'aucun export ne contient
data-entry-long-line = une ligne est trop longue
data-entry-long-name = un nom est trop long

data-forget-question = Supprimer tout ce qui est enregistré sur toi, sur tous les serveurs ?
data-forget-contents = C'est-à-dire tes réglages, les macros, tables aléatoires et jeux que tu as enregistrés (même pour un salon ou un serveur), tes personnages, ton historique et ses boutons, ta part dans les initiatives, oppositions et paquets, et ton rôle de MJ.
data-forget-warning = C'est irréversible, et les messages déjà sur Discord restent. `/data export` te donne d'abord une copie.
data-forget-button-confirm = Oui, tout supprimer
data-forget-button-cancel = Annuler
data-forget-cancelled = Rien n'a été supprimé.
data-forget-expired = Ce bouton a expiré : rien n'a été supprimé.
data-forget-expired-hint = Retape `/data forget`.
data-forget-failed = Tes données n'ont pas toutes pu être supprimées : { $cause }.
data-forget-failed-tell-host = Préviens la personne qui héberge le bot.
data-forget-failed-retry = Rappuie sur le bouton dans un instant.
data-forgotten = Tout ce qui était enregistré sur toi a été supprimé.
