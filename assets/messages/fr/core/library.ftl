library-dice-ran-out = La source de dés n'a donné aucune face pour un d{ $sides }.
library-dice-out-of-range = La source de dés a donné { $face } pour un d{ $sides }, dont les faces vont de 1 à { $sides }.
library-unknown-game = Aucun jeu ne s'appelle `{ $name }`.
library-game-not-text = Un jeu doit être du texte brut, et celui-ci contient un octet nul.
library-game-name-taken = `{ $name }` désigne déjà { $title }. Choisis un autre nom.
library-game-at-line = Ligne { $line } : { $cause }
library-no-sweep = Cette ligne n'a pas de balayage.
library-no-sweep-hint = Ajoutes-en un, comme dans `Nd6 >= 20 for n in 1..10`.
