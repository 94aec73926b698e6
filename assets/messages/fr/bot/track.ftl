track-command = Modifie les points de vie ou un autre compteur
track-option-what = Le compteur, comme hp
track-option-change = Comme -7, +2d4+2, -8d6/2, =12 ou full
track-option-who = Un ou plusieurs noms. Ton personnage, par défaut

track-changed = { $name } · { $counter } { $before } → **{ $after }**/{ $top }
track-monster-changed = { $name } · PV { $amount } → **{ $condition }**
track-monster-is = { $name } · **{ $condition }**
track-button-undo = Annuler
track-undone = Annulé par { $person }

track-needs-sign = Précise dans quel sens va le compteur.
track-needs-sign-hint = Tape `-{ $amount }` pour retirer, `+{ $amount }` pour ajouter, `={ $amount }` pour fixer, ou `full`.
track-not-a-number = Un changement doit donner un nombre, comme `-7` ou `+2d4+2`.
track-half-in-words = Pour la moitié, écris par exemple `-8d6/2`.
track-name-someone = Désigne quelqu'un avec `who`.
track-no-counter = **{ $name }** n'a pas de compteur `{ $counter }`.
track-plain-number = C'est un simple nombre. Pour en faire un compteur, écris `{ $entry }` dans `/character set`.
track-no-counters = Un compteur est une entrée avec un maximum, comme `hp 24/24`. Ajoutes-en un avec `/character set`.
track-monster-only-hit = Seul le MJ peut faire cela à { $name }. Tu peux lui ajouter ou lui retirer des points de vie.
track-entry-has-no-counters = { $name } n'a pas encore de points de vie.
track-entry-has-no-counters-hint = Donne-lui-en avec `/init set`, comme `hp:7`.
track-undone-already = C'est déjà annulé, ou trop ancien. On peut annuler pendant { $days } jours au plus.
track-undo-not-yours = Seuls l'auteur du changement, le propriétaire ou le MJ peuvent l'annuler.
track-undo-gone = Ce compteur n'est plus en jeu ici.
