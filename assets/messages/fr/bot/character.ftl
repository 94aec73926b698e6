character-command = Ton personnage dans ce salon
character-set-command = Crée ou modifie un personnage, et joue-le ici
character-use-command = Joue ici un autre de tes personnages
character-show-command = Une fiche, avec un bouton par jet
character-delete-command = Supprime un personnage
character-option-name = Le nom du personnage
character-option-name-or-own = Le tien, sauf si tu en nommes un autre
character-option-sheet = Par exemple : dex 2, hp 24/24, esquive 1d20+dex
character-option-file = Un fichier texte ou un CSV à deux colonnes
character-option-secret = Seuls toi et le MJ pouvez lire la fiche

character-form-sheet = Une entrée par ligne
character-form-example = dex 2, hp 24/24, esquive 1d20+dex
character-saved = Fiche enregistrée : **{ $name }** est ton personnage ici.
character-in-use = **{ $name }** est maintenant ton personnage ici.
character-copied = **{ $name }** est maintenant ton personnage ici : une copie, avec ses propres compteurs.
character-deleted = Personnage supprimé : **{ $name }**. Sa fiche était :
character-is-secret = Secret : seuls son propriétaire et le MJ peuvent lire la fiche, et ses jets sont privés.
character-headings-skipped = Ignoré, car pris pour un titre : { $rows }
character-counters-kept = Des compteurs ont changé pendant la saisie, et gardent leur valeur actuelle : { $counters }.
character-button-more = Autres jets
character-button-gone = Cela ne figure plus sur aucune fiche ici. Vois `/character show`.
character-imported =
    { $count ->
        [one] { $count } personnage restauré dans ce salon.
       *[other] { $count } personnages restaurés dans ce salon.
    }
character-import-skipped =
    { $count ->
        [one] { $count } personnage d'un autre salon ignoré. Importe le fichier là-bas pour le restaurer.
       *[other] { $count } personnages d'autres salons ignorés. Importe le fichier là-bas pour les restaurer.
    }

character-none-in-use = Tu n'as pas de personnage ici.
character-set-hint = Crées-en un avec `/character set name:Aria sheet:dex 2, hp 24/24, esquive 1d20+dex`.
character-unknown = Il n'y a pas de personnage `{ $name }` ici.
character-not-owner = Seuls son propriétaire, le MJ ou un responsable du salon peuvent supprimer **{ $name }**.
character-name-taken = Quelqu'un d'autre joue **{ $name }** ici. Choisis un autre nom.
character-bad-name = `{ $name }` ne peut pas être un nom de personnage.
character-bad-name-hint = Utilise au plus { $most } caractères, en commençant par une lettre. Ni dés, ni mot comme `adv`.
character-too-many = Un salon peut avoir { $all } personnages, dont { $own } par personne.
character-too-many-hint = Fais de la place avec `/character delete`.
character-secret-in-public = Cela utilise un personnage secret, et tout le monde le verrait.
character-secret-in-public-hint = Tape directement les dés et les nombres, ou ajoute `secret:true` si la commande le permet.

character-not-saved = Rien n'a été enregistré. { $error }
character-in-entry = Dans `{ $entry }` : { $error }
character-no-entries = Cette fiche n'a aucune entrée.
character-needs-name-and-value = Il faut à une entrée un nom et une valeur.
character-entry-form = Écris des entrées comme `dex 2`, `hp 24/24` et `roulade: esquive adv`.
character-entry-twice = Ce nom figure deux fois sur la fiche.
character-entry-is-game = Ce nom est pris par le jeu { $title }. Prends-en un autre, comme `{ $name } points`.
character-counter-range = Un compteur donne ce qui reste puis son maximum, comme `17/24`.
character-value-is-date = `{ $value }` ressemble à une date : les tableurs convertissent ainsi les compteurs. Tape `'3/4` dans la cellule pour garder du texte.
character-own-entries-only = Une entrée peut utiliser les jeux et les autres entrées de la fiche, mais aucune macro. Si son nom a été mal lu, mets `:` après.
character-names-first = Les noms vont dans la première colonne, et les valeurs dans la deuxième.
character-too-many-columns = Cette ligne a plus de deux colonnes.
character-too-many-columns-hint = Garde une colonne de noms et une de valeurs, et mets entre guillemets une valeur qui contient le séparateur.
character-sheet-too-large = Une fiche contient au plus { $entries } entrées et { $characters } caractères.
character-file-not-text = La ligne { $line } de ce fichier n'est pas du texte UTF-8.
character-file-not-text-hint = Enregistre-le en « CSV UTF-8 » ou en texte brut UTF-8.
