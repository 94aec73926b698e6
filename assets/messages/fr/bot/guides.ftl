help-title-rolling = Lancer les dés
help-does-words = comprend aussi le français
help-does-panel = affiche un bouton par dé courant
help-footer-rolling = Cherche un jeu ou une fonction, comme `/help topic:dnd`, `character`, `initiative` ou `secret`.

help-title-dnd = D&D
help-does-advantage = lance avec avantage, ou désavantage avec `dis`
help-does-attack = lance l'attaque et les dégâts
help-does-half = montre la moitié, pour qui sauvegarde
help-does-scores = tire les caractéristiques
help-does-attack-odds = donne les chances de toucher, et les dégâts moyens
help-footer-dnd = `/character set` retient tes bonus, `/init` les tours et `/track` les points de vie. `/help topic:dnd_attack` couvre les critiques et plus.

help-title-characters = Personnages
help-does-character-set = crée le tien dans ce salon
help-does-entry = lance une entrée de la fiche
help-does-character-show = donne un bouton par jet
help-does-character-use = l'amène dans un autre salon
help-does-entry-odds = lit n'importe quel personnage d'ici
help-footer-characters = Omets `sheet` pour modifier la fiche dans un formulaire. `/track` change un compteur comme `hp 24/24`.

help-title-track = Points de vie
help-does-track = t'en retire 7
help-does-track-dice = tire le changement aux dés
help-does-track-full = remet au maximum, et `=12` fixe la valeur
help-does-track-others = change ceux des autres
help-footer-track = Un compteur vient de `hp 24/24` dans `/character set`, ou de `hp` dans `/init add`. Tout changement peut s'annuler.

help-title-initiative = Initiative
help-does-init-add = rejoint le combat
help-does-init-monsters = ajoute trois monstres
help-does-init-next = passe au tour suivant
help-does-init-status = note un état
help-does-init-clear = termine le combat
help-footer-initiative = `dice:card` tire l'initiative dans le paquet. Pour un jet auquel les autres répondent, utilise `/contest`.

help-title-panels = Panneaux
help-does-panel-dice = affiche un bouton pour chacun
help-does-panel-check = demande un test au groupe
help-footer-panels = Un bouton lance avec le personnage et les macros de qui appuie. Pour lancer `[d20+5]` dans ton message, choisis-y Applications › Roll this.

help-title-tables = Tables aléatoires
help-does-table-save = en enregistre une
help-does-table-roll = ne montre que ce qui est sorti
help-does-table-show = donne les chances de chaque entrée
help-footer-tables = Omets `entries` pour coller une table dans un formulaire. Sans intervalles, les entrées ont les mêmes chances. `[météo]` tire sur une autre table.

help-title-decks = Paquets
help-does-deck-new = donne 52 cartes à ce salon, ou un tarot avec `cards:tarot`
help-does-deck-draw = te donne une main cachée
help-does-deck-show = montre ce qui reste, la défausse et ta main
help-does-deck-shuffle = remet tout dans le paquet
help-footer-decks = Dans `/odds`, `deck` désigne les cartes que tu n'as pas vues : `count(draw(3, deck), "ace") >= 1`.

help-title-macros = Macros
help-does-macro-save = enregistre des dés sous un nom
help-does-macro-roll = les lance
help-does-macro-list = liste les tiennes
help-footer-macros = Une macro te suit sur tous les serveurs. Avec `scope:channel`, elle sert à tout le monde ici.

help-title-secret = Jets secrets
help-does-secret = n'est que pour toi, jusqu'à ce que tu le révèles
help-does-to-gm = est pour toi et le MJ
help-does-blind = est pour le MJ seul
help-footer-secret = Nomme le MJ avec `/settings gm:@nom`. Probabilités, cartes et monstres acceptent aussi `secret`.

help-title-dialects = Autres bots
help-does-as-is = marche tel quel, comme la plupart des dés d'Avrae, Roll20, Foundry et Dice Maiden
help-does-dialect = lit le reste comme Avrae. Il y a aussi `roll20`, `foundry` et `maiden`
help-footer-dialects = Les fiches vont dans `/character set`, les alias dans `/macro save` et le combat dans `/init`.

help-title-settings = Réglages
help-does-style = ne laisse que le résultat et les dés, et `full` explique chaque jet
help-does-game = fait de `/roll 8` un jet de ce jeu
help-does-history = liste les jets récents, et `/luck` dit qui a eu de la chance
help-does-data = donne ce qui est enregistré sur toi, et `/data forget` le supprime
help-footer-settings = `/settings` seul montre les réglages actuels.
