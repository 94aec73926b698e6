roll-sweep-refused = Un balayage a des probabilités, mais ne se lance pas.
roll-sweep-refused-hint = Demande ses probabilités, ou fixe une valeur en commençant par `let { $name } = 5;`.
roll-given-never-held = Cela ne s'est pas produit en { $attempts } jets. { $error }
roll-given-never-held-hint = Demande plutôt ses probabilités.
roll-too-many-dice = Une commande peut lancer au plus 100 000 dés, relances et explosions comprises.
roll-too-many-dice-hint = Lance moins de dés.
roll-loop-never-ended = Cette boucle n'était pas finie après { $steps } étapes. { $error }
roll-loop-never-ended-hint = Vérifie que son `until` peut devenir vrai.
