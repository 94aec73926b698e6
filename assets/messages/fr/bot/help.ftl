help-command = Comment écrire les dés, avec des exemples à essayer
help-option-topic = Un sujet, ou un jeu

help-no-such-topic = Il n'y a pas d'aide sur ce sujet.
help-topics = Les sujets sont { $topics }, et chaque jeu par son nom.

help-title-topics = Tous les sujets
help-games-opening = Il y a { $count } jeux. Appuie sur l'initiale du tien, ou tape un bout de son titre, comme `/help topic:cthulhu`.
help-games-homebrew = **Jeux maison :** { $calls }
help-topics-page = Appuie sur un sujet, ou tape un mot, comme `/help topic:initiative`.
help-see-random-tables = Pour les tables aléatoires de `/table`, vois `/help topic:table`.

help-title-commands = Probabilités
help-plain-words = Écris-le comme tu le dirais, et la réponse montre la notation. Les jeux ont leurs propres mots : `sr5 12 limite 5`.
help-button-try = Essayer /{ $command }

help-does-roll = lance les dés, comme /r
help-does-odds = donne les chances, avec un graphique
help-does-vs = dit qui gagne
help-does-need = trouve combien de dés il faut
help-does-reroll = choisit les dés à relancer

help-footer-commands = Appuie sur un exemple pour l'essayer. Avec `secret`, la réponse n'est que pour toi.
help-footer-notation = Tout cela marche dans `/roll` et dans `/odds`.
help-footer-cookbook = Appuie sur une question pour voir sa réponse.
help-footer-games = `/help sr5` donne les paramètres et résultats d'un jeu. Après `/settings game`, `/roll 8` le lance. `/game upload` ajoute le tien.

help-title-games = Jeux
help-button-roll-first = Lancer le premier
help-button-in-full = Toutes les options

help-title-dice = Dés
help-line-label = un libellé, et l'avantage
help-line-drop = ou garde les 3 meilleurs
help-line-hits = compte les dés à 5 ou plus
help-line-check = réussite ou échec
help-line-game = un jeu, avec ses mots
help-line-explode = un dé de plus sur la face la plus haute
help-line-reroll = une fois chacun
help-line-repeat = six fois le jet
help-line-several = plusieurs jets à la fois
help-line-opposed = un jet opposé
help-line-half = montre aussi la moitié
help-line-sentence = des résultats dans une phrase

help-title-short = Notation courte
help-line-short-label = l'avantage, et un libellé
help-line-short-check = faire 15 ou plus
help-line-short-keep = garde les trois meilleurs
help-line-short-hits = compte les dés à 5 ou plus
help-line-short-explode = explose sur la face la plus haute
help-line-short-total = avec des espaces, compare le total
help-line-short-reroll = relance les 1 et les 2, une fois
help-line-short-repeat = six fois le jet
help-line-short-tags = étiquette chaque type de dégâts
help-line-short-several = plusieurs jets à la fois
help-line-short-custom = dés Fate, d100 et dés sur mesure
help-line-short-opposed = un jet opposé

help-title-names = Noms et fonctions
help-line-let = un jet, deux questions
help-line-function = une fonction, relancée à chaque appel
help-line-if = des dégâts seulement si ça touche
help-line-given = seulement les jets où c'est vrai
help-line-matches = le plus grand groupe de dés identiques
help-line-straight = la plus longue suite
help-line-count = combien de dés passent un test
help-line-pairs = paires gagnées, en partant des plus hauts
help-line-draw = les as d'une main
help-line-lookup = un jet sur une table
help-line-groups = des groupes qui totalisent 10
help-line-each = agit sur chaque dé
help-line-loop = les rounds avant qu'il tombe
